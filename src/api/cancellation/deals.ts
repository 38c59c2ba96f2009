import { z } from 'zod';
import { cancellationPreview, dealStory, searchResult, storyQuery } from '../../contracts/cancellation/deal-story.js';
import { guid, typedText } from '../../contracts/primitives.js';
import { previewCancellation } from '../../operations/cancellation/preview.js';
import { searchDeals } from '../../operations/cancellation/search.js';
import { storyOf } from '../../operations/cancellation/show-deal.js';
import { idParams } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { timelineRoute } from './timeline.js';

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
  timelineRoute,
  readRoute({
    name: 'previewCancellation',
    summary: 'Says what a cancellation would do now, and changes nothing',
    path: '/v1/deals/:id/preview',
    command: { usage: 'deal preview <id>', render: 'outcomes' },
    permission: 'deals:read',
    params: idParams,
    query: z.object({
      tenantId: guid.optional().describe("The company that cancels. Without it, the deal's developer"),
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
];
