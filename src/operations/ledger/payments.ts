// Posting money that has moved. The caller holds the party's lock, and has checked that it is not booked already.
import type { REFUNDABLE } from '../../contracts/ledger/requests.js';
import { SYSTEM_ACTOR_ID } from '../../domain/audit.js';
import type { Direction } from '../../domain/bank/transfer.js';
import { dealIdsOf, requireCurrency } from '../../domain/compensation/debt.js';
import type { SourceDocument } from '../../domain/ledger/entry.js';
import { receivePayment } from '../../domain/ledger/postings.js';
import { refundCredit, refundDueBack } from '../../domain/ledger/refunds.js';
import type { Money } from '../../domain/money.js';
import { faultyField, Refusal } from '../../domain/refusal.js';
import { ledgerText } from '../../messages/ledger.js';
import { allOf } from '../../messages/lists.js';
import { creditTakenAround } from '../../store/bank/match-facts.js';
import { existingDebt, findDebt, writtenOffDebtIds } from '../../store/compensation/debts.js';
import { dueBackTo, withRecoveries } from '../../store/ledger/journal.js';
import { lockParties } from '../../store/ledger/locks.js';
import { insertTransfer, unconfirmedPayments } from '../../store/ledger/transfers.js';
import type { Work } from '../work.js';
import { freeNettingFor } from './netting.js';
import { postToLedger } from './post.js';

interface Posting extends Money {
  id: string;
  partyId: string;
  document: SourceDocument;
  /** Of one that is booked from a bank line. */
  linkId?: string;
  contested?: boolean;
}

export function storeTransfer(
  { tx, actor }: Work,
  direction: Direction,
  {
    id,
    partyId,
    amountMinor,
    currency,
    document,
    linkId,
    contested = false,
    debtIds = [],
  }: Posting & { debtIds?: string[] },
): Promise<void> {
  return insertTransfer(tx, {
    ...{ id, direction, partyId, amountMinor, currency, paidOn: document.documentDate, reference: document.reference },
    ...{ debtId: debtIds[0] ?? null, recordedBy: actor.id, linkId: linkId ?? null, contested },
    confirmedBy: document.documentType === 'Deposit' ? SYSTEM_ACTOR_ID : null,
  });
}

/** `distinctFrom` has the written-off debts that it is said not to repay. */
export async function postPayment(
  work: Work,
  payment: Posting & { debtIds: string[] },
  distinctFrom: readonly string[] = [],
): Promise<void> {
  const { id, partyId, amountMinor, debtIds, document } = payment;
  // Any other ID may be a person whom the service does not know.
  if (await findDebt(work.tx, partyId)) throw faultyField('payerId', ledgerText.payerIsDebt());
  const dealIds = [];
  for (const debtId of debtIds) {
    const debt = await existingDebt(work.tx, debtId);
    if (debt.recipientId !== partyId)
      throw new Refusal('conflict', 'REWARDS_OTHER_DEBTOR', ledgerText.otherDebtor({ debt: debtId, party: partyId }));
    requireCurrency(debt, payment);
    dealIds.push(...dealIdsOf(debt));
  }
  await lockParties(work.tx, [partyId], dealIds);
  await freeNettingFor(work, payment);
  await storeTransfer(work, 'In', payment);
  const creditMinor = await postToLedger(work, { partyIds: [partyId], dealIds, causeId: id }, (ledgerOf) =>
    receivePayment(ledgerOf(payment), { id, amountMinor, debtIds, document }),
  );
  if (creditMinor > 0n) await requireNoLossLeft(work, payment, distinctFrom);
}

/** Credit is money that we owe. Only a person can tell whether it repays a debt that was written off instead. */
async function requireNoLossLeft(work: Work, payment: Posting, distinctFrom: readonly string[]): Promise<void> {
  const ids = await writtenOffDebtIds(work.tx, payment);
  const open = ids.filter((id) => !distinctFrom.includes(id));
  if (open.length > 0) {
    const message = ledgerText.mayRepayLoss({ party: payment.partyId, debts: allOf(open) });
    throw new Refusal('conflict', 'REWARDS_DEBT_WRITTEN_OFF', message).about(ids);
  }
  recordDistinct(work, 'payment', payment, ids);
}

export const DECLARED_DISTINCT = 'declared-distinct';

/** Audits a person's word that this is other money than each of these. */
export function recordDistinct(
  work: Work,
  entityType: string,
  { id: entityId, amountMinor, currency, partyId }: Money & { id: string; partyId?: string },
  ids: readonly string[],
): void {
  const about = { entityType, entityId, amountMinor, currency, companyId: partyId };
  for (const id of ids) work.record({ action: DECLARED_DISTINCT, ...about, field: 'distinctFrom', after: id });
}

/** Its ID is its document's. */
export async function postRefund(
  work: Work,
  refund: Posting & { dealIds?: readonly string[] | undefined },
  of: (typeof REFUNDABLE)[number],
): Promise<void> {
  const { tx } = work;
  const { id, partyId, currency, document, dealIds = [] } = refund;
  const scope = { partyIds: [partyId], causeId: id };
  if (of === 'Credit' && dealIds.length > 0) throw faultyField('dealIds', ledgerText.dealsOfCredit());
  await storeTransfer(work, 'Out', refund);
  if (of === 'DueBack') {
    const dueMinor = await dueBackTo(tx, partyId, currency);
    const deals: { dealId: string; dueMinor: bigint }[] = [];
    for (const dealId of new Set(dealIds))
      deals.push({ dealId, dueMinor: await dueBackTo(tx, partyId, currency, dealId) });
    return postToLedger(work, scope, (ledgerOf) => refundDueBack(ledgerOf(refund), dueMinor, refund, deals));
  }

  const unconfirmed = (await unconfirmedPayments(tx, [partyId])).filter((one) => one.currency === currency);
  const taken = await creditTakenAround(tx, { partyId, currency, movedOn: document.documentDate });
  const applied = await withRecoveries(tx, taken);
  const creditIds = applied.flatMap(({ creditId }) => creditId ?? []);
  await postToLedger(work, { ...scope, dealIds: dealIdsOf(...applied), creditIds }, (ledgerOf) =>
    refundCredit(ledgerOf(refund), refund, { unconfirmed, applied }),
  );
}
