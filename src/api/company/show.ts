import { z } from 'zod';
import { companyView } from '../../contracts/company/views.js';
import { guid } from '../../contracts/primitives.js';
import { showCompany } from '../../operations/company/show.js';
import { readRoute } from '../read-route.js';

export const showCompanyRoute = readRoute({
  name: 'showCompany',
  summary: 'Show what the replica holds of a company, and how fresh that is',
  path: '/v1/companies/:id',
  permission: 'companies:read',
  params: z.object({ id: guid }),
  response: companyView,
  read: ({ context, params }) => showCompany(context.db, params.id),
});
