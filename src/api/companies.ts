import { z } from 'zod';
import { companyMatch, companyView, unknownCompanyView } from '../contracts/company/views.js';
import { namedCompany } from '../contracts/compensation/views.js';
import { pageQuery, totalledPageOf } from '../contracts/http.js';
import { partyId } from '../contracts/party/reference.js';
import { guid, typedText } from '../contracts/primitives.js';
import { saying } from '../contracts/wording.js';
import { requireAnyPermission } from '../domain/access.js';
import { fieldText } from '../messages/fields.js';
import { companyNamer, showCompany } from '../operations/company/show.js';
import { unknownCompanies } from '../operations/company/unknown.js';
import { countUnknownCompanies } from '../store/company/unknown.js';
import { searchParties } from '../store/party/known.js';
import { readPage } from './paging.js';
import { readRoute, type Route } from './route.js';

const MAX_MATCHES = 10;
const MAX_NAMES = 100;

export const companyRoutes: Route[] = [
  readRoute({
    name: 'showCompany',
    summary: 'Shows what the replica holds of a company, and how fresh that is',
    path: '/v1/companies/:id',
    command: { usage: 'company show <id...>', render: 'company' },
    refuses: ['NOT_FOUND'],
    permission: 'companies:read',
    params: z.object({ id: partyId }),
    response: companyView,
    read: ({ context, params }) => showCompany(context.db, params.id),
  }),
  readRoute({
    name: 'searchCompanies',
    summary: `Finds up to ${MAX_MATCHES} companies by a part of their name, or the start of their INN`,
    path: '/v1/companies',
    command: {
      usage: 'company find <search>',
      empty: 'No company matches.',
      columns: { Company: '{id}', Name: '{name}', INN: '{inn}' },
    },
    permission: 'companies:read',
    query: z.object({ search: typedText(100) }),
    response: z.object({ items: z.array(companyMatch) }),
    read: async ({ context, query }) => ({ items: await searchParties(context.db, query.search, MAX_MATCHES) }),
  }),
  readRoute({
    name: 'listUnknownCompanies',
    summary: 'Lists the companies that cannot be paid, because the replica does not know their state',
    path: '/v1/unknown-companies',
    command: {
      usage: 'company unknown',
      empty: 'No company is unknown.',
      columns: { Company: '{companyId}', Name: '{name}', Why: '{problem}', 'Next step': '{nextStep}' },
    },
    permission: 'lineage:read',
    query: pageQuery,
    response: totalledPageOf(unknownCompanyView, { count: z.int().describe('Of all pages') }),
    read: async ({ context, query }) => ({
      ...(await readPage(
        {
          position: guid,
          positionOf: ({ companyId }) => companyId,
          fetch: (after, take) => unknownCompanies(context.db, after, take),
        },
        query,
      )),
      count: await countUnknownCompanies(context.db),
    }),
  }),
  readRoute({
    name: 'nameCompanies',
    summary:
      "Gives a user with any permission the names behind the IDs that other answers hold. A company's users get their own",
    path: '/v1/company-names',
    refuses: ['PERMISSION_MISSING'],
    permission: null,
    companies: true,
    query: z.object({
      ids: z
        .string()
        .transform((text) => text.split(','))
        .pipe(z.array(guid).max(MAX_NAMES, saying(fieldText.tooMany({ max: MAX_NAMES }))))
        .describe('With commas between them'),
    }),
    response: z.object({ items: z.array(namedCompany) }),
    read: async ({ context, principal, query: { ids } }) => {
      requireAnyPermission(principal);
      const visible = ids.filter((id) => principal.companyId === null || id === principal.companyId);
      return { items: ids.map(await companyNamer(context.db, visible)) };
    },
  }),
];
