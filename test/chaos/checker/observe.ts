import { awaitDrained } from './backlog.js';
import { gatherEvidence, type Installation } from './evidence.js';
import type { Observations } from './guarantees.js';
import { gatherBooks } from './money/evidence.js';
import type { Requests } from './outcomes.js';
import { tasksDeafToSignals } from './signals.js';

/** Lets the service finish by itself, and looks at what it did. Signals come last, because they make proposals. */
export async function observe(
  installation: Installation,
  patienceMs: number,
  signalSample?: number,
): Promise<Omit<Observations, keyof Requests | 'crashes' | 'money'>> {
  const backlog = await awaitDrained(installation, patienceMs);
  const evidence = await gatherEvidence(installation);
  const books = await gatherBooks(installation);
  return { ...evidence, books, backlog, deafTasks: await tasksDeafToSignals(installation, patienceMs, signalSample) };
}
