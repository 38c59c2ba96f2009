import { monthOf } from '../../domain/ledger/days.js';
import { findingText } from '../../messages/findings.js';
import type { Queries } from '../../store/database.js';
import {
  adjustmentDifferences,
  balanceDifferences,
  creditDifferences,
  debtDifferences,
  linkDifferences,
  openingDifferences,
  rangesOf,
  refundDifferences,
  transferDifferences,
  type Difference,
} from '../../store/ledger/differences.js';
import { digestThrough, listPeriods, turnoverThrough, type Period } from '../../store/ledger/periods.js';

/** Recomputes every counter, balance and digest from the entries. It yields for each part that it has looked at. */
export async function* verifyLedger(db: Queries): AsyncGenerator<Difference[]> {
  for await (const parties of rangesOf(db, ['ledger_entry', 'party_id'])) {
    yield await debtDifferences(db, parties);
    yield await balanceDifferences(db, parties);
    yield await transferDifferences(db, parties);
    yield await openingDifferences(db, parties);
    yield await refundDifferences(db, parties);
  }
  for await (const credits of rangesOf(db, ['ledger_credit', 'id'])) yield await creditDifferences(db, credits);
  for await (const lines of rangesOf(db, ['bank_line', 'id'])) yield await linkDifferences(db, lines);
  for await (const ids of rangesOf(db, ['proposal', 'id'])) yield await adjustmentDifferences(db, ids);
  const periods = await listPeriods(db);
  for (const [index, period] of periods.entries()) yield await periodDifferences(db, period, periods[index + 1]);
}

/** It starts from what is stored of the month before, so a difference names the month in which it arose. */
async function periodDifferences(db: Queries, period: Period, before: Period | undefined): Promise<Difference[]> {
  const { entries, digest } = await digestThrough(db, period.lastDay, before);
  const [stored, recomputed] = [period.balances, await turnoverThrough(db, period.lastDay, before)].map((balances) =>
    balances
      .map(({ currency, account, debitMinor, creditMinor }) => `${currency} ${account} ${debitMinor} ${creditMinor}`)
      .sort()
      .join(),
  );
  const problems = [
    ...(digest === period.digest && entries === period.entries ? [] : [String(findingText.digestDiffers())]),
    ...(stored === recomputed ? [] : [String(findingText.balancesDiffer())]),
  ];
  return problems.map((problem) => ({ entityType: 'period', entityId: monthOf(period.lastDay), problem }));
}
