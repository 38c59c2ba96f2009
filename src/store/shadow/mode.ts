import { CANCEL_REASON } from '../../domain/cancellation/outcomes.js';
import type { Mode } from '../../domain/shadow/mode.js';
import type { Queries } from '../database.js';
import type { OperatingMode } from '../generated/client.js';

export type { OperatingMode };

/** Null until the first start. */
export function storedMode(db: Queries): Promise<OperatingMode | null> {
  return db.operatingMode.findFirst();
}

export async function isInShadow(db: Queries): Promise<boolean> {
  return (await storedMode(db))?.mode === 'shadow';
}

/** Keeps another process's, if that came first. */
export async function insertMode(db: Queries, mode: Mode): Promise<void> {
  await db.operatingMode.createMany({ data: { mode }, skipDuplicates: true });
}

/** Waits for every transaction that has written an event, and keeps all others from writing one. */
export async function lockOutbox(tx: Queries): Promise<void> {
  await tx.$executeRaw`LOCK TABLE outbox IN SHARE ROW EXCLUSIVE MODE`;
}

export async function markCutOver(tx: Queries, cutOverAt: Date, cutOverBy: string): Promise<void> {
  await tx.operatingMode.updateMany({ data: { mode: 'live', cutOverAt, cutOverBy } });
}

/**
 * Makes a deal's events due again, from its first message that the old consumer has not read. The old consumer may have
 * stopped between an event and its commit, so a cancellation that it has announced stays back. Returns how many.
 */
export function releaseEventsUnreadByOld(tx: Queries): Promise<number> {
  return tx.$executeRaw`
    UPDATE outbox SET published_at = NULL
    FROM (SELECT deal_id, min(received_at) AS since FROM shadow_message WHERE old_passed_at IS NULL GROUP BY 1) unread
    WHERE outbox.deal_id = unread.deal_id AND outbox.held_back_at >= unread.since
      AND NOT EXISTS (SELECT FROM old_cancellation old WHERE old.accrual_id = outbox.accrual_id AND outbox.to_status = 'Cancelled')`;
}

/**
 * Makes due what the old system cannot have published: the recoveries topic, corrections, and the changes that people made
 * to an accrual here, unless the platform's record or a cancellation that stays back has followed. Returns how many.
 */
export function releaseOwnEvents(tx: Queries): Promise<number> {
  return tx.$executeRaw`
    UPDATE outbox own SET published_at = NULL
    WHERE held_back_at IS NOT NULL AND published_at IS NOT NULL AND (version IS NULL OR kind = 'AccrualCorrected' OR NOT EXISTS (
      SELECT FROM commission_accrual WHERE id = own.accrual_id AND source_version >= own.version
      UNION ALL SELECT FROM referral_accrual WHERE id = own.accrual_id AND source_version >= own.version
      UNION ALL SELECT FROM old_cancellation WHERE accrual_id = own.accrual_id
      UNION ALL SELECT FROM outbox WHERE accrual_id = own.accrual_id AND cancel_reason = ${CANCEL_REASON} AND published_at IS NOT NULL))`;
}

export function countHeldBackEvents(db: Queries): Promise<number> {
  return db.outboxEvent.count({ where: { heldBackAt: { not: null }, publishedAt: { not: null } } });
}

export async function deleteDeadLettersOf(tx: Queries, consumers: string[]): Promise<void> {
  await tx.deadLetter.deleteMany({ where: { consumer: { in: consumers } } });
}
