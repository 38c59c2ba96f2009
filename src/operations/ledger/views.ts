import type { EntryView, PaymentView, RefundView } from '../../contracts/ledger/views.js';
import { amountsIn, formatAmount, sumMinor } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import type { Queries } from '../../store/database.js';
import {
  entriesOfDocuments,
  listTransfers,
  standingDrawings,
  type StoredEntry,
  type Transfer,
} from '../../store/ledger/journal.js';

export function viewEntry({ number, amountMinor, creditId, recordedAt, ...fields }: StoredEntry): EntryView {
  const amount = formatAmount({ amountMinor, currency: fields.currency });
  return { ...fields, number: number.toString(), amount, recordedAt: recordedAt.toISOString() };
}

function viewTransfer(transfer: Transfer): Omit<RefundView, 'partyId' | 'of'> {
  const { id, currency, reference, postedOn, recordedBy } = transfer;
  return {
    ...{ id, amount: formatAmount(transfer), currency, reference, paidOn: transfer.documentDate, postedOn },
    ...{
      reversedBy: transfer.reversedBy?.documentId ?? null,
      recordedBy,
      recordedAt: transfer.recordedAt.toISOString(),
    },
  };
}

type Selection = Parameters<typeof listTransfers> extends [unknown, unknown, ...infer Rest] ? Rest : never;

export async function listPayments(db: Queries, ...selection: Selection): Promise<PaymentView[]> {
  const payments = await listTransfers(db, 'PaymentReceived', ...selection);
  const drawings = await standingDrawings(db, { debtIds: [], creditIds: payments.map(({ id }) => id) });
  return payments.map((payment) => {
    const { currency, partyId: payerId, debtId, documentType, documentId } = payment;
    const own = drawings.filter(({ creditId }) => creditId === payment.id).reverse();
    const text = amountsIn(currency);
    return {
      ...viewTransfer(payment),
      ...{ payerId, debtId, depositId: documentType === 'Deposit' ? documentId : null },
      bankLineId: documentType === 'BankLine' ? documentId : null,
      allocations: own.flatMap(({ debtId, dealId, amountMinor, postedOn }) =>
        debtId && dealId ? { debtId, dealId, amount: text(amountMinor), postedOn } : [],
      ),
      refunded: text(sumMinor(own.filter(({ kind }) => kind === 'Refunded'))),
      credit: text(payment.reversedBy ? 0n : payment.amountMinor - sumMinor(own)),
    };
  });
}

export async function listRefunds(db: Queries, ...selection: Selection): Promise<RefundView[]> {
  const refunds = await listTransfers(db, 'Refunded', ...selection);
  const entries = await entriesOfDocuments(
    db,
    refunds.map(({ id }) => id),
  );
  return refunds.map((refund) => ({
    ...viewTransfer({ ...refund, amountMinor: sumMinor(entries.filter(({ documentId }) => documentId === refund.id)) }),
    partyId: refund.partyId,
    of: refund.debit === 'DueBack' ? 'DueBack' : 'Credit',
  }));
}

export async function showPayment(db: Queries, id: string): Promise<PaymentView> {
  return found((await listPayments(db, { id }, { take: 1 }))[0], `Payment ${id}`);
}

export async function showRefund(db: Queries, id: string): Promise<RefundView> {
  return found((await listRefunds(db, { id }, { take: 1 }))[0], `Refund ${id}`);
}
