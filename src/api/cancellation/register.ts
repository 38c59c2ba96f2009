import { z } from 'zod';
import {
  cancellationFilter,
  cancellationRow,
  cancellationTotals,
  type CancellationFilter,
  type CancellationRow,
} from '../../contracts/cancellation/register.js';
import { totalledPageOf, totalledPageQuery } from '../../contracts/http.js';
import { instant, typedText } from '../../contracts/primitives.js';
import { cancellationsPage, cancellationTotalsOf } from '../../operations/cancellation/register.js';
import type { Context } from '../../operations/context.js';
import { reportLineage } from '../../operations/report-lineage.js';
import type { RegisterPosition } from '../../store/cancellation/register.js';
import { readPage, type Listing } from '../paging.js';
import { readRoute, type Route } from '../route.js';

export function cancellationListing(
  context: Context,
  filter: CancellationFilter,
): Listing<CancellationRow, RegisterPosition> {
  return {
    position: z.object({ cancelledAt: instant, key: typedText(100) }),
    positionOf: ({ cancelledAt, key }) => ({ cancelledAt, key }),
    fetch: (after, take) => cancellationsPage(context, filter, after, take),
  };
}

export const registerRoute: Route = readRoute({
  name: 'listCancellations',
  summary: 'Lists cancellations by CancelledAt, a row for each accrual, with totals. Rejected ones are listed too',
  path: '/v1/cancellations',
  command: {
    usage: 'cancellations',
    empty: 'No cancellations.',
    export: 'cancellations',
    columns: {
      'Cancelled at': '{cancelledAt}',
      Deal: '{dealId}',
      Branch: '{branch}',
      Company: '{company}',
      Amount: '{amount} {currency}',
      Outcome: ['{outcome}, {resolution}', '{outcome}, {code}', '{outcome}'],
    },
  },
  lineage: reportLineage('cancellations'),
  permission: 'deals:read',
  query: totalledPageQuery.extend(cancellationFilter.shape),
  response: totalledPageOf(cancellationRow, cancellationTotals.partial().shape),
  read: async ({ context, query }) => ({
    ...(await readPage(cancellationListing(context, query), query)),
    ...(query.totals && (await cancellationTotalsOf(context, query))),
  }),
});
