import { systemActor } from '../../domain/audit.js';
import { Refusal } from '../../domain/refusal.js';
import { withReader, type Reader } from '../../gateways/kafka/reader.js';
import { committedNumbers, lossOfRecords } from '../../ingest/consumer/checkpoints.js';
import { sleep } from '../../ingest/consumer/waiting.js';
import { forOperator } from '../../messages/operator.js';
import { restoreText } from '../../messages/restores.js';
import { suspectedLossText } from '../../messages/suspected-loss.js';
import { noticeLoss, noticeRecovery } from '../../operations/restore.js';
import { findOpenRestore, newestAuditLine } from '../../store/restore/restores.js';
import { errorCodes } from '../../telemetry/error-code.js';
import { log } from '../../telemetry/log.js';
import { isSurelyOurs, lostEvents } from '../lost-events.js';
import type { Recovery } from '../recovery.js';
import { lossOfAudit, placeOfMark, readMark, writeMark } from './audit-mark.js';

export const MARK_EVERY_MS = 1000;
/** Kafka forgets the offsets of a group that has committed nothing for some days. */
const RENEW_EVERY_MS = 3_600_000;

const isDenied = (error: unknown): boolean => errorCodes(error).some((code) => code.includes('AUTHORIZATION_FAILED'));

/** What Kafka has been told of and the database lacks, in words. */
export async function findLoss(recovery: Recovery, reader: Reader): Promise<string | undefined> {
  let loss = await lossOfAudit(recovery, await readMark(recovery, reader));
  for (const handler of recovery.handlers) {
    try {
      loss ??= await lossOfRecords(recovery.context.db, handler, await committedNumbers(reader, handler));
    } catch (error) {
      // That consumer cannot run either. It logs why, and looks for itself before it joins its group.
      if (!isDenied(error)) throw error;
    }
  }
  return loss;
}

/** An event can reach Kafka before the mark does. Reading them back is dear, so it is done only on a suspicion. */
async function lossOfEvents({ context }: Recovery): Promise<string | undefined> {
  const restore = await findOpenRestore(context.db);
  if (restore?.stage !== 'Suspected') return undefined;
  const lost = (await lostEvents(context, restore.since)).find(isSurelyOurs);
  return lost && String(restoreText.lostEvent({ at: lost.publishedAt }));
}

/** The service runs without the right to read its own events. Nobody can then finish a suspected restore. */
function unlessDenied(err: unknown): undefined {
  if (!isDenied(err)) throw err;
  log.warn({ err }, 'published-events-unchecked');
}

/** Before a person's word that nothing is lost. Returns the ID of a suspected restore that Kafka has nothing against. */
export async function examineSuspicion(recovery: Recovery): Promise<string | undefined> {
  const { db, kafka } = recovery.context;
  await noticeRecovery(db);
  const restore = await findOpenRestore(db);
  if (restore?.stage !== 'Suspected') return undefined;
  const loss = await withReader(
    kafka,
    async (reader) => (await findLoss(recovery, reader)) ?? (await lossOfEvents(recovery)),
  ).catch((error: unknown) => {
    if (!isDenied(error)) throw error;
    throw new Refusal('conflict', 'REWARDS_RESTORE_UNFINISHED', suspectedLossText.eventsUnreadable());
  });
  if (loss === undefined) return restore.id;
  await noticeLoss(db, systemActor('reconciliation'), loss);
  return undefined;
}

/** Comes before the service answers or consumes anything. It waits for a server that fails, unless the signal fires. */
export async function noticeLossAtStart(recovery: Recovery, signal: AbortSignal): Promise<void> {
  const { db, kafka } = recovery.context;
  while (!signal.aborted) {
    try {
      if ((await findOpenRestore(db))?.stage === 'Noticed') return;
      const loss =
        (await withReader(kafka, (reader) => findLoss(recovery, reader))) ??
        (await lossOfEvents(recovery).catch(unlessDenied));
      await (loss === undefined ? noticeRecovery(db) : noticeLoss(db, systemActor('reconciliation'), loss));
      return;
    } catch (err) {
      if (isDenied(err)) {
        const { group, topic } = placeOfMark(recovery);
        const message = `Kafka denies the offsets of the group ${group} for ${topic}. Grant Read on both.`;
        throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(message));
      }
      log.info({ err }, 'waiting-for-committed-offsets');
      await sleep(MARK_EVERY_MS, signal);
    }
  }
}

/** Keeps the mark at the newest audit line until the signal fires. A mark whose line is gone stays, as the evidence. */
export function keepAuditMarked(recovery: Recovery, signal: AbortSignal): Promise<void> {
  const { db, kafka } = recovery.context;
  return withReader(kafka, async (reader) => {
    let marked = '';
    let examined: string | undefined;
    while (!signal.aborted) {
      await noticeRecovery(db);
      const line = await newestAuditLine(db);
      const due = [line?.id, line?.at.getTime(), Math.floor(Date.now() / RENEW_EVERY_MS)].join();
      const restore = due === marked ? null : await findOpenRestore(db);
      if (due !== marked && restore?.stage !== 'Noticed') {
        let loss = await lossOfAudit(recovery, await readMark(recovery, reader));
        if (restore?.id !== examined) loss ??= await lossOfEvents(recovery).catch(unlessDenied);
        await (loss === undefined ? writeMark(recovery, reader) : noticeLoss(db, systemActor('reconciliation'), loss));
        [marked, examined] = [due, restore?.id];
      }
      await sleep(MARK_EVERY_MS, signal);
    }
  });
}
