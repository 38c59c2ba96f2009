import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';
import { log } from '../telemetry/log.js';
import { sendProblem } from './problems.js';

// A caller that has stopped sending or reading holds a file or memory, and keeps the server from stopping.

const bodyTimers = new WeakMap<FastifyRequest, NodeJS.Timeout>();

/** Refuses a request whose body has not come in time. */
export function dropStalledSenders(server: FastifyInstance, timeoutMs: number): void {
  server.addHook('onRequest', (request, reply, done) => {
    const timer = setTimeout(() => {
      if (request.raw.complete) return;
      if (reply.sent) return void request.raw.destroy();
      const message = requestText.stalled({ seconds: timeoutMs / 1000 });
      reply.header('connection', 'close').raw.once('close', () => request.raw.destroy());
      sendProblem(new Refusal('invalid', 'REWARDS_BODY_STALLED', message), request, reply);
    }, timeoutMs).unref();
    bodyTimers.set(request, timer);
    request.raw.once('close', () => clearTimeout(timer));
    done();
  });
}

/** Starts the wait for the body anew. An upload calls it for each piece, and so may take any time in all. */
export function keepWaitingFor(request: FastifyRequest): void {
  bodyTimers.get(request)?.refresh();
}

/** Ends an answer whose reader has taken nothing for the whole time. */
export function dropStalledReaders(api: FastifyInstance, timeoutMs: number): void {
  api.addHook('onRequest', (request, { raw: response }, done) => {
    async function watch(): Promise<void> {
      const before = await unsentOf(response);
      // With nothing to send, the wait is ours. The next write starts the timer again.
      if (before === undefined) return;
      await sleep(timeoutMs, undefined, { ref: false });
      if (before !== (await unsentOf(response))) return void response.socket?.setTimeout(timeoutMs / 2);
      log.warn({ RequestId: request.id, route: request.routeOptions.url }, 'reader-stalled');
      response.socket?.resetAndDestroy();
    }
    response.setTimeout(timeoutMs / 2, () => void watch());
    done();
  });
}

/** A value that changes whenever the reader takes something. Undefined if nothing waits for it. */
export async function unsentOf({ socket }: ServerResponse): Promise<string | undefined> {
  if (!socket?.writableLength || socket.destroyed) return undefined;
  return `${socket.bytesWritten} ${socket.writableLength} ${await queuedInKernel(socket)}`;
}

/**
 * The kernel buffers megabytes, and lets Node write again only when a third of them has gone, so to Node a slow reader
 * looks stalled. Linux tells what it still holds. Where nothing does, Node's own view decides.
 */
async function queuedInKernel({ localPort = 0, remotePort = 0, remoteFamily }: Socket): Promise<string> {
  const table = await readFile(`/proc/net/tcp${remoteFamily === 'IPv6' ? '6' : ''}`, 'latin1').catch(() => '');
  const hex = (port: number): string => port.toString(16).toUpperCase().padStart(4, '0');
  return table.match(new RegExp(`:${hex(localPort)} \\w+:${hex(remotePort)} \\w+ \\w+`, 'g'))?.join() ?? '';
}
