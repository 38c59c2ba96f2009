import { setTimeout as sleep } from 'node:timers/promises';
import type { Certificate } from '../certificate.js';
import { endOfLog, launch, type Child, type Launch } from '../child.js';
import type { Account } from '../data-folder.js';
import { portTaken, stackFailure } from '../failure.js';
import type { Ports } from '../ports.js';
import type { Attendance } from '../programs/cache.js';

/** What every server of one stack is set up from. */
export interface Site extends Attendance {
  folder: string;
  ports: Ports;
  account: Account;
  certificate?: Certificate;
  /** Told when a server that was ready ends without being asked to. */
  onCrash?: (failure: Error) => void;
}

export interface Server {
  /** Resolves when it serves. It keeps its ports and its data from one start to the next. */
  start: () => Promise<void>;
  stop: () => Promise<void>;
  /** SIGKILL. */
  kill: () => Promise<void>;
}

interface ServerPlan extends Launch {
  title: string;
  /** Its log is asked, not its port, because another program could be answering there. */
  readyLine: RegExp;
  /** A refusal to start that passes by itself. */
  tryAgainOn?: RegExp;
  whenReady?: () => Promise<void>;
}

const START_TIMEOUT_MS = 180_000;
const POLL_MS = 100;

export function serverFrom(plan: ServerPlan, { signal, onCrash }: Pick<Site, 'signal' | 'onCrash'>): Server {
  let current: Child | undefined;

  async function launchUntilReady(): Promise<Child> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    let child = (current = await launch(plan));
    while (!plan.readyLine.test(child.output())) {
      if (Date.now() > deadline) throw stackFailure(`${plan.title} is still not ready. ${endOfLog(plan.log, child)}`);
      if (child.hasExited()) {
        const failure = `${plan.title} did not start. ${endOfLog(plan.log, child)}`;
        if (/address already in use|EADDRINUSE/i.test(child.output())) throw portTaken(failure);
        if (!plan.tryAgainOn?.test(child.output())) throw stackFailure(failure);
        child = current = await launch(plan);
      }
      await sleep(POLL_MS, undefined, { signal });
    }
    return child;
  }

  async function end(how: 'stop' | 'kill'): Promise<void> {
    const child = current;
    current = undefined;
    await child?.[how]();
  }

  return {
    async start() {
      if (current && !current.hasExited()) return;
      const child = await launchUntilReady();
      void child.exited.then(() => {
        if (current === child) onCrash?.(stackFailure(`${plan.title} has stopped. ${endOfLog(plan.log, child)}`));
      });
      await plan.whenReady?.();
    },
    stop: () => end('stop'),
    kill: () => end('kill'),
  };
}
