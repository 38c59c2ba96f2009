import type { ShadowReport } from '../../contracts/shadow/report.js';
import { printable, table } from '../client/output.js';

type Verdict = ShadowReport['verdicts'][number]['verdict'];

const VERDICTS: Record<Verdict, string> = {
  Agreed: 'Agreed',
  Differing: 'Differing',
  OnlyOld: 'Only old',
  OnlyNew: 'Only new',
  Awaited: 'Still awaited',
  NotCompared: 'Not compared',
};

const money = ({ amount, currency }: { amount: string | null; currency: string | null }): string | null =>
  amount && `${amount} ${currency ?? '(no currency)'}`;

export function renderShadowReport(report: ShadowReport): string {
  const rows = report.verdicts.flatMap((total) => [
    { name: VERDICTS[total.verdict], ...total },
    ...report.causes
      .filter(({ verdict }) => verdict === total.verdict)
      .map((one) => ({ name: `  ${one.cause}`, ...one })),
  ]);
  const totals = table(
    ['Verdict and cause', 'Deals', 'Accruals', 'Unexplained', 'Sum'],
    rows.map(({ name, deals, accruals, unexplained, sums }) => [
      name,
      deals,
      accruals,
      unexplained || null,
      sums.map(money).join(', ') || null,
    ]),
  );
  return [totals, describeDifferences(report), describeSafety(report)].filter(Boolean).join('\n\n');
}

function describeDifferences({ differences, verdicts }: ShadowReport): string {
  if (differences.length === 0) return '';
  const listed = table(
    ['Deal', 'Accrual', 'Amount', 'Unexplained difference'],
    differences.map((one) => [one.dealId ?? `accrual ${one.accrualId}`, one.branch, money(one), one.meaning]),
  );
  const more = verdicts.reduce((sum, { unexplained }) => sum + unexplained, 0) - differences.length;
  return more > 0 ? `${listed}\nAnd ${more} more: see \`rewards shadow list --unexplained\`.` : listed;
}

function describeSafety({ cutOver, isSafe, obstacles }: ShadowReport): string {
  if (cutOver) return `The installation was cut over at ${cutOver.at}, by ${printable(cutOver.by)}.`;
  if (isSafe) return 'It is safe to cut over: stop the old consumer, and run `rewards shadow cut-over`.';
  return ['It is not safe to cut over.', ...obstacles.map(printable)].join('\n  ');
}
