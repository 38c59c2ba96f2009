// Keeps a workflow running for each debtor.
import { findLostByDescribing, type FindLost } from '../../gateways/temporal/lost-workflows.js';
import type { Context } from '../../operations/context.js';
import { pagesOf } from '../../operations/pages.js';
import { REPAIRS, type Check, type Finding } from '../../operations/reconciliation/check.js';
import { sweepPages } from '../../operations/sweep.js';
import { collectionWorkflowId } from '../contracts/workflow.js';
import { signalBooksChanged } from '../gateways/workflow.js';
import { collectionFindingText } from '../messages/findings.js';
import { debtorsToFollow, outstandingDebtsOf } from '../store/debts.js';
import { debtorsOwedSignals, deleteSignals, signalsOwedTo } from '../store/signals.js';
import { whyStopped } from './stopped.js';

/** One signal stands for all the changes that were committed before it is sent. Signals wait while letters do. */
export async function sweepSignals({ db, temporal }: Context, stop?: AbortSignal): Promise<void> {
  if (await whyStopped(db)) return;
  const deliver = async (partyId: string): Promise<void> => {
    const ids = await signalsOwedTo(db, partyId);
    if (ids.length === 0) return;
    await signalBooksChanged(temporal, partyId);
    await deleteSignals(db, ids);
  };
  const debtors = pagesOf<string>((after, take) => debtorsOwedSignals(db, after, take));
  return sweepPages(debtors, deliver, stop);
}

export function lostCollectionCheck(
  { db, temporal }: Context,
  findLost: FindLost = findLostByDescribing,
): Check<Finding> {
  async function startWorkflow(partyId: string): Promise<boolean> {
    if (!(await outstandingDebtsOf(db, partyId)).some(({ isCollected }) => isCollected)) return false;
    await signalBooksChanged(temporal, partyId);
    return true;
  }

  return {
    ...REPAIRS,
    name: 'debtor-without-workflow',
    sourceOfTruth: 'debt',
    comparedTarget: String(collectionFindingText.workflows()),
    matchingKey: 'PartyId',
    allowedDrift: 'None',
    correctionCommand: 'signalBooksChanged',
    async *find() {
      const problem = String(collectionFindingText.noWorkflow());
      for await (const ids of pagesOf<string>((after, take) => debtorsToFollow(db, after, take))) {
        const lost = await findLost(temporal, ids, collectionWorkflowId);
        yield lost.map((id) => ({ entityType: 'party', entityId: id, problem, repair: () => startWorkflow(id) }));
      }
    },
  };
}
