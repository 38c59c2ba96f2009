import type { FastifyInstance } from 'fastify';
import type { Context } from '../operations/context.js';

/** Adds one endpoint to the API. */
export type Route = (api: FastifyInstance, context: Context) => void;
