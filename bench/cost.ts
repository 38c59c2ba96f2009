import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { report } from './command.js';
import { processOf } from './measure.js';

/** In seconds. `cpu` is that of Node and PostgreSQL together. */
export type Cost = Record<'wall' | 'node' | 'postgres' | 'cpu', number>;
export type Meter = <T>(action: () => Promise<T>) => Promise<Cost & { result: T }>;

export function ownCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Of all the server's processes, also those that have ended. Linux only. */
function postgresCpuSeconds(stackFolder: string): number {
  const [server] = readFileSync(join(stackFolder, 'postgres', 'postmaster.pid'), 'utf8').split('\n');
  const family = readdirSync('/proc').flatMap((name) => {
    try {
      const parent = /\) \S (\d+)/.exec(readFileSync(`/proc/${name}/stat`, 'utf8'))?.[1];
      return name === server || parent === server ? processOf(Number(name)).cpuMs : [];
    } catch {
      // It is no process, or has just ended.
      return [];
    }
  });
  return family.reduce((sum, ms) => sum + ms) / 1000;
}

export function meterOf(stackFolder: string, nodeCpuSeconds: () => number | Promise<number>): Meter {
  return async (action) => {
    const [postgresBefore, nodeBefore, start] = [
      postgresCpuSeconds(stackFolder),
      await nodeCpuSeconds(),
      performance.now(),
    ];
    const result = await action();
    const wall = (performance.now() - start) / 1000;
    const node = (await nodeCpuSeconds()) - nodeBefore;
    const postgres = postgresCpuSeconds(stackFolder) - postgresBefore;
    return { result, wall, node, postgres, cpu: node + postgres };
  };
}

/** With `items`, the cost of each, in milliseconds. */
export function reportCost(what: string, cost: Cost, { limit, items }: { limit?: number; items?: number } = {}): void {
  const [scale, unit] = items === undefined ? [1, 's'] : [1000 / items, 'ms'];
  const [wall, node, postgres] = [cost.wall, cost.node, cost.postgres].map((part) =>
    Number((part * scale).toPrecision(3)),
  );
  report(what, cost.cpu * scale, `${unit} of CPU, Node ${node} and PostgreSQL ${postgres}, in ${wall} ${unit}`, limit);
}
