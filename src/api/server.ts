import { fastify } from 'fastify';
import type { Context } from '../operations/context.js';
import { addProbes, type Readiness } from './probes.js';
import type { Route } from './route.js';

export interface HttpSettings {
  host: string;
  /** 0 takes any free port. */
  port: number;
}

export interface HttpServerOptions {
  context: Context;
  settings: HttpSettings;
  /** With none, only the probes are served. */
  routes: Route[];
  readiness: Readiness;
}

export interface HttpServer {
  url: string;
  /** Lets requests in progress finish. */
  stop: () => Promise<void>;
}

export async function startHttpServer({
  context,
  settings,
  routes,
  readiness,
}: HttpServerOptions): Promise<HttpServer> {
  const server = fastify();
  addProbes(server, readiness);
  for (const route of routes) route(server, context);
  const url = await server.listen({ host: settings.host, port: settings.port });
  return { url, stop: () => server.close() };
}
