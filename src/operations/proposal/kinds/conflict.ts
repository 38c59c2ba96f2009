import { recognisedFaults } from '../../../contracts/stored-text.js';
import { earnerOf } from '../../../domain/accrual/accrual.js';
import { deniesPayment, objectionsToAccepting } from '../../../domain/accrual/conflict.js';
import { changesBetween, linesOf } from '../../../domain/accrual/import-changes.js';
import { withOwnDocuments } from '../../../domain/accrual/import-documents.js';
import { newlyPaid } from '../../../domain/accrual/moved-money.js';
import { paidTwice, withOwnPayments, type Payment } from '../../../domain/accrual/paid-twice.js';
import type { OpeningRow } from '../../../domain/ledger/opening-rows.js';
import { viewMoney } from '../../../domain/money.js';
import { found, Refusal } from '../../../domain/refusal.js';
import { distinct, joined, type Phrase } from '../../../language/phrase.js';
import { accrualFieldName } from '../../../messages/accrual-fields.js';
import { named, nameOrText } from '../../../messages/names.js';
import { proposalText } from '../../../messages/proposals.js';
import { thingText } from '../../../messages/things.js';
import { existingConflict, type Conflict } from '../../../store/accrual/conflicts.js';
import { accrualIn, readDeal, type Commission, type Referral } from '../../../store/accrual/deals.js';
import { lockReceiptsAndOrders } from '../../../store/accrual/import.js';
import { readBooks } from '../../../store/compensation/books.js';
import type { Queries } from '../../../store/database.js';
import { findOpenings } from '../../../store/ledger/openings.js';
import { lockParties } from '../../../store/ledger/locks.js';
import { findPartyNames } from '../../../store/party/known.js';
import type { AccrualColumn, ProposalWith } from '../../../store/proposals.js';
import { closeConflict } from '../../accrual/conflict/record.js';
import { secondPayments } from '../../accrual/conflict/second-payments.js';
import { readCircumstances } from '../../accrual/import/circumstances.js';
import { itemIdsOf, receiptIdsOf, type Entry } from '../../accrual/import/entry.js';
import { checkIds, describeObjections, type Judged } from '../../accrual/import/judge.js';
import { load } from '../../accrual/import/load.js';
import { reviewTask } from '../../compensation/review.js';
import { partiesOfBooks, postPaidShares } from '../../ledger/adjustments.js';
import { todayOf } from '../../ledger/post.js';
import type { Work } from '../../work.js';
import type { Kind } from '../kind.js';
import { postWithProposal } from './opening.js';
import { accrualTerms, propose, requireNoneWaits } from '../propose.js';

// The two ways in which people end a conflict: they accept its record, or keep what is stored.

type Decision = ProposalWith<AccrualColumn | 'conflictId' | 'note'>;

function entryOfConflict({ dealId, branch, record, digest, offset, openedAt }: Conflict): Entry {
  const sentAt = offset === null ? undefined : openedAt;
  return { dealId, commission: null, referral: null, [branch]: { ...record, digest, sentAt, leftOut: [] } };
}

async function lock({ tx }: Work, { conflictId }: Pick<Decision, 'conflictId'>): Promise<void> {
  const conflict = await existingConflict(tx, conflictId);
  const entries = [entryOfConflict(conflict)];
  await lockReceiptsAndOrders(tx, receiptIdsOf(entries), itemIdsOf(entries));
  const recipientIds = [earnerOf(conflict.record), ...linesOf(conflict.record).map(({ recipientId }) => recipientId)];
  await lockParties(tx, [...partiesOfBooks(await readBooks(tx, conflict.dealId)), ...recipientIds], [conflict.dealId]);
}

async function openConflict({ tx }: Work, id: string): Promise<{ conflict: Conflict; stored: Commission | Referral }> {
  const conflict = await existingConflict(tx, id);
  if (conflict.status !== 'Open')
    throw new Refusal(
      'conflict',
      'REWARDS_ALREADY_DECIDED',
      proposalText.conflictDecided({ conflict: id, status: named(conflict.status) }),
    );
  const stored = accrualIn(await readDeal(tx, conflict.dealId), conflict.accrualId);
  return { conflict, stored: found(stored, thingText.accrual({ accrual: conflict.accrualId })) };
}

async function proposeDecision(work: Work, kind: 'Acceptance' | 'Denial', id: string, note: string): Promise<void> {
  const { conflict, stored } = await openConflict(work, id);
  await requireNoneWaits(work, { conflictId: id });
  const { amountMinor, currency } = conflict.record;
  const terms = { ...accrualTerms(stored), amountMinor, currency, conflictId: id, note, object: `conflict ${id}` };
  await propose(work, kind === 'Denial' ? DENIAL : ACCEPTANCE, { kind, ...terms, facts: [id] });
}

export async function proposeAcceptance(work: Work, id: string, note: string): Promise<void> {
  await lock(work, { conflictId: id });
  await proposeDecision(work, 'Acceptance', id, note);
}

/** One person keeps what is stored, unless that denies a payment, which could then be made again or never claimed back. */
export async function keepStored(work: Work, id: string, note: string): Promise<void> {
  await lock(work, { conflictId: id });
  const { conflict, stored } = await openConflict(work, id);
  if (deniesPayment(conflict, stored)) return proposeDecision(work, 'Denial', id, note);
  await keep(work, conflict, note);
}

async function keep(work: Work, conflict: Conflict, note: string): Promise<void> {
  await closeConflict(work, conflict, 'Kept', note);
  await reviewTask(work, conflict);
}

