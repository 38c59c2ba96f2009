import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { withContext } from '../../src/app/context.js';
import { approveReferral } from '../../src/operations/accrual/confirm.js';
import { importFile } from '../../src/operations/accrual/import/import-file.js';
import { addToPayoutOrder, releaseFromPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { addToReceipt, registerReceipt, releaseFromReceipt } from '../../src/operations/accrual/receipt.js';
import { lockDeal } from '../../src/store/accrual/deals.js';
import { cancelledDeal, commitCancel } from '../compensation/cases.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { OPERATOR } from '../support/installation.js';
import { useApi } from '../support/use-api.js';
import { inEnglish } from '../support/english.js';

const { system, rewards } = await useApi();

const importText = async (text: string | Buffer) =>
  importFile(system.context, OPERATOR, await system.file(text)).then(inEnglish);

describe('an import', () => {
  test('loads accruals with their lines, orders and receipts, and says what it did', async () => {
    const given = deal({
      commission: commission('Confirmed', { lines: [line(inPayout())], ...inReceipt() }),
      referral: referral(),
    });
    const imported = await rewards('import', await system.file(JSON.stringify(given)), '--json');
    expect(imported.json()).toEqual([
      {
        ...{ lines: 1, created: 2, replaced: 0, notNewer: 0, alreadyCancelled: 0, conflicts: 0, conflicting: [] },
        ...{ lateDeals: 0, older: 0, paidAfterCancellation: 0, dryRun: false },
        sums: [
          { currency: 'RUB', status: 'Approved', result: 'created', count: 1, amount: '5000.50' },
          { currency: 'RUB', status: 'Confirmed', result: 'created', count: 1, amount: '150000.00' },
        ],
      },
    ]);
    expect((await rewards('deal', 'show', given.dealId.toUpperCase(), '--json')).json()).toMatchObject([given]);
  });

  test('replaces an accrual only with a higher version, and never a cancelled one', async () => {
    const given = deal({ commission: commission(), referral: referral('Cancelled') });
    const again = (version: number) => ({
      ...given,
      commission: { ...given.commission, version, amount: '200000.00', lines: [line({ amount: '7.00' })] },
      referral: { ...given.referral, version, status: 'Approved' },
    });
    await system.load(given);

    expect(await system.load(again(2))).toMatchObject({ replaced: 0, notNewer: 1, older: 1, alreadyCancelled: 1 });
    await expect(system.load(again(3))).rejects.toThrow(
      'line 1: commission.amount is 200000.00 RUB, and 150000.00 RUB is stored; to change it, give a version above 3',
    );
    expect(await system.story(given.dealId)).toMatchObject(given);
    expect(await system.load(again(5), again(4))).toMatchObject({ replaced: 1, notNewer: 1, alreadyCancelled: 2 });
    expect(await system.story(given.dealId)).toMatchObject({
      commission: { version: 5, amount: '200000.00', lines: [{ amount: '7.00' }] },
      referral: { status: 'Cancelled', version: 1 },
    });
  });

  test('previews its sums, and loads only what was previewed', async () => {
    const [known, fresh] = [await loaded({ referral: referral('Paid') }), deal({ referral: referral('Paid') })];
    const others = [referral('Paid', { amount: '0.50' }), referral('Pending', { currency: 'EUR' })];
    const lines = [known, fresh, ...others.map((referral) => deal({ referral }))];
    const write = (entries: object[]) => system.file(entries.map((entry) => JSON.stringify(entry)).join('\n'));
    const preview = async (path: string) => (await rewards('import', path, '--dry-run', '--json')).json()[0];
    const file = await write(lines);

    const { previewId, sums } = await preview(file);
    expect(sums).toEqual([
      { currency: 'EUR', status: 'Pending', result: 'created', count: 1, amount: '5000.50' },
      { currency: 'RUB', status: 'Paid', result: 'created', count: 2, amount: '5001.00' },
      { currency: 'RUB', status: 'Paid', result: 'notNewer', count: 1, amount: '5000.50' },
    ]);
    const otherPayee = await write(
      lines.with(1, { ...fresh, referral: { ...fresh.referral, partnerId: randomUUID() } }),
    );
    expect((await rewards('import', otherPayee, `--preview-id=${previewId}`)).stderr).toContain('since the preview');
    await system.load(lines[2]!);
    expect((await rewards('import', file, `--preview-id=${previewId}`)).stderr).toContain('since the preview');
    expect((await system.story(fresh.dealId)).referral).toBeNull();

    const { stdout } = await rewards('import', file, `--preview-id=${(await preview(file)).previewId}`);
    expect(stdout).toMatch(/^Paid +left alone +2 +5001\.00 RUB$/m);
    expect(await rewards('import', file, `--preview-id=${previewId}`)).toMatchObject({ exitCode: 0 });
  });

  test('names every faulty line, however many', async () => {
    const good = JSON.stringify(deal({ referral: referral() }));
    const text = [...Array(1500).fill('{}'), good, '{}', good, '{}', '{}'].join('\n');
    const { message } = await importText(text).catch((error) => error);
    expect(message.split('\n').slice(-2)).toEqual([
      'line 1000: dealId is missing',
      'Also lines 1001 to 1500, 1502, 1504 to 1505.',
    ]);
  });

  test('loads nothing when the last of many lines is faulty', async () => {
    const deals = Array.from({ length: 1200 }, () => deal({ referral: referral() }));
    const text = [...deals, deal({ referral: referral('Lost') })].map((entry) => JSON.stringify(entry)).join('\n');
    const { exitCode, stderr } = await rewards('import', await system.file(text));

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
      'line 2: referral.version is that of an earlier line for this deal, which says something else',
      ['15000.00', '150000.00'].map((amount) => ({
        dealId: shared,
        referral: referral('Approved', { id: shared, partnerId: shared, amount }),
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

  test('that is stopped in its first chunk loads no more than the two chunks beside it', async () => {
    const deals = Array.from({ length: 2500 }, () => deal({ referral: referral() }));
    const dealIds = deals.map(({ dealId }) => dealId);

    await system.perform(async ({ tx }) => {
      await lockDeal(tx, dealIds[0]!);
      await expect(importText(deals.map((given) => JSON.stringify(given)).join('\n'))).rejects.toThrow();
    });

    expect(await system.sql('SELECT FROM referral_accrual WHERE deal_id = ANY($1)', [dealIds])).toHaveLength(1000);
  });

  test('names the format when the file is in another', async () => {
    const given = deal({ referral: referral() });
    const asOneList = JSON.stringify(Array.from({ length: 5000 }, () => given));
    for (const text of [JSON.stringify([given], null, 2), `\n${asOneList}`])
      await expect(importText(text)).rejects.toThrow(/^\S+ is a JSON array\.[^\n]*$/);
    await expect(importText(JSON.stringify(given, null, 2))).rejects.toThrow(/^[^\n]*one JSON object a line[^\n]*$/);
    const inLatin1 = JSON.stringify(deal({ referral: referral('Cancelled', { cancelReason: 'Annulé' }) }));
    for (const bytes of [Buffer.from(inLatin1, 'latin1'), Buffer.from(`\uFEFF${JSON.stringify(given)}`, 'utf16le')])
      await expect(importText(bytes)).rejects.toThrow(/cannot be decoded.*--encoding/);
    await expect(importText(`\n{"a":${asOneList}}`)).rejects.toThrow(/\nline 2: is over 256 KiB[^\n]*$/);
    await expect(importText(' \n\n')).rejects.toThrow('has no rows');
    await expect(importText('{}\n'.repeat(1_000_001))).rejects.toThrow('has more than 1000000 lines');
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
  });
});

/** The deal's line again, with a higher version of each accrual and these fields changed. */
function newer(given: { dealId: string; commission?: object; referral?: object }, fields: object = {}, version = 50) {
  const branch = given.commission ? 'commission' : 'referral';
  return { dealId: given.dealId, [branch]: { ...given[branch], version, ...fields } };
}

async function loaded<Accruals extends object>(accruals: Accruals) {
  const given = deal(accruals);
  await system.load(given);
  return given;
}

async function expectRefused(entry: { dealId: string }, ...faults: string[]) {
  const before = await system.story(entry.dealId);
  await expect(system.load(entry)).rejects.toMatchObject({
    code: 'REWARDS_IMPORT_INVALID',
    message: ['Nothing was imported.', ...faults.map((fault) => `line 1: ${fault}`)].join('\n'),
  });
  expect(await system.story(entry.dealId)).toEqual({ ...before, companies: expect.anything() });
}

const expectReplaced = async (entry: object) => expect(await system.load(entry)).toMatchObject({ replaced: 1 });

async function putIntoReceipt({ id }: { id: string }, receiptId: string = randomUUID()) {
  await system.perform((work) => addToReceipt(work, { id, receiptId }));
  return receiptId;
}

async function putIntoOrder(dealId: string, id: string, orderId: string = randomUUID()) {
  await system.perform((work) => addToPayoutOrder(work, { id, orderId, overrideReason: 'No company is known' }));
  return { orderId, payoutOrderItemId: (await system.story(dealId)).payoutOrders[0]!.itemId };
}

describe('an accrual that only imports have touched', () => {
  test('is mended, and each field that changes is audited with what it was', async () => {
    const [kept, dropped, added] = ['1.00', '2.00', '3.00'].map((amount) => line({ amount }));
    const given = await loaded({
      commission: commission('Confirmed', { lines: [kept, dropped], ...inReceipt() }),
      referral: referral(),
    });
    const { id, tenantId } = given.commission;
    const { receipt } = (await system.story(given.dealId)).commission!;
    const [agency, developer, recipientId, partnerId, item] = Array.from({ length: 5 }, () => randomUUID());
    const lines = [{ ...kept, recipientId, amount: '4.00', payoutOrderItemId: item }, added];
    const mended = { amount: '9.00', tenantId: agency, developerCompanyId: developer, lines, receipt: null };
    const cancelled = { status: 'Cancelled', cancelReason: 'Duplicate', cancelledAt: '2026-03-01 10:00:00+03' };

    await system.load({
      ...newer(given, mended),
      referral: { ...given.referral, version: 2, partnerId, currency: 'EUR', ...cancelled },
    });

    const audit = await system.sql(
      `SELECT entity_id, parent_id, field, before, after FROM audit_log
       WHERE deal_id = $1 AND field IS NOT NULL AND via = 'import' AND actor_id = 'ops-17' ORDER BY id`,
      [given.dealId],
    );
    const of = (entityId: string) => audit.filter((row) => row.entity_id === entityId).map(Object.values);
    const rows = (entityId: string, parentId: string | null, ...changes: unknown[][]) =>
      changes.map((change) => [entityId, parentId, ...change]);
    const expected = [
      rows(
        id,
        null,
        ['amount', '150000.00 RUB', '9.00 RUB'],
        ['tenantId', tenantId, agency],
        ['developerCompanyId', DEVELOPER, developer],
        ['receipt', receipt!.id, null],
      ),
      rows(
        kept!.id,
        id,
        ['recipientId', kept!.recipientId, recipientId],
        ['amount', '1.00 RUB', '4.00 RUB'],
        ['payoutOrderItemId', null, item],
      ),
      rows(
        dropped!.id,
        id,
        ['recipientId', dropped!.recipientId, null],
        ['amount', '2.00 RUB', null],
        ['paid', 'false', null],
      ),
      rows(
        added!.id,
        id,
        ['recipientId', null, added!.recipientId],
        ['amount', null, '3.00 RUB'],
        ['paid', null, 'false'],
      ),
      rows(
        given.referral.id,
        null,
        ['status', 'Approved', 'Cancelled'],
        ['amount', '5000.50 RUB', '5000.50 EUR'],
        ['currency', 'RUB', 'EUR'],
        ['partnerId', given.referral.partnerId, partnerId],
        ['cancelReason', null, 'Duplicate'],
        ['cancelledAt', null, CANCELLED_AT],
      ),
    ];
    expect([id, kept!.id, dropped!.id, added!.id, given.referral.id].map(of)).toEqual(expected);
    expect(audit).toHaveLength(expected.flat().length);
  });

  test('loses nothing that a line merely leaves out', async () => {
    const ordered = line({ paid: true, ...inPayout() });
    const given = await loaded({
      commission: commission('MoneyReceived', { lines: [ordered], ...inReceipt('Registered') }),
    });
    const ofPartner = await loaded({ referral: referral('Approved', inPayout()) });
    const leftOut = 'cannot change, because it is left out; give the stored value, or null to clear it';

    await expectRefused(
      newer(given, { lines: undefined, receipt: undefined }),
      `commission.receipt ${leftOut}`,
      `commission.lines cannot lose line ${ordered.id}, because the list is missing; give all of the lines, or [] for none`,
    );
    await expectRefused(
      newer(given, { lines: [{ ...ordered, paid: undefined, payoutOrderItemId: undefined }] }),
      `commission.lines[0].paid ${leftOut}`,
      `commission.lines[0].payoutOrderItemId ${leftOut}`,
    );
    expect(await system.load(newer(given, { lines: [] }))).toMatchObject({ replaced: 0, conflicts: 1 });
    await expectRefused(newer(ofPartner, { payoutOrderItemId: undefined }), `referral.payoutOrderItemId ${leftOut}`);
    await expectReplaced(newer(ofPartner, { payoutOrderItemId: '' }));
  });

  test('keeps its amount and payee while it stays in an order or a receipt, and is mended outside them', async () => {
    const [ordered, free] = [line({ amount: '1.00', ...inPayout() }), line({ amount: '2.00' })];
    const inOrder = await loaded({ commission: commission('Confirmed', { lines: [free, ordered] }) });
    const received = await loaded({ commission: commission('Confirmed', inReceipt()) });
    const ofOrder =
      'cannot change, because it is in a payout order; import it with a null payoutOrderItemId to take it out';
    const ofReceipt = 'cannot change, because it is in a receipt; import it with a null receipt to take it out';

    await expectRefused(
      newer(inOrder, {
        tenantId: randomUUID(),
        lines: [free, { ...ordered, amount: '9.00', recipientId: randomUUID() }],
      }),
      ...['tenantId', 'lines[1].recipientId', 'lines[1].amount'].map((field) => `commission.${field} ${ofOrder}`),
    );
    await expectRefused(newer(received, { amount: '900000.00' }), `commission.amount ${ofReceipt}`);

    await expectReplaced(newer(inOrder, { lines: [{ ...free, amount: '9.00' }, ordered] }));
    await expectReplaced(newer(received, { amount: '900000.00', receipt: null }));
    await expectReplaced(newer(received, { amount: '900000.00' }, 51));
  });

  test("is mended although this service has changed the deal's other accrual", async () => {
    const given = await loaded({ commission: commission(), referral: referral('Pending') });
    await system.perform((work) => approveReferral(work, given.referral.id));
    await expectReplaced(newer(given, { amount: '200000.00' }));
  });
});

describe('an accrual that this service has taken over', () => {
  const CHANGED = 'because this service has changed the accrual';

  test('stays in the receipt that was registered here, which the platform cannot name', async () => {
    const given = await loaded({ commission: commission() });
    const id = await putIntoReceipt(given.commission);
    await system.perform((work) => registerReceipt(work, id));

    expect(await system.load(given)).toMatchObject({ notNewer: 1 });
    await expectReplaced(newer(given, { status: 'Paid', receipt: null }, 4));
    expect((await system.story(given.dealId)).commission).toMatchObject({
      status: 'Paid',
      receipt: { id },
      version: 6,
    });
  });

  test("keeps an open task's amount", async () => {
    const given = await cancelledDeal(system, { referral: referral('Approved', inPayout()) });
    await expectRefused(
      newer(given, { amount: '1.00' }),
      'referral.amount cannot change, because the deal is cancelled',
    );
  });

  test('keeps its place in an order that was made here', async () => {
    const given = await loaded({ referral: referral() });
    const { payoutOrderItemId } = await putIntoOrder(given.dealId, given.referral.id);
    const kept =
      'cannot change, because this service keeps its payout order; release it first, or record a sent order as paid';

    await expectRefused(newer(given, inPayout()), `referral.payoutOrderItemId ${kept}`);
    await expectRefused(newer(given, { payoutOrderItemId, partnerId: randomUUID() }), `referral.partnerId ${kept}`);
    await expectReplaced(newer(given, { payoutOrderItemId: null }));
    expect((await system.story(given.dealId)).referral).toMatchObject({ payoutOrderItemId });
    expect(await system.sql('SELECT FROM payout_order WHERE id = $1', [payoutOrderItemId])).toEqual([]);

    await system.perform((work) => releaseFromPayoutOrder(work, given.referral.id));
    await expectReplaced(newer(given, { status: 'Paid' }, 60));
  });

  test('is neither moved back nor cancelled without its event', async () => {
    const given = await loaded({ referral: referral('Pending') });
    await system.perform((work) => approveReferral(work, given.referral.id));
    for (const status of ['Pending', 'Cancelled'])
      await expectRefused(newer(given, { status }), `referral.status cannot change, ${CHANGED}`);
  });

  test('on hold learns that its imported receipt was registered elsewhere, which is audited', async () => {
    const { receipt } = inReceipt();
    const given = await cancelledDeal(system, { commission: commission('Confirmed', { receipt }) });

    await expectReplaced(newer(given, { status: 'Paid', receipt: { ...receipt, status: 'Registered' } }));
    expect(await system.story(given.dealId)).toMatchObject({
      tasks: [{ reason: 'cancel-forbidden-paid' }],
      audit: expect.arrayContaining([
        expect.objectContaining({ entityId: receipt.id, field: 'status', before: 'Draft', after: 'Registered' }),
      ]),
    });
  });

  test('that came late with the wrong developer can name the one who cancelled, and no other', async () => {
    const given = deal({ commission: commission('Paid', { developerCompanyId: randomUUID() }) });
    await commitCancel(system, given.dealId);
    await system.load(given);

    expect(await system.load(newer(given, { developerCompanyId: randomUUID() }))).toMatchObject({ conflicts: 1 });
    await expectReplaced(newer(given, { developerCompanyId: DEVELOPER }, 51));
    expect(await system.load(newer(given, {}, 52))).toMatchObject({ replaced: 0, conflicts: 1 });
  });
});

describe('a receipt or an order that this service keeps', () => {
  const OF_RECEIPT = 'commission.receipt.id names a receipt that this service keeps, so an import cannot add to it';
  const OF_ORDER = 'payoutOrderItemId names a payout order that this service keeps, so an import cannot add to it';
  const joining = (id: string, status: string) =>
    deal({ commission: commission('Confirmed', { receipt: { id, status } }) });

  test('is not filled, registered or cancelled by an import', async () => {
    const given = await loaded({ commission: commission() });
    const id = await putIntoReceipt(given.commission);

    await expectRefused(joining(id, 'Draft'), OF_RECEIPT);
    for (const status of ['Registered', 'Cancelled']) {
      await expectRefused(
        newer(given, { receipt: { id, status } }),
        'commission.receipt.status cannot change, because this service keeps the receipt',
      );
    }
    await system.perform((work) => releaseFromReceipt(work, given.commission.id));
    await expectRefused(joining(id, 'Draft'), OF_RECEIPT);
  });

  test('gains no item, whether the file names the order or one of its items', async () => {
    const [given, paid] = [await loaded({ referral: referral() }), inPayout()];
    const { orderId, payoutOrderItemId } = await putIntoOrder(given.dealId, given.referral.id);
    await loaded({ referral: referral('Approved', paid) });
    await system.perform((work) => payOrder(work, paid.payoutOrderItemId, 'No consumer runs'));

    for (const id of [orderId, payoutOrderItemId, paid.payoutOrderItemId]) {
      const item = { payoutOrderItemId: id };
      await expectRefused(
        deal({ commission: commission('Confirmed', { lines: [line(item)] }), referral: referral('Paid', item) }),
        `commission.lines[0].${OF_ORDER}`,
        `referral.${OF_ORDER}`,
      );
    }
  });

  test('keeps its imported members too', async () => {
    const [{ receipt }, item] = [inReceipt(), inPayout()];
    const imported = await loaded({ commission: commission('Confirmed', { receipt }) });
    const ofPartner = await loaded({ referral: referral('Approved', item) });
    const added = await loaded({ commission: commission(), referral: referral() });
    await putIntoReceipt(added.commission, receipt.id);
    await putIntoOrder(added.dealId, added.referral.id, item.payoutOrderItemId);

    await expectRefused(
      newer(imported, inReceipt()),
      'commission.receipt cannot change, because this service keeps its receipt; release it first',
    );
    await expectRefused(
      newer(ofPartner, inPayout()),
      'referral.payoutOrderItemId cannot change, because this service keeps its payout order; release it first, or record a sent order as paid',
    );
  });

  test('gains nothing from an import that was checked while it was being registered', async () => {
    const { receipt } = inReceipt();
    await loaded({ commission: commission('Confirmed', { receipt }) });
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;

    const { importing } = await system.perform(async (work) => {
      await registerReceipt(work, receipt.id);
      const importing = system.load(joining(receipt.id, 'Draft')).catch((error: unknown) => error);
      await eventually(async () => expect(await system.sql(waiting)).toHaveLength(1));
      return { importing };
    });

    expect(await importing).toMatchObject({ message: expect.stringContaining(OF_RECEIPT) });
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
    const path = await system.file(JSON.stringify(given));
    // Only a new connection takes the database's time zone.
    await withContext(system.environment, (context) => importFile(context, OPERATOR, path));
    expect(await system.sql('SELECT cancelled_at FROM referral_accrual WHERE deal_id = $1', [given.dealId])).toEqual([
      { cancelled_at: new Date('2026-03-01T07:00:00.123Z') },
    ]);
  });
});
