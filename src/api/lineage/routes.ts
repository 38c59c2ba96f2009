import { z } from 'zod';
import { lineageView, type Lineage } from '../../contracts/lineage.js';
import { lineageStatus } from '../../operations/lineage/status.js';
import { readRoute } from '../read-route.js';
import type { Route } from '../route.js';

export function lineageRoute(lineages: readonly Lineage[]): Route {
  return readRoute({
    name: 'listLineage',
    summary: 'Lists every replica, projection and export, with its source and freshness',
    path: '/v1/lineage',
    permission: 'lineage:read',
    response: z.object({ items: z.array(lineageView) }),
    read: async ({ context }) => ({ items: await lineageStatus(context.db, lineages) }),
  });
}