export const DENIAL: Kind<Decision> = {
  lock,
  check: (work, { conflictId }) => openConflict(work, conflictId),
  takeEffect: async (work, { conflictId, note }) => keep(work, await existingConflict(work.tx, conflictId), note),
  describe: ({ conflictId, branch, dealId }, money) =>
    proposalText.keeps({ branch, deal: dealId, conflict: conflictId, money }),
};

async function unclaimedPayments(db: Queries, conflict: Conflict): Promise<Payment[]> {
  const { dealId, branch, accrualId, record } = conflict;
  const deal = await readDeal(db, dealId);
  const circumstances = (await readCircumstances(db, [entryOfConflict(conflict)], [deal]))(deal, branch, accrualId);
  return (await secondPayments(db, accrualIn(deal, accrualId) ?? conflict.stored, record, circumstances)).unclaimed;
}

/** No entry of ours stands behind a second payment, so its debt comes into the books as an opening one does. */
async function raiseSecondPayments(work: Work, proposalId: string, conflict: Conflict): Promise<void> {
  const rows = (await unclaimedPayments(work.tx, conflict)).map(
    ({ partyId, amountMinor, currency }, index): OpeningRow => ({
      ...{ partyId, amountMinor, currency, row: index + 1, type: 'Debt', documentDate: todayOf(work) },
      reference: `Повторная выплата по сделке ${conflict.dealId}${index > 0 ? `, ${index + 1}` : ''}`,
    }),
  );
  if (rows.length > 0) await postWithProposal(work, proposalId, rows);
}

/** The conflict's record, ready to be loaded over the accrual as it is now. */
async function acceptable(work: Work, id: string): Promise<{ conflict: Conflict; accrual: Judged }> {
  const { tx } = work;
  const { conflict, stored } = await openConflict(work, id);
  const { dealId, branch, source, offset } = conflict;
  const [entry, deal] = [entryOfConflict(conflict), await readDeal(tx, dealId)];
  const circumstances = (await readCircumstances(tx, [entry], [deal]))(deal, branch, stored.id);
  const given = found(entry[branch], thingText.recordOfConflict({ conflict: id }));
  const paidOnce = withOwnPayments(stored, given, paidTwice(stored, given, circumstances));
  const record = withOwnDocuments(stored, paidOnce, circumstances);
  const isReplaced = stored.voided && deal[branch] !== null;
  const causes = [
    ...(await checkIds(tx, [entry]))(entry),
    ...describeObjections(branch, objectionsToAccepting({ ...circumstances, isReplaced, stored, record })),
  ];
  if (causes.length > 0)
    throw new Refusal(
      'conflict',
      'REWARDS_NOT_ACCEPTABLE',
      proposalText.notAcceptable({ conflict: id, causes: recognisedFaults(causes.join('; ')) }),
    );
  const [debt] = (await secondPayments(tx, stored, given, circumstances)).outdated;
  if (debt) {
    const message = proposalText.reverseDebtFirst({ conflict: id, money: viewMoney(debt), balance: debt.id });
    throw new Refusal('conflict', 'REWARDS_NOT_ACCEPTABLE', message);
  }
  const conflicts = circumstances.conflicts.filter((other) => other.status === 'Open' && other.id !== id);
  const verdict = { decision: 'replaced' as const, objections: [], record };
  return { conflict, accrual: { ...verdict, deal, branch, stored, circumstances, conflicts, source, offset } };
}

/** Whose money it is, and each field that would change. */
async function changesOf(db: Queries, { id, conflictId, partyId }: Decision): Promise<Phrase> {
  const conflict = await existingConflict(db, conflictId);
  const { stored, record, status, dealId } = conflict;
  const now = (status === 'Open' && accrualIn(await readDeal(db, dealId), stored.id)) || stored;
  const shown = (value: string | null): Phrase => (value === null ? proposalText.none() : nameOrText(value));
  const changes = changesBetween(now, record).map(({ lineId, field, before, after }) =>
    proposalText.change({
      ofLine: lineId ? proposalText.ofLine() : '',
      field: accrualFieldName(field),
      before: shown(before),
      after: shown(after),
    }),
  );
  const debts = status === 'Open' ? await unclaimedPayments(db, conflict) : await findOpenings(db, { proposalId: id });
  const parties = await findPartyNames(db, [partyId, ...debts.map((debt) => debt.partyId)]);
  const nameOf = (party: string): string => parties.find((known) => known.id === party)?.name ?? party;
  const money = proposalText.moneyOf({ money: viewMoney(record), party: nameOf(partyId) });
  const owed = debts.map((debt) => proposalText.thenOwes({ party: nameOf(debt.partyId), money: viewMoney(debt) }));
  if (owed.length > 0) return proposalText.paidTwice({ money, debts: joined(owed, proposalText.andAlso()) });
  return changes.length === 0 ? money : proposalText.withChanges({ money, changes: joined(distinct(changes), ', ') });
}

export const ACCEPTANCE: Kind<Decision> = {
  lock,
  termsOf: changesOf,
  check: (work, { conflictId }) => acceptable(work, conflictId),
  async takeEffect(work, { id, conflictId, note }) {
    const { conflict, accrual } = await acceptable(work, conflictId);
    const paid = accrual.stored ? newlyPaid(accrual.stored, accrual.record) : [];
    await raiseSecondPayments(work, id, conflict);
    await load(work, [accrual]);
    await postPaidShares(work, await readBooks(work.tx, conflict.dealId), conflict.branch, {
      lineIds: paid,
      causeId: id,
    });
    await closeConflict(work, conflict, 'Accepted', note);
    await reviewTask(work, conflict);
  },
  describe: ({ conflictId, branch, dealId }, money) =>
    proposalText.replaces({ branch, deal: dealId, conflict: conflictId, money }),
};
