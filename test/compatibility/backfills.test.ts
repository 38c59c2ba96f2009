import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { partsOf } from '../../src/domain/compensation/accrual-balance.js';
import { checkItems } from '../../src/operations/accrual/clearance.js';
import { showPayoutOrder } from '../../src/operations/accrual/order-views.js';
import { payableIn } from '../../src/operations/accrual/payable.js';
import { showStatement } from '../../src/operations/ledger/reports.js';
import { listPayments } from '../../src/operations/ledger/views.js';
import { readBooks } from '../../src/store/compensation/books.js';
import { booksOf } from '../ledger/books.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { createSystem, type System } from '../support/system.js';

// Rows of format version 1 that the stored database lacks, and what the migrations make of them.

const agencyId = randomUUID();
const newIds = () => ({ dealId: randomUUID(), accrualId: randomUUID(), lineId: randomUUID(), itemId: randomUUID() });
const [paidHere, importedPaid, overridden] = [newIds(), newIds(), newIds()];

const commissionOf = ({ dealId, accrualId, lineId, itemId }: typeof paidHere, status: string, order: string) => `
  INSERT INTO deal VALUES ('${dealId}');
  INSERT INTO commission_accrual (id, deal_id, tenant_id, developer_company_id, status, amount_minor, currency, version, updated_by, updated_at)
    VALUES ('${accrualId}', '${dealId}', '${agencyId}', '${randomUUID()}', '${status}', 10000, 'RUB', 4, 'ops-17', now());
  INSERT INTO payout_order VALUES ('${itemId}', '${order}');
  INSERT INTO payout_order_item VALUES ('${itemId}', '${itemId}');
  INSERT INTO distribution_line VALUES ('${lineId}', '${accrualId}', '${agencyId}', 6000, '${itemId}', ${order === 'Paid'});`;

const debtor = { ...newIds(), correctionId: randomUUID(), debtId: randomUUID(), depositId: randomUUID() };

/** 60.00 is owed from late on 31 March in UTC. 10.00 is repaid by hand, 20.00 by a deposit, and 5.00 is written off. */
const RECOVERY = (({ dealId, accrualId, lineId, correctionId, debtId, depositId }) => `
  ${commissionOf(debtor, 'Paid', 'Paid')}
  INSERT INTO debt VALUES ('${debtId}', '${dealId}', 'commission', '${accrualId}', '${agencyId}', 'RUB', 6000, 3000, 500, 0);
  INSERT INTO adjustment (id, kind, status, deal_id, branch, accrual_id, amount_minor, currency, reason, debt_id, submitted_by, submitted_at, proposed_by, decided_by, decided_at) VALUES
    ('${correctionId}', 'Correction', 'Approved', '${dealId}', 'commission', '${accrualId}', 6000, 'RUB', 'DealCancelled', NULL, 'ops-17', '2026-03-30T07:00Z', 'ops-17', 'fin-4', '2026-03-31T20:00Z'),
    ('${randomUUID()}', 'WriteOff', 'Approved', '${dealId}', 'commission', '${accrualId}', 500, 'RUB', NULL, '${debtId}', 'ops-17', '2026-05-01T07:00Z', 'ops-17', 'fin-4', '2026-05-02T07:00Z');
  INSERT INTO correction_share (correction_id, line_id, recipient_id, amount_minor, was_paid) VALUES ('${correctionId}', '${lineId}', '${agencyId}', 6000, true);
  INSERT INTO debt_reservation VALUES ('${depositId}', '${debtId}', 2000, 'Settled');
  INSERT INTO repayment VALUES ('${randomUUID()}', '${debtId}', 1000, 'PP-1', 'ops-17', '2026-04-10T07:00Z'),
    ('${randomUUID()}', '${debtId}', 2000, 'reservation ${depositId}', 'system:rewards', '2026-04-20T07:00Z');`)(
  debtor,
);

const letters: [reason: string, aggregateId: string | null, holds: boolean][] = [
  ['CancelledAt is missing', randomUUID(), true],
  ['the value is not JSON', importedPaid.dealId, true],
  ['the value is not JSON', randomUUID(), false],
  ['DealId is missing; CancelledAt is missing', randomUUID(), false],
  ['the value is null', null, false],
];
const LETTERS = letters.map(
  ([reason, id], offset) => `
  INSERT INTO dead_letter (consumer, source_topic, source_partition, source_offset, sha256, dlq_partition, dlq_offset, aggregate_id, code, reason, at)
    VALUES ('deals', 'backfill', 0, ${offset}, '', 0, 0, ${id && `'${id}'`}, 'REWARDS_DEAL_EVENT_INVALID', '${reason}', now());`,
);

