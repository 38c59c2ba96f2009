import type { SessionView } from '../../contracts/console.js';
import type { Endpoint } from './endpoints.js';

interface Operation {
  /** Null admits anyone who is signed in. */
  permission: NonNullable<SessionView['user']>['permissions'][number] | null;
  /** Whether it also admits a company's users. */
  companies: boolean;
  /** For each field of its body, whether it needs a value. */
  required: Partial<Record<string, boolean>>;
}

export type ApiEndpoint = Extract<Endpoint, `${string} /v1/${string}`>;

/** The build fills it in from the OpenAPI document: see scripts/build-console.js. */
declare const OPERATIONS: Record<ApiEndpoint, Operation>;

export function operationAt(endpoint: ApiEndpoint): Operation {
  return OPERATIONS[endpoint];
}
