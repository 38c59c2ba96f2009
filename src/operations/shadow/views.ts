import type { ComparisonView, ShadowReport } from '../../contracts/shadow/report.js';
import { fractionDigits } from '../../domain/money.js';
import { CAUSE_NAMES, CAUSES, DIFFERENCES, VERDICTS, type Cause, type Verdict } from '../../domain/shadow/causes.js';
import { joined, Phrase, type Value } from '../../language/phrase.js';
import type { Unworded } from '../../language/worded.js';
import { nameOrText } from '../../messages/names.js';
import { outcomeText } from '../../messages/outcomes.js';
import { shadowText } from '../../messages/shadow.js';
import type { Comparison, ComparisonTotal } from '../../store/shadow/comparison.js';

/** With at least the currency's decimals. An old event may have more, and nothing is rounded. */
function padded(amount: string, currency: string | null): string {
  const [whole = '', fraction = ''] = amount.split('.');
  const decimals = fraction.padEnd(currency === null ? 0 : fractionDigits(currency), '0');
  return decimals === '' ? whole : `${whole}.${decimals}`;
}

function inLowerCase({ wording: { en, ru } }: Phrase): Phrase {
  const lowered = (text: string): string => text.replace(/^./, (initial) => initial.toLowerCase());
  return new Phrase({ en: lowered(en), ru: lowered(ru) });
}

export function viewComparison(row: Comparison): Unworded<ComparisonView> {
  const { dealId, accrualId, branch, cause, outcome, fromStatus, version, currency, note, explainedBy, explainedAt } =
    row;
  const amount = row.amount && padded(row.amount, currency);
  const oldCurrency = row.oldCurrency ?? currency;
  const old = row.hasOld
    ? {
        fromStatus: row.oldFromStatus,
        cancelReason: row.oldReason,
        amount: row.oldAmount && padded(row.oldAmount, oldCurrency),
        currency: oldCurrency,
        version: row.oldVersion,
      }
    : null;
  const details: Partial<Record<Cause, Value | null>> = {
    'blocked-here': outcome && inLowerCase(outcomeText[outcome]()),
    'other-reason': row.oldReason === null ? null : nameOrText(row.oldReason),
    'other-amount': shadowText.otherAmounts({
      old: old?.amount ?? amount ?? '',
      oldCurrency: oldCurrency ?? '',
      amount: amount ?? '',
      currency: currency ?? '',
    }),
    'other-status': shadowText.thereAndHere({
      old: nameOrText(String(row.oldFromStatus)),
      own: nameOrText(String(fromStatus)),
    }),
    'other-version': shadowText.thereAndHere({ old: String(row.oldVersion), own: String(version) }),
  };
  return {
    dealId,
    accrualId,
    branch,
    amount: amount ?? old?.amount ?? null,
    currency: currency ?? oldCurrency,
    verdict: CAUSES[cause].verdict,
    cause,
    meaning: joined([CAUSES[cause].meaning, details[cause] ?? []].flat(), ': '),
    old,
    new: outcome && { outcome, fromStatus, amount, currency, version },
    explanation: note && explainedBy && explainedAt ? { note, by: explainedBy, at: explainedAt.toISOString() } : null,
  };
}

/** Every verdict, and the causes that occur. */
export function viewTotals(totals: readonly ComparisonTotal[]): Pick<Unworded<ShadowReport>, 'verdicts' | 'causes'> {
  function countsOf(verdict: Verdict, cause: Cause | null): Unworded<ShadowReport>['verdicts'][number] {
    const rows = totals.filter((row) => row.verdict === verdict && row.cause === cause);
    const { deals = 0, accruals = 0, explained = 0 } = rows.find(({ isOfCurrency }) => !isOfCurrency) ?? {};
    const isDifference = DIFFERENCES.some((difference) => CAUSES[difference].verdict === verdict);
    const sums = rows.flatMap(({ isOfCurrency, amount, currency }) =>
      isOfCurrency && amount !== null ? { amount: padded(amount, currency), currency } : [],
    );
    return { verdict, deals, accruals, unexplained: isDifference ? accruals - explained : 0, sums };
  }
  const causes = CAUSE_NAMES.map((cause) => ({ cause, ...CAUSES[cause], ...countsOf(CAUSES[cause].verdict, cause) }));
  return {
    verdicts: VERDICTS.map((verdict) => countsOf(verdict, null)),
    causes: causes.filter(({ accruals }) => accruals > 0),
  };
}
