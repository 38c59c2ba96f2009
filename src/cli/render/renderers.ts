import { renderAgeing } from './ageing.js';
import { renderBankLines } from './bank-lines.js';
import { renderCompany } from './company.js';
import { renderDeadLetter } from './dead-letter.js';
import { renderDeal } from './deal.js';
import { renderLineage } from './lineage.js';
import { renderOutcomes } from './outcomes.js';
import { renderPayoutOrder } from './payout-order.js';
import { renderPlans } from './plans.js';
import { renderRetry } from './retry.js';
import { renderSearch } from './search.js';
import { renderStatement } from './statement.js';
import { renderTimeline } from './timeline.js';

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
