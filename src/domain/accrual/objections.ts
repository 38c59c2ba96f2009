import { effectiveStatus, isKnown, type Company } from '../company/company.js';
import type { Freshness } from '../lineage.js';
import { Refusal } from '../refusal.js';

// Why an item must not enter a payout order, or be paid. Money leaves for good, so doubt counts against it.

export type ObjectionCode =
  | 'REWARDS_COMPANY_REPLICA_STALE'
  | 'REWARDS_COMPANY_UNKNOWN'
  | 'REWARDS_COMPANY_NOT_ACTIVE'
  | 'REWARDS_DEAL_IN_DOUBT'
  | 'REWARDS_CANCELLATION_DELAYED'
  | 'REWARDS_CANCELLATIONS_BEHIND'
  | 'REWARDS_CANCELLATIONS_LOST'
  | 'REWARDS_PAYMENT_UNCONFIRMED'
  | 'REWARDS_BANK_LINE_WAITING';

export interface Objection {
  check: 'agency' | 'recipient' | 'cancellation' | 'bank';
  code: ObjectionCode;
  /** Tells it from a later objection with the same code, which an override of this one does not cover. It is stored. */
  occurrence: string;
  cause: string;
}

/** What hints at a cancellation of one deal that has not taken effect. */
export interface DealDoubts {
  openDeadLetterIds: readonly number[];
  delayedRecords: readonly { partition: number; offset: bigint }[];
}

export interface PayoutFacts extends DealDoubts {
  /** Null for a referral. */
  agency: { id: string; company: Company | null } | null;
  /** A line's recipient, or a referral's partner. */
  recipient: { id: string; company: Company | null };
  replica: Freshness;
  replicaGapIds: readonly number[];
  /** How far the deals consumer is known to have come. */
  cancellations: Freshness;
  unacknowledgedGapIds: readonly number[];
}

export function objectionsToPayout(facts: PayoutFacts): Objection[] {
  const { agency, recipient } = facts;
  // A recipient that the replica lacks may be a person, of whom the identity service says nothing.
  const checksRecipient = recipient.company !== null && recipient.id !== agency?.id;
  return [
    ...(agency || checksRecipient ? objectionsToReplica(agency ? 'agency' : 'recipient', facts) : []),
    ...(agency ? objectionsToCompany('agency', agency) : []),
    ...(checksRecipient ? objectionsToCompany('recipient', recipient) : []),
    ...objectionsToDeal(facts),
    ...objectionsToConsumer(facts),
  ];
}

function objectionsToReplica(check: Objection['check'], { replica, replicaGapIds }: PayoutFacts): Objection[] {
  const { status, asOf } = replica;
  const objection = (occurrence: string, state: string): Objection => ({
    check,
    code: 'REWARDS_COMPANY_REPLICA_STALE',
    occurrence,
    cause: `the company replica ${state}`,
  });
  const state = asOf === null ? 'has never caught up' : `is stale, last complete at ${asOf}`;
  return [
    ...(status === 'Fresh' ? [] : [objection(asOf ?? 'never', state)]),
    ...replicaGapIds.map((id) => objection(`gap ${id}`, `missed records, and nobody has acknowledged gap ${id}`)),
  ];
}

function objectionsToCompany(check: Objection['check'], { id, company }: PayoutFacts['recipient']): Objection[] {
  const objection = (code: ObjectionCode, state: string): Objection[] => [
    { check, code, occurrence: `${id} ${company?.version ?? 'absent'}`, cause: `the ${check} ${id} ${state}` },
  ];
  if (company === null) return objection('REWARDS_COMPANY_UNKNOWN', 'is not in the company replica');
  if (!isKnown(company))
    return objection('REWARDS_COMPANY_UNKNOWN', 'is unknown, because an event about it was dead-lettered');
  const status = effectiveStatus(company);
  return status === 'Active' ? [] : objection('REWARDS_COMPANY_NOT_ACTIVE', `counts as ${status}`);
}

