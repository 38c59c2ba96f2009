import { readEnvelope, type RawRecord } from '../../contracts/envelope.js';
import { systemActor } from '../../domain/audit.js';
import { noteText } from '../../messages/notes.js';
import type { Context } from '../../operations/context.js';
import { perform } from '../../operations/work.js';
import { isAudited } from '../../store/audit.js';
import { unexpectedCompanyEvents } from '../../telemetry/company-events.js';
import { log } from '../../telemetry/log.js';
import { companyNamedBy } from './decode.js';

/**
 * An event of a type that we do not know may be one that stops a company's payouts, so people are told of it. A record
 * that is read again is not reported again.
 */
export async function reportUnexpectedEvent(context: Context, record: RawRecord, logFields: object): Promise<void> {
  const { eventType, messageId } = readEnvelope(record);
  const companyId = companyNamedBy(record);
  const line = {
    action: 'company-event-unexpected',
    entityType: companyId ? 'company' : 'record',
    entityId: companyId ?? `${record.topic}:${record.partition}:${record.offset}`,
    field: 'eventType',
    after: eventType ?? null,
    reason: String(
      noteText.eventSkipped({
        message: messageId ?? noteText.withoutId(),
        partition: record.partition,
        offset: record.offset,
      }),
    ),
  };
  await perform(context, { actor: systemActor('message') }, async (work) => {
    if (await isAudited(work.tx, line)) return;
    work.record(line);
    work.afterCommit(() => {
      unexpectedCompanyEvents.inc();
      log.warn({ ...logFields, CompanyId: companyId }, line.action);
    });
  });
}
