import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../src/app/settings/read.js';
import { endOfLog, launch, type Child } from '../../src/devstack/child.js';
import { eventually } from '../support/eventually.js';

/** The log lines at which a kill can land. */
export const CRASH_POINTS = ['committed', 'events-published', 'committing-offsets'] as const;

export type Services = Awaited<ReturnType<typeof startServices>>;

const PRELOAD = new URL('crash-points.js', import.meta.url).href;
const CRASH_POINT_PATIENCE_MS = 45_000;
/** What a container runtime usually allows. */
const STOP_GRACE_MS = 30_000;

/** Processes of Node with these arguments, each started again when it ends, as a container runtime would. */
export async function startServices(args: string[], count: number, folder: string, settings: Environment) {
  const armed = join(folder, 'crash-points');
  await mkdir(armed, { recursive: true });
  await mkdir(join(folder, 'logs'), { recursive: true });
  const environment = { ...settings, REWARDS_PORT: '0', REWARDS_LOG_LEVEL: 'debug', CHAOS_CRASH_POINTS: armed };
  const logOf = (index: number) => join(folder, 'logs', `service-${index}.log`);
  const crashes: string[] = [];
  const endedByFault = new Set<Child>();
  const urlOf = new Map<Child, string>();

  async function start(index: number): Promise<Child> {
    const command = [process.execPath, '--import', PRELOAD, ...args] as const;
    const child = await launch({ command, environment, log: logOf(index) });
    await eventually(() => {
      const started = /^.*"service-started".*\n/m.exec(child.output());
      if (started) urlOf.set(child, JSON.parse(started[0]).Url);
      else if (!child.hasExited()) throw new Error('It is still starting');
    }, 180_000);
    return child;
  }

  const children = await Promise.all(Array.from({ length: count }, (_, index) => start(index)));

  /** Replaces each process that has ended. One that no fault ended has crashed, as has one that ended with an error. */
  async function revive(): Promise<void> {
    for (const [index, child] of children.entries()) {
      if (!child.hasExited()) continue;
      const code = await child.exited;
      if (code || !endedByFault.has(child))
        crashes.push(`a service process ended with ${code ?? 'a signal'}. ${endOfLog(logOf(index), child)}`);
      children[index] = await start(index);
    }
  }

  /** Whichever process gets to the point first dies there. False if none got there. */
  async function killAt(point: (typeof CRASH_POINTS)[number]): Promise<boolean> {
    const trigger = join(armed, point);
    await writeFile(trigger, '');
    const deadline = Date.now() + CRASH_POINT_PATIENCE_MS;
    while (existsSync(trigger) && Date.now() < deadline) await sleep(50);
    try {
      await rm(trigger);
      return false;
    } catch {
      endedByFault.add(await Promise.race(children.map((child) => child.exited.then(() => child))));
      return true;
    }
  }

  async function end(child: Child, how: 'kill' | 'stop'): Promise<boolean> {
    if (child.hasExited()) return false;
    endedByFault.add(child);
    if (how === 'stop') {
      child.send('SIGTERM');
      await Promise.race([child.exited, sleep(STOP_GRACE_MS, undefined, { ref: false })]);
      if (!child.hasExited()) crashes.push(`a service process still ran ${STOP_GRACE_MS / 1000} s after SIGTERM`);
    }
    await child.kill();
    return true;
  }

  /** Where the processes listen that have not ended. */
  const urls = () => children.flatMap((child) => (child.hasExited() ? [] : (urlOf.get(child) ?? [])));
  const stop = () => Promise.all(children.map((child) => child.kill()));

  return { children, crashes, urls, revive, killAt, end, stop };
}
