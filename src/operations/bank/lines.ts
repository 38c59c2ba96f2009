import type { NewMatch } from '../../contracts/bank.js';
import type { Change } from '../../domain/audit.js';
import type { SourceDocument } from '../../domain/ledger/entry.js';
import { found, invalidRequest, Refusal } from '../../domain/refusal.js';
import { findBankLine, lockBankLine, updateBankLine, type BankLine } from '../../store/bank/lines.js';
import { existingDebt } from '../../store/compensation/debts.js';
import { unusedEntryId } from '../../store/ledger/journal.js';
import { postPayment } from '../ledger/payments.js';
import type { Work } from '../work.js';

// What becomes of a statement's line. Its purpose and its payer's name reach no audit line, event or log.

async function lockUnmatched({ tx }: Work, id: string): Promise<BankLine> {
  const line = found(await lockBankLine(tx, id), `Bank line ${id}`);
  if (line.paymentId === null) return line;
  const message = `Bank line ${id} is payment ${line.paymentId}. Reverse that to free the line.`;
  throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', message);
}

function changeOf(
  { id, status: before, amountMinor, currency }: BankLine,
  after: BankLine['status'],
): Omit<Change, 'action'> {
  return { entityType: 'bank-line', entityId: id, field: 'status', before, after, amountMinor, currency };
}

/** The caller holds the line's lock. */
export async function bookLine(
  work: Work,
  line: BankLine,
  partyId: string,
  debtIds: string[],
  note: string | null,
): Promise<void> {
  const { id: documentId, amountMinor, currency } = line;
  const id = await unusedEntryId(work.tx, ['BankLine', documentId, partyId]);
  const decision = { decidedBy: work.actor.id, decidedAt: work.now, decisionNote: note };
  await updateBankLine(work.tx, documentId, { status: 'Matched', paymentId: id, ...decision });
  work.record({ ...changeOf(line, 'Matched'), action: 'bank-line-matched', companyId: partyId, reason: note });
  const document: SourceDocument = {
    documentType: 'BankLine',
    documentId,
    documentDate: line.receivedOn,
    reference: `№ ${line.number}`,
  };
  await postPayment(work, { id, partyId, amountMinor, currency, debtIds, document });
}

/** A line that was dismissed by mistake can be matched too. */
export async function matchBankLine(
  work: Work,
  id: string,
  { payerId, debtId, debtIds = [] }: NewMatch,
): Promise<void> {
  const line = await lockUnmatched(work, id);
  const named = [...new Set(debtId ? [debtId, ...debtIds] : debtIds)];
  const [first] = named;
  const partyId = payerId ?? (first && (await existingDebt(work.tx, first)).recipientId);
  if (!partyId) throw invalidRequest('Name the payer, the debt or both.');
  await bookLine(work, line, partyId, named, null);
}

/** It is no repayment, or has been booked by hand. */
export async function dismissBankLine(work: Work, id: string, note: string | null = null): Promise<void> {
  const line = await lockUnmatched(work, id);
  if (line.status === 'Dismissed')
    throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', `Bank line ${id} is already dismissed.`);
  const decision = { decidedBy: work.actor.id, decidedAt: work.now, decisionNote: note };
  await updateBankLine(work.tx, id, { status: 'Dismissed', paymentId: null, ...decision });
  work.record({ ...changeOf(line, 'Dismissed'), action: 'bank-line-dismissed', reason: note });
}

/** Its payment has been reversed. Whoever holds a matched line's lock only refuses, so this may come after the payer's. */
export async function freeBankLine(work: Work, paymentId: string): Promise<void> {
  const line = await findBankLine(work.tx, { paymentId });
  if (!line) return;
  await updateBankLine(work.tx, line.id, {
    status: 'Waiting',
    paymentId: null,
    decidedBy: null,
    decidedAt: null,
    decisionNote: null,
  });
  work.record({ ...changeOf(line, 'Waiting'), action: 'bank-line-freed', reason: `payment ${paymentId}` });
}
