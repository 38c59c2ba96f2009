import { isLoaded } from '../../../domain/accrual/import-rules.js';
import { systemActor, type Actor } from '../../../domain/audit.js';
import { readStoredDeals } from '../../../store/accrual/deals.js';
import type { Queries } from '../../../store/database.js';
import type { Context } from '../../context.js';
import { requireOutcomeAsPreviewed } from '../../preview.js';
import { perform } from '../../work.js';
import { findContradictions } from './contradictions.js';
import type { Entry } from './entry.js';
import { judgeEntries, type JudgedEntry, type Origin } from './judge.js';
import { load, lockAndJudge } from './load.js';

export interface FedEntry extends Entry, Origin {
  /** The outcomes that its redriver confirmed. */
  previewed?: readonly string[] | undefined;
}

/** With any fault, nothing of the record was loaded. */
export interface Fed {
  faults: string[];
  /** Such as `commission-created` or `referral-conflict`. */
  outcomes: string[];
}

function fedOf({ faults, accruals }: JudgedEntry = { faults: [], accruals: [] }): Fed {
  return { faults: faults.map(String), outcomes: accruals.map(({ branch, decision }) => `${branch}-${decision}`) };
}

/** Loads the feed's records in as few transactions as may be. One answer for each, in order. */
export async function loadFed(
  context: Context,
  entries: readonly FedEntry[],
  actor: Actor = systemActor('message'),
): Promise<Fed[]> {
  const answers = new Map<FedEntry, Fed>();
  while (answers.size < entries.length) {
    const batch = independentOf(entries.filter((entry) => !answers.has(entry)));
    const { result } = await perform(context, { actor }, async (work) => {
      const judged = await lockAndJudge(work, batch);
      batch.forEach(({ previewed }, index) =>
        requireOutcomeAsPreviewed(previewed, fedOf(judged[index]).outcomes.join()),
      );
      await load(
        work,
        judged.flatMap(({ faults, accruals }) => (faults.length > 0 ? [] : accruals)),
      );
      return judged;
    });
    batch.forEach((entry, index) => answers.set(entry, fedOf(result[index])));
  }
  return entries.flatMap((entry) => answers.get(entry) ?? []);
}

/** Those that can be judged against the same stored state. The first always can. */
function independentOf(entries: readonly FedEntry[]): FedEntry[] {
  const [contradictions, dealIds] = [findContradictions(), new Set<string>()];
  return entries.filter((entry, index) => {
    const isRepeat = dealIds.size === dealIds.add(entry.dealId).size;
    return (contradictions.of(entry).length === 0 && !isRepeat) || index === 0;
  });
}

export async function previewFed(db: Queries, entry: FedEntry): Promise<Fed> {
  const [judged] = await judgeEntries(db, [entry], await readStoredDeals(db, [entry.dealId]));
  return fedOf(judged);
}

/** Whether loading each would change nothing: it, or a later record, is stored or has its conflict already. */
export async function areLoaded(db: Queries, entries: readonly FedEntry[]): Promise<boolean[]> {
  const deals = await readStoredDeals(
    db,
    entries.map(({ dealId }) => dealId),
  );
  return (await judgeEntries(db, entries, deals)).map(
    ({ faults, accruals }) =>
      faults.length === 0 &&
      accruals.every(({ decision, own }) => (decision === 'conflict' ? own !== undefined : !isLoaded(decision))),
  );
}
