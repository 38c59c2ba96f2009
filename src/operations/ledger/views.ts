import type { EntryView, PaymentView, RefundView } from '../../contracts/ledger/views.js';
import { isConfirmed } from '../../domain/bank/transfer.js';
import { outstandingOf } from '../../domain/compensation/debt.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { amountsIn, formatAmount, sumMinor } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { linesOfLinks } from '../../store/bank/lines.js';
import { findDebts } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import { refundedDealsOf, standingDrawings, standingRecoveries, type StoredEntry } from '../../store/ledger/journal.js';
import { listTransfers, type PostedTransfer, type TransferFilter } from '../../store/ledger/transfers.js';
import { findProposals } from '../../store/proposals.js';
import { similarLinesOf } from '../bank/facts.js';
import { idsOf } from './confirm.js';

export function viewEntry({ number, amountMinor, creditId, recordedAt, ...fields }: StoredEntry): EntryView {
  const amount = formatAmount({ amountMinor, currency: fields.currency });
  return { ...fields, number: number.toString(), amount, recordedAt: recordedAt.toISOString() };
}

type TransferView = Omit<RefundView, 'partyId' | 'of' | 'deals'>;

async function transferViewer(db: Queries, all: PostedTransfer[]): Promise<(one: PostedTransfer) => TransferView> {
  const waiting = all.filter((transfer) => !isConfirmed(transfer) && !transfer.reversed);
  const similarTo = await similarLinesOf(db, waiting);
  const lines = await linesOfLinks(
    db,
    all.flatMap(({ linkId }) => linkId ?? []),
  );
  const reversals = await findProposals(db, { status: 'Planned', targetId: { in: idsOf(all) } });
  return (transfer) => {
    const { id, currency, reference, paidOn, recordedBy, confirmedBy, entry } = transfer;
    return {
      ...{ id, amount: formatAmount(transfer), currency, reference, paidOn, postedOn: entry.postedOn },
      ...{ reversedBy: transfer.reversalId, recordedBy, recordedAt: entry.recordedAt.toISOString() },
      ...{ confirmed: isConfirmed(transfer), confirmedBy },
      waitingReversal: reversals.find(({ targetId }) => targetId === id)?.id ?? null,
      bankLineIds: idsOf(lines.filter(({ linkId }) => linkId === transfer.linkId)),
      similarLines: (waiting.includes(transfer) ? similarTo(transfer) : []).map((line) => ({
        ...{ id: line.id, status: line.status, number: line.number, receivedOn: line.movedOn },
        ...{ amount: formatAmount(line), payerName: line.counterpartyName },
      })),
    };
  };
}

type Selection = [filter: TransferFilter, page: { after?: string; take: number }];

export async function listPayments(db: Queries, ...selection: Selection): Promise<PaymentView[]> {
  const payments = await listTransfers(db, 'In', ...selection);
  const viewTransfer = await transferViewer(db, payments);
  const drawings = await standingDrawings(db, { debtIds: [], creditIds: idsOf(payments) });
  const recoveries = await standingRecoveries(db, idsOf(payments));
  const met = await findDebts(db, [...new Set(drawings.flatMap(({ debtId }) => debtId ?? []))]);
  const debts = new Map(met.map((debt) => [debt.id, debt]));
  return payments.map((payment) => {
    const { id, currency, partyId: payerId, debtId, entry } = payment;
    const own = drawings.filter(({ creditId }) => creditId === id).reverse();
    const text = amountsIn(currency);
    return {
      ...viewTransfer(payment),
      ...{ payerId, debtId, depositId: entry.documentType === 'Deposit' ? entry.documentId : null },
      bankLineId: entry.documentType === 'BankLine' ? entry.documentId : null,
      inClosedMonth: entry.postedOn > payment.paidOn,
      allocations: own.flatMap(({ debtId, dealId, amountMinor, postedOn }) => {
        const debt = debts.get(debtId ?? '');
        if (!debt) return [];
        const [code, outstanding] = [debtCode(debt.number), text(outstandingOf(debt))];
        return { debtId: debt.id, code, dealId, amount: text(amountMinor), postedOn, outstanding };
      }),
      recovered: text(sumMinor(recoveries.filter(({ documentId }) => documentId === id))),
      refunded: text(sumMinor(own.filter(({ kind }) => kind === 'Refunded'))),
      credit: text(payment.reversed ? 0n : payment.amountMinor - sumMinor(own)),
    };
  });
}

export async function listRefunds(db: Queries, ...selection: Selection): Promise<RefundView[]> {
  const refunds = await listTransfers(db, 'Out', ...selection);
  const viewTransfer = await transferViewer(db, refunds);
  const named = await refundedDealsOf(db, idsOf(refunds));
  return refunds.map((refund) => ({
    ...viewTransfer(refund),
    partyId: refund.partyId,
    of: refund.entry.debit === 'DueBack' ? 'DueBack' : 'Credit',
    deals: named.flatMap(({ documentId, dealId, ...part }) =>
      documentId === refund.id && dealId ? { dealId, amount: formatAmount(part) } : [],
    ),
  }));
}

export async function showPayment(db: Queries, id: string): Promise<PaymentView> {
  return found((await listPayments(db, { id }, { take: 1 }))[0], thingText.payment({ payment: id }));
}

export async function showRefund(db: Queries, id: string): Promise<RefundView> {
  return found((await listRefunds(db, { id }, { take: 1 }))[0], thingText.refund({ refund: id }));
}
