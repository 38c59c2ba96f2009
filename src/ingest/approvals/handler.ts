import {
  APPROVAL_EVENT_INVALID,
  approvalStatus,
  approved,
  declined,
  undecided,
} from '../../contracts/compensation/approval-event.js';
import { readValue, type RawRecord, type Read } from '../../contracts/envelope.js';
import type { ApprovalFacts, Verdict } from '../../domain/compensation/approval.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import { previewApproval, receiveApproval } from '../../operations/compensation/approvals.js';
import { APPROVAL_EVENTS } from '../../operations/compensation/lineage.js';
import type { Context } from '../../operations/context.js';
import { approvalsOfMessages, type ReceivedApproval } from '../../store/compensation/approvals.js';
import { approvalsUnknownStatus } from '../../telemetry/compensation.js';
import { approvalsConsumerMetrics } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import {
  SKIPPED_DUPLICATE,
  type LookedUp,
  type Message,
  type MessageIdentity,
  type TopicHandler,
} from '../topic-handler.js';

type Decision = Omit<ApprovalFacts, 'editedBy'> & Pick<ReceivedApproval, 'rejectReason'>;

const ID_REUSED = { code: APPROVAL_EVENT_INVALID, reason: String(deadLetterText.idOfOtherDocument()) };

export function approvalsHandler(
  context: Context,
  group: string,
  undecidedStatuses: readonly string[],
): TopicHandler<Decision, null> {
  async function lookUp(messages: readonly MessageIdentity[]): Promise<LookedUp<null>[]> {
    const known = await approvalsOfMessages(
      context.db,
      messages.map(({ messageId }) => messageId),
    );
    return messages.map(({ messageId, aggregateId }) => {
      if (!known.has(messageId)) return { hint: null };
      return known.get(messageId) === aggregateId ? { duplicate: true } : { rejection: ID_REUSED };
    });
  }

  return {
    name: APPROVAL_EVENTS.fedBy,
    topic: context.topics.approvals,
    deadLetterTopic: context.topics.approvalsDlq,
    group,
    reliesOnPayouts: true,
    groupSetting: 'KAFKA_APPROVALS_GROUP',
    lineageId: APPROVAL_EVENTS.lineageId,
    aggregateField: 'DocumentId',
    invalidCode: APPROVAL_EVENT_INVALID,
    publicFields: ['DocumentId', 'Status', 'DealId'],
    neededPrivateFields: ['Amount'],
    metrics: approvalsConsumerMetrics,
    lookUp,

    decode(record) {
      const status = readValue(record, approvalStatus);
      const read = 'problem' in status ? status : status.value.Status && readDecision(record, status.value.Status);
      if (!read) return { skipped: 'skipped-undecided-status', logFields: whatWasSkipped(record) };
      if ('problem' in read) {
        const aggregateId = whatWasSkipped(record).DocumentId;
        return { rejection: { code: APPROVAL_EVENT_INVALID, reason: read.problem, aggregateId } };
      }
      return { aggregateId: read.value.approvalId, body: read.value };
    },

    async handle(message) {
      const outcome = await receiveApproval(context, received(message), message.previewed?.outcomes);
      if (outcome) return { outcomes: [outcome] };
      const [known] = await lookUp([message]);
      return known && 'rejection' in known ? known : { outcomes: [SKIPPED_DUPLICATE] };
    },

    // A word that is not known may be a decision, whose correction would then wait for ever.
    onSkipped(record, logFields) {
      const status = whatWasSkipped(record).Status?.toLowerCase();
      if (undecidedStatuses.some((known) => known.toLowerCase() === status)) return;
      approvalsUnknownStatus.inc();
      log.warn(logFields, 'approval-status-unknown');
    },

    preview: async (message) => ({ outcomes: [await previewApproval(context, received(message))] }),
    logFields: ({ verdict }) => ({ Status: verdict }),
  };
}

function whatWasSkipped(record: RawRecord): Record<string, string | undefined> {
  const read = readValue(record, undecided);
  return 'value' in read ? read.value : {};
}

function readDecision(record: RawRecord, verdict: Verdict): Read<Decision> {
  const read = readValue(record, verdict === 'Approved' ? approved : declined);
  if ('problem' in read) return read;
  const event = { DealId: null, Amount: null, RejectReason: null, ...read.value };
  return {
    value: {
      verdict,
      approvalId: event.DocumentId,
      dealId: event.DealId,
      amount: event.Amount,
      approverId: event.ApproverId,
      rejectReason: event.RejectReason,
    },
  };
}

function received({ messageId, body, envelope, editor }: Message<Decision>): ReceivedApproval {
  return {
    ...body,
    messageId,
    editedBy: editor?.id ?? null,
    correlationId: envelope.correlationId ?? null,
    traceparent: envelope.traceparent ?? null,
  };
}
