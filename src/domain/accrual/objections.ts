import { distinct, joined, type Phrase } from '../../language/phrase.js';
import { nameOrText } from '../../messages/names.js';
import { payoutText } from '../../messages/payouts.js';
import { effectiveStatus, isDeleted, isKnown, type Company } from '../company/company.js';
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
  | 'REWARDS_BANK_LINE_WAITING'
  | 'REWARDS_RESTORE_UNFINISHED';

export interface Objection {
  check: 'agency' | 'recipient' | 'cancellation' | 'bank' | 'restore';
  code: ObjectionCode;
  /** Tells it from a later objection with the same code, which an override of this one does not cover. It is stored. */
  occurrence: string;
  cause: Phrase;
}

/** A record that its consumer has neither handled nor dead-lettered. */
export interface WaitingRecord {
  partition: number;
  offset: string;
  /** Deals or companies, as its topic has it. With none, it may be about any. */
  aggregateIds: readonly string[];
}

/** What a topic held beyond its consumer's position, just before an order was sent or paid. */
export interface Tail {
  consumer: string;
  hasHadRecords: boolean;
  /** False if it could not be read to its end. */
  isRead: boolean;
  waiting: readonly WaitingRecord[];
}

/** Of a consumer whose records can change a payout. */
export interface SourceFacts {
  consumer: string;
  /** When it last ran on all of its partitions. */
  lastSeen: Freshness;
  /** Those that nobody has acknowledged. */
  gapIds: readonly number[];
  lettersNamingNoDeal: readonly number[];
  isUnread: boolean;
  waiting: readonly WaitingRecord[];
}

interface PartyFacts {
  id: string;
  company: Company | null;
  /** The companies topic has named it. */
  isHeardOf?: boolean;
  /** An open dead letter of its own whose version could not be read, so that no snapshot is known to be newer. */
  unversionedLetterId?: number | undefined;
}

export interface PayoutFacts {
  dealId: string;
  /** Those that name the deal. */
  openDeadLetters: readonly { id: number; consumer: string }[];
  sources: readonly SourceFacts[];
  /** Null for a referral. */
  agency: PartyFacts | null;
  /** A line's recipient, or a referral's partner. */
  recipient: PartyFacts;
  replica: Freshness;
  replicaGapIds: readonly number[];
  lettersNamingNoCompany: readonly number[];
  /** Of the companies topic. Only money that is about to leave has it read. */
  replicaTail: Pick<Tail, 'isRead' | 'waiting'> | null;
}

export function objectionsToPayout(facts: PayoutFacts): Objection[] {
  const { agency, recipient } = facts;
  // A recipient of whom the identity service has said nothing may be a person.
  const checksRecipient = (recipient.company !== null || recipient.isHeardOf) && recipient.id !== agency?.id;
  return [
    ...(agency || checksRecipient ? objectionsToReplica(agency ? 'agency' : 'recipient', facts) : []),
    ...(agency ? objectionsToCompany('agency', agency) : []),
    ...(checksRecipient ? objectionsToCompany('recipient', recipient) : []),
    ...facts.openDeadLetters.map(objectionOfLetter),
    ...facts.sources.flatMap((source) => objectionsToSource(source, facts.dealId)),
    ...(agency ? objectionsToWaiting('agency', agency.id, facts) : []),
    ...(recipient.id === agency?.id ? [] : objectionsToWaiting('recipient', recipient.id, facts)),
  ];
}

function objectionsToReplica(check: Objection['check'], facts: PayoutFacts): Objection[] {
  const { replica, replicaGapIds, lettersNamingNoCompany, replicaTail } = facts;
  const unnamed = replicaTail?.waiting.find(({ aggregateIds }) => aggregateIds.length === 0);
  const { status, asOf } = replica;
  const objection = (occurrence: string, state: Phrase): Objection => ({
    check,
    code: 'REWARDS_COMPANY_REPLICA_STALE',
    occurrence,
    cause: payoutText.replica({ state }),
  });
  const state = asOf === null ? payoutText.neverCaughtUp() : payoutText.stale({ at: new Date(asOf) });
  return [
    ...(status === 'Fresh' ? [] : [objection(asOf ?? 'never', state)]),
    ...replicaGapIds.map((id) => objection(`gap ${id}`, payoutText.missedRecords({ gap: id }))),
    ...lettersNamingNoCompany.map((id) => objection(`letter ${id}`, payoutText.missedLetter({ letter: id }))),
    ...(unnamed ? [objectionOfCompanyRecord(check, payoutText.aboutAnyCompany(), unnamed)] : []),
    ...(replicaTail?.isRead === false
      ? [objection('unread', payoutText.mayBeBehind({ cause: unreadOf('companies') }))]
      : []),
  ];
}

/** Also of a recipient who has so far been taken for a person. */
function objectionsToWaiting(check: Objection['check'], id: string, { replicaTail }: PayoutFacts): Objection[] {
  const waiting = replicaTail?.waiting.find(({ aggregateIds }) => aggregateIds.includes(id));
  return waiting ? [objectionOfCompanyRecord(check, payoutText.aboutCompany({ role: check, party: id }), waiting)] : [];
}

function objectionOfCompanyRecord(check: Objection['check'], about: Phrase, record: WaitingRecord): Objection {
  return { check, code: 'REWARDS_COMPANY_REPLICA_STALE', ...delayOf('companies', about, record) };
}

