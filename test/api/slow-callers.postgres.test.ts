import { afterAll, describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer, get, request, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { exportRoute } from '../../src/api/export-route.js';
import type { Route } from '../../src/api/route.js';
import { startHttpServer } from '../../src/api/server.js';
import type { SheetFormat } from '../../src/api/spreadsheet.js';
import { unsentOf } from '../../src/api/stalls.js';
import { uploadRoute } from '../../src/api/upload-route.js';
import { taskRoutes } from '../../src/api/compensation/tasks.js';
import { httpSettings } from '../../src/app/settings/http.js';
import { PROGRESS_TYPE } from '../../src/contracts/command.js';
import type { Books } from '../../src/operations/ledger/reports.js';
import { apiClient, createIssuer } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { usePostgres } from '../support/installation.js';

const SHORT_MS = 200;
/** For a caller that must not be cut, however loaded the machine is. */
const AMPLE_MS = 2000;

const issuer = await createIssuer();
const system = usePostgres();
afterAll(issuer.remove);
const token = await issuer.token();
const headers = { authorization: `Bearer ${token}` };

function serve(routes: Route[], variables: Record<string, number> = {}) {
  const given = Object.fromEntries(Object.entries(variables).map(([name, ms]) => [name, String(ms)]));
  const settings = httpSettings({ ...issuer.environment, REWARDS_PORT: '0', ...given });
  return startHttpServer({ context: system.context, settings, routes, readiness: () => Promise.resolve({}) });
}

type Rows = (call: { context: Books }) => AsyncIterable<string[]> | Iterable<string>;

function serveExport(format: SheetFormat, rows: Rows, REWARDS_SEND_TIMEOUT_MS = 60_000) {
  const route = exportRoute({
    name: 'exportText',
    summary: 'For tests',
    permission: 'exports:read',
    path: '/v1/text',
    fileName: `text.${format}`,
    rows,
    columns: { Text: (text) => text },
  });
  return serve([route], { REWARDS_SEND_TIMEOUT_MS });
}

/** More than the kernel's buffers take, also when it is packed. */
const manyRows = () => Array.from({ length: 750 }, () => randomBytes(16_000).toString('base64'));

async function begin(url: string) {
  const asking = get(`${url}/v1/text`, { headers, agent: false }).on('error', () => undefined);
  return ((await once(asking, 'response')) as [IncomingMessage])[0];
}

const openTransactions = () =>
  system.sql(`SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'pin-rewards' AND xact_start IS NOT NULL`);

describe('an export', () => {
  test.each(['csv', 'xlsx'] as const)('as %s that nobody reads is broken off, and frees the server', async (format) => {
    const server = await serveExport(format, manyRows, SHORT_MS);
    const response = await begin(server.url);
    const ending = finished(response).catch((error: unknown) => error);
    expect(response.statusCode).toBe(200);

    await server.stop();

    response.resume();
    expect(await ending).toMatchObject({ code: 'ECONNRESET' });
  });

  test('whose rows come slowly is not', async () => {
    async function* rows() {
      for (const row of ['first', 'second']) yield await sleep(3 * SHORT_MS, [row]);
    }
    const server = await serveExport('csv', rows, SHORT_MS);

    const { text } = await apiClient(server.url, token).send('GET', '/v1/text');
    await server.stop();

    expect(text).toBe('\uFEFF"Text"\r\n"first"\r\n"second"\r\n');
  });

  test('whose reader is slow but steady is not, and holds no snapshot meanwhile', async () => {
    const server = await serveExport('csv', manyRows, AMPLE_MS);
    const response = await begin(server.url);
    expect(await openTransactions()).toEqual([]);

    // 600 kB a second by the clock, for two timeouts.
    const start = Date.now();
    let bytes = 0;
    for await (const piece of response) {
      bytes += piece.length;
      if (bytes < 1200 * AMPLE_MS) await sleep(Math.max(0, start + bytes / 600 - Date.now()));
    }
    await server.stop();

    expect(bytes).toBe(Number(response.headers['content-length']));
  });

  test('is seen to move while its reader takes too little for Node to write again', async () => {
    // In one write, so that Node's own counts stand still until all of it has gone.
    const server = createServer((_, answer) => answer.write(Buffer.alloc(64 * 1024 ** 2))).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const asked = once(server, 'request');
    const response = await begin(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    const [, answer] = await asked;
    const seen = new Set();

    let bytes = 0;
    for await (const piece of response) {
      seen.add(await unsentOf(answer));
      if ((bytes += piece.length) > 2_000_000) break;
    }
    server.close().closeAllConnections();

    expect(seen.size).toBeGreaterThan(1);
    expect(seen).not.toContain(undefined);
  });

  test('is one snapshot, whatever is written meanwhile', async () => {
    await system.sql("CREATE TABLE word AS SELECT 'before' AS text");
    const server = await serveExport('csv', async function* ({ context: { db } }) {
      const read = async () => (await db.$queryRaw<[{ text: string }]>`SELECT text FROM word`)[0].text;
      yield [await read()];
      await system.sql("UPDATE word SET text = 'after'");
      yield [await read()];
    });

    const { text } = await apiClient(server.url, token).send('GET', '/v1/text');
    await server.stop();

    expect(text).toBe('\uFEFF"Text"\r\n"before"\r\n"before"\r\n');
  });

  test.each(['csv', 'xlsx'] as const)('as %s that fails midway is a problem, and no file', async (format) => {
    const server = await serveExport(format, function* () {
      yield* manyRows().slice(0, 50);
      throw new Error('The database has gone');
    });

    const { status, headers } = await apiClient(server.url, token).send('GET', '/v1/text');
    await server.stop();

    expect([status, headers.get('content-disposition')]).toEqual([500, null]);
  });

  test.each(['csv', 'xlsx'] as const)('as %s stops being written when its caller has gone', async (format) => {
    let isReading = false;
    const server = await serveExport(format, async function* () {
      isReading = true;
      try {
        while (true) yield await sleep(1, [randomBytes(16_000).toString('hex')]);
      } finally {
        isReading = false;
      }
    });
    const asking = get(`${server.url}/v1/text`, { headers }).on('error', () => undefined);
    await eventually(() => expect(isReading).toBe(true));

    asking.destroy();

    await eventually(async () => expect([isReading, await openTransactions()]).toEqual([false, []]));
    await server.stop();
  });
});

describe('a request', () => {
  let mayRun = Promise.resolve();
  const upload = uploadRoute({
    name: 'uploadText',
    summary: 'For tests',
    permission: 'accruals:import',
    path: '/v1/text',
    query: z.object({}),
    response: z.object({ text: z.string() }),
    run: async ({ path }) => ({ text: await mayRun.then(() => readFile(path, 'utf8')) }),
  });

  function post(url: string, length: number) {
    const sending = request(url, {
      method: 'POST',
      agent: false,
      headers: { ...headers, 'content-type': 'application/json', 'content-length': length },
    });
    const answer = once(sending, 'response').then(([response]) => json(response));
    return { sending: sending.on('error', () => undefined), answer };
  }

  test('has 30 s by default', () => {
    expect(httpSettings({}).receiveTimeoutMs).toBe(30_000);
  });

  test('whose caller hangs up during its progress gives up its place among the uploads', async () => {
    const server = await serve([upload]);
    const options = { method: 'POST', agent: false, headers: { ...headers, accept: PROGRESS_TYPE } };
    let release = () => {};
    mayRun = new Promise((resolve) => (release = resolve));

    for (let count = 0; count < 8; count++) {
      const [response] = await once(request(`${server.url}/v1/text`, options).end('text'), 'response');
      response.destroy();
    }
    await sleep(SHORT_MS);
    release();

    await eventually(async () =>
      expect((await apiClient(server.url, token).send('POST', '/v1/text', 'whole')).body).toEqual({ text: 'whole' }),
    );
    await server.stop();
  });

  test('whose body stalls is refused, and gives up its place among the uploads', async () => {
    const server = await serve([upload, ...taskRoutes], { REWARDS_RECEIVE_TIMEOUT_MS: 500 });
    const stall = (path: string) => {
      const { sending, answer } = post(server.url + path, 100);
      sending.write('{');
      return answer;
    };
    const refused = { status: 408, code: 'REWARDS_BODY_STALLED' };

    const paths = [...Array(8).fill('/v1/text'), '/v1/tasks/d0000000-0000-4000-8000-000000000001/settle'];
    expect(await Promise.all(paths.map(stall))).toMatchObject(paths.map(() => refused));

    await eventually(async () =>
      expect((await apiClient(server.url, token).send('POST', '/v1/text', 'whole')).body).toEqual({ text: 'whole' }),
    );
    await server.stop();
  });

  test('whose headers stall is cut', async () => {
    const server = await serve([upload], { REWARDS_RECEIVE_TIMEOUT_MS: SHORT_MS });
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write('POST /v1/text HTTP/1.1\r\n');

    expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
    await server.stop();
  });

  test('that uploads slowly but steadily may take longer than that', async () => {
    const server = await serve([upload], { REWARDS_RECEIVE_TIMEOUT_MS: AMPLE_MS });
    const { sending, answer } = post(`${server.url}/v1/text`, 20);

    for (let sent = 0; sent < 20; sent++) sending.write(await sleep(AMPLE_MS / 10, 'a'));

    expect(await answer).toEqual({ text: 'a'.repeat(20) });
    sending.end();
    await server.stop();
  });
});
