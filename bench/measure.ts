import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from './installation.js';
import { recordsOf, type BenchDeal } from './workload.js';

// Each clock starts before the records are sent to Kafka, and stops when their offsets are committed.

const REST_MS = 150;
const MS_PER_TICK = 10;

/** A process's name, and its CPU time so far with that of its children that have ended. Linux only. */
export function processOf(pid: number): { name: string; cpuMs: number } {
  return statOf(`/proc/${pid}`);
}

export function mainThreadCpuMsOf(pid: number): number {
  return statOf(`/proc/${pid}/task/${pid}`).cpuMs;
}

function statOf(folder: string): ReturnType<typeof processOf> {
  const [, name = '', rest = ''] = /\((.*)\) (.*)/.exec(readFileSync(`${folder}/stat`, 'utf8')) ?? [];
  const ticks = rest.split(' ').slice(11, 15).map(Number);
  return { name, cpuMs: ticks.reduce((a, b) => a + b) * MS_PER_TICK };
}

/** Messages a second, for a backlog that arrives at once. */
export async function rateOf(installation: Installation, deals: readonly BenchDeal[]): Promise<number> {
  const records = recordsOf(installation.context, deals);
  await sleep(REST_MS);
  const startedAt = performance.now();
  await installation.send(records);
  await installation.drained();
  return deals.length / ((performance.now() - startedAt) / 1000);
}

/** One deal whose accruals are loaded, with nothing else under way. */
export async function latencyMsOf(installation: Installation, deal: BenchDeal): Promise<number> {
  return 1000 / (await rateOf(installation, [deal]));
}

export async function metricOf(url: string, name: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}

export async function idleCpuPercentOf(url: string, seconds: number): Promise<number> {
  const before = await metricOf(url, 'process_cpu_seconds_total');
  await sleep(seconds * 1000);
  return (100 * ((await metricOf(url, 'process_cpu_seconds_total')) - before)) / seconds;
}

/** Runs `action`, and samples the service's resident memory every two seconds meanwhile. */
export async function withPeakMemory<T>(url: string, action: Promise<T>): Promise<{ result: T; peakMb: number }> {
  const done = action.then(() => true);
  let peakBytes = 0;
  do peakBytes = Math.max(peakBytes, await metricOf(url, 'process_resident_memory_bytes'));
  while (!(await Promise.race([done, sleep(2000, false)])));
  return { result: await action, peakMb: peakBytes / 1e6 };
}

export type HistoryEvents = Record<'noAccruals' | 'bothCancelled', number | null>;

/** Of the last handled deal of each kind, if the contender was sent one. */
export async function historyEventsOf({ context }: Installation, deals: readonly BenchDeal[]): Promise<HistoryEvents> {
  const eventsOfLast = async (hasAccruals: boolean): Promise<number | null> => {
    const last = deals.findLast((deal) => deal.hasAccruals === hasAccruals);
    return last ? (await context.temporal.client.workflow.getHandle(last.dealId).describe()).historyLength : null;
  };
  return { noAccruals: await eventsOfLast(false), bothCancelled: await eventsOfLast(true) };
}
