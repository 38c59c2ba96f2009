import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { z } from 'zod';
import { whoAmI } from '../../src/api/access.js';
import { exportRoute } from '../../src/api/export-route.js';
import { MAX_BODY_BYTES } from '../../src/api/input.js';
import { readAll, readPage, type Listing } from '../../src/api/paging.js';
import { readRoute } from '../../src/api/route.js';
import { startHttpServer, type HttpServer } from '../../src/api/server.js';
import { writeRoute } from '../../src/api/write-route.js';
import { httpSettings } from '../../src/app/settings/http.js';
import { pageOf, pageQuery, type Page, type Written } from '../../src/contracts/http.js';
import { guid, typedText } from '../../src/contracts/primitives.js';
import { Refusal } from '../../src/domain/refusal.js';
import { asIs } from '../../src/language/phrase.js';
import type { Context } from '../../src/operations/context.js';
import { forgetOldKeys, KEY_LIFETIME_HOURS } from '../../src/operations/idempotency.js';
import { MAX_WAITING, runningAtOnce, writeQueue } from '../../src/operations/write-queue.js';
import { closeDatabase, openDatabase } from '../../src/store/database.js';
import { log } from '../../src/telemetry/log.js';
import { apiClient, createIssuer, type ApiClient, type Issuer } from '../support/api.js';
import { takeUndeclared } from '../support/declared-codes.js';
import { eventually } from '../support/eventually.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';

// The failures that these tests provoke would log into the test report.
log.level = 'silent';

// These routes exist only here, to try what all routes share. A note is nothing but its line in the audit log.

const numbers = (count: number): Listing<number, number> => ({
  position: z.int(),
  positionOf: (row) => row,
  fetch: (after = 0, take) =>
    Promise.resolve(Array.from({ length: Math.min(take, count - after) }, (_, index) => after + index + 1)),
});
const count = z.coerce.number();
const access = { summary: 'For tests', permission: 'tasks:write' } as const;

const POOL_SIZE = 5;

let slowNotes = Promise.resolve();

const routes = [
  whoAmI,
  writeRoute({
    ...access,
    name: 'addNote',
    path: '/v1/notes',
    creates: true,
    refuses: ['FULL'],
    body: z.object({ dealId: guid, text: typedText(50) }),
    response: z.object({ id: z.string() }),
    act: async (work, { body: { dealId, text } }) => {
      if (text === 'slow') await slowNotes;
      const entityId = randomUUID();
      work.record({ action: 'noted', entityType: 'note', entityId, dealId, after: text });
      if (text === 'refuse') throw new Refusal('conflict', 'REWARDS_FULL', asIs('Not now.'));
      if (text === 'surprise') throw new Refusal('conflict', 'REWARDS_EMPTY', asIs('Not declared.'));
      if (text === 'crash') throw new Error('password=hunter2');
      return entityId;
    },
    render: (_tx, id) => Promise.resolve({ id, internal: 'not in the contract' }),
  }),
  readRoute({
    ...access,
    name: 'listNumbers',
    path: '/v1/numbers',
    query: pageQuery.extend({ count }),
    response: pageOf(z.int()),
    read: ({ query }) => readPage(numbers(query.count), query),
  }),
  exportRoute({
    ...access,
    name: 'exportNumbers',
    path: '/v1/numbers.csv',
    fileName: 'numbers.csv',
    refuses: ['EMPTY'],
    query: z.object({ count, text: z.string().default(''), failAt: count.optional() }),
    rows: async function* ({ query }) {
      for await (const rows of readAll(numbers(query.count))) {
        if (rows.some((row) => row === query.failAt)) throw new Refusal('conflict', 'REWARDS_EMPTY', asIs('Not now.'));
        yield rows.map((row) => ({ row, text: query.text }));
      }
    },
    columns: {
      Row: ({ row }) => row,
      Text: ({ text }) => text,
      Amount: () => ({ amountMinor: -150_050n, currency: 'RUB' }),
    },
  }),
];

