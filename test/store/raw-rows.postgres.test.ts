import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { dueMailIds } from '../../src/collection/store/mail/outgoing.js';
import type { Rule } from '../../src/deposit/domain/velocity.js';
import { listConfigurationChanges } from '../../src/deposit/store/configuration-audit.js';
import { nextToMakeRoom, readCounter } from '../../src/deposit/store/counters.js';
import { lockEarlierDeposit } from '../../src/deposit/store/deposits.js';
import { conflictsHolding } from '../../src/store/accrual/conflicts.js';
import { findOwners, readStoredDeals } from '../../src/store/accrual/deals.js';
import { listDocuments, totalDocuments, totalsOfDocuments } from '../../src/store/accrual/documents.js';
import { formerMembersOf } from '../../src/store/accrual/former-members.js';
import { lockReceiptsAndOrders } from '../../src/store/accrual/import.js';
import { membersOfOrder } from '../../src/store/accrual/orders.js';
import { findReceiptsWithOrigin, ownPayoutOrderIds } from '../../src/store/accrual/own-work.js';
import { countDuePayables, listPayables, totalPayables } from '../../src/store/accrual/payables.js';
import { plansBehind } from '../../src/store/agenda.js';
import { linesNumberedAs, unexaminedLineIds, waitingLinesFrom } from '../../src/store/bank/lines.js';
import { companiesToMatch, debtsToMatch, refundableTo, refundLinesTo } from '../../src/store/bank/match-facts.js';
import { nextSerials, sentOrdersWithFile } from '../../src/store/bank/payment-documents.js';
import { bankSums } from '../../src/store/bank/statements.js';
import { lookUpMessages } from '../../src/store/cancellation/inbox.js';
import { listCancellations, totalCancellations } from '../../src/store/cancellation/register.js';
import { completeId, findDealsOf, findDocumentsOf } from '../../src/store/cancellation/search.js';
import { consumedOf, inboxEntries, supersededEntries, versionsBefore } from '../../src/store/company/inbox.js';
import { findCompanies, isRebuilding, lockCompany, withReplicaLocked } from '../../src/store/company/replica.js';
import { countUnknownCompanies, listUnknownCompanies } from '../../src/store/company/unknown.js';
import { developerBalances } from '../../src/store/compensation/balances.js';
import { standingOfDebts, unreservedDebts } from '../../src/store/compensation/debts.js';
import { listTasks, totalTasks } from '../../src/store/compensation/queue.js';
import { closeDatabase, type Database, databaseTime, openDatabase, pingDatabase } from '../../src/store/database.js';
import {
  adjustmentDifferences,
  balanceDifferences,
  creditDifferences,
  debtDifferences,
  linkDifferences,
  openingDifferences,
  rangesOf,
  refundDifferences,
  transferDifferences,
} from '../../src/store/ledger/differences.js';
import { dailyBalancesOfDebts } from '../../src/store/ledger/daily-balances.js';
import { listJournalRows } from '../../src/store/ledger/journal-rows.js';
import { dueBackTo, listEntries } from '../../src/store/ledger/journal.js';
import { balancesOfParty, debtorSums, listDebtsOfParty } from '../../src/store/ledger/parties.js';
import { countOpenItems, digestThrough, turnoverThrough } from '../../src/store/ledger/periods.js';
import { endOfDay } from '../../src/store/ledger/plans.js';
import { debtsOfParties, stateOfBooks } from '../../src/store/ledger/projections.js';
import { agedSums, movesOfReceivable, openingOf } from '../../src/store/ledger/reports.js';
import { accrualsMetBy, debtsMetBy, misdatedTransfers } from '../../src/store/ledger/transfers.js';
import { turnoverOfKinds, turnoverOfParties } from '../../src/store/ledger/turnover.js';
import {
  countByLastDay,
  countNotStarted,
  debtorsToFollow,
  debtsByLastDay,
  outstandingDebtsOf,
  startCollecting,
} from '../../src/collection/store/debts.js';
import {
  itemsToNetAgain,
  partiesWithheldFrom,
  withheldFromPayables,
  withholdingsOfOrder,
} from '../../src/store/ledger/withholdings.js';
import { waitingSettlements } from '../../src/store/proposals.js';
import { pendingMigrations } from '../../src/store/migrate.js';
import { bankLinesOf, countOpenItemsOf } from '../../src/store/party/erasure.js';
import {
  findParties,
  findPartiesByInn,
  findPartyNames,
  partiesAfter,
  searchParties,
} from '../../src/store/party/known.js';
import { erasedAmong } from '../../src/store/party/records.js';
import { dealsWithOpenTasks, dealsWithUnsentEvents, strandedDeals } from '../../src/store/reconciliation/leftovers.js';
import { listComparisons, totalComparisons } from '../../src/store/shadow/comparison.js';
import { advanceCheckpoints } from '../../src/store/restore/checkpoints.js';
import { countMissingEvents, missingEventsAfter } from '../../src/store/restore/lost-events.js';
import { dueAnAct, dueASetOff, outstandingBefore, untoldSetOffs } from '../../src/collection/store/paper/books.js';
import { nextPaperNumber } from '../../src/collection/store/paper/papers.js';
import { lastNumbers } from '../../src/store/restore/numbers.js';
import { isContinuous } from '../../src/store/restore/restores.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { rawStatements } from './raw-statements.js';

