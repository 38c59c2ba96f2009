import { whoAmI } from '../api/access.js';
import { payoutOrderRoutes } from '../api/accrual/payout-orders.js';
import { agendaRoute } from '../api/agenda.js';
import { consoleRoute } from '../api/console/routes.js';
import { collectionCapabilities } from '../collection/app/capabilities.js';
import { depositCapability } from '../deposit/app/capability.js';
import { QUEUES } from '../operations/agenda.js';
import type { Context } from '../operations/context.js';
import { forgetOldKeys } from '../operations/idempotency.js';
import { forgetOldSessions } from '../operations/sessions.js';
import { accrualCapability } from './accrual.js';
import { cancellationCapability } from './cancellation.js';
import type { Capability, CapabilityFactory } from './capability.js';
import { companyCapability } from './company.js';
import { compensationCapability } from './compensation.js';
import { lineageCapability, reconciliationCapability, taskQueuesCapability } from './data-health.js';
import { importCapability } from './import.js';
import { ledgerCapability } from './ledger.js';
import { recoveryCapability } from './recovery.js';
import { consoleSettings } from './settings/console.js';
import type { Environment } from './settings/read.js';
import { inMode } from './shadow.js';

const consoleCapability: CapabilityFactory = ({ db }, environment) => ({
  routes: [consoleRoute(consoleSettings(environment))],
  jobs: [{ name: 'forget-sessions', role: 'api', everyMs: 600_000, run: () => forgetOldSessions(db, new Date()) }],
});

const accessCapability: CapabilityFactory = (context) => ({
  routes: [whoAmI],
  jobs: [
    { name: 'forget-idempotency-keys', role: 'api', everyMs: 600_000, run: () => forgetOldKeys(context, new Date()) },
  ],
});

export function capabilitiesOf(context: Context, environment: Environment): Capability[] {
  const factories = [
    accessCapability,
    accrualCapability,
    cancellationCapability,
    ...collectionCapabilities,
    companyCapability,
    compensationCapability,
    consoleCapability,
    depositCapability,
    importCapability,
    ledgerCapability,
  ];
  const capabilities = inMode(context, environment, (given) => factories.map((factory) => factory(context, given)));
  const handlers = capabilities.flatMap((capability) => capability.handlers ?? []);
  return [
    ...capabilities,
    { routes: payoutOrderRoutes(handlers) },
    { routes: [agendaRoute([...QUEUES, ...capabilities.flatMap(({ queues = [] }) => queues)])] },
    recoveryCapability(context, environment, handlers),
    lineageCapability(context, environment, capabilities),
    reconciliationCapability(context, environment, capabilities),
    taskQueuesCapability(context, environment, capabilities),
  ];
}

export function topicsOf(capabilities: readonly Capability[]): string[] {
  return capabilities.flatMap(({ handlers = [], writes = [] }) => [
    ...handlers.flatMap(({ topic, deadLetterTopic }) => [topic, deadLetterTopic]),
    ...writes,
  ]);
}
