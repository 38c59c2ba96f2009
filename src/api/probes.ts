import type { FastifyInstance } from 'fastify';
import { registry } from '../telemetry/metrics.js';

/** Says, for each thing that the process needs, whether it is up. */
export type Readiness = () => Promise<Record<string, boolean>>;

/** What every role serves to its supervisor. None of it needs a token, and none of it counts against a rate limit. */
export function addProbes(server: FastifyInstance, readiness: Readiness): void {
  server.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));

  server.get('/healthz', () => ({ status: 'alive' }));

  server.get('/readyz', async (_request, reply) => {
    const checks = await readiness();
    const down = Object.keys(checks).filter((name) => !checks[name]);
    return down.length === 0 ? { status: 'ready', down } : reply.code(503).send({ status: 'not-ready', down });
  });
}
