import type { Branch } from '../../domain/accrual/accrual.js';
import { isInEffect, partsOf } from '../../domain/compensation/accrual-balance.js';
import { KIND_NAMES } from '../../domain/compensation/adjustment.js';
import { dealIdsOf } from '../../domain/compensation/debt.js';
import { dayOf } from '../../domain/ledger/days.js';
import type { SourceDocument } from '../../domain/ledger/entry.js';
import { raiseDebt, raiseDueBack, writeOff } from '../../domain/ledger/postings.js';
import { readBooks, type DealBooks } from '../../store/compensation/books.js';
import { markSharePaid } from '../../store/compensation/debts.js';
import { lockParties } from '../../store/ledger/locks.js';
import type { Adjustment, MoneyColumn, ProposalWith } from '../../store/proposals.js';
import { partiesOf } from '../compensation/views.js';
import type { Work } from '../work.js';
import { postToLedger, todayOf, type Scope } from './post.js';

/** Everyone whose ledger an adjustment of this deal can move. */
export function partiesOfBooks(books: DealBooks): string[] {
  const recipients = [...(books.commission?.lines ?? []), ...books.debts].map(({ recipientId }) => recipientId);
  return [...recipients, ...partiesOf(books)];
}

/** For whatever may approve or reverse one of the deal's adjustments, before it locks the deal. */
export async function lockPartiesOfDeal({ tx }: Work, dealId: string): Promise<void> {
  await lockParties(tx, partiesOfBooks(await readBooks(tx, dealId)), [dealId]);
}

function documentOf(
  work: Work,
  id: string,
  documentType: 'Correction' | 'WriteOff',
  dated: Date | null,
): SourceDocument {
  const documentDate = dated ? dayOf(dated) : todayOf(work);
  return { documentType, documentId: id, documentDate, reference: `${KIND_NAMES[documentType]} ${id}` };
}

/**
 * A correction makes each recipient owe the corrected part of what was really paid to them. A commission's is also due
 * back to its developer.
 */
export async function postCorrection(work: Work, books: DealBooks, correction: Adjustment): Promise<void> {
  const { id, dealId, branch, accrualId, amountMinor, currency } = correction;
  const document = documentOf(work, id, 'Correction', correction.documentDate);
  const scope: Scope = { partyIds: partiesOfBooks(books), dealIds: [dealId], causeId: id, onlyRaises: true };
  await postToLedger(work, scope, (ledgerOf) => {
    for (const { recipientId: partyId, amountMinor, wasPaid } of correction.shares)
      if (wasPaid && partyId !== null)
        raiseDebt(ledgerOf({ partyId, currency }), { dealId, branch, accrualId }, { amountMinor, document });
    const partyId = branch === 'commission' ? books.commission?.developerCompanyId : undefined;
    if (partyId !== undefined) raiseDueBack(ledgerOf({ partyId, currency }), dealId, { amountMinor, document });
  });
}

/**
 * The platform has paid these lines whole, although corrections had kept a part of them back. Their recipients now owe
 * that part, under those corrections. Null stands for what no line distributes.
 */
export async function postPaidShares(
  work: Work,
  books: DealBooks,
  branch: Branch,
  { lineIds, causeId }: { lineIds: readonly (string | null)[]; causeId: string },
): Promise<void> {
  const paid = partsOf(books, branch).filter(({ lineId, wasPaid }) => wasPaid && lineIds.includes(lineId));
  const owed = books.adjustments
    .filter((correction) => correction.branch === branch && isInEffect(correction))
    .flatMap((correction) =>
      correction.shares.flatMap((share) => {
        const partyId = paid.find(({ lineId }) => lineId === share.lineId)?.recipientId;
        return partyId && !share.wasPaid ? { correction, share, partyId } : [];
      }),
    );
  if (owed.length === 0) return;
  for (const { share, partyId } of owed) await markSharePaid(work.tx, share.id, partyId);
  await postToLedger(work, { partyIds: partiesOfBooks(books), dealIds: [books.id], causeId }, (ledgerOf) => {
    for (const { correction, share, partyId } of owed) {
      const { id, dealId, accrualId, currency } = correction;
      const sum = { amountMinor: share.amountMinor, document: documentOf(work, id, 'Correction', null) };
      raiseDebt(ledgerOf({ partyId, currency }), { dealId, branch, accrualId }, sum);
    }
  });
}

export async function postWriteOff(work: Work, terms: ProposalWith<MoneyColumn | 'debtId'>): Promise<void> {
  const { id, debtId, partyId, amountMinor, currency } = terms;
  const document = documentOf(work, id, 'WriteOff', terms.documentDate);
  await postToLedger(work, { partyIds: [partyId], dealIds: dealIdsOf(terms), causeId: id }, (ledgerOf) =>
    writeOff(ledgerOf({ partyId, currency }), { debtId, amountMinor, document }),
  );
}
