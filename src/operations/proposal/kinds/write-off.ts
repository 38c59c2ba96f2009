import type { NewWriteOff } from '../../../contracts/compensation/requests.js';
import { requireAmount } from '../../../domain/accrual/guards.js';
import { accrualBalance } from '../../../domain/compensation/accrual-balance.js';
import { availableOf, requireWritableOff } from '../../../domain/compensation/debt.js';
import { sumMinor } from '../../../domain/money.js';
import { readBooks } from '../../../store/compensation/books.js';
import type { Adjustment } from '../../../store/proposals.js';
import { postWriteOff } from '../../ledger/adjustments.js';
import { lockDebt } from '../../ledger/debts.js';
import type { Work } from '../../work.js';
import { ADJUSTMENT } from '../adjustment.js';
import type { Kind } from '../kind.js';
import { debtTerms, propose } from '../propose.js';

export async function proposeWriteOff(work: Work, debtId: string, { amount, note }: NewWriteOff): Promise<string> {
  const debt = await lockDebt(work, debtId);
  const { dealId, branch, accrualId, currency } = debt;
  const { undecidedWriteOffs } = accrualBalance(await readBooks(work.tx, dealId), branch);
  const undecidedMinor = sumMinor(undecidedWriteOffs.filter((writeOff) => writeOff.debtId === debtId));
  const rest = { amountMinor: availableOf(debt) - undecidedMinor, currency };
  const money = amount === undefined ? rest : requireAmount(amount, currency);
  requireWritableOff(debt, undecidedMinor, money);
  const facts = [accrualId, debtId, money.amountMinor, null];
  return propose(work, WRITE_OFF, { kind: 'WriteOff', ...debtTerms(debt, money.amountMinor), note, facts });
}

export const WRITE_OFF: Kind<Adjustment & { debtId: string }> = {
  ...ADJUSTMENT,
  takeEffect: postWriteOff,
  describe: ({ dealId }, money) => `Writes off ${money} of a debt on deal ${dealId}.`,
};
