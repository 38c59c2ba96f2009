import { readKeyGuid, readValue, type RawRecord } from '../../contracts/envelope.js';
import { OLD_EVENT_INVALID, oldStatus, oldStatusChanged } from '../../contracts/shadow/old-status.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import type { Context } from '../../operations/context.js';
import { oldConsumerOf, oldEventsOf } from '../../operations/shadow/lineage.js';
import { noteOldCancellation } from '../../operations/shadow/observe.js';
import { hasOldCancellation, type OldCancellation } from '../../store/shadow/observations.js';
import { oldConsumerMetrics } from '../../telemetry/ingest.js';
import { SKIPPED_DUPLICATE, type Decoded, type Handled, type TopicHandler } from '../topic-handler.js';

/** Reads the old system's status events about one kind of accrual, and keeps its cancellations for the report. */
export function oldStatusHandler(
  { db, topics }: Context,
  branch: Branch,
  group: string,
): TopicHandler<OldCancellation, null> {
  const handled = (isNew: boolean): Handled => ({ outcomes: [isNew ? 'old-cancellation-noted' : SKIPPED_DUPLICATE] });
  return {
    name: oldConsumerOf(branch),
    topic: branch === 'commission' ? topics.commissionStatus : topics.referralStatus,
    deadLetterTopic: topics.shadowDlq,
    group,
    groupSetting: 'KAFKA_OLD_EVENTS_GROUP',
    lineageId: oldEventsOf(branch, group).lineageId,
    aggregateField: 'AccrualId',
    invalidCode: OLD_EVENT_INVALID,
    publicFields: ['AccrualId', 'DealId', 'FromStatus', 'ToStatus', 'CancelReason', 'Currency', 'Version'],
    metrics: oldConsumerMetrics[branch],
    decode: (record) => decodeOldStatus(record, branch),
    // An accrual is cancelled once, so the write itself finds a duplicate.
    lookUp: (messages) => Promise.resolve(messages.map(() => ({ hint: null }))),
    handle: async ({ body }) => handled(await noteOldCancellation(db, body)),
    preview: async ({ aggregateId }) => handled(!(await hasOldCancellation(db, aggregateId))),
  };
}

export function decodeOldStatus(record: RawRecord, branch: Branch): Decoded<OldCancellation> {
  const status = readValue(record, oldStatus);
  if ('value' in status && status.value.ToStatus.toLowerCase() !== 'cancelled')
    return { skipped: 'skipped-other-status' };
  const read = readValue(record, oldStatusChanged);
  const accrualId = ('value' in read ? read.value.AccrualId : null) ?? readKeyGuid(record);
  if ('problem' in read || !accrualId) {
    const reason = 'problem' in read ? read.problem : String(deadLetterText.noAccrualId());
    return { rejection: { code: OLD_EVENT_INVALID, reason, aggregateId: accrualId } };
  }
  const event = read.value;
  return {
    aggregateId: accrualId,
    body: {
      accrualId,
      branch,
      dealId: event.DealId ?? null,
      fromStatus: event.FromStatus ?? null,
      cancelReason: event.CancelReason ?? null,
      amount: event.CommissionAmount ?? event.Amount ?? null,
      currency: event.Currency ?? null,
      version: typeof event.Version === 'bigint' ? Number(event.Version) : null,
      publishedAt: new Date(Math.min(record.timestamp, Date.now())),
    },
  };
}
