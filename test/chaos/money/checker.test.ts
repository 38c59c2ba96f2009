import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { programs, servers } from '../../support/servers.js';
import { useSystem } from '../../support/system.js';
import type { Installation } from '../checker/evidence.js';
import type { FeedViolationKind } from '../checker/feed.js';
import { findViolations, type Observations, type ViolationKind } from '../checker/guarantees.js';
import { gatherBooks } from '../checker/money/evidence.js';
import type { MoneyViolationKind } from '../checker/money/guarantees.js';
import { ACKNOWLEDGED, isAcknowledged, type Terms } from '../checker/money/record.js';
import { observe } from '../checker/observe.js';
import { FEWEST_FED_DEALS, planFedDeals } from '../feed/plan.js';
import { seededRandom } from '../random.js';
import { createTraffic } from '../traffic.js';
import { planRecoveries } from './plan.js';
import { startMoneyWorkload, startOutsiders, type Outsiders } from './workload.js';

// Workflow IDs are shared with other runs on the same servers, so IDs alone are not seeded.
const recoveries = planRecoveries({ ...seededRandom('money'), id: () => randomUUID() }, 4);
const fed = planFedDeals({ ...seededRandom('feed'), id: () => randomUUID() }, FEWEST_FED_DEALS);

let folder: string;
let outsiders: Outsiders;
let installation: Installation;
let clean: Observations;

const system = useSystem({
  async variables() {
    folder = await mkdtemp(join(tmpdir(), 'rewards-money-'));
    outsiders = await startOutsiders(folder);
    return outsiders.environment;
  },
});

/** A real run without faults, whose evidence each test then spoils in one way. */
beforeAll(async () => {
  const topicPrefix = system.environment.KAFKA_TOPIC_PREFIX!;
  const group = `${topicPrefix}pin-rewards-crm-deals`;
  installation = { ...servers, databaseUrl: system.database.url, topicPrefix, group, kcat: programs.kcat };
  await createTraffic(system.context, folder, 0).prepare(recoveries.flatMap(({ deals }) => deals));
  const workload = await startMoneyWorkload(system.context, outsiders, () => [system.service.url], 300_000);
  await workload.begin(recoveries);
  // Last, so that the first write of each kind is a recovery's.
  await workload.finish();
  workload.feed(fed);
  const money = await workload.finish();
  clean = { ...(await observe(installation, 60_000)), money, deals: [], writes: {}, terminated: [], crashes: [] };
}, 600_000);

afterAll(async () => {
  await outsiders.stop();
  await rm(folder, { recursive: true });
});

function kindsAfter(spoil: (seen: Observations) => unknown): ViolationKind[] {
  const seen: Observations = JSON.parse(JSON.stringify(clean));
  spoil(seen);
  return [...new Set(findViolations(seen).map(({ kind }) => kind))];
}

const acknowledged = ({ money }: Observations, kind: Terms['kind']) =>
  money.writes.find((write) => write.terms.kind === kind && isAcknowledged(write))!;
const refused = ({ money }: Observations, expected: string) =>
  money.writes.find((write) => write.expected === expected)!;
const entry = ({ books }: Observations, debit: string, credit: string) =>
  books.journal.find((each) => each.debit === debit && each.credit === credit)!;
const deposit = ({ books }: Observations, status: string) => books.documents.find((each) => each.status === status)!;
const charge = ({ money }: Observations) => money.charges.find(({ status }) => status === 'COMPLETED')!;

function dropFrom(list: 'journal' | 'documents', kind: Terms['kind']) {
  return (seen: Observations) => {
    const { document } = acknowledged(seen, kind);
    Object.assign(seen.books, { [list]: seen.books[list].filter((each) => each.document !== document) });
  };
}

function postAgain(kind: Terms['kind']) {
  return (seen: Observations) => {
    const { document } = acknowledged(seen, kind);
    seen.books.journal.push(...seen.books.journal.filter((each) => each.document === document));
  };
}

function postRefused(expected: string) {
  return (seen: Observations) =>
    seen.books.journal.push({ ...entry(seen, 'Bank', 'Credit'), document: refused(seen, expected).document });
}

test('the shortest run has every kind of write acknowledged, and takes every route of a deposit', () => {
  const kinds = new Set(clean.money.writes.filter(isAcknowledged).map(({ terms }) => terms.kind));

  expect([...kinds].sort().join(' ')).toBe(
    'approval approval-event close confirmation correction deposit netting order-item payment payout refund reversal write-off',
  );
  expect(clean.money.charges.map(({ status }) => status).sort()).toEqual([
    ...['COMPLETED', 'COMPLETED', 'COMPLETED'],
    ...['FAILED', 'REJECTED'],
  ]);
});

