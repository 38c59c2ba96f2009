import type { PaymentDocumentView } from '../../contracts/payment-file.js';
import { statusOf, type PaymentDocument } from '../../domain/bank/payout-lines.js';
import { viewMoney } from '../../domain/money.js';

export function viewDocument(document: PaymentDocument): PaymentDocumentView {
  const { orderId, partyId: recipientId, number, documentDate, debit } = document;
  return {
    ...{ orderId, recipientId, number, documentDate, ...viewMoney(document), status: statusOf(document) },
    ...{ debitedOn: debit?.movedOn ?? null, bankLineId: debit?.id ?? null },
  };
}
