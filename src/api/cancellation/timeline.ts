import { z } from 'zod';
import { dealTimelineEntry } from '../../contracts/cancellation/timeline.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { guid, instant } from '../../contracts/primitives.js';
import { viewTimelineRow } from '../../operations/cancellation/timeline.js';
import { timelineRows } from '../../store/cancellation/timeline.js';
import { inSnapshot } from '../../store/database.js';
import { idParams, mapPage, readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';

const position = z.discriminatedUnion('source', [
  z.object({ source: z.literal('rejection'), at: instant, key: z.string().regex(/^\d{1,9}$/) }),
  z.object({ source: z.literal('run'), at: instant, key: z.string().regex(/^[\x20-\x7e]+$/) }),
  z.object({ source: z.literal('signal'), at: instant, key: guid }),
  z.object({ source: z.literal('audit'), at: instant, key: z.string().regex(/^\d{1,18}$/) }),
]);

export const timelineRoute: Route = readRoute({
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
        position,
        fetch: (after, take) => inSnapshot(context.db, (tx) => timelineRows(tx, filter, after, take)),
        positionOf: ({ source, at, key }) => ({ source, at, key }),
      },
      query,
    );
    return mapPage(page, viewTimelineRow);
  },
});
