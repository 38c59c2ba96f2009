import { consoleRoute } from '../api/console/routes.js';
import type { CapabilityFactory } from './capability.js';
import { consoleSettings } from './settings/console.js';

export const consoleCapability: CapabilityFactory = (_context, environment) => ({
  routes: [consoleRoute(consoleSettings(environment))],
});
