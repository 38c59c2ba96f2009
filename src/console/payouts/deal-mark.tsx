import { Badge } from '../parts/badge.js';
import type { Column } from '../parts/table.js';
import { DealLink, Time } from '../parts/values.js';
import { terms } from '../words/terms.words.js';
import { words } from './payables.words.js';

/** The deal of an order's item or a receipt's commission, marked if it has been cancelled. */
export const MARKED_DEAL_COLUMN: Column<{ dealId: string; dealCancelledAt: string | null }> = {
  heading: terms.deal,
  kind: 'tight',
  cell: ({ dealId, dealCancelledAt }) => (
    <>
      <DealLink id={dealId} />
      {dealCancelledAt && (
        <small>
          <Badge tone="bad">{words.dealCancelled}</Badge> <Time at={dealCancelledAt} />
        </small>
      )}
    </>
  ),
};
