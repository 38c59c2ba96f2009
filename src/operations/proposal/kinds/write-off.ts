import type { NewWriteOff } from '../../../contracts/compensation/requests.js';
import { requireAmount } from '../../../domain/accrual/guards.js';
import { availableOf, requireWritableOff } from '../../../domain/compensation/debt.js';
import { whyNotWritableOff } from '../../../domain/compensation/obsolete.js';
import { refuseIf } from '../../../domain/refusal.js';
import { proposalText } from '../../../messages/proposals.js';
import { findProposals, isAdjustment, type MoneyColumn, type ProposalWith } from '../../../store/proposals.js';
import { postWriteOff } from '../../ledger/adjustments.js';
import { lockDebt } from '../../ledger/debts.js';
import type { Work } from '../../work.js';
import { ADJUSTMENT } from '../adjustment.js';
import type { Kind } from '../kind.js';
import { debtTerms, propose } from '../propose.js';

export async function proposeWriteOff(work: Work, debtId: string, writeOff: NewWriteOff): Promise<string> {
  const { amount, documentDate, note } = writeOff;
  const debt = await lockDebt(work, debtId);
  const { accrualId, currency } = debt;
  const undecided = await findProposals(work.tx, { kind: 'WriteOff', debtId, status: 'Planned' });
  const undecidedMinor = undecided.reduce((sum, { amountMinor }) => sum + (amountMinor ?? 0n), 0n);
  const rest = { amountMinor: availableOf(debt) - undecidedMinor, currency };
  const money = amount === undefined ? rest : requireAmount(amount, currency);
  requireWritableOff(debt, undecidedMinor, money);
  const facts = [accrualId, debtId, money.amountMinor, null];
  return propose(work, WRITE_OFF, {
    kind: 'WriteOff',
    ...debtTerms(debt, money.amountMinor),
    documentDate,
    note,
    facts,
  });
}

/** That of an opening debt rests on the debt alone. */
export const WRITE_OFF: Kind<ProposalWith<MoneyColumn | 'debtId'>> = {
  lock: (work, writeOff) =>
    isAdjustment(writeOff) ? ADJUSTMENT.lock(work, writeOff) : lockDebt(work, writeOff.debtId),
  async check(work, writeOff) {
    if (isAdjustment(writeOff)) await ADJUSTMENT.check(work, writeOff);
    else refuseIf(whyNotWritableOff(await lockDebt(work, writeOff.debtId), writeOff));
  },
  takeEffect: postWriteOff,
  async follow(work, writeOff) {
    if (isAdjustment(writeOff)) await ADJUSTMENT.follow?.(work, writeOff);
  },
  describe: ({ dealId }, money) =>
    proposalText.writesOff({
      money,
      debt: dealId === null ? proposalText.ofOpeningDebt() : proposalText.ofDebtOnDeal({ deal: dealId }),
    }),
};
