import { beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { PERMISSIONS, type Permission } from '../../src/domain/access.js';
import { apiClient, type ApiClient } from '../support/api.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { useApi } from '../support/use-api.js';

// Walks the real service's /openapi.json, so a new route is covered as soon as it is served.

interface Operation {
  operationId: string;
  security: unknown[];
  'x-permission': Permission | null;
  'x-companies': boolean;
  responses: Record<string, { description: string; content: Record<string, unknown> }>;
}

const { url, apiFor } = await useApi(UNUSED_PROVIDER);
let document: { paths: Record<string, Record<string, Operation>> };
let routes: (Operation & { method: string; path: string })[];

beforeAll(async () => {
  document = await apiClient(url()).get('/openapi.json');
  routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );
});

/** Calls each route, and expects the same answer from all. */
async function expectOfEach(
  chosen: typeof routes,
  clientFor: (route: Operation) => ApiClient | Promise<ApiClient>,
  expected: unknown,
) {
  expect(chosen).not.toEqual([]);
  const answers: Record<string, string> = {};
  for (const route of chosen) {
    const path = route.path.replace(/\{\w+\}/g, randomUUID());
    const { status, body } = await (await clientFor(route)).send(route.method, path);
    answers[route.operationId] = `${status} ${body?.code}`;
  }
  expect(answers).toEqual(Object.fromEntries(chosen.map(({ operationId }) => [operationId, expected])));
}

const guarded = () => routes.filter(({ security }) => security.length > 0);

test('every route has its own name, and every reference in the document leads somewhere', () => {
  expect(new Set(routes.map(({ operationId }) => operationId)).size).toBe(routes.length);
  for (const [, target] of JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g))
    expect(document).toHaveProperty(target!.split('/'));
});

test('every answer in JSON is built on a schema with a name', () => {
  const unnamed = routes.filter(({ responses }) => {
    const answer = responses[200]?.content['application/json'];
    return answer !== undefined && !JSON.stringify(answer).replace('schemas/ChangeView', '').includes('schemas/');
  });
  expect(unnamed.map(({ operationId }) => operationId)).toEqual([]);
});

test('a code that has two statuses is listed, with its meaning, under the one that its route gives it', () => {
  const statusesOf = (name: string) =>
    Object.entries(routes.find(({ operationId }) => operationId === name)!.responses)
      .filter(([, { description }]) => /`REWARDS_EXCEEDS_ACCRUAL`: \w/.test(description))
      .map(([status]) => status);
  expect([statusesOf('confirmCommission'), statusesOf('proposeCorrection')]).toEqual([['400'], ['409']]);
});

test('every route refuses a request with no token, or no signature', async () => {
  const anonymous = apiClient(url());
  await expectOfEach(guarded(), () => anonymous, '401 REWARDS_TOKEN_MISSING');
  const signed = routes.filter(({ security }) => security.length === 0);
  await expectOfEach(signed, () => anonymous, '401 REWARDS_SIGNATURE_INVALID');
});

test('every route refuses a token that has all permissions but its own', async () => {
  await expectOfEach(
    guarded().filter(
      ({ operationId }) =>
        !['whoAmI', 'nameCompanies', 'findTasks', 'showAgenda', 'showOwnMail', 'chooseOwnMail'].includes(operationId),
    ),
    (route) => apiFor({ permissions: PERMISSIONS.filter((name) => name !== route['x-permission']) }),
    '403 REWARDS_PERMISSION_MISSING',
  );
});

test("any one permission gives the companies' names and a deal's tasks, but signing in alone does not", async () => {
  const statusWith = async (permissions: Permission[], path = `/v1/company-names?ids=${randomUUID()}`) =>
    (await (await apiFor({ permissions })).send('GET', path)).status;
  expect([await statusWith(['tasks:read']), await statusWith([])]).toEqual([200, 403]);
  const tasks = `/v1/deals/${randomUUID()}/tasks`;
  expect([await statusWith(['corrections:propose'], tasks), await statusWith([], tasks)]).toEqual([404, 403]);
});

test("every platform route refuses a company's token, whatever it permits", async () => {
  const company = await apiFor({ companyId: randomUUID() });
  const platformOnly = guarded().filter((route) => !route['x-companies']);
  await expectOfEach(platformOnly, () => company, '403 REWARDS_PLATFORM_ONLY');
});

test("outside deposits, a company's users only read their accruals, statements, papers and debts, and dispute their debts", () => {
  const open = guarded().filter((route) => route['x-companies']);
  const others = open.filter((route) => !/^(deposits|velocity|routing):/.test(route['x-permission'] ?? ''));
  expect(others.map(({ method, path }) => `${method} ${path}`).sort()).toEqual([
    'GET /v1/accruals',
    'GET /v1/accruals/{id}',
    'GET /v1/company-names',
    'GET /v1/exports/paper.pdf',
    'GET /v1/exports/papers.zip',
    ...['csv', 'html', 'pdf', 'xlsx'].map((format) => `GET /v1/exports/statement.${format}`),
    'GET /v1/ledger/statements/{partyId}',
    'GET /v1/me',
    'GET /v1/papers',
    'GET /v1/papers/{id}',
    'GET /v1/parties/{id}',
    'GET /v1/parties/{id}/debts',
    'POST /v1/debts/{id}/dispute',
  ]);
});

test('every route lets in a platform user who may do all, and answers a bare request without failing', async () => {
  await expectOfEach(guarded(), () => apiFor(), expect.stringMatching(/^(200|400|404|409) /));
});
