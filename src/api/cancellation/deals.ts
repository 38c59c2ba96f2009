import { z } from 'zod';
import { cancellationPreview, dealStory, searchResult, storyQuery } from '../../contracts/cancellation/deal-story.js';
import { cancellationFilter, cancellationRow, cancellationTotals } from '../../contracts/cancellation/register.js';
import { dealTimelineEntry } from '../../contracts/cancellation/timeline.js';
import { pageOf, pageQuery, totalledPageOf, totalledPageQuery } from '../../contracts/http.js';
import { partyId } from '../../contracts/party/reference.js';
import { guid, instant, typedText } from '../../contracts/primitives.js';
import { previewCancellation } from '../../operations/cancellation/preview.js';
import { cancellationTotalsOf } from '../../operations/cancellation/register.js';
import { searchDeals, storyOf, viewTimelineRow } from '../../operations/cancellation/show-deal.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { timelineRows } from '../../store/cancellation/timeline.js';
import { inSnapshot } from '../../store/database.js';
import { cancellationListing } from '../compensation/listings.js';
import { idParams, mapPage, readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';

const timelinePosition = z.discriminatedUnion('source', [
  z.object({ source: z.literal('rejection'), at: instant, key: z.string().regex(/^\d{1,9}$/) }),
  z.object({ source: z.literal('run'), at: instant, key: z.string().regex(/^[\x20-\x7e]+$/) }),
  z.object({ source: z.literal('signal'), at: instant, key: guid }),
  z.object({ source: z.literal('audit'), at: instant, key: z.string().regex(/^\d{1,18}$/) }),
]);

export const dealRoutes: Route[] = [
  readRoute({
    name: 'getDeal',
    summary: "Tells a deal's story. One that was never heard of has an empty story",
    path: '/v1/deals/:id',
    command: { usage: 'deal show <id...>', render: 'deal' },
    permission: 'deals:read',
    params: idParams,
    query: storyQuery,
    response: dealStory,
    read: ({ context, params, query }) => storyOf(context, params.id, query.latest),
  }),
  readRoute({
    name: 'listDealTimeline',
    summary: 'Lists what happened to a deal, newest first. Rejected cancellations need dead-letters:read as well',
    path: '/v1/deals/:id/timeline',
    command: { usage: 'deal timeline <id>', flags: { limit: 'limit', cursor: 'cursor' }, render: 'timeline' },
    permission: 'deals:read',
    params: idParams,
    query: pageQuery,
    response: pageOf(dealTimelineEntry),
    read: async ({ context, principal, params, query }) => {
      const filter = { dealId: params.id, withRejections: principal.permissions.includes('dead-letters:read') };
      const page = await readPage(
        {
          position: timelinePosition,
          fetch: (after, take) => inSnapshot(context.db, (tx) => timelineRows(tx, filter, after, take)),
          positionOf: ({ source, at, key }) => ({ source, at, key }),
        },
        query,
      );
      return mapPage(page, viewTimelineRow);
    },
  }),
  readRoute({
    name: 'previewCancellation',
    summary: 'Says what a cancellation would do now, and changes nothing',
    path: '/v1/deals/:id/preview',
    command: { usage: 'deal preview <id>', render: 'outcomes' },
    permission: 'deals:read',
    params: idParams,
    query: z.object({
      tenantId: partyId.optional().describe("The company that cancels. Without it, the deal's developer"),
    }),
    response: cancellationPreview,
    read: ({ context, params, query }) => previewCancellation(context, params.id, query.tenantId),
  }),
  readRoute({
    name: 'searchDeals',
    summary: 'Finds deals and documents by any ID, whole or shortened, by a debt code, or by a bank reference',
    path: '/v1/search',
    command: { usage: 'search <id>', render: 'search' },
    permission: 'deals:read',
    query: z.object({ id: typedText(400) }),
    response: searchResult,
    read: ({ context, query }) => searchDeals(context, query.id),
  }),
  readRoute({
    name: 'listCancellations',
    summary: 'Lists cancellations by CancelledAt, a row for each accrual, with totals. Rejected ones are listed too',
    path: '/v1/cancellations',
    command: {
      usage: 'cancellations',
      empty: 'No cancellations.',
      export: 'cancellations',
      columns: {
        'Cancelled on': '{cancelledOn}',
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
  }),
];
