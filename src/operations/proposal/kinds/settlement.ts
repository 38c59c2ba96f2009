import { accrualBalance } from '../../../domain/compensation/accrual-balance.js';
import { givenUpBySettling, requireSettleable } from '../../../domain/compensation/settlement.js';
import { found } from '../../../domain/refusal.js';
import { noteText } from '../../../messages/notes.js';
import { proposalText } from '../../../messages/proposals.js';
import { thingText } from '../../../messages/things.js';
import { lockDeal } from '../../../store/accrual/deals.js';
import { lockBooks, readBooks } from '../../../store/compensation/books.js';
import type { AccrualColumn, ProposalWith } from '../../../store/proposals.js';
import { deliverSignals } from '../../compensation/deliver-signals.js';
import { queueTasksChanged, requireOpenTask, resolveTask, type TaskAddress } from '../../compensation/tasks.js';
import type { Work } from '../../work.js';
import { withdraw } from '../decision.js';
import type { Kind } from '../kind.js';
import { accrualTerms, propose, requireNoneWaits } from '../propose.js';

/** Proposes to close a task that was compensated elsewhere. Its accrual stays as it is, and on hold. */
export async function proposeSettlement(work: Work, task: TaskAddress, reference: string): Promise<string> {
  const { dealId, branch } = task;
  const books = await lockBooks(work.tx, dealId);
  const { accrualId } = requireOpenTask(books, branch);
  await requireNoneWaits(work, { kind: 'Settlement', accrualId });
  const amountMinor = givenUpBySettling(accrualBalance(books, branch));
  const terms = {
    ...accrualTerms(found(books[branch], thingText.accrualOfBranch({ branch }))),
    amountMinor,
    reference,
  };
  return propose(work, SETTLEMENT, { kind: 'Settlement', ...terms, facts: [accrualId, reference] });
}

export const SETTLEMENT: Kind<ProposalWith<AccrualColumn | 'reference'>> = {
  lock: ({ tx }, { dealId }) => lockDeal(tx, dealId),
  check: async ({ tx }, settlement) => requireSettleable(await readBooks(tx, settlement.dealId), settlement),
  async takeEffect(work, { dealId, branch, reference }) {
    const books = await readBooks(work.tx, dealId);
    const { undecided } = accrualBalance(books, branch);
    // Their approval would take the same money again.
    for (const adjustment of books.adjustments.filter((candidate) => undecided.includes(candidate)))
      await withdraw(work, adjustment, String(noteText.taskSettled()));
    await resolveTask(work, books, requireOpenTask(books, branch), 'Settled', reference);
  },
  async follow(work, settlement) {
    await queueTasksChanged(work, settlement);
    work.afterCommit(deliverSignals, [settlement.dealId]);
  },
  describe: ({ branch, dealId }, money) => proposalText.settles({ branch, deal: dealId, money }),
};
