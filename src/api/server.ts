import helmet from '@fastify/helmet';
import { fastify, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { asyncApiDocument } from '../contracts/asyncapi/document.js';
import { Refusal } from '../domain/refusal.js';
import { tokenVerifier, type AccessSettings } from '../gateways/access-tokens.js';
import type { Context } from '../operations/context.js';
import { unlessSignedOut } from '../operations/sessions.js';
import { requestText } from '../messages/requests.js';
import { log } from '../telemetry/log.js';
import { httpDuration, registry } from '../telemetry/metrics.js';
import { identifyCallers } from './authentication.js';
import { MAX_BODY_BYTES, useContracts } from './input.js';
import { describeApi } from './openapi.js';
import { sendProblem } from './problems.js';
import { wordAnswers } from './reader.js';
import type { Route } from './route.js';
import { dropStalledReaders, dropStalledSenders } from './stalls.js';

export interface HttpSettings {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** For each caller, in each process. */
  requestsPerMinute: number;
  /** How long the headers may take, and then the body, or each next piece of an upload. */
  receiveTimeoutMs: number;
  /** How long a caller may take nothing of an answer. */
  sendTimeoutMs: number;
  access: AccessSettings | undefined;
}

export interface HttpServerOptions {
  context: Context;
  settings: HttpSettings;
  /** With none, only the probes are served. */
  routes: Route[];
  readiness: Readiness;
  /** While this says so, the routes are refused: the database may still lack a migration. */
  isStarting?: () => boolean;
}

type ApiOptions = Omit<HttpServerOptions, 'readiness'>;

export interface HttpServer {
  url: string;
  /** Lets requests in progress finish. */
  stop: () => Promise<void>;
}

const CHECK_HEADERS_EVERY_MS = 1000;

export async function startHttpServer(options: HttpServerOptions): Promise<HttpServer> {
  const { receiveTimeoutMs } = options.settings;
  const server = fastify({
    bodyLimit: MAX_BODY_BYTES,
    // Node's own limit on a whole request would cut an upload that is slow but steady.
    requestTimeout: 0,
    http: { headersTimeout: receiveTimeoutMs, requestTimeout: 0, connectionsCheckingInterval: CHECK_HEADERS_EVERY_MS },
    genReqId: () => randomUUID(),
    frameworkErrors: sendProblem,
  });
  wordAnswers(server, options.context.timeZone);
  server.setErrorHandler(sendProblem);
  server.setNotFoundHandler(() => {
    throw new Refusal('not-found', 'REWARDS_NO_SUCH_ROUTE', requestText.noSuchRoute());
  });
  dropStalledSenders(server, receiveTimeoutMs);
  // Closing ends only the connections that are idle at that moment, and waits for the others to time out.
  server.addHook('onResponse', (request, _reply, done) => {
    if (!server.server.listening) request.raw.socket.destroySoon();
    done();
  });
  addProbes(server, options.readiness);
  if (options.routes.length > 0) await server.register((api) => addApi(api, options));

  const url = await server.listen({ host: options.settings.host, port: options.settings.port });
  return { url, stop: () => server.close() };
}

/** What a server with these routes would serve at `/openapi.json`. It listens on nothing. */
export async function openApiDocument(options: ApiOptions): Promise<object> {
  const server = fastify();
  await addApi(server, options);
  await server.ready();
  return server.swagger();
}

async function addApi(api: FastifyInstance, { context, settings, routes, isStarting }: ApiOptions): Promise<void> {
  await api.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
        objectSrc: ["'none'"],
        // With this, the browser refuses to turn any string into markup.
        requireTrustedTypesFor: ["'script'"],
      },
    },
  });
  api.addHook('onRequest', (_request, _reply, done) => {
    done(isStarting?.() ? new Refusal('conflict', 'REWARDS_NOT_PREPARED', requestText.starting()) : undefined);
  });
  dropStalledReaders(api, settings.sendTimeoutMs);
  useContracts(api);
  await identifyCallers(api, unlessSignedOut(context.db, tokenVerifier(settings.access)), settings.requestsPerMinute);
  await describeApi(api);
  let contracts: object | undefined;
  api.get('/asyncapi.json', () => (contracts ??= asyncApiDocument(context.topics)));
  api.addHook('onResponse', (request, reply, done) => {
    observe(request, reply);
    done();
  });
  for (const route of routes) route(api, context);
}

/** Names the route's pattern, never the URL, which can hold what someone searched for. */
function observe({ id, method, routeOptions }: FastifyRequest, { statusCode, elapsedTime }: FastifyReply): void {
  const labels = { method, route: routeOptions.url ?? '', status: statusCode };
  httpDuration.observe(labels, elapsedTime);
  log.debug({ RequestId: id, ...labels, DurationMs: Math.round(elapsedTime) }, 'request-answered');
}

/** Says, for each thing that the process needs, whether it is up. In place of false, it may give the cause. */
export type Readiness = () => Promise<Record<string, boolean | string>>;

/** What every role serves to its supervisor. None of it needs a token, and none of it counts against a rate limit. */
function addProbes(server: FastifyInstance, readiness: Readiness): void {
  server.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));

  server.get('/healthz', () => ({ status: 'alive' }));

  server.get('/readyz', async (_request, reply) => {
    const failed = Object.entries(await readiness()).filter(([, answer]) => answer !== true);
    const down = failed.map(([name]) => name);
    if (down.length === 0) return { status: 'ready', down };
    const causes = Object.fromEntries(failed.filter(([, answer]) => answer !== false));
    return reply.code(503).send({ status: 'not-ready', down, causes });
  });
}