export function objectionsToDeal({ openDeadLetterIds, delayedRecords }: DealDoubts): Objection[] {
  return [
    ...openDeadLetterIds.map((id): Objection => ({
      check: 'cancellation',
      code: 'REWARDS_DEAL_IN_DOUBT',
      occurrence: String(id),
      cause: `the deal may have been cancelled: dead letter ${id} names it, and is still open`,
    })),
    ...delayedRecords.map(({ partition, offset }): Objection => ({
      check: 'cancellation',
      code: 'REWARDS_CANCELLATION_DELAYED',
      occurrence: `${partition}:${offset}`,
      cause: `the deals consumer is stuck on a cancellation of the deal, at partition ${partition}, offset ${offset}`,
    })),
  ];
}

function objectionsToConsumer({ cancellations, unacknowledgedGapIds }: PayoutFacts): Objection[] {
  const { status, asOf, slaSeconds } = cancellations;
  const behind: Objection = {
    check: 'cancellation',
    code: 'REWARDS_CANCELLATIONS_BEHIND',
    occurrence: asOf ?? 'never',
    cause:
      `the deals consumer is not known to be within ${slaSeconds / 60} minutes of its topic's end ` +
      `(it ${asOf === null ? 'has never caught up' : `last caught up at ${asOf}`})`,
  };
  return [
    ...(status === 'Fresh' ? [] : [behind]),
    ...unacknowledgedGapIds.map((id): Objection => ({
      check: 'cancellation',
      code: 'REWARDS_CANCELLATIONS_LOST',
      occurrence: String(id),
      cause: `Kafka removed cancellations before they were read, and nobody has acknowledged gap ${id}`,
    })),
  ];
}

/** What may yet change how much a party owes. */
export interface BankDoubts {
  unconfirmedPaymentIds: readonly string[];
  waitingLineIds: readonly string[];
}

/** Against paying a recipient, since too much or too little may be withheld. They keep nothing from entering an order. */
export function objectionsToBalance({ unconfirmedPaymentIds, waitingLineIds }: BankDoubts): Objection[] {
  return [
    ...unconfirmedPaymentIds.map((id): Objection => ({
      check: 'bank',
      code: 'REWARDS_PAYMENT_UNCONFIRMED',
      occurrence: id,
      cause: `the recipient's payment ${id} was entered by hand, and neither a bank line nor a second person has confirmed it`,
    })),
    ...waitingLineIds.map((id): Objection => ({
      check: 'bank',
      code: 'REWARDS_BANK_LINE_WAITING',
      occurrence: id,
      cause: `bank line ${id} may be the recipient's payment, and nobody has matched or dismissed it`,
    })),
  ];
}

/** Those that no earlier override of the item covers. */
export function notOverridden(
  objections: readonly Objection[],
  overrides: readonly { code: string; occurrence: string }[],
): Objection[] {
  return objections.filter(
    ({ code, occurrence }) => !overrides.some((earlier) => earlier.code === code && earlier.occurrence === occurrence),
  );
}

/** Names each cause once, with all the items that it holds. Its code is that of the first. */
export function requireNoObjection(items: readonly { id: string; dealId: string; objections: Objection[] }[]): void {
  const [first] = items.flatMap(({ objections }) => objections);
  if (!first) return;
  const itemsByCause = new Map<string, string[]>();
  for (const { id, dealId, objections } of items) {
    for (const { cause } of objections)
      itemsByCause.set(cause, [...(itemsByCause.get(cause) ?? []), `${id} (deal ${dealId})`]);
  }
  const sentences = [...itemsByCause].map(([cause, held]) => `${held.join(', ')} cannot be paid: ${cause}.`);
  throw new Refusal(
    'conflict',
    first.code,
    `${sentences.join(' ')} A platform operator can override this, with a reason.`,
  );
}