function objectionsToCompany(check: Objection['check'], { id, company, unversionedLetterId }: PartyFacts): Objection[] {
  // A deletion keeps the version, and an override of a suspension must not cover it.
  const at = company && isDeleted(company) ? `deleted ${company.version}` : (company?.version ?? 'absent');
  const objection = (code: ObjectionCode, state: Phrase): Objection[] => [
    { check, code, occurrence: `${id} ${at}`, cause: payoutText.company({ role: check, party: id, state }) },
  ];
  if (company === null) return objection('REWARDS_COMPANY_UNKNOWN', payoutText.notInReplica());
  if (!isKnown(company)) return objection('REWARDS_COMPANY_UNKNOWN', payoutText.unknown());
  const status = effectiveStatus(company);
  if (status !== 'Active')
    return objection('REWARDS_COMPANY_NOT_ACTIVE', payoutText.countsAs({ status: nameOrText(status) }));
  if (unversionedLetterId === undefined) return [];
  const cause = payoutText.company({
    role: check,
    party: id,
    state: payoutText.letterMayBeNewer({ letter: unversionedLetterId }),
  });
  return [{ check, code: 'REWARDS_COMPANY_UNKNOWN', occurrence: `letter ${unversionedLetterId}`, cause }];
}

function doubt(code: ObjectionCode, occurrence: string | number, cause: Phrase): Objection {
  return { check: 'cancellation', code, occurrence: String(occurrence), cause };
}

export function objectionOfLetter({ id, consumer }: PayoutFacts['openDeadLetters'][number]): Objection {
  return doubt('REWARDS_DEAL_IN_DOUBT', id, payoutText.letterNamesDeal({ consumer, letter: id }));
}

export function mayBeAbout({ aggregateIds }: WaitingRecord, id: string): boolean {
  return aggregateIds.length === 0 || aggregateIds.includes(id);
}

function unreadOf(consumer: string): Phrase {
  return payoutText.unread({ consumer: nameOrText(consumer) });
}

function objectionsToSource(source: SourceFacts, dealId: string): Objection[] {
  const { consumer, lastSeen } = source;
  const behind = (occurrence: string, cause: Phrase): Objection =>
    doubt('REWARDS_CANCELLATIONS_BEHIND', `${consumer} ${occurrence}`, cause);
  const stopped =
    lastSeen.asOf === null
      ? payoutText.neverRan({ consumer: nameOrText(consumer) })
      : payoutText.notSeen({
          consumer: nameOrText(consumer),
          minutes: lastSeen.slaSeconds / 60,
          at: new Date(lastSeen.asOf),
        });
  // One is enough to name, and a producer may repeat itself without end.
  const waiting = source.waiting.find((record) => mayBeAbout(record, dealId));
  return [
    ...source.lettersNamingNoDeal.map((id) =>
      doubt('REWARDS_DEAL_IN_DOUBT', id, payoutText.letterOfAnyDeal({ letter: id })),
    ),
    ...(waiting ? [objectionOfRecord(consumer, waiting)] : []),
    ...(lastSeen.status === 'Fresh' ? [] : [behind(lastSeen.asOf ?? 'never', stopped)]),
    ...(source.isUnread ? [behind('unread', unreadOf(consumer))] : []),
    ...source.gapIds.map((id) =>
      doubt('REWARDS_CANCELLATIONS_LOST', id, payoutText.gap({ consumer: nameOrText(consumer), gap: id })),
    ),
  ];
}

function objectionOfRecord(consumer: string, record: WaitingRecord): Objection {
  const about = record.aggregateIds.length === 0 ? payoutText.aboutAnyDeal() : payoutText.aboutDeal();
  return { check: 'cancellation', code: 'REWARDS_CANCELLATION_DELAYED', ...delayOf(consumer, about, record) };
}

function delayOf(
  consumer: string,
  about: Phrase,
  { partition, offset }: WaitingRecord,
): Pick<Objection, 'occurrence' | 'cause'> {
  const cause = payoutText.delayed({ consumer: nameOrText(consumer), about, partition, offset });
  return { occurrence: `${consumer} ${partition}:${offset}`, cause };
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
      cause: payoutText.paymentUnconfirmed({ payment: id }),
    })),
    ...waitingLineIds.map((id): Objection => ({
      check: 'bank',
      code: 'REWARDS_BANK_LINE_WAITING',
      occurrence: id,
      cause: payoutText.lineWaits({ bankLine: id }),
    })),
  ];
}

/** Against withholding anything, while lines wait whose payer is unknown. One is enough to name. */
export function objectionsToNetting(lineIds: readonly string[]): Objection[] {
  const [first, last] = [lineIds[0], lineIds.at(-1)];
  if (!first || !last) return [];
  const more = lineIds.length > 1 ? payoutText.likeMore({ count: lineIds.length - 1 }) : '';
  const cause = payoutText.lineOfNobody({ bankLine: first, more });
  return [{ check: 'bank', code: 'REWARDS_BANK_LINE_WAITING', occurrence: `${lineIds.length} to ${last}`, cause }];
}

/** Against every payout, since it may have been made already. Whoever enters a lost one again overrides this. */
export function objectionsToRestore(open: { id: string } | null): Objection[] {
  const cause = payoutText.restoreOpen();
  return open ? [{ check: 'restore', code: 'REWARDS_RESTORE_UNFINISHED', occurrence: open.id, cause }] : [];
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
  const causes = distinct(items.flatMap(({ objections }) => objections.map(({ cause }) => cause)));
  const sentences = causes.map((cause) => {
    const held = items
      .filter(({ objections }) => objections.some((objection) => String(objection.cause) === String(cause)))
      .map(({ id, dealId }) => payoutText.item({ item: id, deal: dealId }));
    return payoutText.itemsHeld({ items: joined(held, ', '), cause });
  });
  throw new Refusal('conflict', first.code, payoutText.overridable({ causes: joined(sentences) }));
}
