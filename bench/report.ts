import { table } from '../src/cli/client/output.js';
import type { Comparison } from './compare.js';
import { EXPORT_TARGET } from './export-rounds.js';
import { IMPORT_TARGETS } from './import-rounds.js';
import {
  describeInterval,
  describeTarget,
  intervalOf,
  median,
  meets,
  verdictOf,
  type Interval,
  type Target,
  type Verdict,
} from './interval.js';
import { RACES, ratiosOf } from './races.js';
import type { ScaleStep } from './scale.js';

type Scale = Record<'small' | 'large', ScaleStep>;

/** Each round's time over that of PostgreSQL's `COPY`. */
export type OverCopy = Record<'jsonl' | 'csv' | 'export', number[]>;

/** A ratio has an interval. A figure whose part was not run has no value and no verdict. */
interface Headline {
  value: number | null;
  target: Target | null;
  verdict: Verdict | null;
  interval: Interval | null;
}

export interface Report extends Comparison {
  headlines: Record<string, Headline>;
  rereadPerSecond: number;
  scale: Scale | null;
}

function figure(value: number | null, target: Target): Headline {
  return { value, target, verdict: value === null ? null : meets(target, value) ? 'met' : 'missed', interval: null };
}

function ratio(rounds: number[], target: Target | null): Headline {
  const interval = intervalOf(rounds);
  return { value: interval.median, target, verdict: target && verdictOf(target, interval), interval };
}

export function reportOf(comparison: Comparison, overCopy: OverCopy, scale: Scale | null): Report {
  const { contenders, rereads, idleCpuPercent } = comparison;
  const races = Object.entries(RACES).map(
    ([key, { ratios, target }]) => [key, ratio(ratios(contenders), target)] as const,
  );
  const atScale = { atLeast: 0.8 };
  const headlines = {
    ...Object.fromEntries(races),
    rereadGain: ratio(ratiosOf(rereads, contenders.service.usual), { atLeast: 100 }),
    latencyGain: ratio(ratiosOf(contenders.textbook.latencyMs, contenders.service.latencyMs), null),
    importOverCopy: ratio(overCopy.jsonl, IMPORT_TARGETS.jsonl),
    csvImportOverCopy: ratio(overCopy.csv, IMPORT_TARGETS.csv),
    exportOverCopy: ratio(overCopy.export, EXPORT_TARGET),
    idleCpuPercent: figure(idleCpuPercent, { under: 3 }),
    throughputAtScale: scale ? ratio(ratiosOf(scale.large.rates, scale.small.rates), atScale) : figure(null, atScale),
    peakMemoryMb: figure(scale && Math.max(scale.small.peakMemoryMb, scale.large.peakMemoryMb), { under: 600 }),
  };
  return { headlines, ...comparison, rereadPerSecond: median(rereads), scale };
}

/** Each headline is a key of its own. */
export function jsonOf({ headlines, ...details }: Report): object {
  const all = Object.entries(headlines);
  const keysOf = (wanted: Verdict): string[] => all.flatMap(([key, { verdict }]) => (verdict === wanted ? key : []));
  return {
    ...Object.fromEntries(all.map(([key, { value }]) => [key, value])),
    intervals: Object.fromEntries(all.flatMap(([key, { interval }]) => (interval ? [[key, interval]] : []))),
    missed: keysOf('missed'),
    undecided: keysOf('undecided'),
    ...details,
  };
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
    ['Figure', 'Measured', 'Target', 'Verdict'],
    Object.entries(report.headlines).map(([key, { value, interval, target, verdict }]) => [
      key,
      interval ? describeInterval(interval) : (value?.toFixed(2) ?? 'not run'),
      target && describeTarget(target),
      verdict,
    ]),
  );
  const rereading = `Re-reading handled messages: ${report.rereadPerSecond.toFixed(0)} a second`;
  return [contenders, rereading, ...(report.scale ? [scale] : []), headlines].join('\n\n');
}
