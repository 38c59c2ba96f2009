import type { RestoreDecision, RestoreView } from '../../contracts/restore.js';
import { completeAsOf } from '../../domain/lineage.js';
import { Refusal } from '../../domain/refusal.js';
import { NEXT_STEPS, waitsFor, type RestoreStage } from '../../domain/restore.js';
import type { TopicHandler } from '../../ingest/topic-handler.js';
import type { Phrase } from '../../language/phrase.js';
import type { Unworded } from '../../language/worded.js';
import { named } from '../../messages/names.js';
import { restoreText } from '../../messages/restores.js';
import type { Work } from '../../operations/work.js';
import type { Queries } from '../../store/database.js';
import { watermarksOf } from '../../store/lineage.js';
import { countMissingEvents, deleteLostEvents } from '../../store/restore/lost-events.js';
import {
  beginContinuity,
  findLatestRestore,
  findOpenRestore,
  lockOpenRestore,
  saveRestore,
  type Restore,
} from '../../store/restore/restores.js';

type Handlers = readonly TopicHandler[];

/** The consumers that run, and have not yet read all that their topics held when they were let go. */
async function consumersBehind(db: Queries, restore: Restore, handlers: Handlers): Promise<string[]> {
  const behind = [];
  for (const { name, lineageId, reliesOnPayouts } of handlers) {
    const letGoAt = reliesOnPayouts ? restore.resumedAt : restore.preparedAt;
    if (letGoAt && (completeAsOf(await watermarksOf(db, lineageId)) ?? 0) < letGoAt) behind.push(name);
  }
  return behind;
}

export async function showRestore(db: Queries, handlers: Handlers): Promise<Unworded<RestoreView>> {
  const restore = (await findOpenRestore(db)) ?? (await findLatestRestore(db));
  if (restore === null) return { isOpen: false, nextStep: restoreText.nothingLost(), restore };
  const { id, stage, cause, finishedBy } = restore;
  const isOpen = stage !== 'Finished';
  return {
    isOpen,
    nextStep: NEXT_STEPS[stage],
    restore: {
      ...{ id, stage, cause, finishedBy },
      since: restore.since.toISOString(),
      noticedAt: restore.noticedAt.toISOString(),
      finishedAt: restore.finishedAt?.toISOString() ?? null,
      consumersWaiting: handlers.filter((handler) => waitsFor(restore, handler)).map(({ name }) => name),
      consumersBehind: isOpen ? await consumersBehind(db, restore, handlers) : [],
      missingEvents: (await countMissingEvents(db)).all,
    },
  };
}

/** A person says that every accrual, receipt and payout order of the lost time is entered again. */
export async function resumeConsumers(work: Work, handlers: Handlers, decision: RestoreDecision): Promise<string> {
  const restore = await lockAt(work, 'Prepared', handlers);
  const { beforeResuming } = await countMissingEvents(work.tx);
  accept(work, restore, beforeResuming, decision, restoreText.riskOfCancelling());
  return move(work, restore, { stage: 'Resumed', resumedAt: work.now }, decision);
}

/**
 * A person says that the rest is done, or that nothing was lost, which lets money go out again. `harmless` is the ID of a
 * suspected restore that Kafka has nothing against.
 */
export async function finishRestore(
  work: Work,
  handlers: Handlers,
  decision: RestoreDecision,
  harmless?: string,
): Promise<string> {
  const { tx, now, actor } = work;
  const open = await lockOpenRestore(tx);
  const restore = open?.stage === 'Suspected' && open.id === harmless ? open : await lockAt(work, 'Resumed', handlers);
  const { all } = await countMissingEvents(tx);
  accept(work, restore, all, decision, restoreText.riskOfPayingTwice());
  await deleteLostEvents(tx);
  await beginContinuity(tx);
  const times = { preparedAt: restore.preparedAt ?? now, resumedAt: restore.resumedAt ?? now, finishedAt: now };
  return move(work, restore, { stage: 'Finished', isOpen: null, finishedBy: actor.id, ...times }, decision);
}

async function lockAt({ tx }: Work, stage: RestoreStage, handlers: Handlers): Promise<Restore> {
  const restore = await lockOpenRestore(tx);
  if (restore?.stage !== stage) {
    const message = restore
      ? restoreText.atOtherStage({ stage: named(restore.stage), nextStep: NEXT_STEPS[restore.stage] })
      : restoreText.noRestore();
    throw new Refusal('conflict', 'REWARDS_RESTORE_AT_OTHER_STAGE', message);
  }
  const behind = await consumersBehind(tx, restore, handlers);
  if (behind.length === 0) return restore;
  const message = restoreText.catchingUp({ consumers: behind.join(', ') });
  throw new Refusal('conflict', 'REWARDS_RESTORE_CATCHING_UP', message);
}

function accept({ record }: Work, { id }: Restore, missing: number, decision: RestoreDecision, risk: Phrase): void {
  if (missing === 0) return;
  if (!decision.acceptMissing) {
    const message = restoreText.eventsMissing({ count: missing, risk });
    throw new Refusal('conflict', 'REWARDS_RESTORE_EVENTS_MISSING', message);
  }
  const about = { entityType: 'restore', entityId: id, field: 'missingEvents', after: String(missing) };
  record({ action: 'missing-events-accepted', ...about, reason: decision.reason });
}

async function move(
  { tx, record }: Work,
  restore: Restore,
  patch: Partial<Restore> & Pick<Restore, 'stage'>,
  { reason }: RestoreDecision,
): Promise<string> {
  await saveRestore(tx, { ...restore, ...patch });
  const about = { entityType: 'restore', entityId: restore.id, field: 'stage', before: restore.stage };
  record({ action: `restore-${patch.stage.toLowerCase()}`, ...about, after: patch.stage, reason });
  return restore.id;
}