let database: TestDatabase;
let db: Database;

const id = randomUUID();
const now = new Date();
const day = '2026-03-01';
const range = { after: id, through: id };
const timeZone = 'Europe/Moscow';
const rule = { subMidId: id, kind: 'SumSuccessful', scope: 'overall', threshold: 1n, windowSeconds: 60 } as Rule;

/** These must reach every `$queryRaw`. They need no rows: PostgreSQL describes the columns of an empty answer too. */
const CALLS: (() => Promise<unknown>)[] = [
  () => databaseTime(db),
  () => advanceCheckpoints(db, 'deals', [], ['Noticed']),
  () => countMissingEvents(db),
  () => missingEventsAfter(db, 0, 1),
  () => lastNumbers(db),
  () => nextPaperNumber(db),
  () => untoldSetOffs(db),
  () => countByLastDay(db, { from: '2026-01-01', to: '2026-03-31' }),
  () => outstandingBefore(db, id, [id]),
  () => dueAnAct(db, { from: day, to: day }),
  () => dueASetOff(db, {}),
  () => isContinuous(db),
  () => listComparisons(db, { settledAt: now, until: now }, { causes: [] }, undefined, 1),
  () => totalComparisons(db, { settledAt: now, until: now }),
  () => dealsWithOpenTasks(db, now, id, 1),
  () => dealsWithUnsentEvents(db, now, id, 1),
  () => developerBalances(db, undefined, 1),
  () => findPartyNames(db, [id]),
  () => partiesAfter(db, 'a', id, 1),
  () => bankLinesOf(db, id, []),
  () => countOpenItemsOf(db, id),
  () => findParties(db, [id]),
  () => findPartiesByInn(db, ['7707083893']),
  () => findDealsOf(db, { text: id, uuid: id, debtNumbers: [1n] }),
  () => findDocumentsOf(db, { text: id, uuid: id, debtNumbers: [] }),
  () => completeId(db, { first: id, last: id, end: '123456' }),
  () => searchParties(db, 'a', 1),
  () => debtorSums(db, { currency: 'RUB', today: day }, undefined, 1),
  () => balancesOfParty(db, id),
  () => listDebtsOfParty(db, { partyId: id, status: 'All' }, undefined, 1),
  () => movesOfReceivable(db, 'RUB', day),
  () => countOpenItems(db, day, timeZone),
  () => findOwners(db, [id]),
  () => findReceiptsWithOrigin(db, [id]),
  () => consumedOf(db, [id]),
  () => inboxEntries(db, [id]),
  () => versionsBefore(db, 0, [{ id, offset: 1n }]),
  () => findCompanies(db, [id]),
  () => erasedAmong(db, [id]),
  () => supersededEntries(db, now, 0n, 1),
  () => listUnknownCompanies(db, undefined, 1),
  () => countUnknownCompanies(db),
  () => listConfigurationChanges(db, {}, undefined, 1),
  () => lockEarlierDeposit(db, { companyId: id, reference: 'o-1', amountMinor: 1n, currency: 'RUB' }),
  () => listCancellations(db, { timeZone, companyId: id }, undefined, 1),
  () => listDocuments(db, 'receipt', { timeZone }, undefined, 1),
  () => totalCancellations(db, { timeZone }),
  () => totalDocuments(db, 'receipt', { timeZone }),
  () => totalDocuments(db, 'payoutOrder', { timeZone }),
  () => totalsOfDocuments(db, 'payoutOrder', [id]),
  () => formerMembersOf(db, 'payoutOrder', [id]),
  () => listPayables(db, { stage: 'Returned' }, id, 1),
  () => totalPayables(db, {}),
  () => countDuePayables(db),
  () => adjustmentDifferences(db, range),
  () => agedSums(db, 'RUB', day),
  () => openingOf(db, { partyId: id, currency: 'RUB' }, day),
  () => balanceDifferences(db, range),
  () => creditDifferences(db, range),
  () => stateOfBooks(db, [id]),
  () => standingOfDebts(db, [id]),
  () => waitingSettlements(db, [id]),
  () => accrualsMetBy(db, [id]),
  () => debtsMetBy(db, [id], [id]),
  () => withholdingsOfOrder(db, id),
  () => partiesWithheldFrom(db, id),
  () => withheldFromPayables(db, []),
  () => debtDifferences(db, range),
  () => debtsOfParties(db, [id], [id]),
  () => digestThrough(db, day, undefined),
  () => dueBackTo(db, id, 'RUB'),
  () => refundLinesTo(db, [id], day),
  () => dailyBalancesOfDebts(db, [id]),
  () => endOfDay(db, day, timeZone),
  () => listJournalRows(db, {}, undefined, 1),
  () => listEntries(db, {}, undefined, 1),
  () => rangesOf(db, ['proposal', 'id']).next(),
  () => turnoverOfKinds(db, { currency: 'RUB', from: day, to: day }),
  () => turnoverOfParties(db, { currency: 'RUB', from: day, to: day }, ['Credit'], { after: id, take: 1 }),
  () => turnoverThrough(db, day, undefined),
  () => linkDifferences(db, range),
  () => openingDifferences(db, range),
  () => refundDifferences(db, range),
  () => transferDifferences(db, range),
  () => unreservedDebts(db, [id]),
  () => outstandingDebtsOf(db, id),
  () => debtsByLastDay(db, { from: '2026-01-01', to: '2026-12-31' }, { lastDayToSue: '2026-01-01', number: '1' }, 1),
  () => countNotStarted(db),
  () => startCollecting(db, { debtId: id }),
  () => debtorsToFollow(db, id, 1),
  () => itemsToNetAgain(db, id),
  () => companiesToMatch(db, { inns: ['1'], ids: [id] }),
  () => debtsToMatch(db, { numbers: [1n], partyIds: [id] }),
  () => refundableTo(db, [id]),
  () => sentOrdersWithFile(db),
  () => nextSerials(db, 1),
  () => linesNumberedAs(db, []),
  () => unexaminedLineIds(db),
  () => waitingLinesFrom(db, ['1']),
  () => misdatedTransfers(db, day),
  () => bankSums(db, { from: day, to: day }),
  () => readStoredDeals(db, [id]),
  () => listTasks(db, { status: 'Open', companyId: id }, undefined, 1),
  () => lockCompany(db, id),
  () => lockReceiptsAndOrders(db, [id], [id]),
  () => lookUpMessages(db, [{ key: id, dealId: id }]),
  () => membersOfOrder(db, id),
  () => nextToMakeRoom(db, { rule, customerKey: null, now }),
  () => ownPayoutOrderIds(db, [id]),
  () => conflictsHolding(db, [id]),
  () => pendingMigrations(db),
  () => pingDatabase(db),
  () => plansBehind(db, day),
  () => dueMailIds(db),
  () => readCounter(db, { rule, customerKey: null, now }),
  () => strandedDeals(db, id, 1),
  () => totalTasks(db, { status: 'Open' }),
  () => isRebuilding(db),
  () => withReplicaLocked(db, 10_000, () => Promise.resolve()),
];

