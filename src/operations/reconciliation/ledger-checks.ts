import { Refusal } from '../../domain/refusal.js';
import { findLostByDescribing, type FindLost } from '../../gateways/temporal/lost-workflows.js';
import { ensurePlanWorkflow, planWorkflowId } from '../../gateways/temporal/repayment-plan.js';
import { findingText } from '../../messages/findings.js';
import { plansToFollow } from '../../store/ledger/plans.js';
import type { Context } from '../context.js';
import { debtOfPlan } from '../ledger/plans.js';
import { verifyLedger } from '../ledger/verify.js';
import { pagesOf } from '../pages.js';
import { REPAIRS, type Check, type Finding } from './check.js';

export function ledgerCheck({ db }: Context): Check {
  // The service cannot cause a difference, so no command of its own may paper over one.
  const repair = (): Promise<boolean> =>
    Promise.reject(new Refusal('conflict', 'REWARDS_LEDGER_DIFFERS', findingText.tablesChanged()));
  return {
    ...REPAIRS,
    name: 'ledger-differs',
    sourceOfTruth: 'ledger_entry',
    comparedTarget: String(findingText.ledgerTables()),
    matchingKey: 'The ID of the debt, credit, adjustment or month',
    allowedDrift: 'None',
    correctionCommand: 'None: a person finds the cause',
    async *find() {
      for await (const differences of verifyLedger(db)) yield differences.map((found) => ({ ...found, repair }));
    },
  };
}

export function lostPlanCheck({ db, temporal }: Context, findLost: FindLost = findLostByDescribing): Check<Finding> {
  async function startWorkflow(id: string): Promise<boolean> {
    await ensurePlanWorkflow(temporal, id, (await debtOfPlan(db, id)).dealId);
    return true;
  }

  return {
    ...REPAIRS,
    name: 'plan-without-workflow',
    sourceOfTruth: 'repayment_plan',
    comparedTarget: String(findingText.planWorkflows()),
    matchingKey: 'PlanId',
    allowedDrift: 'None',
    correctionCommand: 'ensurePlanWorkflow',
    async *find() {
      const problem = String(findingText.planWithoutWorkflow());
      for await (const ids of pagesOf<string>((after, take) => plansToFollow(db, after, take))) {
        const lost = await findLost(temporal, ids, planWorkflowId);
        yield lost.map((id) => ({ entityType: 'plan', entityId: id, problem, repair: () => startWorkflow(id) }));
      }
    },
  };
}
