import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { MAX_BODY_BYTES, MAX_NESTING } from './input.js';

/** Serves `/openapi.json`, which describes the `/v1` routes that are added after this call. */
export async function describeApi(api: FastifyInstance): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'pin-rewards',
        version: '1',
        description: `Bodies are JSON in UTF-8, of at most ${MAX_BODY_BYTES} bytes and ${MAX_NESTING} levels.`,
      },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
    },
    transform: (route) =>
      route.url.startsWith('/v1/') ? jsonSchemaTransform(route) : { url: route.url, schema: { hide: true } },
    transformObject: jsonSchemaTransformObject,
  });
  api.get('/openapi.json', () => api.swagger());
}
