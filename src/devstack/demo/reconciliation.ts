import { latestRun } from '../../store/reconciliation/runs.js';
import type { Demo } from './demo.js';
import { signIn } from './session.js';

/** The first scheduled run is a whole period away, and data health would have none to show until then. */
export const reconciliationDemo: Demo = async ({ context, service }) => {
  if (!(await latestRun(context.db))) {
    const operator = await signIn(service.url, service.environment, 'ops-17', null);
    await operator.send('POST', '/v1/reconciliation/runs', {});
  }
  return {};
};
