import { faultOfVersion, PUBLIC_COMPANY_FIELDS, readVersion } from '../../contracts/company/events.js';
import { isTombstone, readEnvelope, type RawRecord } from '../../contracts/envelope.js';
import { unknownEnums } from '../../domain/company/company.js';
import { COMPANY_EVENT_INVALID, type Applied, type CompanyEvent } from '../../domain/company/events.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import {
  applyCompanyEvent,
  doubtCompany,
  markCompanyUnknown,
  noteCompany,
  previewCompanyEvent,
} from '../../operations/company/apply.js';
import { COMPANY_REPLICA } from '../../operations/company/lineage.js';
import type { Context } from '../../operations/context.js';
import { inboxEntries } from '../../store/company/inbox.js';
import { findCompany } from '../../store/company/replica.js';
import { companiesConsumerMetrics, unknownEnumValues } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import { SKIPPED_DUPLICATE, type Handled, type Message, type TopicHandler } from '../topic-handler.js';
import { requireHarmlessCorrection } from './correction.js';
import { companyNamedBy, decodeCompanyRecord, onlyCompanyOf, statesCompany } from './decode.js';
import { deliveryOf, rejectionKeyOf } from './delivery.js';
import { reportUnexpectedEvent } from './unexpected.js';

const MESSAGE_ID_REUSED = {
  rejection: { code: COMPANY_EVENT_INVALID, reason: String(deadLetterText.idOfOtherCompany()) },
};

export function companiesHandler(
  context: Context,
  group: string,
  ignoredEventTypes: readonly string[] = [],
): TopicHandler<CompanyEvent, null> {
  const { db, topics } = context;
  const isOfIgnoredType = (record: RawRecord): boolean =>
    ignoredEventTypes.some((ignored) => ignored.toLowerCase() === readEnvelope(record).eventType?.toLowerCase());
  return {
    name: COMPANY_REPLICA.fedBy,
    topic: topics.companies,
    deadLetterTopic: topics.companiesDlq,
    group,
    groupSetting: 'KAFKA_COMPANIES_GROUP',
    lineageId: COMPANY_REPLICA.lineageId,
    aggregateField: 'CompanyId',
    invalidCode: COMPANY_EVENT_INVALID,
    publicFields: PUBLIC_COMPANY_FIELDS,
    metrics: companiesConsumerMetrics,

    decode(record, envelope) {
      const decoded = decodeCompanyRecord(record, envelope);
      const reason = 'skipped' in decoded && !isOfIgnoredType(record) && faultOfVersion(record);
      if (!reason) return decoded;
      return { rejection: { code: COMPANY_EVENT_INVALID, reason, aggregateId: onlyCompanyOf(record) } };
    },

    async lookUp(messages) {
      const keys = messages.map(({ messageId }) => messageId);
      const entries = await inboxEntries(db, keys);
      return messages.map(({ messageId, aggregateId }) => {
        const entry = entries.get(messageId);
        if (!entry) return { hint: null };
        return entry.companyId === aggregateId ? { duplicate: true } : MESSAGE_ID_REUSED;
      });
    },

    async handle(message) {
      const { messageId, position, body, previewed } = message;
      const receipt = await applyCompanyEvent(db, deliveryOf(messageId, position), body, previewed?.outcomes);
      if ('handledFor' in receipt) {
        return receipt.handledFor === message.aggregateId ? { outcomes: [SKIPPED_DUPLICATE] } : MESSAGE_ID_REUSED;
      }
      if ('outcome' in receipt) report(message, receipt.outcome);
      return handled(receipt);
    },

    preview: async ({ messageId, position, body }) =>
      handled(await previewCompanyEvent(db, deliveryOf(messageId, position), body)),

    requireCorrectable: (original, corrected) => requireHarmlessCorrection(db, original, corrected),
    originOf: (record) => ({ isUnversioned: !isTombstone(record) && readVersion(record) === undefined }),

    async doubtedBy(record) {
      if (isOfIgnoredType(record)) return undefined;
      const id = onlyCompanyOf(record);
      return id && (statesCompany(record, id) || (await findCompany(db, id))) ? id : null;
    },

    async onSkipped(record, logFields) {
      const isIgnored = isOfIgnoredType(record);
      const id = companyNamedBy(record);
      const delivery = deliveryOf(rejectionKeyOf(record), record);
      if (id) await (isIgnored ? noteCompany(db, delivery, id) : doubtCompany(db, delivery, id, readVersion(record)));
      if (!isIgnored) await reportUnexpectedEvent(context, record, logFields);
    },

    async onDeadLetter({ aggregateId }, record) {
      if ('skipped' in decodeCompanyRecord(record, readEnvelope(record)))
        await reportUnexpectedEvent(context, record, { EventType: readEnvelope(record).eventType });
      if (!aggregateId) return;
      await markCompanyUnknown(db, deliveryOf(rejectionKeyOf(record), record), aggregateId, readVersion(record));
    },
  };
}

function handled(applied: Applied): Handled {
  if ('outcome' in applied) return { outcomes: [applied.outcome] };
  return { rejection: { code: COMPANY_EVENT_INVALID, reason: applied.problem } };
}

function report({ messageId, body }: Message<CompanyEvent>, outcome: string): void {
  const fields = { MessageId: messageId, CompanyId: body.id };
  log.info(fields, outcome);
  if (body.kind !== 'snapshot' || outcome === 'skipped-stale-version') return;
  const unknown = unknownEnums({ ...body.details, status: body.status });
  if (unknown.length === 0) return;
  unknownEnumValues.inc();
  log.warn({ ...fields, Fields: unknown }, 'company-unknown-enum-value');
}
