import type { IncomingHttpHeaders } from 'node:http';
// Adds OpenAPI's fields, such as `security`, to the type of Fastify's schemas.
import type {} from '@fastify/swagger';
import { z } from 'zod';
import { nameSchemas } from '../contracts/schema-names.js';
import { Refusal } from '../domain/refusal.js';
import { accessText } from '../messages/access.js';
import type { Context } from '../operations/context.js';
import { parseJson } from './input.js';
import { SHARED_REFUSALS } from './refusals.js';
import { describeEndpoint, type Endpoint, type Route } from './route.js';

interface Callback<Params, Body> extends Endpoint<Params> {
  body: Body;
  /** Sees the path and the body exactly as they came. Nothing is parsed unless it agrees. */
  isSigned: (request: {
    params: Partial<Record<string, string>>;
    headers: IncomingHttpHeaders;
    bytes: Buffer;
  }) => boolean;
  receive: (call: { context: Context; params: z.output<Params>; body: z.output<Body> }) => Promise<void>;
}

const acknowledgement = z.object({ received: z.literal(true) });
nameSchemas({ acknowledgement });

/** A POST from another system, which proves itself with a signature in place of a token. */
export function callbackRoute<Params extends z.ZodObject, Body extends z.ZodType>(
  route: Callback<Params, Body>,
): Route {
  const shared = [...SHARED_REFUSALS.withSignature, ...SHARED_REFUSALS.writing, ...SHARED_REFUSALS.withBody];
  return (api, context) => {
    void api.register((scope, _options, registered) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, bytes, done) =>
        done(null, bytes),
      );
      scope.post<{ Params: Record<string, string> }>(route.path, {
        schema: {
          ...describeEndpoint(route, { response: { 200: acknowledgement }, shared }),
          security: [],
          body: route.body,
        },
        preValidation: (request, _reply, done) => {
          const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
          if (!route.isSigned({ params: request.params, headers: request.headers, bytes }))
            throw new Refusal('forbidden', 'REWARDS_SIGNATURE_INVALID', accessText.badSignature());
          request.body = parseJson(bytes);
          done();
        },
        handler: async ({ params, body }) => {
          await route.receive({ context, params: params as z.output<Params>, body: body as z.output<Body> });
          return { received: true };
        },
      });
      registered();
    });
  };
}
