import type { LocalService } from './local-service.js';
import type { Stack } from './stack.js';

/** Where to look at the running system, by name. */
export function linksOf(stack: Stack, { url }: LocalService): Record<string, string> {
  return {
    Console: url,
    'Temporal Web UI': `${stack.temporalUiUrl}/namespaces/default/workflows`,
    'HTTP API': `${url}/openapi.json`,
    Metrics: `${url}/metrics`,
  };
}
