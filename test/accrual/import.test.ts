import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { importFile } from '../../src/operations/accrual/import/import-file.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { registerReceipt } from '../../src/operations/accrual/receipt.js';
import { cancelledDeal, commitCancel, propose } from '../compensation/cases.js';
import { CANCELLED_AT, commission, deal, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { OPERATOR, useSystem } from '../support/system.js';

const system = useSystem({ serve: false });

const importText = async (text: string | Buffer) => importFile(system.context, OPERATOR, await system.file(text));

describe('an import', () => {
  test('loads accruals with their lines, orders and receipts, and says what it did', async () => {
    const given = deal({
      commission: commission('Confirmed', { lines: [line(inPayout())], ...inReceipt() }),
      referral: referral(),
    });
    const imported = await system.rewards(['import', await system.file(JSON.stringify(given)), '--json']);
    expect(imported.json()).toEqual([
      { lines: 1, created: 2, replaced: 0, notNewer: 0, alreadyCancelled: 0, lateDeals: 0 },
    ]);
    expect((await system.rewards(['deal', 'show', given.dealId.toUpperCase(), '--json'])).json()).toMatchObject([
      given,
    ]);
  });

  test('replaces an accrual only with a higher version, and never a cancelled one', async () => {
    const given = deal({ commission: commission(), referral: referral('Cancelled') });
    const again = (version: number) => ({
      ...given,
      commission: { ...given.commission, version, amount: '200000.00', lines: [line({ amount: '7.00' })] },
      referral: { ...given.referral, version, status: 'Approved' },
    });
    await system.load(given);

    expect(await system.load(again(3))).toMatchObject({ replaced: 0, notNewer: 1, alreadyCancelled: 1 });
    expect(await system.story(given.dealId)).toMatchObject(given);
    expect(await system.load(again(5), again(4))).toMatchObject({ replaced: 1, notNewer: 1, alreadyCancelled: 2 });
    expect(await system.story(given.dealId)).toMatchObject({
      commission: { version: 5, amount: '200000.00', lines: [{ amount: '7.00' }] },
      referral: { status: 'Cancelled', version: 1 },
    });
  });

  test('loads nothing when the last of many lines is faulty', async () => {
    const deals = Array.from({ length: 1200 }, () => deal({ referral: referral() }));
    const text = [...deals, deal({ referral: referral('Lost') })].map((entry) => JSON.stringify(entry)).join('\n');
    const { exitCode, stderr } = await system.rewards(['import', await system.file(text)]);

    expect(exitCode).toBe(1);
    expect(stderr).toContain('line 1201: referral.status must be one of Pending, Approved, Paid, Cancelled');
    expect((await system.story(deals[0]!.dealId)).referral).toBeNull();
    expect(await system.load(...deals)).toMatchObject({ lines: 1200, created: 1200 });
  });

  test.each<[string, (text: string) => string]>([
    ['a byte order mark and Windows line ends', (text) => `\uFEFF${text}\r\n\r\n`],
    ['a carriage return alone at each line end', (text) => `\r${text}\r${text}\r`],
    ['blank and indented lines', (text) => `\n  ${text}\t\n \n`],
    [
      'PascalCase names',
      (text) => text.replace(/"(\w)(\w*)":/g, (_, first, rest) => `"${first.toUpperCase()}${rest}":`),
    ],
    ['capitals throughout', (text) => text.toUpperCase().replaceAll('NULL', 'null')],
    ['amounts without quotes', (text) => text.replace(/"amount":"([\d.]+)"/g, '"amount":$1')],
    ["a database's four decimals", (text) => text.replace(/("amount":"[\d.]+)"/g, '$100"')],
  ])('reads a file with %s as the clean one', async (_, saved) => {
    const given = deal({ commission: commission('Confirmed', { amount: '99999999999999.99' }), referral: referral() });
    await importText(saved(JSON.stringify(given)));
    expect(await system.story(given.dealId)).toMatchObject(given);
  });

  test.each(['2026-03-01 10:00:00+03', '2026-03-01 10:00:00.0000000 +03:00', '2026-03-01T01:30:00-0530'])(
    'reads %s, as a database exports a time',
    async (cancelledAt) => {
      const fields = { cancelledAt, cancelReason: 'Buyer\r\nwithdrew', payoutOrderItemId: '' };
      const given = deal({ referral: referral('Cancelled', fields) });
      await system.load(given);
      expect((await system.story(given.dealId)).referral).toMatchObject({
        cancelledAt: CANCELLED_AT,
        cancelReason: 'Buyer withdrew',
        payoutOrderItemId: null,
      });
    },
  );

  const shared = randomUUID();
  test.each<[string, object[]]>([
    [
      'line 1: commission has the unknown field "recipt"',
      [deal({ commission: commission('Confirmed', { recipt: {} }) })],
    ],
    ['line 1: dealId is missing', [{}]],
    [
      'line 1: referral.cancelledAt must be an ISO 8601 time with an offset',
      [deal({ referral: referral('Cancelled', { cancelledAt: '2026-03-01 10:00:00' }) })],
    ],
    [
      'line 1: referral.amount must have at most 2 decimals in RUB',
      [deal({ referral: referral('Paid', { amount: '1.005' }) })],
    ],
    ['line 1: referral.amount must be a decimal', [deal({ referral: referral('Paid', { amount: '1,50' }) })]],
    ['line 1: referral.currency must be an ISO 4217 code', [deal({ referral: referral('Paid', { currency: 'RUR' }) })]],
    ['line 1: referral.version must be a whole number', [deal({ referral: referral('Paid', { version: 1.5 }) })]],
    [
      'line 1: commission.lines add up to more than the amount',
      [deal({ commission: commission('Paid', { lines: [line(), line()] }) })],
    ],
    ['line 1: commission.status is Cancelled, but', [deal({ commission: commission('Cancelled', inReceipt()) })]],
    [
      'line 2: referral.id is also the ID of something else',
      [1, 2].map(() => deal({ referral: referral('Paid', { id: shared }) })),
    ],
    [
      'line 2: referral.id differs from that of an earlier line',
      [1, 2].map(() => ({ dealId: shared, referral: referral() })),
    ],
    [
      'Nothing was imported.\nline 2: referral.status cannot go from Paid to Approved',
      ['Paid', 'Approved'].map((status, index) => ({
        dealId: shared,
        referral: referral(status, { id: shared, version: index + 1 }),
      })),
    ],
    [
      'line 2: commission.receipt.status differs',
      ['Draft', 'Cancelled'].map((status) =>
        deal({ commission: commission('Confirmed', { receipt: { id: shared, status } }) }),
      ),
    ],
  ])('refuses a file, saying: %s', async (message, lines) => {
    await expect(system.load(...lines)).rejects.toThrow(message);
  });

  test('names the format when the file is in another', async () => {
    const given = deal({ referral: referral() });
    for (const text of [JSON.stringify([given], null, 2), Buffer.from(`\uFEFF${JSON.stringify(given)}`, 'utf16le')]) {
      await expect(importText(text)).rejects.toThrow(/line 1: .*UTF-8, with one JSON object a line/);
    }
    const inLatin1 = JSON.stringify(deal({ referral: referral('Cancelled', { cancelReason: 'Annulé' }) }));
    await expect(importText(Buffer.from(inLatin1, 'latin1'))).rejects.toThrow('line 1: is not UTF-8');
    const asOneList = JSON.stringify(Array.from({ length: 5000 }, () => given));
    await expect(importText(`\n${asOneList}`)).rejects.toThrow(/\nline 2: is over 256 KiB[^\n]*$/);
    await expect(importFile(system.context, OPERATOR, '/dev/null')).rejects.toThrow('not a regular file');
  });

  test('refuses what contradicts the stored accruals', async () => {
    const stored = deal({ commission: commission('MoneyReceived', inReceipt('Registered')) });
    const newer = (fields: object) => ({ ...stored, commission: { ...stored.commission, version: 9, ...fields } });
    await system.load(stored);

    await expect(system.load(deal({ commission: stored.commission }))).rejects.toThrow(
      `already the ID of a commission of deal ${stored.dealId}`,
    );
    await expect(system.load(newer({ id: randomUUID() }))).rejects.toThrow(
      "is not that of the deal's stored commission",
    );
    await expect(system.load(newer({ status: 'Cancelled', receipt: null }))).rejects.toThrow(
      'because the money has moved',
    );

    await commitCancel(system, stored.dealId);
    await expect(system.load(newer({ status: 'Confirmed', receipt: null }))).rejects.toThrow(
      'because the money has moved',
    );
  });

  test('refuses to replace an accrual that has a correction, even one that is only proposed', async () => {
    const given = await cancelledDeal(system, { commission: commission('MoneyReceived') });
    await propose(system, given);
    const { dealId, commission: stored } = given;

    await expect(system.load({ dealId, commission: { ...stored, version: 9, amount: '200000.00' } })).rejects.toThrow(
      'line 1: commission cannot be replaced, because it has a correction',
    );
    expect(await system.load({ dealId, commission: stored })).toMatchObject({ notNewer: 1 });
  });

  test('mends a wrong export that said Paid, while the deal stands', async () => {
    const given = deal({ commission: commission('Paid') });
    await system.load(given);
    await system.load({ ...given, commission: { ...given.commission, status: 'Confirmed', version: 9 } });
    expect((await system.story(given.dealId)).commission).toMatchObject({
      status: 'Confirmed',
      lines: [{ paid: false }],
    });
  });

  test('never makes payable again what this service has received or paid', async () => {
    const [receipt, item] = [inReceipt(), inPayout()];
    const lines = [line({ amount: '1.00', ...item }), line({ amount: '2.00' })];
    const given = deal({ commission: commission('Confirmed', { lines, ...receipt }) });
    const newer = (fields: object) => ({
      ...given,
      commission: { ...given.commission, version: 9, receipt: null, ...fields },
    });
    await system.load(given);

    await system.perform((work) => registerReceipt(work, receipt.receipt.id));
    await expect(system.load(newer({}))).rejects.toThrow('cannot go from MoneyReceived to Confirmed');
    await system.perform((work) => payOrder(work, item.payoutOrderItemId));
    await expect(system.load(newer({ status: 'MoneyReceived' }))).rejects.toThrow('must keep what is already paid');
    expect(await system.load(newer({ status: 'Paid' }))).toMatchObject({ replaced: 1 });
  });

  test("never shrinks what a cancelled deal's partner has to give back", async () => {
    const { dealId, referral: paid } = await cancelledDeal(system, { referral: referral('Paid') });
    await expect(system.load({ dealId, referral: { ...paid, version: 9, amount: '1.00' } })).rejects.toThrow(
      'referral must keep what is already paid',
    );
  });
});

describe('the database itself', () => {
  const cancel = (table: string) => `UPDATE ${table} SET status = 'Cancelled' WHERE deal_id = $1`;

  test.each<[string, object, string]>([
    ['commission_money_gate', { commission: commission('MoneyReceived') }, cancel('commission_accrual')],
    ['referral_money_gate', { referral: referral('Paid') }, cancel('referral_accrual')],
    [
      'cancelled_commission_is_free',
      { commission: commission('Confirmed', { lines: [line(inPayout())] }) },
      cancel('commission_accrual'),
    ],
    [
      'cancelled_commission_is_free',
      { commission: commission('Confirmed', inReceipt()) },
      cancel('commission_accrual'),
    ],
    ['referral_accrual_cancelled_is_free', { referral: referral('Approved', inPayout()) }, cancel('referral_accrual')],
    [
      'commission_cancellation_is_final',
      { commission: commission('Cancelled') },
      `UPDATE commission_accrual SET status = 'Confirmed' WHERE deal_id = $1`,
    ],
    [
      'ordered_line_is_live',
      { commission: commission('Cancelled'), referral: referral('Approved', inPayout()) },
      `UPDATE distribution_line SET payout_order_item_id = (SELECT payout_order_item_id FROM referral_accrual WHERE deal_id = $1)
       WHERE accrual_id = (SELECT id FROM commission_accrual WHERE deal_id = $1)`,
    ],
    [
      'audit_log_is_append_only',
      { referral: referral() },
      `UPDATE audit_log SET actor_id = 'nobody' WHERE deal_id = $1`,
    ],
    ['audit_log_is_append_only', { referral: referral() }, 'DELETE FROM audit_log WHERE deal_id = $1'],
  ])('upholds %s', async (constraint, accruals, statement) => {
    const given = deal(accruals);
    await system.load(given);
    await expect(system.sql(statement, [given.dealId])).rejects.toMatchObject({ constraint });
  });

  test('holds the true instant when its time zone is Moscow', async () => {
    await system.sql(`ALTER DATABASE ${system.database.name} SET timezone = 'Europe/Moscow'`);
    const given = deal({ referral: referral('Cancelled', { cancelledAt: '2026-03-01T10:00:00.1234567+03:00' }) });
    expect((await system.rewards(['import', await system.file(JSON.stringify(given))])).exitCode).toBe(0);
    expect(await system.sql('SELECT cancelled_at FROM referral_accrual WHERE deal_id = $1', [given.dealId])).toEqual([
      { cancelled_at: new Date('2026-03-01T07:00:00.123Z') },
    ]);
  });
});
