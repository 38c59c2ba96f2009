import pRetry from 'p-retry';
import { addSearchAttributes, missingSearchAttributes } from '../../gateways/temporal/namespace.js';
import { findingText } from '../../messages/findings.js';
import type { Context } from '../context.js';
import { REPAIRS, type Check } from './check.js';

const UNTIL_PROPAGATED = { retries: 30, factor: 1, minTimeout: 500 };

/** They go with Temporal's database, and no workflow of ours can start without them. So this check comes first. */
export function searchAttributesCheck({ temporal }: Context): Check {
  async function register(): Promise<boolean> {
    const missing = await missingSearchAttributes(temporal);
    if (missing.length === 0) return false;
    await addSearchAttributes(temporal, missing);
    await pRetry(async () => {
      if ((await missingSearchAttributes(temporal)).length > 0) throw new RangeError('Not usable yet');
    }, UNTIL_PROPAGATED);
    return true;
  }

  return {
    ...REPAIRS,
    name: 'missing-search-attributes',
    sourceOfTruth: String(findingText.searchAttributes()),
    comparedTarget: String(findingText.namespace()),
    matchingKey: 'Name',
    allowedDrift: 'None',
    correctionCommand: 'Registers them, as `rewards migrate` does',
    async *find() {
      const missing = await missingSearchAttributes(temporal);
      const namespace = { entityType: 'namespace', entityId: temporal.client.options.namespace };
      yield missing.length > 0
        ? [{ ...namespace, problem: String(findingText.lacks({ names: missing.join(', ') })), repair: register }]
        : [];
    },
  };
}
