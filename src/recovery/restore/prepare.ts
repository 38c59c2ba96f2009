import type { Actor } from '../../domain/audit.js';
import { lostSince, NUMBERS_SKIPPED, type RestoreStage } from '../../domain/restore.js';
import { withReader } from '../../gateways/kafka/reader.js';
import { noteText } from '../../messages/notes.js';
import { restoreText } from '../../messages/restores.js';
import { noticeLoss } from '../../operations/restore.js';
import { appendAudit } from '../../store/audit.js';
import { inTransaction } from '../../store/database.js';
import { insertLostEvents } from '../../store/restore/lost-events.js';
import { skipNumbers } from '../../store/restore/numbers.js';
import { findOpenRestore, lastKnownTime, lockOpenRestore, saveRestore } from '../../store/restore/restores.js';
import { lostEvents, rowOfLostEvent } from '../lost-events.js';
import type { Recovery } from '../recovery.js';
import { readMark, writeMark } from './audit-mark.js';
import { findLoss } from './notice.js';
import { planRewind, rewind, type Rewind } from './rewind.js';

export interface PrepareRequest {
  actor: Actor;
  dryRun: boolean;
}

export type Preparation =
  | { outcome: 'done-before'; stage: RestoreStage }
  | {
      outcome: 'prepared';
      cause: string;
      since: Date;
      lostEvents: number;
      /** In offsets, which transaction markers take up too. */
      consumers: { name: string; toReadAgain: number }[];
    };

const BY_WORD = String(restoreText.byWord());

/**
 * Does what a program can after a restore. Nothing is consumed or changed until its last step, and each of the others
 * can be repeated, so it may be cut off anywhere and run again.
 */
export function prepareRestore(recovery: Recovery, { actor, dryRun }: PrepareRequest): Promise<Preparation> {
  const { context, handlers } = recovery;
  const { db } = context;
  return withReader(context.kafka, async (reader) => {
    const open = await findOpenRestore(db);
    const loss = open?.stage === 'Noticed' ? open.cause : await findLoss(recovery, reader);
    if (open && open.stage !== 'Suspected' && loss === undefined) return { outcome: 'done-before', stage: open.stage };

    const mark = await readMark(recovery, reader);
    const since = open?.since ?? lostSince(await lastKnownTime(db));
    // Nothing shows the loss where stopped servers' files were copied back, Kafka's among them.
    const cause = loss ?? open?.cause ?? BY_WORD;
    if (!dryRun) await noticeLoss(db, actor, cause);
    const consumers = [];
    for (const handler of handlers) {
      const rewinds = await (dryRun ? planRewind : rewind)(recovery, reader, handler);
      consumers.push({ name: handler.name, toReadAgain: lengthOf(rewinds) });
    }
    const lost = await lostEvents(context, since);
    if (!dryRun) {
      const rows = lost.map(rowOfLostEvent);
      await insertLostEvents(db, rows);
      await skipNumbers(db, mark?.numbers ?? {}, NUMBERS_SKIPPED);
      await writeMark(recovery, reader);
      await markPrepared(recovery, actor, since, lost.length);
    }
    return { outcome: 'prepared', cause, since, lostEvents: lost.length, consumers };
  });
}

function lengthOf(rewinds: readonly Rewind[]): number {
  return rewinds.reduce((sum, { from, to }) => sum + Number(from - to), 0);
}

function markPrepared({ context }: Recovery, actor: Actor, since: Date, lost: number): Promise<void> {
  return inTransaction(context.db, async (tx) => {
    const restore = await lockOpenRestore(tx);
    if (restore?.stage !== 'Noticed') return;
    const preparedAt = new Date();
    await saveRestore(tx, { ...restore, stage: 'Prepared', preparedAt, since });
    const about = { entityType: 'restore', entityId: restore.id, field: 'stage', before: 'Noticed', after: 'Prepared' };
    await appendAudit(tx, actor, preparedAt, [
      { action: 'restore-prepared', ...about, reason: String(noteText.lostEvents({ count: lost })) },
    ]);
  });
}
