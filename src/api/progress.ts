import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PROGRESS_TYPE, type Progress } from '../contracts/command.js';
import type { ProgressLine } from '../contracts/http.js';
import { problemOf } from './problems.js';
import { wordAnswer } from './reader.js';

/** Gives the work's answer. A caller that accepts progress gets that first, and then also a failure as a line. */
export async function answerWithProgress(
  request: FastifyRequest,
  reply: FastifyReply,
  firstPhase: string,
  work: (progress: Progress, watcherLeft?: AbortSignal) => Promise<unknown>,
): Promise<unknown> {
  if (request.headers.accept !== PROGRESS_TYPE) return work(() => undefined);
  const lines = new PassThrough();
  const left = new AbortController();
  if (reply.raw.destroyed) left.abort();
  else reply.raw.once('close', () => left.abort());
  let last = '';
  function write(line: ProgressLine): void {
    const text = `${JSON.stringify(line)}\n`;
    if (text !== last) lines.write((last = text));
  }
  // The header keeps nginx from holding the lines back.
  void reply.type(PROGRESS_TYPE).header('x-accel-buffering', 'no').send(lines);
  write({ phase: firstPhase, done: 0 });
  try {
    const answer = await work((phase, done) => write({ phase, done: Math.floor(done * 100) / 100 }), left.signal);
    write({ answer: wordAnswer(request, reply, answer) });
  } catch (error) {
    const problem = problemOf(error, request);
    // The caller has had its 200. The metrics count the request under this.
    if (reply.raw.headersSent) reply.raw.statusCode = problem.status;
    write({ problem });
  }
  lines.end();
  if (!left.signal.aborted) await once(left.signal, 'abort');
  // A reply is awaited when it is returned, and one whose caller has hung up settles only if it is hijacked.
  return reply.hijack();
}