let database: TestDatabase;
let context: Context;
let issuer: Issuer;
let url: string;
let api: ApiClient;
const started: HttpServer[] = [];

async function serve(environment: Record<string, string>, up = { postgres: true, kafka: true }): Promise<string> {
  const settings = httpSettings({ REWARDS_PORT: '0', ...environment });
  const server = await startHttpServer({ context, settings, routes, readiness: () => Promise.resolve(up) });
  started.push(server);
  return server.url;
}

beforeAll(async () => {
  [database, issuer] = await Promise.all([createDatabase(), createIssuer()]);
  context = { db: openDatabase({ url: database.url, poolSize: POOL_SIZE }), writes: writeQueue(POOL_SIZE) } as Context;
  url = await serve(issuer.environment);
  api = apiClient(url, await issuer.token());
});

afterAll(async () => {
  await Promise.all(started.map((server) => server.stop()));
  await closeDatabase(context.db);
  await Promise.all([database.drop(), issuer.remove()]);
});

const newNote = (text = 'Привет') => ({ dealId: randomUUID(), text });
const stored = ({ dealId }: { dealId: string }) => context.db.auditEntry.findMany({ where: { dealId } });
const post = (note: unknown, key?: string, client = api) =>
  client.send<Written<{ id: string }>>('POST', '/v1/notes', note, key ? { 'idempotency-key': key } : {});

describe('a write', () => {
  test("is audited as the token's bearer, and answers with only what its contract names", async () => {
    const note = newNote();
    const { status, body } = await post(note);
    expect(status).toBe(201);
    expect(Object.keys(body.result)).toEqual(['id']);
    expect(await stored(note)).toMatchObject([{ actorId: 'ops-17', actorVerified: true, via: 'api', after: 'Привет' }]);
  });

  test('as a dry run tells its changes, and keeps neither them nor its key', async () => {
    const note = newNote();
    const dry = await api.send('POST', '/v1/notes?dryRun=true', note, { 'idempotency-key': 'dry' });
    expect(dry).toMatchObject({ status: 200, body: { dryRun: true, changes: [{ action: 'noted', after: 'Привет' }] } });
    expect(await stored(note)).toEqual([]);
    expect((await post(note, 'dry')).body.repeated).toBe(false);
  });

  test('with a misspelt dry run is refused, not carried out', async () => {
    const note = newNote();
    expect((await api.send('POST', '/v1/notes?dryrun=true', note)).body.detail).toContain('takes no dryrun');
    expect((await api.send('POST', '/v1/notes', { ...note, dryRun: true })).body.detail).toContain('takes no dryRun');
    expect(await stored(note)).toEqual([]);
  });

  test('sent twenty times at once under one key acts once', async () => {
    const note = newNote();
    const answers = await Promise.all(Array.from({ length: 20 }, () => post(note, 'twenty')));
    expect(answers.filter(({ body }) => !body.repeated)).toHaveLength(1);
    expect(new Set(answers.map(({ body }) => body.result.id)).size).toBe(1);
    expect(await stored(note)).toHaveLength(1);
  });

  test('is the same request however it is spelt, and another request under its key is a conflict', async () => {
    const note = newNote();
    await post(note, 'spelling');
    const respelt = `\uFEFF${JSON.stringify({ text: note.text, dealId: `{${note.dealId.toUpperCase()}}` }, null, 2)}`;
    expect((await post(respelt, 'spelling')).body.repeated).toBe(true);
    expect(await post(newNote(), 'spelling')).toMatchObject({
      status: 409,
      body: { code: 'REWARDS_IDEMPOTENCY_KEY_REUSED' },
    });
  });

  test("does not meet another user's key, nor that of a write that was refused", async () => {
    expect((await post(newNote('refuse'), 'shared')).status).toBe(409);
    expect((await post(newNote(), 'shared')).status).toBe(201);
    expect((await post(newNote(), 'shared', apiClient(url, await issuer.token({ id: 'ops-18' })))).status).toBe(201);
  });

  test('waits its turn in a burst, and is turned away at once when too many are waiting', async () => {
    let release = () => {};
    slowNotes = new Promise((resolve) => (release = resolve));
    const burst = Array.from({ length: runningAtOnce(POOL_SIZE) + MAX_WAITING + 1 }, () => post(newNote('slow')));
    expect((await Promise.race(burst)).body).toMatchObject({ status: 503, code: 'REWARDS_BUSY' });
    release();
    expect((await Promise.all(burst)).filter(({ status }) => status !== 201)).toHaveLength(1);
  });

  test('keeps its key for the stated time and no longer', async () => {
    const note = newNote();
    const hoursLater = (hours: number) => new Date(Date.now() + hours * 3_600_000);
    await post(note, 'old');
    await forgetOldKeys(context, hoursLater(KEY_LIFETIME_HOURS - 1));
    expect((await post(note, 'old')).body.repeated).toBe(true);
    await forgetOldKeys(context, hoursLater(KEY_LIFETIME_HOURS + 1));
    expect((await post(note, 'old')).body.repeated).toBe(false);
  });
});

