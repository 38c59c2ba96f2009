import { randomUUID } from 'node:crypto';
import { systemActor, type Actor } from '../domain/audit.js';
import { heldByRestore, lostSince, NUMBERS_SKIPPED, waitsFor, type Waiter } from '../domain/restore.js';
import { nameOrText } from '../messages/names.js';
import { restoreText } from '../messages/restores.js';
import { appendAudit } from '../store/audit.js';
import { inTransaction, type Database, type Queries } from '../store/database.js';
import { isLostDocument } from '../store/restore/lost-events.js';
import { lastNumbers, skipNumbers } from '../store/restore/numbers.js';
import {
  findOpenRestore,
  findStoredRestore,
  isContinuous,
  lastKnownTime,
  lockOpenRestore,
  saveRestore,
  type Restore,
} from '../store/restore/restores.js';
import { log } from '../telemetry/log.js';

/** Stores a restore that is only suspected, which fixes its ID and the time from which things may be lost. */
export async function noticeRecovery(db: Database): Promise<void> {
  if ((await isContinuous(db)) || (await findStoredRestore(db))) return;
  await inTransaction(db, async (tx) => {
    const restore = await lockOpenRestore(tx);
    if (restore === null || (await findStoredRestore(tx))) return;
    await skipNumbers(tx, await lastNumbers(tx), NUMBERS_SKIPPED);
    await saveRestore(tx, restore);
    const change = { action: 'restore-suspected', entityType: 'restore', entityId: restore.id, reason: restore.cause };
    await appendAudit(tx, systemActor('reconciliation'), restore.noticedAt, [change]);
    log.warn({ Reason: restore.cause }, 'database-may-have-lost-writes');
  });
}

/** Records that the database has lost writes. A restore that is under way goes back to its first stage. */
export async function noticeLoss(db: Database, actor: Actor, cause: string): Promise<Restore> {
  return inTransaction(db, async (tx) => {
    const open = await lockOpenRestore(tx);
    if (open?.stage === 'Noticed') return open;
    await skipNumbers(tx, await lastNumbers(tx), NUMBERS_SKIPPED);
    const restore = await saveRestore(tx, {
      ...{ id: open?.id ?? randomUUID(), stage: 'Noticed', isOpen: true, cause, noticedAt: new Date() },
      ...{ preparedAt: null, resumedAt: null, finishedAt: null, finishedBy: null },
      since: open?.since ?? lostSince(await lastKnownTime(tx)),
    });
    const change = { action: 'restore-noticed', entityType: 'restore', entityId: restore.id, reason: cause };
    await appendAudit(tx, actor, restore.noticedAt, [change]);
    log.error({ Reason: cause }, 'database-lost-writes');
    return restore;
  });
}

/** Until then, a write could give out a version or a code that has been published before. */
export async function requireRestorePrepared(db: Queries): Promise<void> {
  const restore = await findStoredRestore(db);
  if (restore?.stage === 'Noticed') throw heldByRestore(restore, restoreText.nothingChanges());
}

/** For a replay or a redrive, which does what the consumer would. It may be run on a backup that no process has examined. */
export async function requireConsumerResumed(db: Queries, consumer: Waiter): Promise<void> {
  const restore = await findOpenRestore(db);
  if (restore?.stage === 'Suspected' && consumer.reliesOnPayouts)
    throw heldByRestore(restore, restoreText.nothingIsRead());
  if (restore && waitsFor(restore, consumer))
    throw heldByRestore(restore, restoreText.consumerWaits({ consumer: nameOrText(consumer.name) }));
}

/** What looks due may have been refunded in the lost time, so only those refunds can be entered. */
export async function requireRefundNotHeld(db: Queries, refundId: string): Promise<void> {
  const restore = await findOpenRestore(db);
  if (restore && !(await isLostDocument(db, refundId))) throw heldByRestore(restore, restoreText.refundsHeld());
}
