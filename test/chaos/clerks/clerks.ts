import { EventEmitter, once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { closeContext, openContext } from '../../../src/app/context.js';
import { liveRecoveryOf } from '../../../src/app/lost-cut-over.js';
import { NEVER } from '../../bank/model/calendar.js';
import type { Service } from '../../bank/model/office.js';
import { runModel, type Plan } from '../../bank/model/run.js';
import { FIRST_DAY } from '../../bank/model/world.js';
import { commitCancel } from '../../compensation/cases.js';
import { createIssuer } from '../../support/api.js';
import type { Installation } from '../../support/installation.js';
import type { Violation } from '../checker/guarantees.js';
import type { ChaosStack } from '../cluster/cluster.js';
import { install } from '../install.js';
import { seededRandom } from '../random.js';
import { startServices } from '../services.js';
import { persistently } from '../writers.js';
import { persistentClient, type Desk } from './client.js';

export type Clerks = Awaited<ReturnType<typeof startClerks>>;

interface Setting {
  stack: ChaosStack;
  kcat: string;
  name: string;
  mainScript: string;
  rounds: number;
  patienceMs: number;
  onProgress: (step: string) => void;
}

const STEPS_PER_ROUND = 10;
/** The model's debts would be time-barred in a longer run. */
const MAX_STEPS = 1000;
const PRELOAD = new URL('calendar.js', import.meta.url).href;

/**
 * The bank model's clerks, on the run's servers. They close month after month, so they have a database, a process and a
 * calendar of their own.
 */
export async function startClerks(setting: Setting, { seed, round }: Pick<Plan, 'seed' | 'round'>) {
  const { stack, name, rounds } = setting;
  const folder = join(stack.folder, name);
  const issuer = await createIssuer();
  const { environment } = await install(stack, setting.kcat, name);
  const context = openContext(environment);
  const command = ['--import', PRELOAD, setting.mainScript, 'serve', '--role', 'api'];
  const services = await startServices(command, 1, folder, { ...environment, ...issuer.environment });

  const [events, stopping, startedAt] = [new EventEmitter(), new AbortController(), Date.now()];
  const counts = { clerkWrites: 0, clerkWritesRepeated: 0 };
  let today = () => FIRST_DAY;
  const desk: Desk = {
    urls: services.urls,
    offsetMs: () => Date.parse(`${today()}T09:00:00Z`) - startedAt,
    onWrite(isRepeat) {
      counts[isRepeat ? 'clerkWritesRepeated' : 'clerkWrites']++;
      events.emit('write');
    },
    random: seededRandom(`clerks ${seed}`),
    patienceMs: setting.patienceMs,
    signal: stopping.signal,
  };
  const service: Service = {
    apiFor: async (id) => persistentClient(desk, await issuer.token({ id }, NEVER)),
    sql: (text, values = []) => context.db.$executeRawUnsafe(text, ...values),
    cancelDeal: (dealId, developerId) =>
      persistently(() => commitCancel({ context } as Installation, dealId, developerId)),
    onCalendar: (dayOfWorld, action) => ((today = dayOfWorld), action()),
  };

  const steps = Math.min(rounds * STEPS_PER_ROUND, MAX_STEPS);
  let [begun, allowed] = [0, 0];
  async function beforeStep(made: number): Promise<void> {
    while (made >= allowed) await once(events, 'round', { signal: stopping.signal });
  }
  const outcome = runModel(service, { seed, steps, round, beforeStep }).then(
    async ({ violation, log }): Promise<Violation[]> => {
      await writeFile(join(folder, 'clerks.log'), log.join('\n'));
      return violation ? [{ kind: 'books-differ-from-bank', detail: violation.message }] : [];
    },
    (error: Error): Violation[] => [{ kind: 'clerks-unfinished', detail: `${error.message}\n${String(error.cause)}` }],
  );
  // A long run should not keep this to its end.
  void outcome.then(([first]) => first && setting.onProgress(`The clerks have stopped: ${first.detail}`));

  return {
    services,
    recovery: liveRecoveryOf(context, environment),
    /** Lets them make one more round's share of their steps, which go on through whatever faults come. */
    work(): void {
      allowed = (steps * ++begun) / rounds;
      events.emit('round');
    },
    /** Resolves as a write is sent. */
    nextWrite: (signal: AbortSignal) => once(events, 'write', { signal }),
    /** Waits for their last steps, and for every month to be closed. */
    finish: async () => ({ violations: await outcome, ...counts }),
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all([services.stop(), closeContext(context), issuer.remove()]);
    },
  };
}
