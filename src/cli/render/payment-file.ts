import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import type { PaymentDocumentView } from '../../contracts/payment-file.js';
import { tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const DOCUMENT = {
  Document: '{number}',
  Order: '{orderId}',
  Recipient: '{recipientId}',
  Amount: '{amount} {currency}',
  Status: ['{status} (debited on {debitedOn})', '{status}'],
};

export const tableOfDocuments = (documents: PaymentDocumentView[]): string =>
  documents.length > 0 ? tableOf(DOCUMENT, documents) : '';

export const renderPaymentFile: Render<PayoutOrderView> = ({ documents }) => `\n${tableOfDocuments(documents)}`;
