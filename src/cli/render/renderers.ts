import { renderCompany } from './company.js';
import { renderDeadLetter } from './dead-letter.js';
import { renderDeal } from './deal.js';
import { renderAgeing, renderBankLines, renderPayoutOrder, renderPlans, renderStatement } from './ledger.js';
import { renderLineage } from './lineage.js';
import { renderOutcomes, renderRetry } from './outcomes.js';
import { renderSearch, renderTimeline } from './timeline.js';

/** By the name that a route's command gives as `render`. */
export const RENDERERS = {
  ageing: renderAgeing,
  'bank-lines': renderBankLines,
  company: renderCompany,
  'dead-letter': renderDeadLetter,
  deal: renderDeal,
  lineage: renderLineage,
  outcomes: renderOutcomes,
  'payout-order': renderPayoutOrder,
  plans: renderPlans,
  retry: renderRetry,
  search: renderSearch,
  statement: renderStatement,
  timeline: renderTimeline,
};