describe('a problem', () => {
  test.each([
    ['missing fields', {}, 400, 'dealId is missing; text is missing'],
    ['no body', undefined, 400, 'dealId is missing'],
    ['broken JSON', '{"text": ', 400, 'not JSON'],
    ['Windows-1251', Buffer.from([0x22, 0xcf, 0xf0, 0x22]), 400, 'not in UTF-8'],
    ['a NUL', newNote('a\0b'), 400, 'text contains control characters'],
    ['deep nesting', '['.repeat(50_000) + ']'.repeat(50_000), 400, 'deeper than 8 levels'],
    ['too many bytes', ' '.repeat(MAX_BODY_BYTES + 1), 413, 'larger than 262144 bytes'],
  ])('names its cause: %s', async (_name, body, status, cause) => {
    const answer = await api.send('POST', '/v1/notes', body);
    expect(answer.headers.get('content-type')).toContain('application/problem+json');
    expect(answer).toMatchObject({ status, body: { status, detail: expect.stringContaining(cause) } });
  });

  test('is also how a form, an unknown route and a broken URL are answered', async () => {
    const form = await api.send('POST', '/v1/notes', 'a=1', { 'content-type': 'application/x-www-form-urlencoded' });
    expect(form.body).toMatchObject({ status: 415, code: 'REWARDS_BODY_NOT_JSON' });
    expect((await api.send('GET', '/v1/nothing')).body).toMatchObject({ status: 404, code: 'REWARDS_NO_SUCH_ROUTE' });
    expect((await api.send('GET', '/v1/%zz')).body).toMatchObject({ status: 400, code: 'REWARDS_REQUEST_INVALID' });
  });

  test('whose code its route does not declare fails the test that met it', async () => {
    await api.send('POST', '/v1/notes', newNote('refuse'));
    await api.send('POST', '/v1/notes', newNote('surprise'));
    expect(takeUndeclared()).toEqual(['POST /v1/notes answered 409 REWARDS_EMPTY, which it does not declare']);
  });

  test("keeps a crash's message to itself", async () => {
    const answer = await api.send('POST', '/v1/notes', newNote('crash'));
    expect(answer.body).toMatchObject({ status: 500, code: 'REWARDS_INTERNAL_ERROR' });
    expect(answer.text).not.toContain('hunter2');
  });
});

describe('a list', () => {
  test('gives each row once, and no cursor on its last page', async () => {
    const first = await api.get<Page<number>>('/v1/numbers?count=4&limit=2');
    expect(first.items).toEqual([1, 2]);
    expect(await api.get(`/v1/numbers?count=4&limit=2&cursor=${first.nextCursor}`)).toEqual({
      items: [3, 4],
      nextCursor: null,
    });
  });

  test.each([
    ['cursor=abc', 'cursor did not come from this list'],
    ['limit=201', 'limit must be at most 200'],
  ])('refuses %s', async (query, cause) => {
    expect((await api.send('GET', `/v1/numbers?count=4&${query}`)).body.detail).toContain(cause);
  });
});

