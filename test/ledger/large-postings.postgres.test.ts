import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { MAX_WITHHOLDINGS } from '../../src/domain/ledger/netting.js';
import { MAX_OPENING_ROWS } from '../../src/domain/ledger/opening.js';
import { payOrder, sendOrder } from '../../src/operations/accrual/payout.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { proposeOpenings } from '../../src/operations/proposal/kinds/opening.js';
import { readDeal } from '../../src/store/accrual/deals.js';
import { readBooks } from '../../src/store/compensation/books.js';
import { findAdjustments } from '../../src/store/proposals.js';
import { usePostgres } from '../support/installation.js';
import { booksOf, OVERRIDE } from './books.js';

const system = usePostgres();
const books = booksOf(system);

test("an order withholds for 5,000 of a party's 15,000 debts and is paid, but with one more it is neither netted nor sent", async () => {
  const partyId = randomUUID();
  const debt = { type: 'Debt', partyId, amountMinor: 100n, currency: 'RUB' } as const;
  const documentDate = todayIn(system.context);
  const rows = Array.from({ length: MAX_WITHHOLDINGS * 3 }, (_, row) => ({
    ...debt,
    ...{ row: row + 2, documentDate, reference: `Act ${row}` },
  }));
  while (rows.length > 0)
    await books.approve(await books.run((work) => proposeOpenings(work, rows.splice(0, MAX_OPENING_ROWS), null)));
  const { orderId } = await books.order([partyId, '10000.00']);
  const send = () => books.run((work) => sendOrder(work, orderId, OVERRIDE));
  const full = { code: 'REWARDS_FULL', message: expect.stringMatching(/5,?001 debts/) };

  await expect(books.net(orderId, 50.01)).rejects.toMatchObject(full);
  await books.net(orderId, 50);
  // As an earlier release may have left it.
  await system.sql(`
    WITH last AS (UPDATE debt SET reserved_minor = 100 WHERE id = (SELECT id FROM debt WHERE reserved_minor = 0 LIMIT 1) RETURNING id)
    INSERT INTO withholding (item_id, payable_id, debt_id, amount_minor)
    SELECT item_id, payable_id, last.id, 100 FROM withholding, last LIMIT 1`);
  await expect(send()).rejects.toMatchObject(full);
  await books.net(orderId, 50);
  await send();
  await books.run((work) => payOrder(work, orderId));

  expect(await books.balanceOf(partyId)).toBe('10000.00');
  expect(await books.differences()).toEqual([]);
});

test('one payment resolves the task of each deal that it repays, and its reversal reopens each', async () => {
  const agency = randomUUID();
  const owed = [await books.owes(agency, '10'), await books.owes(agency, '20'), await books.owes(agency, '40')];
  const statuses = () => Promise.all(owed.map(async ({ dealId }) => (await system.story(dealId)).tasks[0]!.status));
  const told = async (type: string) =>
    (
      await system.sql(
        'SELECT deal_id FROM outbox WHERE party_id IS NOT NULL AND notice_type = $1 AND deal_id = ANY($2) ORDER BY id',
        [`pin.rewards.${type}`, owed.map(({ dealId }) => dealId)],
      )
    ).map((row) => owed.findIndex(({ dealId }) => dealId === row.deal_id));

  const paymentId = await books.confirm(await books.pay(agency, '35'));
  expect(await statuses()).toEqual(['Resolved', 'Resolved', 'Open']);
  expect([await told('debt-closed'), (await told('task-resolved')).sort()]).toEqual([
    [0, 1],
    [0, 1],
  ]);

  await books.approve(await books.proposeReversal('payment', paymentId));
  expect(await statuses()).toEqual(['Open', 'Open', 'Open']);
  expect((await told('task-opened')).sort()).toEqual([0, 0, 1, 1, 2]);
});

