// The process in which `statement.ts` reads one file. It prints a `Reading`.

import { readFile } from 'node:fs/promises';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../src/domain/refusal.js';
import { readStatement } from '../src/operations/bank/read-statement.js';

export interface Reading {
  refusal: string | null;
  documents: number;
  periods: number;
  seconds: number;
  stallMs: number;
  peakMb: number;
  keptMb: number;
}

function liveBytes(): number {
  if (!gc) throw new Error('Run it with --expose-gc');
  gc();
  return process.memoryUsage().heapUsed;
}

const [path = ''] = process.argv.slice(2);
const before = liveBytes();
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
// The monitor sees only a stall that is between two of its ticks.
await sleep(10);
const start = performance.now();
const result = await readStatement({ path, name: path }).catch((error: unknown) => {
  if (error instanceof Refusal) return error.message;
  throw error;
});
const seconds = (performance.now() - start) / 1000;
await sleep(10);
delay.disable();
const keptMb = Math.max(0, liveBytes() - before) / 1e6;
const peakKib = /VmHWM:\s*(\d+)/.exec(await readFile('/proc/self/status', 'utf8'))?.[1];

const reading: Reading = {
  ...(typeof result === 'string'
    ? { refusal: result, documents: 0, periods: 0 }
    : { refusal: null, documents: result.documents.length, periods: result.periods.length }),
  seconds,
  stallMs: delay.max / 1e6,
  peakMb: (Number(peakKib) * 1024) / 1e6,
  keptMb,
};
console.log(JSON.stringify(reading));
