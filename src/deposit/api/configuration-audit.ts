import { z } from 'zod';
import { readPage } from '../../api/paging.js';
import { readRoute } from '../../api/route.js';
import { pageOf, pageQuery } from '../../contracts/http.js';
import { guid } from '../../contracts/primitives.js';
import type { AuditEntry } from '../../store/audit.js';
import { configurationChangeView, type ConfigurationChangeView } from '../contracts/routing.js';
import { listConfigurationChanges } from '../store/configuration-audit.js';

export const configurationAuditRoute = readRoute({
  name: 'listVelocityAudit',
  summary: 'Lists changes to rules, routing and rates, newest first',
  path: '/v1/velocity-audit',
  permission: 'audit:read',
  query: pageQuery.extend({ subMidId: guid.optional() }),
  response: pageOf(configurationChangeView),
  read: ({ context, query }) =>
    readPage(
      {
        position: z.int(),
        positionOf: ({ id }) => Number(id),
        fetch: async (after, take) => (await listConfigurationChanges(context.db, query, after, take)).map(viewChange),
      },
      query,
    ),
});

function viewChange(entry: AuditEntry): ConfigurationChangeView {
  return {
    ...entry,
    id: entry.id.toString(),
    at: entry.at.toISOString(),
    context: entry.actorCompanyId === null ? 'platform' : 'merchant',
    subMidId: ['sub-mid', 'velocity-rule'].includes(entry.entityType) ? entry.parentId : null,
  };
}
