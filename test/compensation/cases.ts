import { randomUUID } from 'node:crypto';
import type { NewCorrection } from '../../src/contracts/compensation/requests.js';
import type { Actor } from '../../src/domain/audit.js';
import { assess } from '../../src/operations/cancellation/assess.js';
import { commitCancellation } from '../../src/operations/cancellation/commit.js';
import { adopt, decide } from '../../src/operations/proposal/decide.js';
import { proposeCorrection } from '../../src/operations/proposal/kinds/correction.js';
import { proposeSettlement } from '../../src/operations/proposal/kinds/settlement.js';
import { CANCELLED_AT, commission, deal, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import type { Installation } from '../support/installation.js';

// Deals at each stage of compensation, made with the real operations. None needs a running service.

export const APPROVER: Actor = { id: 'fin-4', via: 'api', verified: true };

/** The steps of `DealCancellation` up to its commit. */
export async function commitCancel(
  { context }: Installation,
  dealId: string,
  tenantId = DEVELOPER,
  kind: 'message' | 'late-accrual' = 'message',
  cancelledAt = CANCELLED_AT,
) {
  const run = { dealId, trigger: { kind, id: randomUUID(), tenantId, cancelledAt } };
  const assessed = {
    commission: await assess(context, run, 'commission'),
    referral: await assess(context, run, 'referral'),
  };
  await commitCancellation(context, run, assessed);
}

export async function cancelledDeal<Accruals extends object>(system: Installation, accruals: Accruals) {
  const given = deal(accruals);
  await system.load(given);
  const { commission } = accruals as { commission?: { developerCompanyId: string } };
  await commitCancel(system, given.dealId, commission?.developerCompanyId);
  return { ...given, branch: 'commission' in accruals ? ('commission' as const) : ('referral' as const) };
}

type Task = Parameters<typeof proposeCorrection>[1];

export const propose = (system: Installation, task: Task, terms: Partial<NewCorrection> = {}, actor?: Actor) =>
  system.perform((work) => proposeCorrection(work, task, { reason: 'DealCancelled', ...terms }), actor);

export const approve = (system: Installation, id: string, actor = APPROVER) =>
  system.perform((work) => decide(work, id, 'Approved'), actor);

export const settle = async (system: System, task: Task, reference = 'Act 114') =>
  approve(system, await system.perform((work) => proposeSettlement(work, task, reference)));

/** One person adopts what a signal has proposed for the deal, and another approves it. */
export async function agreeToSignal(system: System, dealId: string) {
  const [{ id }] = await eventually(async () => {
    const rows = await system.sql(`SELECT id FROM proposal WHERE deal_id = $1 AND status = 'Planned'`, [dealId]);
    if (rows.length !== 1) throw new Error(`${rows.length} proposals wait`);
    return rows;
  });
  await system.perform((work) => adopt(work, id));
  await approve(system, id);
}

/** A paid commission, corrected in full: its one recipient owes 150000.00 RUB. */
export async function owedDeal(system: Installation) {
  const given = await cancelledDeal(system, { commission: commission('Paid') });
  const correctionId = await propose(system, given);
  await approve(system, correctionId);
  return { ...given, correctionId, debtId: (await system.story(given.dealId)).debts[0]!.id };
}

export const refusal = (code: string) => ({ name: 'Refusal', code });
