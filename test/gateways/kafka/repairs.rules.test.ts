import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, test } from '@jest/globals';
import { wholeBatches } from '../../../src/gateways/kafka/repairs/batches.js';
import '../../../src/gateways/kafka/repairs/index.js';
import { kafkajsModule, requireRepairedVersion } from '../../../src/gateways/kafka/repairs/internals.js';

const { createLogger } = kafkajsModule('loggers') as { createLogger: (options: object) => object };
const logger = createLogger({ level: 0, logCreator: () => () => undefined });

test('the repairs accept the version of kafkajs that the package pins, and no other', () => {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

  expect(() => requireRepairedVersion(dependencies.kafkajs)).not.toThrow();
  expect(() => requireRepairedVersion('2.3.0')).toThrow('kafkajs 2.3.0 is installed');
});

test('records in the format of Kafka 0.10 are refused, and not misread', () => {
  const encode = kafkajsModule('protocol/messageSet') as (set: object) => { buffer: Buffer };
  const { buffer } = encode({ messageVersion: 1, entries: [{ value: 'x'.repeat(100) }] });

  expect(() => [...wholeBatches(buffer)]).toThrow('another record format');
});

test('a consumer that is stopped while it waits to regroup its fetchers leaves its group', async () => {
  type Runner = Record<'start' | 'stop', () => Promise<void>> & { fetch: (nodeId: number) => Promise<unknown> };
  const Runner = kafkajsModule('consumer/runner') as new (options: object) => Runner;
  const answers: (() => void)[] = [];
  const [brokers, events] = [[1, 2, 3], [] as string[]];
  const runner = new Runner({
    logger,
    concurrency: 1,
    instrumentationEmitter: { emit: () => undefined },
    onCrash: (error: Error) => events.push(error.message),
    consumerGroup: {
      ...{ connect: () => undefined, joinAndSync: () => undefined, heartbeat: () => undefined },
      getNodeIds: () => [...brokers],
      fetch: () => new Promise((resolve) => answers.push(() => resolve([]))),
      leave: () => events.push('left'),
    },
  });
  // Fetching without end would leave no turn to the timer that ends a test.
  let fetches = 0;
  const fetch = runner.fetch.bind(runner);
  runner.fetch = (nodeId) => (++fetches > 100 ? Promise.reject(new Error('It fetches without end')) : fetch(nodeId));
  await runner.start();

  brokers.pop();
  answers.shift()!();
  await setImmediate();
  const stopped = runner.stop();
  for (const answer of answers) answer();
  await stopped;

  expect([events, fetches < 100]).toEqual([['left'], true]);
});

describe('a connection', () => {
  type Connection = Record<'connect' | 'disconnect', () => Promise<void>> & { send: (what: object) => Promise<Buffer> };
  const Connection = kafkajsModule('network/connection') as new (options: object) => Connection;
  const Encoder = kafkajsModule('protocol/encoder') as new () => object;
  const question = {
    request: { apiKey: 18, apiVersion: 0, encode: () => new Encoder() },
    response: { decode: (bytes: Buffer) => bytes, parse: (bytes: Buffer) => bytes },
  };
  const server = createServer();
  const sockets: Socket[] = [];
  afterEach(() => {
    for (const socket of sockets.splice(0)) socket.destroy();
    server.removeAllListeners('connection').close();
  });

  /** To a server that answers `whole` to each request, unless `send` does otherwise with that answer. */
  async function connection(send: (socket: Socket, answer: Buffer) => void) {
    server.on('connection', (socket) =>
      socket.on('data', (request: Buffer) =>
        send(socket, Buffer.concat([Buffer.of(0, 0, 0, 9), request.subarray(8, 12), Buffer.from('whole')])),
      ),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const socketFactory = ({ onConnect }: { onConnect: () => void }) =>
      sockets[sockets.push(connect((server.address() as AddressInfo).port, '127.0.0.1', onConnect)) - 1];
    return new Connection({ logger, socketFactory, connectionTimeout: 9000, requestTimeout: 9000 });
  }

  test('forgets an answer that its former socket cut short', async () => {
    let answers = 0;
    const client = await connection((socket, answer) =>
      answers++ === 0 ? socket.end(answer.subarray(0, -2)) : socket.write(answer),
    );
    await client.connect();
    await expect(client.send(question)).rejects.toThrow('Closed connection');
    await client.disconnect();

    await client.connect();

    expect(String(await client.send(question).finally(() => client.disconnect()))).toBe('whole');
  });

  test('opens one socket for callers who connect at once', async () => {
    const client = await connection((socket, answer) => socket.write(answer));

    await Promise.all([client.connect(), client.connect()]);
    await client.disconnect();

    expect(sockets).toHaveLength(1);
  });
});
