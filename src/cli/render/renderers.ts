import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import type { RepaidDebt } from '../../contracts/ledger/views.js';
import type { Values } from '../client/operations.js';
import {
  renderBankLine,
  renderBankLines,
  renderBankReconciliation,
  renderBookings,
  renderMatch,
  renderPayment,
} from './bank.js';
import { renderCollection } from './collection.js';
import { renderCompany } from './company.js';
import { renderDeadLetter } from './dead-letter.js';
import { renderDeal } from './deal.js';
import { renderConflict, renderImportSums } from './import.js';
import { renderAgeing, renderPlans, renderStatement } from './ledger.js';
import { renderLineage } from './lineage.js';
import { renderOpeningSums } from './opening.js';
import { renderOutcomes, renderRetry } from './outcomes.js';
import { renderMadePapers, renderSendings } from './papers.js';
import { renderOrderParties } from './party.js';
import { renderPaymentFile } from './payment-file.js';
import { renderFormerMembers, renderLeftOut, renderNotNetted, renderPayables, renderPayoutOrder } from './payouts.js';
import { renderNextStep, renderRestore } from './restore.js';
import { renderShadowReport } from './shadow.js';
import { renderSearch, renderTimeline } from './timeline.js';

/** By the name that a route's command gives as `render` or `notes`. */
export const RENDERERS = {
  ageing: renderAgeing,
  'bank-line': renderBankLine,
  'bank-lines': renderBankLines,
  'bank-reconciliation': renderBankReconciliation,
  bookings: renderBookings,
  collection: renderCollection,
  company: renderCompany,
  conflict: renderConflict,
  'dead-letter': renderDeadLetter,
  deal: renderDeal,
  'former-members': renderFormerMembers,
  'import-sums': renderImportSums,
  'left-out': renderLeftOut,
  lineage: renderLineage,
  'made-papers': renderMadePapers,
  match: renderMatch,
  'next-step': renderNextStep,
  'not-netted': renderNotNetted,
  'opening-sums': renderOpeningSums,
  'order-parties': renderOrderParties,
  outcomes: renderOutcomes,
  payables: renderPayables,
  payment: renderPayment,
  'payment-file': (order: PayoutOrderView, values: Values): string =>
    [renderPaymentFile(order, values), renderNotNetted(order, values)].filter(Boolean).join('\n'),
  'payout-order': renderPayoutOrder,
  plans: renderPlans,
  repayment: ({ payment }: RepaidDebt, values: Values): string => renderPayment(payment, values),
  restore: renderRestore,
  retry: renderRetry,
  search: renderSearch,
  sendings: renderSendings,
  'shadow-report': renderShadowReport,
  statement: renderStatement,
  timeline: renderTimeline,
};
