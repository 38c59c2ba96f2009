import pRetry from 'p-retry';
import { withAmount, type Actor, type Change, type Via, type WithAmount } from '../domain/audit.js';
import { Refusal } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';
import { appendAudit } from '../store/audit.js';
import { inTransaction, isWriteConflict, waitForNoLock, type Queries } from '../store/database.js';
import type { Context } from './context.js';
import { followUp, type FollowUp, type FollowUps } from './follow-ups.js';
import { requireRestorePrepared } from './restore.js';

/** One transaction on behalf of one actor. Every operation that writes takes it, so operations compose atomically. */
export interface Work extends Pick<Context, 'timeZone' | 'limitationYears'> {
  tx: Queries;
  actor: Actor;
  now: Date;
  /** It will be rolled back, so it must not be counted or logged as something that happened. */
  dryRun: boolean;
  /** Adds lines to the audit log, in this transaction. */
  record: (...changes: Change[]) => void;
  /** Stores the lines so far, for a query that reads the log. Otherwise they are stored last. */
  storeAudit: () => Promise<void>;
  /** Runs after the commit, at best effort. Whatever must happen is also written as a row, for the sweep. */
  afterCommit: (step: FollowUp, dealIds?: readonly string[]) => void;
  /** The same transaction, for a step that is another actor's doing. */
  onBehalfOf: (actor: Actor) => Work;
}

export interface Performed<T> {
  result: T;
  /** What was changed or, in a dry run, would be. */
  changes: WithAmount<Change>[];
}

const CONFLICT_RETRIES = 3;

/** A caller waits for these, and gets a refusal where an activity or a consumer would try again later. */
const AWAITED: readonly Via[] = ['api', 'cli', 'import'];

class DryRunEnded extends Error {
  constructor(readonly performed: Performed<unknown>) {
    super('Dry run');
  }
}

interface Manner<T> {
  actor: Actor;
  dryRun?: boolean;
  /** The ID of what it writes to. */
  subject?: string | undefined;
  /** For work that grows with a file, and holds no party's or deal's lock. */
  timeoutMs?: number;
  /** Takes the steps after the commit that are about deals, for a caller that runs those of several together. */
  later?: FollowUps;
  /** Sees all that was done. It may throw, to roll that back. */
  beforeCommit?: (performed: Performed<T>) => void;
}

/** Runs an operation in a transaction. A dry run does all the same, constraints included, and then rolls back. */
export async function perform<T>(
  context: Context,
  { actor, dryRun = false, subject, timeoutMs, later, beforeCommit }: Manner<NoInfer<T>>,
  operation: (work: Work) => Promise<T>,
): Promise<Performed<T>> {
  const { timeZone, limitationYears } = context;
  const isAwaited = AWAITED.includes(actor.via);
  const attempt = (mayWaitForLocks: boolean): Promise<Performed<T> & { followUps: FollowUps }> =>
    inTransaction(
      context.db,
      async (tx) => {
        if (!mayWaitForLocks) await waitForNoLock(tx);
        if (isAwaited) await requireRestorePrepared(tx);
        const now = new Date();
        const stretches: { actor: Actor; changes: Change[] }[] = [];
        const changes: WithAmount<Change>[] = [];
        const storeAudit = async (): Promise<void> => {
          for (const stretch of stretches.splice(0)) {
            await appendAudit(tx, stretch.actor, now, stretch.changes);
            for (const change of stretch.changes) changes.push(withAmount(change));
          }
        };
        const followUps: FollowUps = [];
        const onBehalfOf = (actor: Actor): Work => ({
          tx,
          actor,
          now,
          dryRun,
          timeZone,
          limitationYears,
          record: (...changes) => {
            const last = stretches.at(-1);
            if (last?.actor === actor) last.changes.push(...changes);
            else stretches.push({ actor, changes });
          },
          storeAudit,
          afterCommit: (step, dealIds = []) => followUps.push({ step, dealIds }),
          onBehalfOf,
        });
        const result = await operation(onBehalfOf(actor));
        await storeAudit();
        beforeCommit?.({ result, changes });
        if (dryRun) throw new DryRunEnded({ result, changes });
        return { result, changes, followUps };
      },
      timeoutMs,
    );

  // Trying again lets the guards see what the winner of a race has written.
  const retried = (mayWaitForLocks: boolean): ReturnType<typeof attempt> =>
    pRetry(() => attempt(mayWaitForLocks), {
      retries: CONFLICT_RETRIES,
      minTimeout: 10,
      shouldRetry: ({ error }) => isWriteConflict(error),
    });

  try {
    const { followUps, ...performed } = await (isAwaited ? context.writes(subject, retried) : retried(true));
    const waits = ({ dealIds }: FollowUps[number]): boolean => later !== undefined && dealIds.length > 0;
    later?.push(...followUps.filter(waits));
    await followUp(
      context,
      followUps.filter((step) => !waits(step)),
    );
    return performed;
  } catch (error) {
    if (error instanceof DryRunEnded) return error.performed as Performed<T>;
    if (isAwaited && isWriteConflict(error)) throw new Refusal('conflict', 'REWARDS_LOST_RACE', requestText.lostRace());
    throw error;
  }
}
