import { beforeAll, expect, test } from '@jest/globals';
import { systemActor, type Actor } from '../../src/domain/audit.js';
import { sweepRequests, writeRequest } from '../../src/operations/cancellation/requests.js';
import { retryTask } from '../../src/operations/compensation/resolve.js';
import { failedRequestCheck, strandedAccrualCheck } from '../../src/operations/reconciliation/deal-checks.js';
import { reconcile } from '../../src/operations/reconciliation/run.js';
import { cancelledDeal, commitCancel } from '../compensation/cases.js';
import { commission, deal, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { OPERATOR, useSystem } from '../support/system.js';

const system = useSystem({ serve: false });
// No sweep and no reconciliation but those below.
beforeAll(() => system.serve({ REWARDS_SWEEP_MS: '3600000' }, ['--role', 'ingest']));

const sweep = () => sweepRequests(system.context, new Date(Date.now() + 60_000), new AbortController().signal);
const requestsOf = (dealId: string) =>
  system.sql('SELECT failure FROM cancellation_request WHERE deal_id = $1', [dealId]);
const workflowOf = (dealId: string) => system.context.temporal.client.workflow.getHandle(dealId);
const failed = [{ failure: expect.stringContaining('REWARDS_STEP_FAILED') }];

function run(actor: Actor, dryRun = false) {
  const { context } = system;
  return reconcile(context, [strandedAccrualCheck(context), failedRequestCheck(context)], { actor, dryRun });
}

async function requested(status?: string) {
  const given = deal({ commission: commission(status) });
  await system.load(given);
  await system.perform((work) => writeRequest(work, { dealId: given.dealId, trigger: 'late-accrual', branch: null }));
  return given;
}

/** Its run fails for good until the deal is known to be cancelled. */
async function failing(status?: string) {
  const { dealId } = await requested(status);
  // A sweep gives up on a run that is slow, and the next one waits again.
  await eventually(sweep);
  expect(await requestsOf(dealId)).toEqual(failed);
  return dealId;
}

const markCancelled = (dealId: string) =>
  system.sql('INSERT INTO cancellation_marker VALUES ($1, $2, now(), NULL, now())', [dealId, DEVELOPER]);

test('a request that fails for good leaves the sweep, and is reported until a person reconciles', async () => {
  const dealId = await failing();
  const { runId } = await workflowOf(dealId).describe();
  await markCancelled(dealId);

  for (const report of [await run(systemActor('reconciliation')), await run(OPERATOR, true)]) {
    expect(report).toMatchObject({
      status: 'NeedsAttention',
      findings: [
        { entityId: dealId, problem: expect.stringContaining('REWARDS_STEP_FAILED'), nextStep: expect.any(String) },
      ],
    });
  }
  await sweep();
  expect(await workflowOf(dealId).describe()).toMatchObject({ runId });
  expect(await requestsOf(dealId)).toEqual(failed);

  expect((await run(OPERATOR)).findings).toMatchObject([{ entityId: dealId, outcome: 'Repaired' }]);
  await eventually(async () => expect((await system.story(dealId)).commission?.status).toBe('Cancelled'));
  expect(await requestsOf(dealId)).toEqual([]);
});

test("a retry of the deal's task gives it back to the sweep", async () => {
  const dealId = await failing('Paid');
  await commitCancel(system, dealId);
  await system.perform((work) => retryTask(work, { dealId, branch: 'commission' }));
  await eventually(sweep);
  expect(await requestsOf(dealId)).toEqual([]);
});

test('one whose run is terminated stays with the sweep', async () => {
  const given = await requested();
  const { dealId } = given;
  await markCancelled(dealId);
  await system.sql(
    `ALTER TABLE commission_accrual ADD CONSTRAINT broken CHECK (id <> '${given.commission.id}' OR status <> 'Cancelled')`,
  );
  await eventually(async () => {
    const ended = sweep().catch((error: unknown) => error);
    await eventually(() => workflowOf(dealId).terminate());
    expect(await ended).toMatchObject({ code: 'REWARDS_WORKFLOW_TERMINATED' });
  });
  expect(await requestsOf(dealId)).toEqual([{ failure: null }]);

  await system.sql('ALTER TABLE commission_accrual DROP CONSTRAINT broken');
  await eventually(sweep);
  expect((await system.story(dealId)).commission?.status).toBe('Cancelled');
});

test('the command says so when its retry fails for good', async () => {
  const { dealId } = await cancelledDeal(system, { commission: commission('Paid') });
  // The deal's cancellation is lost as the retry commits, so its run finds none.
  await system.sql(`
    CREATE FUNCTION lose_marker() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN DELETE FROM cancellation_marker WHERE deal_id = NEW.deal_id; RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER lose_marker AFTER INSERT ON cancellation_request
      INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION lose_marker()`);

  expect((await system.rewards(['tasks', 'retry', dealId])).stdout).toContain(
    'the retry failed, and is not tried again (REWARDS_STEP_FAILED',
  );
});
