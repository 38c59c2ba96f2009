import { DEALS_CONSUMER } from '../../../contracts/cancellation/deal-cancelled.js';
import { BRANCHES } from '../../../domain/accrual/accrual.js';
import { systemActor } from '../../../domain/audit.js';
import { lockDeals, type Commission, type Deal, type Referral } from '../../../store/accrual/deals.js';
import type { Queries } from '../../../store/database.js';
import { findProposal, findProposals, type ProposalWith } from '../../../store/proposals.js';
import { deadLetterById, type DeadLetter } from '../../../store/recovery.js';
import type { Context } from '../../context.js';
import { closeAsDismissed, existingDeadLetter, requireOpenLetter } from '../../dead-letters.js';
import { perform, type Work } from '../../work.js';
import { withdraw } from '../decision.js';
import type { Kind } from '../kind.js';
import { moneyTerms, propose, requireNoneWaits } from '../propose.js';

/** The deals that it may be a cancellation of. It holds their payouts, also those of accruals that are yet to come. */
export function dealsHeldBy({ consumer, aggregateId, keyId }: DeadLetter): string[] {
  return consumer === DEALS_CONSUMER ? [aggregateId, keyId].filter((id) => id !== null) : [];
}

/** Dismisses a letter that holds no deal, and proposes to dismiss any other. */
export async function dismissDeadLetter(work: Work, id: number, note: string): Promise<void> {
  const letter = await existingDeadLetter(work.tx, id);
  const deals = await lockDeals(work.tx, dealsHeldBy(letter));
  const deal = deals.find((candidate) => accrualsOf(candidate).length > 0) ?? deals[0];
  if (!deal) return closeAsDismissed(work, id, note);

  await requireNoneWaits(work, { kind: 'Dismissal', deadLetterId: id });
  const [accrual] = accrualsOf(deal);
  const terms = {
    ...(accrual && moneyTerms(accrual)),
    dealId: deal.id,
    deadLetterId: id,
    note,
    object: `dead letter ${id}`,
  };
  await propose(work, DISMISSAL, { kind: 'Dismissal', ...terms, facts: [deal.id, letter.sha256] });
}

function accrualsOf(deal: Deal): (Commission | Referral)[] {
  return BRANCHES.flatMap((branch) => deal[branch] ?? []).filter(({ status }) => status !== 'Cancelled');
}

type Dismissal = ProposalWith<'dealId' | 'deadLetterId' | 'note'>;

async function dealsOf(db: Queries, { deadLetterId, dealId }: Dismissal): Promise<string[]> {
  const letter = await deadLetterById(db, deadLetterId);
  return letter ? dealsHeldBy(letter) : [dealId];
}

export const DISMISSAL: Kind<Dismissal> = {
  lock: async ({ tx }, dismissal) => lockDeals(tx, await dealsOf(tx, dismissal)),
  check: async ({ tx }, { deadLetterId }) => requireOpenLetter(await existingDeadLetter(tx, deadLetterId)),
  takeEffect: (work, { deadLetterId, note }) => closeAsDismissed(work, deadLetterId, note),
  dealsOf,
  accrualsOf,
  describe: ({ deadLetterId }, money, dealIds) =>
    `Dismisses dead letter ${deadLetterId}, which may be a cancellation of deal ${dealIds.join(' or ')}, and so frees ${money || 'whatever the deal accrues'}.`,
};

/** A letter that has been redriven, or whose deal has been cancelled, needs no dismissal. */
export async function withdrawNeedlessDismissals(context: Context): Promise<void> {
  for (const dismissal of (await findProposals(context.db, { kind: 'Dismissal', status: 'Planned' })) as Dismissal[]) {
    if ((await deadLetterById(context.db, dismissal.deadLetterId))?.status === 'Open') continue;
    await perform(context, { actor: systemActor('reconciliation') }, async (work) => {
      await DISMISSAL.lock(work, dismissal);
      if (await findProposal(work.tx, { id: dismissal.id, status: 'Planned' }))
        await withdraw(work, dismissal, `Dead letter ${dismissal.deadLetterId} is no longer open.`);
    });
  }
}
