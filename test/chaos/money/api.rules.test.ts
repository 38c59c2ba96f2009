import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { createApi } from './api.js';

type Step = 'cut' | [status: number, body: object];

const TOKENS = { proposer: 'a', approver: 'b', 'other-approver': 'c' };
const CREATED: Step = [201, { result: { id: 'made' } }];

let server: Server;
afterEach(() => void server.close().closeAllConnections());

/** The last step is given again and again. */
async function serving(steps: Step[], patienceMs = 60_000) {
  const keys: unknown[] = [];
  server = createServer((request, response) => {
    const step = steps[keys.push(request.headers['idempotency-key']) - 1] ?? steps.at(-1)!;
    if (step === 'cut') request.socket.destroy();
    else response.writeHead(step[0]).end(JSON.stringify(step[1]));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { keys, api: createApi(() => [url], TOKENS, patienceMs) };
}

test('a write goes on under one key through a lost answer, a failure and a busy deal', async () => {
  const { api, keys } = await serving(['cut', [500, {}], [503, { code: 'REWARDS_DEAL_BUSY' }], CREATED]);

  expect(await api.write({ path: '/payments' })).toMatchObject({ answer: 'acknowledged', retried: true });
  expect(keys).toEqual(Array(4).fill(keys[0]));
  expect(keys[0]).toEqual(expect.any(String));
});

test('a refusal is final', async () => {
  const { api } = await serving([[409, { code: 'REWARDS_EXCEEDS_DUE' }], CREATED]);
  expect(await api.write({ path: '/refunds' })).toMatchObject({ answer: 'REWARDS_EXCEEDS_DUE', retried: false });
});

test('a write that only ever fails is unfinished', async () => {
  const { api } = await serving([[500, { code: 'REWARDS_INTERNAL_ERROR' }]], 0);
  await expect(api.write({ path: '/payments' })).rejects.toThrow('The write to /payments came to no end');
});
