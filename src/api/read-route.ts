import type { z } from 'zod';
import type { AccessRule } from '../domain/access.js';
import { guardedRoute, type Call, type Endpoint, type Route } from './route.js';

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