describe('the checker accepts', () => {
  test('a run without faults', () => {
    expect(findViolations(clean)).toEqual([]);
  });

  test('an entry that is published again under its ID', () => {
    expect(kindsAfter(({ books }) => books.entryEvents.push(...books.entryEvents))).toEqual([]);
  });
});

const [paidLate, , paidEarly, , inDebt, inConflict, released, live] = fed.map(({ dealId, records }) => ({
  dealId,
  accrualId: (records[0]!.commission ?? records[0]!.referral)!.id,
}));
type Fed = typeof paidLate;

const fedAccrual = ({ accruals }: Observations, one: Fed) => accruals.find(({ id }) => id === one!.accrualId)!;
const fedTask = ({ tasks }: Observations, one: Fed) => tasks.find(({ dealId }) => dealId === one!.dealId)!;
const without = <Row extends { accrualId: string }>(rows: Row[], one: Fed) =>
  rows.filter(({ accrualId }) => accrualId !== one!.accrualId);

test('a debt answers for what the platform paid, once its task is over', () => {
  const kinds = (spoil: (seen: Observations) => unknown) =>
    kindsAfter((seen) => [(fedTask(seen, inDebt).status = 'Resolved'), spoil(seen)]);
  expect(kinds(() => undefined)).not.toContain('platform-payment-dropped');
  expect(kinds((seen) => (seen.debts = without(seen.debts, inDebt)))).toContain('platform-payment-dropped');
});

