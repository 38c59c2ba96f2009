import type { FastifyReply } from 'fastify';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import pLimit from 'p-limit';
import { DIGEST_HEADER, digestHeader } from '../contracts/command.js';
import { invalidRequest, Refusal } from '../domain/refusal.js';
import { openTemporaryFile, type TemporaryFile } from '../gateways/files/temporary-file.js';
import { requestText } from '../messages/requests.js';
import type { Context } from '../operations/context.js';
import type { Books } from '../operations/ledger/reports.js';
import { inSnapshot } from '../store/database.js';
import { log } from '../telemetry/log.js';

/** Reads only through the snapshot that it is given. */
type Content = (snapshot: Books) => Promise<AsyncIterable<Uint8Array> | Iterable<Uint8Array>>;

/** Each holds a connection to the database. */
const MAX_WRITTEN_AT_ONCE = 4;
/** Each holds a file. */
const MAX_OPEN = 64;
/** A command waits for 10. */
const MAX_MINUTES = 9;
const LAST_STATEMENT_MS = 60_000;

const inTurn = pLimit(MAX_WRITTEN_AT_ONCE);
let open = 0;

/**
 * Writes the whole file from one snapshot, and only then sends it. So a failure is answered as a problem, a slow reader
 * holds no snapshot, and the length tells a cut file from a whole one: over HTTP/1.0, which nginx speaks, nothing else does.
 */
export async function sendExport(
  { db, timeZone }: Context,
  reply: FastifyReply,
  headers: Record<string, string>,
  content: Content,
): Promise<FastifyReply> {
  if (open >= MAX_OPEN) throw new Refusal('conflict', 'REWARDS_BUSY', requestText.tooManyExports());
  open++;
  let file: TemporaryFile | undefined;
  try {
    const opened = (file = await openTemporaryFile());
    const isWanted = (): boolean => !reply.raw.destroyed;
    const write = (): Promise<string> =>
      inSnapshot(
        db,
        async (tx) => fill(opened, await content({ db: tx, timeZone }), isWanted),
        MAX_MINUTES * 60_000 + LAST_STATEMENT_MS,
      );
    const digest = await inTurn(() => (isWanted() ? write() : ''));
    const body = isWanted() ? file.stream() : undefined;
    if (body) {
      void reply.headers({ ...headers, 'content-length': file.size(), [DIGEST_HEADER]: digest }).send(body);
      await once(reply.raw, 'close');
    }
    // A caller who has the last byte may hang up before the answer is marked as finished.
    if (body?.bytesRead !== file.size()) log.warn({ RequestId: reply.request.id }, 'export-broken-off');
  } finally {
    open--;
    await file?.close();
  }
  return reply.hijack();
}

/** Returns the digest. It stops early for a caller who has gone. */
async function fill(
  file: TemporaryFile,
  pieces: Awaited<ReturnType<Content>>,
  isWanted: () => boolean,
): Promise<string> {
  const deadline = Date.now() + MAX_MINUTES * 60_000;
  const hash = createHash('sha256');
  for await (const piece of pieces) {
    if (!isWanted()) break;
    if (Date.now() > deadline) throw invalidRequest(requestText.exportTooSlow({ minutes: MAX_MINUTES }));
    hash.update(piece);
    await file.append(piece);
  }
  return digestHeader(hash.digest('base64'));
}
