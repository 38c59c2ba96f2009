import type { Context } from '../../operations/context.js';
import { pagesOf } from '../../operations/pages.js';
import { REPAIRS_NOTHING, type Check, type Finding, type Unjudged } from '../../operations/reconciliation/check.js';
import { isBeingRouted, startRouting } from '../gateways/routing-workflow.js';
import { depositText } from '../messages/deposits.js';
import { findDeposit, listDeposits, type Deposit } from '../store/deposits.js';
import type { DepositSettings } from './settings.js';

/** Finds pending deposits whose workflow never started, or was terminated or lost. */
export function unfinishedDeposits(
  { db, temporal }: Context,
  { sweepMs, firstPollMs }: DepositSettings,
): Check<Finding> {
  const finding = (depositId: string): Finding => ({
    entityType: 'deposit',
    entityId: depositId,
    problem: String(depositText.notRouted()),
    repair: async () =>
      (await findDeposit(db, {}, depositId))?.status === 'PENDING' &&
      startRouting(temporal, { depositId, firstPollMs }),
  });
  return {
    name: 'unfinished-deposits',
    owner: 'rewards',
    sourceOfTruth: String(depositText.pendingRows()),
    comparedTarget: String(depositText.routingWorkflows()),
    matchingKey: 'deposit ID',
    allowedDrift: `deposits younger than ${sweepMs} ms`,
    correctionCommand: 'start DepositRouting, which asks the provider before it sends anything again',
    auditRecord: 'deposit-resumed',
    publishedEvents: [],
    alertThreshold: 0,
    async *find() {
      const pending = { status: 'PENDING', createdBefore: new Date(Date.now() - sweepMs) } as const;
      for await (const page of pagesOf<Deposit>((after, take) => listDeposits(db, pending, after?.id, take))) {
        const findings: Finding[] = [];
        for (const { id } of page) if (!(await isBeingRouted(temporal, id))) findings.push(finding(id));
        yield findings;
      }
    },
  };
}

const REASON = String(depositText.unchecked());

/** Takes the place of the deposit checks in a process without their settings, which other processes may have. */
export function uncheckedDeposits({ db }: Context): Check<Unjudged> {
  return {
    ...REPAIRS_NOTHING,
    name: 'unchecked-deposits',
    sourceOfTruth: String(depositText.pendingDeposits()),
    comparedTarget: String(depositText.nothingCompared()),
    matchingKey: 'deposit ID',
    allowedDrift: 'None',
    correctionCommand: "None: a person reconciles with the service's deposit settings",
    async *find() {
      for await (const page of pagesOf<Deposit>((after, take) =>
        listDeposits(db, { status: 'PENDING' }, after?.id, take),
      ))
        yield page.map(({ id }) => ({ entityType: 'deposit', entityId: id, reason: REASON }));
    },
  };
}