const ROWS = `
  SET search_path = public;
  ${LETTERS.join('')}
  ${commissionOf(paidHere, 'Paid', 'Paid')}
  INSERT INTO audit_log (at, actor_id, actor_verified, via, action, entity_type, entity_id, deal_id)
    VALUES (now(), 'ops-17', true, 'api', 'accrual-paid', 'commission', '${paidHere.accrualId}', '${paidHere.dealId}');
  INSERT INTO audit_log (at, actor_id, actor_verified, via, action, entity_type, entity_id, after) VALUES
    ('2026-03-01T07:00Z', 'ops-17', true, 'api', 'put-into-payout-order', 'line', '${paidHere.lineId}', '${paidHere.itemId}'),
    ('2026-03-02T07:00Z', 'ops-17', true, 'api', 'order-paid', 'payout-order', '${paidHere.itemId}', 'Paid');
  ${RECOVERY}
  ${commissionOf(importedPaid, 'Paid', 'Paid')}
  ${commissionOf(overridden, 'MoneyReceived', 'Open')}
  INSERT INTO payout_company_snapshot VALUES ('${overridden.itemId}', '${overridden.lineId}', '${overridden.dealId}', 1, now(),
    'identity', '${agencyId}', NULL, NULL, NULL, NULL, 'Fresh', now(), 'REWARDS_COMPANY_UNKNOWN', 'Checked by phone', 'fin-4');`;

let database: TestDatabase, system: System;

beforeAll(async () => {
  database = await createDatabase({ migrated: false });
  const client = new pg.Client(database.url);
  await client.connect();
  await client.query(readFileSync(new URL('databases/format-1/dump.sql', import.meta.url), 'utf8') + ROWS);
  await client.end();
  system = await createSystem({ DATABASE_URL: database.url, REWARDS_TIME_ZONE: 'Asia/Vladivostok' });
  expect(await system.rewards(['migrate'])).toMatchObject({ exitCode: 0 });
});

afterAll(async () => {
  await system.close();
  await database.drop();
});

test('what no line distributes was paid to the agency only if the commission was imported as paid', async () => {
  const restOf = async ({ dealId }: typeof paidHere) =>
    partsOf(await readBooks(system.context.db, dealId), 'commission').at(-1);

  expect(await restOf(paidHere)).toMatchObject({ amountMinor: 4000n, wasPaid: false, recipientId: null });
  expect(await restOf(importedPaid)).toMatchObject({ amountMinor: 4000n, wasPaid: true, recipientId: agencyId });
});

test('a line that entered its order by an override stays cleared of that objection', async () => {
  const { db } = system.context;
  const payable = payableIn(await readBooks(db, overridden.dealId), overridden.lineId);
  const codesOf = async (itemId: string) =>
    (await checkItems(db, [{ itemId, payable }], new Date(), 'paying'))[0]!.objections.map(({ code }) => code);

  expect(await codesOf(randomUUID())).toContain('REWARDS_COMPANY_UNKNOWN');
  expect(await codesOf(overridden.itemId)).not.toContain('REWARDS_COMPANY_UNKNOWN');
});

test('a dead letter holds the deal that it names, and every payout if it has only a key that is no deal', async () => {
  const stored = await system.context.db.deadLetter.findMany({
    where: { sourceTopic: 'backfill' },
    orderBy: { id: 'asc' },
  });
  expect(stored.map(({ dealIds }) => dealIds)).toEqual(letters.map(([, id, holds]) => (holds ? [id] : [])));
});

test('an order takes its dates from the audit log', async () => {
  expect(await showPayoutOrder(system.context.db, paidHere.itemId)).toMatchObject({
    createdAt: '2026-03-01T07:00:00.000Z',
    paidAt: '2026-03-02T07:00:00.000Z',
    totals: [{ amount: '60.00' }],
  });
  expect(await showPayoutOrder(system.context.db, importedPaid.itemId)).toMatchObject({ status: 'Paid', paidAt: null });
});

test("each correction, repayment and write-off becomes entries under its own day in the books' time zone", async () => {
  const { lines } = await showStatement(system.context, { partyId: agencyId, currency: 'RUB' });
  expect(lines.map(({ postedOn, kind, balance }) => `${postedOn} ${kind} ${balance}`)).toEqual([
    '2026-04-01 DebtRaised 60.00',
    '2026-04-10 PaymentReceived 50.00',
    '2026-04-20 PaymentReceived 30.00',
    '2026-05-02 WrittenOff 25.00',
  ]);
  expect(await system.rewards(['ledger', 'verify'])).toMatchObject({ exitCode: 0 });
});

test('a stored repayment is a payment like any other, and can be reversed', async () => {
  const books = booksOf(system);
  const payments = await listPayments(system.context.db, { partyId: agencyId }, { take: 9 });
  expect(payments).toMatchObject([
    { depositId: debtor.depositId, confirmed: true },
    { depositId: null, confirmed: true, allocations: [{ amount: '10.00' }] },
  ]);
  await books.approve(await books.proposeReversal('payment', payments[1]!.id));
  expect(await books.balanceOf(agencyId)).toBe('35.00');
  expect(await books.differences()).toEqual([]);
});