describe('an export', () => {
  const exported = async (query: string) => (await api.send('GET', `/v1/numbers.csv?${query}`)).text;

  test('is logged as broken off if its caller hangs up early, and not if on the last byte', async () => {
    const warn = jest.spyOn(log, 'warn');
    const headers = { authorization: `Bearer ${await issuer.token()}` };
    async function hangUp(query: string, when: 'data' | 'end') {
      const request = get(`${url}/v1/numbers.csv?${query}`, { headers, agent: false });
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      await once(response.resume(), when);
      request.destroy();
    }

    for (let round = 0; round < 20; round++) await hangUp('count=1', 'end');
    expect(warn).not.toHaveBeenCalled();
    // More than the sockets' buffers hold.
    await hangUp(`count=5000&text=${'x'.repeat(8000)}`, 'data');

    await eventually(() => expect(warn.mock.calls).toEqual([[expect.anything(), 'export-broken-off']]));
    warn.mockRestore();
  });

  test('opens in Excel with Cyrillic intact, in either locale', async () => {
    const text = encodeURIComponent('ООО "Ромашка"; Москва');
    expect(await exported(`count=1&text=${text}`)).toBe(
      '\uFEFF"Row","Text","Amount"\r\n1,"ООО ""Ромашка""; Москва",-1500.50\r\n',
    );
    expect(await exported(`count=1&text=a&locale=ru`)).toBe('\uFEFF"Row";"Text";"Amount"\r\n1;"a";-1500,50\r\n');
  });

  test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1'])('keeps %j from being a formula', async (text) => {
    expect(await exported(`count=1&text=${encodeURIComponent(text)}`)).toContain(`,"'${text}",`);
  });

  test('keeps a formula inert where an Excel of the other locale would split the text', async () => {
    const text = encodeURIComponent('a;=1,@b;"+1\n-1; c-d');
    expect(await exported(`count=1&text=${text}`)).toContain(`"a;'=1,'@b;""'+1\n'-1; c-d"`);
  });

  test.each([0, 1000, 2500])('of %i rows has them all, under a heading', async (rows) => {
    expect((await exported(`count=${rows}`)).split('\r\n')).toHaveLength(rows + 2);
  });

  test('that fails is a problem, at its start or later', async () => {
    expect((await api.send('GET', '/v1/numbers.csv?count=9&failAt=1')).body.code).toBe('REWARDS_EMPTY');
    expect((await api.send('GET', '/v1/numbers.csv?count=9000&failAt=8000')).body.code).toBe('REWARDS_EMPTY');
  });
});

describe('the server', () => {
  test('with no keys configured runs, and says why nobody can sign in', async () => {
    const unconfigured = apiClient(await serve({}), await issuer.token());
    expect((await unconfigured.send('GET', '/healthz')).status).toBe(200);
    expect((await unconfigured.send('GET', '/v1/me')).body).toMatchObject({
      status: 401,
      detail: expect.stringContaining('REWARDS_JWKS'),
    });
  });

  test('names what is down when it is not ready', async () => {
    const unready = apiClient(await serve({}, { postgres: true, kafka: false }));
    expect(await unready.send('GET', '/readyz')).toMatchObject({ status: 503, body: { down: ['kafka'] } });
  });

  test('limits the rate of each caller apart, and never of the probes', async () => {
    const limited = await serve({ ...issuer.environment, REWARDS_REQUESTS_PER_MINUTE: '2' });
    const eager = apiClient(limited, await issuer.token());
    await eager.get('/v1/me');
    await eager.get('/v1/numbers?count=1');
    const refused = await eager.send('GET', '/v1/me');
    expect(refused.body).toMatchObject({ status: 429, code: 'REWARDS_RATE_LIMITED' });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await eager.send('GET', '/metrics')).status).toBe(200);
    expect(await apiClient(limited, await issuer.token({ id: 'ops-18' })).get('/v1/me')).toMatchObject({
      id: 'ops-18',
    });
  });
});
