import { z } from 'zod';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { gapId, gapNote, gapView } from '../../contracts/recovery.js';
import { acknowledgeGap, showGap, viewGap } from '../../recovery/gaps.js';
import { listGaps } from '../../store/gaps.js';
import { readPage } from '../paging.js';
import { readRoute, type Route } from '../route.js';
import { writeRoute } from '../write-route.js';

export const gapRoutes: Route[] = [
  readRoute({
    name: 'listGaps',
    summary: 'Lists the offsets that Kafka removed before our consumers had read them, oldest first',
    path: '/v1/gaps',
    command: {
      usage: 'gaps list',
      empty: 'No records were lost.',
      columns: {
        ID: '{id}',
        Found: '{detectedAt}',
        Consumer: '{consumer}',
        Partition: '{partition}',
        Offsets: '{firstOffset} to {lastOffset}',
        'Acknowledged by': '{acknowledgedBy}',
        Note: '{note}',
      },
    },
    permission: 'dead-letters:read',
    query: pageQuery,
    response: pageOf(gapView),
    read: ({ context, query }) =>
      readPage(
        {
          position: gapId,
          positionOf: ({ id }) => id,
          fetch: async (after, take) => (await listGaps(context.db, after ?? 0, take)).map(viewGap),
        },
        query,
      ),
  }),
  writeRoute({
    name: 'acknowledgeGap',
    summary: 'Says that the lost records are made good, which ends the alert and lets payouts go on',
    path: '/v1/gaps/:id/acknowledge',
    command: { usage: 'gaps acknowledge <id>' },
    refuses: ['NOT_FOUND', 'ALREADY_DECIDED'],
    permission: 'dead-letters:redrive',
    params: z.object({ id: gapId }),
    body: z.object({ note: gapNote.describe('What was done about them') }),
    response: gapView,
    act: (work, { params: { id }, body }) => acknowledgeGap(work, id, body.note).then(() => String(id)),
    render: (tx, id) => showGap(tx, Number(id)),
  }),
];
