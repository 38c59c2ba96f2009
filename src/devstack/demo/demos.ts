import { mailDemo } from '../../collection/devstack/mail-demo.js';
import { depositDemo } from '../../deposit/devstack/demo.js';
import { latestRun } from '../../store/reconciliation/runs.js';
import { backlogDemo } from './backlog.js';
import { cancellationDemo } from './cancellation.js';
import { companyDemo } from './company.js';
import type { Demo } from './demo.js';
import { ledgerDemo } from './ledger.js';
import { partiesDemo } from './parties.js';
import { signIn } from './session.js';

/** The first scheduled run is a whole period away, and data health would have none to show until then. */
const reconciliationDemo: Demo = async ({ context, service }) => {
  if (!(await latestRun(context.db))) {
    const operator = await signIn(service.url, service.environment, 'ops-17', null);
    await operator.send('POST', '/v1/reconciliation/runs', {});
  }
  return {};
};

/** In the order in which they run. */
export const DEMOS: Demo[] = [
  companyDemo,
  partiesDemo,
  cancellationDemo,
  backlogDemo,
  mailDemo,
  ledgerDemo,
  depositDemo,
  reconciliationDemo,
];
