import { table } from '../src/cli/client/output.js';
import type { Comparison } from './compare.js';
import { median } from './interval.js';
import type { ScaleStep } from './scale.js';

type Scale = Record<'small' | 'large', ScaleStep>;
type Target = { atLeast: number } | { atMost: number } | { under: number } | null;

const TARGETS = {
  ofCeiling: { atLeast: 0.85 },
  overTextbook: { atLeast: 2 },
  overDbosHeavy: { atLeast: 0.85 },
  nodeOverParts: { atMost: 1.5 },
  rereadGain: { atLeast: 100 },
  latencyGain: null,
  overDbos: null,
  overPlain: null,
  idleCpuPercent: { under: 3 },
  throughputAtScale: { atLeast: 0.8 },
  peakMemoryMb: { under: 600 },
} satisfies Record<string, Target>;

type Headline = keyof typeof TARGETS;

/** A headline is null when its part was not run. */
export type Report = Record<Headline, number | null> & Comparison & { scale: Scale | null; missed: Headline[] };

function meets(target: Target, value: number): boolean {
  if (target === null) return true;
  if ('atLeast' in target) return value >= target.atLeast;
  return 'atMost' in target ? value <= target.atMost : value < target.under;
}

function describe(target: NonNullable<Target>): string {
  if ('atLeast' in target) return `at least ${target.atLeast}`;
  return 'atMost' in target ? `at most ${target.atMost}` : `under ${target.under}`;
}

/** Taken round by round, because a shared machine's speed drifts more between rounds than within one. */
function ratio(ours: readonly number[], theirs: readonly number[]): number {
  return median(ours.map((rate, round) => rate / (theirs[round] ?? NaN)));
}

export function reportOf(comparison: Comparison, scale: Scale | null): Report {
  const { service, empty, textbook, plain, dbos } = comparison.contenders;
  const headlines: Record<Headline, number | null> = {
    ofCeiling: ratio(service.usual, empty.usual),
    overTextbook: ratio(service.heavy, textbook.heavy),
    overDbosHeavy: ratio(service.heavy, dbos.heavy),
    nodeOverParts: ratio(
      service.heavyCpuMs,
      plain.heavyCpuMs.map((ms, round) => ms + (empty.heavyCpuMs[round] ?? NaN)),
    ),
    latencyGain: median(textbook.latencyMs) / median(service.latencyMs),
    rereadGain: comparison.rereadPerSecond / median(service.usual),
    overDbos: ratio(service.usual, dbos.usual),
    overPlain: ratio(service.usual, plain.usual),
    idleCpuPercent: comparison.idleCpuPercent,
    throughputAtScale: scale && scale.large.dealsPerSecond / scale.small.dealsPerSecond,
    peakMemoryMb: scale && Math.max(scale.small.peakMemoryMb, scale.large.peakMemoryMb),
  };
  const missed = (Object.keys(TARGETS) as Headline[]).filter(
    (key) => headlines[key] !== null && !meets(TARGETS[key], headlines[key]),
  );
  return { ...headlines, missed, ...comparison, scale };
}

function spread(values: number[]): string | null {
  if (values.length === 0) return null;
  return `${median(values).toFixed(0)} (${Math.min(...values).toFixed(0)}-${Math.max(...values).toFixed(0)})`;
}

export function renderReport(report: Report): string {
  const contenders = table(
    [
      'Contender',
      'Usual, deals/s',
      'Heavy, deals/s',
      'Node, ms a heavy deal',
      'Idle latency, ms',
      'History events: none, both',
    ],
    Object.entries(report.contenders).map(([name, { usual, heavy, heavyCpuMs, latencyMs, historyEvents }]) => [
      name,
      spread(usual),
      spread(heavy),
      spread(heavyCpuMs),
      spread(latencyMs),
      historyEvents && `${historyEvents.noAccruals ?? '-'}, ${historyEvents.bothCancelled ?? '-'}`,
    ]),
  );
  const scale = table(
    ['Stored accruals', 'Backlog', 'Deals/s', 'Peak memory, MB', 'Import, accruals/s'],
    Object.values(report.scale ?? {}).map((step) =>
      [step.storedAccruals, step.backlog, step.dealsPerSecond, step.peakMemoryMb, step.importedAccrualsPerSecond].map(
        Math.round,
      ),
    ),
  );
  const headlines = table(
    ['Figure', 'Measured', 'Target', ''],
    (Object.entries(TARGETS) as [Headline, Target][]).map(([key, target]) => [
      key,
      report[key]?.toFixed(2) ?? 'not run',
      target && describe(target),
      report.missed.includes(key) ? 'MISSED' : '',
    ]),
  );
  const rereading = `Re-reading handled messages: ${report.rereadPerSecond.toFixed(0)} a second`;
  return [contenders, rereading, ...(report.scale ? [scale] : []), headlines].join('\n\n');
}
