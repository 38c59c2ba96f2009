import pLimit from 'p-limit';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MAX_UPLOAD_MIB, type Progress } from '../contracts/command.js';
import { yesOrNo } from '../contracts/primitives.js';
import type { AccessRule } from '../domain/access.js';
import { Refusal } from '../domain/refusal.js';
import { openTemporaryFile, type TemporaryFile } from '../gateways/files/temporary-file.js';
import { requestText } from '../messages/requests.js';
import { answerWithProgress } from './progress.js';
import { SHARED_REFUSALS } from './refusals.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';
import { keepWaitingFor } from './stalls.js';

const MAX_UPLOADS_AT_ONCE = 8;

const dryRunQuery = z.object({ dryRun: yesOrNo.default(false).describe('Says what would happen') });

interface Upload<Query, Response> extends Endpoint<never>, AccessRule {
  query: Query;
  response: Response;
  /** `path` is that of a temporary file, and is good only until this has ended. */
  run: (
    call: Call<never, Query, never> & { path: string; dryRun: boolean; progress: Progress },
  ) => Promise<z.input<Response>>;
}

/** A POST whose body is a file, under any content type. It must be safe to repeat. Its files are read one at a time. */
export function uploadRoute<Query extends z.ZodObject, Response extends z.ZodType>(
  route: Upload<Query, Response>,
): Route {
  const limit = pLimit(1);
  let uploads = 0;
  const add = guardedRoute<never, Query, never>(
    route,
    {
      method: 'POST',
      query: route.query.safeExtend(dryRunQuery.shape),
      response: { 200: route.response },
      shared: SHARED_REFUSALS.writing,
      takesFile: true,
    },
    async (call, request, reply) => {
      if (uploads >= MAX_UPLOADS_AT_ONCE) throw new Refusal('conflict', 'REWARDS_BUSY', requestText.tooManyUploads());
      uploads++;
      let file: TemporaryFile | undefined;
      try {
        file = await openTemporaryFile();
        await receive(request, file);
        const { path } = file;
        const { dryRun } = call.query as z.output<typeof dryRunQuery>;
        return await answerWithProgress(request, reply, 'Reading', (progress) =>
          limit(() => route.run({ ...call, path, dryRun, progress })),
        );
      } finally {
        uploads--;
        // What is unread of a refused file would hold its connection, and keep the server from stopping.
        request.raw.resume();
        await file?.close();
      }
    },
  );
  return (api, context) => {
    void api.register((scope, _options, registered) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('*', (request, _body, done) => {
        const isForm = request.headers['content-type']?.startsWith('multipart/');
        done(isForm ? new Refusal('invalid', 'REWARDS_REQUEST_INVALID', requestText.notAForm()) : null);
      });
      add(scope, context);
      registered();
    });
  };
}

async function receive(request: FastifyRequest, file: TemporaryFile): Promise<void> {
  const declaredBytes = Number(request.headers['content-length'] ?? 0);
  // The request is left open, so that a refusal can still be sent.
  for await (const piece of request.raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if (Math.max(file.size() + piece.length, declaredBytes) > MAX_UPLOAD_MIB * 1024 ** 2)
      throw new Refusal('invalid', 'REWARDS_BODY_TOO_LARGE', requestText.fileTooLarge({ size: MAX_UPLOAD_MIB }));
    keepWaitingFor(request);
    await file.append(piece);
  }
}
