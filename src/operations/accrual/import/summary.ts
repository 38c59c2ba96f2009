import type { ImportSummary } from '../../../contracts/accrual/views.js';
import type { ImportDecision } from '../../../domain/accrual/import-rules.js';
import { formatAmount } from '../../../domain/money.js';
import { atField } from '../../../domain/refusal.js';
import type { Unworded } from '../../../language/worded.js';
import type { Judged } from './judge.js';
import { isLate } from './load.js';
import { describeFaults, type Fault, type Source } from './source.js';

type Sum = Unworded<ImportSummary>['sums'][number];

const RESULTS = {
  created: 'created',
  replaced: 'replaced',
  'not-newer': 'notNewer',
  'already-cancelled': 'alreadyCancelled',
  conflict: 'conflicts',
  refused: 'conflicts',
} as const satisfies Record<ImportDecision, Sum['result']>;

export interface Tally {
  add: (lineNumber: number, accruals: readonly Judged[]) => void;
  summary: () => Unworded<ImportSummary>;
}

/** What a file does, or would do: counts, sums by currency and status, and the rows that are in conflict. */
export function startTally(source: Source): Tally {
  const counts = { created: 0, replaced: 0, notNewer: 0, alreadyCancelled: 0, conflicts: 0 };
  const sums = new Map<string, Omit<Sum, 'amount'> & { amountMinor: bigint }>();
  const conflicting: Fault[] = [];
  let [older, lateDeals, paidAfterCancellation] = [0, 0, 0];
  return {
    add(lineNumber, accruals) {
      if (accruals.some(isLate)) lateDeals++;
      for (const { decision, branch, record, stored, objections } of accruals) {
        const [result, { currency, status }] = [RESULTS[decision], record];
        const key = `${currency} ${status} ${result}`;
        const sum = sums.get(key) ?? { currency, status, result, count: 0, amountMinor: 0n };
        sums.set(key, sum);
        sum.count++;
        sum.amountMinor += record.amountMinor;
        counts[result]++;
        if (decision === 'not-newer' && record.version < (stored?.sourceVersion ?? 0)) older++;
        if (decision === 'replaced' && stored?.status === 'Cancelled') paidAfterCancellation++;
        const [first] = decision === 'conflict' ? objections : [];
        if (first) conflicting.push({ lineNumber, problem: atField(`${branch}.${first.field}`, first.problem) });
      }
    },
    summary: () => ({
      ...{ lines: source.lines, ...counts, older, lateDeals, paidAfterCancellation },
      sums: [...sums]
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([, { amountMinor, ...sum }]) => ({ ...sum, amount: formatAmount({ amountMinor, ...sum }) })),
      conflicting: describeFaults(source, conflicting),
    }),
  };
}
