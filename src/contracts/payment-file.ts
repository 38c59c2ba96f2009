import { z } from 'zod';
import { DOCUMENT_STATUSES } from '../domain/bank/payout-lines.js';
import { moneyView } from './primitives.js';
import { nameSchemas } from './schema-names.js';

export const paymentDocumentView = moneyView.extend({
  orderId: z.string(),
  recipientId: z.string(),
  number: z.string(),
  documentDate: z.string(),
  status: z.enum(DOCUMENT_STATUSES),
  debitedOn: z.string().nullable(),
  bankLineId: z.string().nullable().describe('The line that shows it as debited'),
});
export type PaymentDocumentView = z.output<typeof paymentDocumentView>;

nameSchemas({ paymentDocumentView });
