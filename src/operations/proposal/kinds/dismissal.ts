import { BRANCHES } from '../../../domain/accrual/accrual.js';
import { systemActor } from '../../../domain/audit.js';
import { anyOf } from '../../../messages/lists.js';
import { noteText } from '../../../messages/notes.js';
import { proposalText } from '../../../messages/proposals.js';
import { lockDeals, type Commission, type Deal, type Referral } from '../../../store/accrual/deals.js';
import type { Queries } from '../../../store/database.js';
import { findProposal, findProposals, type ProposalWith } from '../../../store/proposals.js';
import { deadLetterById, lockDeadLetter, type DeadLetter } from '../../../store/recovery.js';
import { isPayoutSource } from '../../accrual/payout-sources.js';
import { COMPANY_REPLICA } from '../../company/lineage.js';
import type { Context } from '../../context.js';
import { closeAsDismissed, existingDeadLetter, requireOpenLetter } from '../../dead-letters.js';
import { perform, type Work } from '../../work.js';
import { withdraw } from '../decision.js';
import type { Kind } from '../kind.js';
import { moneyTerms, propose, requireNoneWaits } from '../propose.js';

/** Proposes to dismiss a letter that holds payouts, also those of accruals that are yet to come, and dismisses any other. */
export async function dismissDeadLetter(work: Work, id: number, note: string): Promise<void> {
  const letter = await existingDeadLetter(work.tx, id);
  if (!holdsPayouts(letter)) return closeAsDismissed(work, id, note);

  const deals = await lockDeals(work.tx, letter.dealIds);
  await lockDeadLetter(work.tx, id);
  await requireNoneWaits(work, { kind: 'Dismissal', deadLetterId: id });
  const deal = deals.find((candidate) => accrualsOf(candidate).length > 0) ?? deals[0];
  const accrual = deal && accrualsOf(deal)[0];
  const terms = {
    ...(accrual && moneyTerms(accrual)),
    dealId: deal?.id ?? null,
    deadLetterId: id,
    note,
    object: `dead letter ${id}`,
  };
  await propose(work, DISMISSAL, { kind: 'Dismissal', ...terms, facts: [deal?.id ?? String(id), letter.sha256] });
}

/** Where a letter gives its company and its version, that company is held by being unknown, which no dismissal ends. */
function holdsPayouts({ consumer, aggregateId, isUnversioned }: DeadLetter): boolean {
  return isPayoutSource(consumer) || (consumer === COMPANY_REPLICA.fedBy && (aggregateId === null || isUnversioned));
}

function accrualsOf(deal: Deal): (Commission | Referral)[] {
  return BRANCHES.flatMap((branch) => deal[branch] ?? []).filter(({ status }) => status !== 'Cancelled');
}

type Dismissal = ProposalWith<'deadLetterId' | 'note'>;

async function dealsOf(db: Queries, { deadLetterId, dealId }: Dismissal): Promise<string[]> {
  return (await deadLetterById(db, deadLetterId))?.dealIds ?? (dealId === null ? [] : [dealId]);
}

export const DISMISSAL: Kind<Dismissal> = {
  async lock({ tx }, dismissal) {
    await lockDeals(tx, await dealsOf(tx, dismissal));
    await lockDeadLetter(tx, dismissal.deadLetterId);
  },
  check: async ({ tx }, { deadLetterId }) => requireOpenLetter(await existingDeadLetter(tx, deadLetterId)),
  takeEffect: (work, { deadLetterId, note }) => closeAsDismissed(work, deadLetterId, note),
  dealsOf,
  accrualsOf,
  describe: ({ deadLetterId }, money, dealIds) =>
    dealIds.length === 0
      ? proposalText.dismissesAny({ letter: deadLetterId })
      : proposalText.dismisses({
          letter: deadLetterId,
          deals: anyOf(dealIds),
          money: String(money) === '' ? proposalText.whateverAccrues() : money,
        }),
};

/** A letter that has been redriven, or whose deal has been cancelled, needs no dismissal. */
export async function withdrawNeedlessDismissals(context: Context): Promise<void> {
  for (const dismissal of (await findProposals(context.db, { kind: 'Dismissal', status: 'Planned' })) as Dismissal[]) {
    if ((await deadLetterById(context.db, dismissal.deadLetterId))?.status === 'Open') continue;
    await perform(context, { actor: systemActor('reconciliation') }, async (work) => {
      await DISMISSAL.lock(work, dismissal);
      if (await findProposal(work.tx, { id: dismissal.id, status: 'Planned' }))
        await withdraw(work, dismissal, String(noteText.letterClosed({ letter: dismissal.deadLetterId })));
    });
  }
}
