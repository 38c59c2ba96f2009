import { afterAll, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { randomBytes } from 'node:crypto';
import { get, type IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportRoute } from '../../src/api/export-route.js';
import type { SheetFormat } from '../../src/api/spreadsheet.js';
import { startHttpServer } from '../../src/api/server.js';
import { httpSettings } from '../../src/app/settings/http.js';
import { apiClient, createIssuer } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { usePostgres } from '../support/installation.js';

const TIMEOUT_MS = 200;

const issuer = await createIssuer();
const system = usePostgres();
afterAll(issuer.remove);

function serveExport(format: SheetFormat, rows: () => AsyncIterable<string>) {
  const route = exportRoute({
    name: 'exportText',
    summary: 'For tests',
    permission: 'exports:read',
    path: '/v1/text',
    fileName: `text.${format}`,
    rows,
    columns: { Text: (text) => text },
  });
  const settings = httpSettings({ ...issuer.environment, REWARDS_PORT: '0', REWARDS_SEND_TIMEOUT_MS: `${TIMEOUT_MS}` });
  return startHttpServer({ context: system.context, settings, routes: [route], readiness: () => Promise.resolve({}) });
}

test.each(['csv', 'xlsx'] as const)(
  'a %s export that nobody reads is broken off, and frees the server',
  async (format) => {
    let isReading = true;
    const server = await serveExport(format, async function* () {
      try {
        while (true) yield await sleep(0, randomBytes(16_000).toString('hex'));
      } finally {
        isReading = false;
      }
    });
    const request = get(`${server.url}/v1/text`, { headers: { authorization: `Bearer ${await issuer.token()}` } });
    request.on('error', () => undefined);
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const ending = finished(response).catch((error: unknown) => error);
    expect(response.statusCode).toBe(200);

    await eventually(() => expect(isReading).toBe(false));
    await server.stop();

    response.resume();
    expect(await ending).toMatchObject({ code: 'ECONNRESET' });
  },
);

test('an export whose rows come slowly is not', async () => {
  const server = await serveExport('csv', async function* () {
    for (const row of ['first', 'second']) yield await sleep(3 * TIMEOUT_MS, row);
  });

  const { text } = await apiClient(server.url, await issuer.token()).send('GET', '/v1/text');
  await server.stop();

  expect(text).toBe('\uFEFF"Text"\r\n"first"\r\n"second"\r\n');
});