test('the database refuses several entries in a row that draw on a credit behind its back', async () => {
  const creditId = await books.opens('Credit', randomUUID(), '100', '2024-01-01');

  const drawn = system.sql(
    `INSERT INTO ledger_entry (id, kind, debit, credit, amount_minor, currency, party_id, posted_on, document_type,
      document_id, document_date, reference, credit_id, recorded_by, recorded_at)
    SELECT gen_random_uuid(), 'Refunded', 'Credit', 'Bank', 1, currency, party_id, posted_on, 'Refund',
      gen_random_uuid(), posted_on, 'By hand', id, 'dba', now()
    FROM ledger_entry, generate_series(1, 3) WHERE id = $1`,
    [creditId],
  );

  await expect(drawn).rejects.toThrow('A credit agrees with the journal');
});

test('the database checks each debt of a statement, at the commit or at once, and no check can be taken back', async () => {
  const partyId = randomUUID();
  const debtId = await books.opens('Debt', partyId, '100', '2024-01-01');
  await books.opens('Debt', partyId, '100', '2024-01-02');
  const shift = (minor: number) =>
    `UPDATE debt SET owed_minor = owed_minor + CASE id WHEN '${debtId}' THEN ${minor} ELSE 0 END WHERE recipient_id = '${partyId}';`;
  const refusalOf = (statements: string) =>
    system.sql(statements).then(
      () => null,
      ({ constraint }) => constraint,
    );

  expect(await refusalOf(shift(1) + shift(-1))).toBeNull();
  expect(await refusalOf(shift(0) + shift(1))).toBe('debt_follows_journal');
  expect(await refusalOf(`${shift(0)} SET CONSTRAINTS ALL IMMEDIATE; ${shift(1)} ${shift(-1)}`)).toBe(
    'debt_follows_journal',
  );
  expect(await refusalOf(`${shift(1)} DELETE FROM ledger_check`)).toBe('ledger_check_is_kept');
  const role = `"${randomUUID()}"`;
  const asRoleOfOlderTables = `CREATE ROLE ${role}; GRANT ALL ON ALL TABLES IN SCHEMA public TO ${role};
    GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO ${role}; REVOKE ALL ON ledger_check, ledger_check_id_seq FROM ${role};
    SET LOCAL ROLE ${role};`;
  expect(await refusalOf(asRoleOfOlderTables + shift(1))).toBe('debt_follows_journal');
  expect(await system.sql('SELECT FROM ledger_check')).toEqual([]);
});

test("a deal's books hold what Prisma reads of it", async () => {
  const agency = randomUUID();
  const { dealId, correctionId } = await books.owes(agency, '10');
  await books.proposeReversal('adjustment', correctionId, todayIn(system.context));
  const { db } = system.context;

  expect(await readBooks(db, dealId)).toMatchObject({
    ...(await readDeal(db, dealId)),
    adjustments: await findAdjustments(db, { dealId }),
  });
});

test.each([
  ["An entry has its debt's party and currency", "'currency', 'USD'"],
  ['A reversal is the opposite of an earlier entry', "'kind', 'Reversal', 'reverses_id', id"],
])('one wrong entry among several is refused: %s', async (rule, changes) => {
  const partyId = randomUUID();
  const wrongId = await books.opens('Debt', partyId, '100', '2024-01-01');
  await books.opens('Debt', partyId, '100', '2024-01-02');

  const copied = system.sql(
    `INSERT INTO ledger_entry SELECT copy.* FROM ledger_entry entry, jsonb_populate_record(entry,
      jsonb_build_object('id', gen_random_uuid(), 'number', number + 1e9, 'kind', 'DebtRaised', 'credit', 'Corrections')
        || CASE id WHEN $2 THEN jsonb_build_object(${changes}) ELSE '{}' END) copy
    WHERE entry.party_id = $1`,
    [partyId, wrongId],
  );

  await expect(copied).rejects.toMatchObject({ constraint: 'entry_is_postable', message: rule });
});