/** A value of each of PostgreSQL's categories of types: array, boolean, date, number, string, and that of uuid. */
const SAMPLES: Partial<Record<string, string>> = { A: '{a}', B: 'true', D: '2026-01-01', N: '1', S: 'a', U: id };

beforeAll(async () => {
  database = await createDatabase();
  db = openDatabase({ url: database.url, poolSize: 1 });
});

afterAll(async () => {
  await closeDatabase(db);
  await database.drop();
});

/** The columns that PostgreSQL answered with, by the statement's text. */
async function runCalls(): Promise<Map<string, pg.FieldDef[]>> {
  const answered = new Map<string, pg.FieldDef[]>();
  const { submit } = pg.Query.prototype;
  const spy = jest.spyOn(pg.Query.prototype, 'submit').mockImplementation(function (this: pg.Query, connection) {
    const { text } = this as pg.Query & { text: string };
    this.on('end', ({ fields }) => answered.set(text, fields));
    return submit.call(this, connection);
  });
  for (const call of CALLS) await call();
  spy.mockRestore();
  return answered;
}

/** What Prisma makes of a value of this type. */
async function runtimeTypeOf({ dataTypeID }: pg.FieldDef): Promise<string> {
  const [{ name, category }] = await db.$queryRaw<[{ name: string; category: string }]>`
    SELECT oid::regtype::text AS name, typcategory::text AS category FROM pg_type WHERE oid = ${dataTypeID}`;
  const sample = SAMPLES[category];
  if (sample === undefined) return `${name}: cast it to text, or add a sample`;
  const [{ value }] = await db.$queryRawUnsafe<[{ value: object }]>(`SELECT '${sample}'::${name} AS value`);
  if (Array.isArray(value)) return `${typeof value[0]}[]`;
  return typeof value === 'object' ? value.constructor.name : typeof value;
}

test('every raw query is run here, and answers with the columns and types that it declares', async () => {
  const answered = [...(await runCalls())];
  const declared: Record<string, unknown> = {};
  const actual: Record<string, unknown> = {};
  for (const { place, pattern, columns } of rawStatements()) {
    const fields = answered.find(([text]) => pattern.test(text))?.[1];
    const types = await Promise.all((fields ?? []).map(async (field) => [field.name, await runtimeTypeOf(field)]));
    declared[place] = columns;
    actual[place] = fields ? columns && Object.fromEntries(types) : 'not run: add a call to CALLS';
  }
  expect(Object.values(declared).filter(Boolean).length).toBeGreaterThan(20);
  expect(actual).toEqual(declared);
});
