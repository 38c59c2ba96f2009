// Adds OpenAPI's fields to FastifySchema.
import type {} from '@fastify/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { COMMAND_AGENT, type CommandDeclaration } from '../contracts/command.js';
import { problem } from '../contracts/http.js';
import { lineageHeaders } from '../contracts/lineage-headers.js';
import type { Lineage } from '../contracts/lineage.js';
import { actorOf, requireAccess, type AccessRule, type Principal } from '../domain/access.js';
import type { Actor } from '../domain/audit.js';
import type { Reader } from '../language/phrase.js';
import type { Context } from '../operations/context.js';
import { freshnessOfLineage } from '../operations/lineage.js';
import { inSpan } from '../telemetry/tracing.js';
import { signedIn } from './authentication.js';
import { PROBLEM_TYPE } from './problems.js';
import { readerOf } from './reader.js';
import { replaceReferences } from './references.js';
import { SHARED_REFUSALS, type Refused } from './refusals.js';

/** Adds an endpoint to the API. Make one with `readRoute`, `exportRoute`, `writeRoute`, `actionRoute` or `callbackRoute`. */
export type Route = (api: FastifyInstance, context: Context) => void;

export interface Endpoint<Params> {
  /** The OpenAPI operation ID: `listTasks`. */
  name: string;
  summary: string;
  path: `/v1/${string}`;
  params?: Params;
  /** The codes that are particular to it. `SHARED_REFUSALS` are added. */
  refuses?: readonly Refused[];
  /** Of a report or an export, whose headers then say how fresh it is. */
  lineage?: Lineage;
  command?: CommandDeclaration;
}

/** What a handler is given. Every part has passed its schema. */
export interface Call<Params, Query, Body> {
  context: Context;
  principal: Principal;
  actor: Actor;
  /** For a file. An answer in JSON holds phrases, and is worded on its way out. */
  reader: Reader | undefined;
  params: z.output<Params>;
  query: z.output<Query>;
  body: z.output<Body>;
}

interface Wire {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  query: z.ZodObject | undefined;
  headers?: z.ZodObject;
  body?: z.ZodType;
  response: Record<number, unknown>;
  /** What all routes of this sort refuse with. */
  shared?: readonly Refused[];
  /** Its body is a file, which the handler reads for itself. */
  takesFile?: boolean;
}

export function describeEndpoint(
  endpoint: Endpoint<z.ZodObject>,
  { response, shared = [] }: Pick<Wire, 'response' | 'shared'>,
): FastifySchema {
  return {
    operationId: endpoint.name,
    summary: endpoint.summary,
    tags: endpoint.path.split('/').slice(2, 3),
    ...(endpoint.params && { params: endpoint.params }),
    response: { ...response, default: { description: 'A problem', content: { [PROBLEM_TYPE]: { schema: problem } } } },
    refusals: [...SHARED_REFUSALS.always, ...shared, ...(endpoint.refuses ?? [])],
  };
}

function refusalsOfGuards({ permission, companies }: AccessRule, method: Wire['method']): Refused[] {
  const { withToken, withPermission, forPlatform, withBody, withCookie } = SHARED_REFUSALS;
  return [
    ...withToken,
    ...(permission === null ? [] : withPermission),
    ...(companies ? [] : forPlatform),
    ...(method === 'GET' ? [] : [...withBody, ...withCookie]),
  ];
}

/** What every route behind a token shares. Access is checked before the body is read. */
export function guardedRoute<Params, Query, Body>(
  endpoint: Endpoint<z.ZodObject> & AccessRule,
  { method, query = z.object({}), headers, body, response, shared = [], takesFile }: Wire,
  handle: (call: Call<Params, Query, Body>, request: FastifyRequest, reply: FastifyReply) => Promise<unknown>,
): Route {
  const { lineage, command } = endpoint;
  const inputs = { path: endpoint.params, query, body };
  const schema = {
    ...describeEndpoint(endpoint, { response, shared: [...refusalsOfGuards(endpoint, method), ...shared] }),
    security: [{ bearer: [] }],
    'x-permission': endpoint.permission,
    'x-companies': endpoint.companies ?? false,
    ...(lineage && { 'x-lineage': lineage.lineageId }),
    ...(command && { 'x-command': command }),
    // Unknown names are refused: a misspelt `dryRun` or `amount` must not quietly do something else.
    querystring: query.strict(),
    ...(body && { body: body instanceof z.ZodObject ? body.strict() : body }),
    ...(headers && { headers }),
    ...(takesFile && { takesFile }),
  };
  return (api, context) => {
    api.route({
      method,
      url: endpoint.path,
      schema,
      onRequest: (request, reply, done) => {
        reply.header('cache-control', 'no-store');
        requireAccess(signedIn(request), endpoint);
        done();
      },
      handler: (request, reply) => {
        const { params, query, body } = request;
        const principal = signedIn(request);
        const actor = actorOf(principal, request.headers['user-agent'] === COMMAND_AGENT ? 'cli' : 'api');
        const call = { context, principal, actor, reader: readerOf(request), params, query, body } as Call<
          Params,
          Query,
          Body
        >;
        const traceparent = request.headers.traceparent?.toString();
        return inSpan(`${method} ${endpoint.path}`, { traceparent }, async () => {
          await replaceReferences(context.db, principal, inputs, { path: params, query, body });
          if (lineage) reply.headers(lineageHeaders(lineage.lineageId, await freshnessOfLineage(context.db, lineage)));
          return handle(call, request, reply);
        });
      },
    });
  };
}

interface Read<Params, Query, Response> extends Endpoint<Params>, AccessRule {
  query?: Query;
  response: Response;
  read: (call: Call<Params, Query, never>) => Promise<z.input<Response>>;
}

export function readRoute<Params extends z.ZodObject, Query extends z.ZodObject, Response extends z.ZodType>(
  route: Read<Params, Query, Response>,
): Route {
  return guardedRoute(route, { method: 'GET', query: route.query, response: { 200: route.response } }, route.read);
}