const SPOILS: Record<MoneyViolationKind | FeedViolationKind, Record<string, (seen: Observations) => unknown>> = {
  'wrong-answer': {
    'a proposer approves': (seen) => (refused(seen, 'REWARDS_OWN_APPROVAL').answers = [ACKNOWLEDGED]),
    'an unconfirmed payment is refunded': (seen) =>
      (refused(seen, 'REWARDS_PAYMENT_UNCONFIRMED').answers = [ACKNOWLEDGED]),
    'both of two approvers win': (seen) => (refused(seen, 'REWARDS_ALREADY_DECIDED').answers = [ACKNOWLEDGED]),
    'a repeat under its key is refused': (seen) => acknowledged(seen, 'payment').answers.push('REWARDS_ALREADY_BOOKED'),
    'a refusal has another cause': (seen) => (refused(seen, 'REWARDS_EXCEEDS_DUE').answers = ['REWARDS_NOT_FOUND']),
  },
  'write-unfinished': { 'a wait has no end': ({ money }) => money.unfinished.push('A deposit stays pending') },
  'acknowledged-write-lost': {
    'a payment is not in the journal': dropFrom('journal', 'payment'),
    "a person's approval is not": dropFrom('journal', 'approval'),
    'an approval by event is not': dropFrom('journal', 'approval-event'),
    'a reversal is not': dropFrom('journal', 'reversal'),
    'a refund is not': dropFrom('journal', 'refund'),
    'a write-off is not': dropFrom('journal', 'write-off'),
    'a paid order is open': dropFrom('documents', 'payout'),
    'a closed month is open': dropFrom('documents', 'close'),
    'a confirmed payment is unconfirmed': ({ books }) =>
      (books.transfers.find((one) => one.confirmed)!.confirmed = false),
    'a deposit is not stored': dropFrom('documents', 'deposit'),
  },
  'write-posted-twice': {
    'a payment is posted again': postAgain('payment'),
    'a correction is': postAgain('approval'),
    'a reversal is': postAgain('reversal'),
    'a deposit is stored again': (seen) => seen.books.documents.push(deposit(seen, 'REJECTED')),
  },
  'refused-write-posted': {
    'a refund that was too large is in the journal': postRefused('REWARDS_EXCEEDS_DUE'),
    'a rejected correction is': postRefused('Rejected'),
    'a correction that was too large is stored': (seen) =>
      seen.books.documents.push({ document: refused(seen, 'REWARDS_EXCEEDS_ACCRUAL').document, status: 'Planned' }),
  },
  'money-unaccounted': {
    'one kopeck too few of a loss is recovered': (seen) => entry(seen, 'Receivable', 'Losses').kopecks--,
    'a debt is one kopeck short': (seen) => entry(seen, 'Receivable', 'Corrections').kopecks--,
    'one kopeck too many is due back': (seen) => entry(seen, 'Corrections', 'DueBack').kopecks++,
    'one kopeck too few of a payment meets its debt': (seen) => entry(seen, 'Credit', 'Receivable').kopecks--,
    'a payment is booked to another party': (seen) => (entry(seen, 'Bank', 'Credit').partyId = randomUUID()),
    'a payment is booked in another currency': (seen) => (entry(seen, 'Bank', 'Credit').currency = 'USD'),
    'an entry has no write': (seen) => seen.books.journal.push({ ...entry(seen, 'DueBack', 'Bank'), document: '?' }),
    'an order withholds what netting had not': (seen) => {
      const { document } = acknowledged(seen, 'payout');
      seen.books.journal.push({ ...entry(seen, 'Losses', 'Receivable'), debit: 'Payouts', document });
    },
    "a debt's counters differ": ({ books }) => books.parties[0]!.outstanding++,
    'a reservation is never freed': ({ books }) => books.parties[0]!.reserved++,
  },
  'closed-month-changed': {
    'an entry moves into a closed month': (seen) => (entry(seen, 'Receivable', 'Corrections').month = '2001-01'),
    'an entry of a closed month changes': ({ books }) =>
      books.journal.find(({ month }) => month === '2001-02')!.kopecks++,
  },
  'unconfirmed-money-trusted': {
    'a payment confirms itself': ({ books }) => (books.transfers.find((one) => !one.confirmed)!.confirmed = true),
    'a month closes on a payment that is never confirmed': ({ books }) =>
      (books.transfers.find((one) => !one.confirmed)!.month = '2001-01'),
    'a month closes before its payments are confirmed': (seen) =>
      seen.money.writes.unshift(...seen.money.writes.splice(seen.money.writes.indexOf(acknowledged(seen, 'close')), 1)),
  },
  'deposit-differs-from-provider': {
    'a customer is charged twice': (seen) => seen.money.charges.push(charge(seen)),
    'a customer is charged another amount': (seen) => (charge(seen).amount = '0.01'),
    'a charged deposit has failed': (seen) => (deposit(seen, 'COMPLETED').status = 'FAILED'),
    'every deposit fails, with nothing charged': ({ money, books }) => {
      money.charges = [];
      for (const each of books.documents) if (each.status === 'COMPLETED') each.status = 'FAILED';
    },
    'a declined deposit is completed': (seen) => (deposit(seen, 'REJECTED').status = 'COMPLETED'),
  },
  'entry-and-event-differ': {
    'no entry is published': ({ books }) => (books.entryEvents = []),
    'an event has no entry': ({ books }) => books.journal.pop(),
    'a repeat has a new MessageId': ({ books: { entryEvents } }) =>
      entryEvents.push({ ...entryEvents[0]!, messageId: randomUUID() }),
  },
  'platform-payment-dropped': {
    'an accrual that was cancelled here stays so': (seen) => (fedAccrual(seen, paidLate).status = 'Cancelled'),
    'a paid accrual has no open task': (seen) => (fedTask(seen, paidEarly).status = 'Resolved'),
    'its task does not know that a line was paid': (seen) => (seen.paidOut = without(seen.paidOut, paidEarly)),
    'a line that a correction kept back is paid, with no conflict': (seen) =>
      (seen.conflicts = without(seen.conflicts, inConflict)),
  },
  'fed-accrual-differs': {
    'a live deal is left at an earlier record': (seen) => (fedAccrual(seen, live).status = 'Confirmed'),
    'a task outlasts what the platform cancelled': (seen) => (fedTask(seen, released).status = 'Open'),
    'a plain record becomes a conflict': ({ conflicts }) => conflicts.push(paidLate!),
    'a debt is raised twice': ({ debts }) => debts.push(...debts),
  },
  'wrong-company': {
    'a late event wins': ({ books }) => (books.companies[0]!.version = 2),
    'a suspension is not lifted': ({ books }) => (books.companies[0]!.status = 'Suspended'),
    'a company is missing': ({ books }) => books.companies.pop(),
  },
};

describe.each(Object.entries(SPOILS))('the checker reports %s', (kind, spoils) => {
  test.each(Object.entries(spoils))('when %s', (_, spoil) => {
    expect(kindsAfter(spoil)).toContain(kind);
  });
});

test('its own SQL sees a kopeck added to a debt behind the service, in the journal and the counters alike', async () => {
  await system.sql(`
    SET session_replication_role = replica;
    WITH raised AS (
      UPDATE ledger_entry SET amount_minor = amount_minor + 1
       WHERE number = (SELECT min(number) FROM ledger_entry WHERE kind = 'DebtRaised')
      RETURNING debt_id)
    UPDATE debt SET owed_minor = owed_minor + 1 WHERE id IN (SELECT debt_id FROM raised);
    RESET session_replication_role`);
  const books = await gatherBooks(installation);

  expect(kindsAfter((seen) => (seen.books = books))).toEqual(['money-unaccounted', 'entry-and-event-differ']);
});
