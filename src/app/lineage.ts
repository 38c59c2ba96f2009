import { lineageRoute } from '../api/lineage/routes.js';
import type { Lineage } from '../contracts/lineage.js';
import type { Context } from '../operations/context.js';
import { measureLineage } from '../operations/lineage/status.js';
import type { Capability } from './capability.js';
import type { Environment } from './settings/read.js';
import { reconciliationSettings } from './settings/reconciliation.js';

export function lineagesOf(capabilities: readonly Capability[]): Lineage[] {
  return capabilities.flatMap(({ lineage = [] }) => lineage);
}

export function lineageCapability({ db }: Context, environment: Environment, others: Capability[]): Capability {
  const lineages = lineagesOf(others);
  const everyMs = reconciliationSettings(environment).watchEveryMs;
  return {
    routes: [lineageRoute(lineages)],
    jobs: [{ name: 'measure-lineage', role: 'worker', everyMs, run: () => measureLineage(db, lineages) }],
  };
}
