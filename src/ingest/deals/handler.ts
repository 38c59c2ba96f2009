import { EVENT_TYPE } from '../../contracts/message-fields.js';
import { dealCancelled, DEALS_CONSUMER, type DealCancelled } from '../../contracts/cancellation/deal-cancelled.js';
import { type Cancellation, type MessageTrigger, type Outcomes } from '../../contracts/cancellation/workflow.js';
import { readGuidField } from '../../contracts/envelope.js';
import { BRANCHES, type Branch } from '../../domain/accrual/accrual.js';
import {
  MESSAGE_ID_REUSED,
  NOT_AS_PREVIEWED,
  REJECTION_CODES,
  TENANT_MISMATCH,
} from '../../domain/cancellation/rejections.js';
import { waivedBranches } from '../../operations/cancellation/assess.js';
import { DEAL_CANCELLATIONS } from '../../operations/cancellation/lineage.js';
import { standingOfMessages, type MessageStanding } from '../../operations/cancellation/look-up.js';
import { previewCancellation } from '../../operations/cancellation/preview.js';
import { outcomesOfRepeats } from '../../operations/cancellation/repeats.js';
import { cancellationRunner } from '../../operations/cancellation/run.js';
import type { Context } from '../../operations/context.js';
import { changedSincePreview } from '../../operations/preview.js';
import { readDeal } from '../../store/accrual/deals.js';
import { dealsConsumerMetrics } from '../../telemetry/ingest.js';
import type { Handled, LookedUp, Message, TopicHandler } from '../topic-handler.js';
import { decodeCancellation, originOfCancellation } from './decode.js';

/** The CRM's free text can name people, so no part of it is ever logged. */
const MASKED = '***';

export function dealsHandler(
  context: Context,
  group: string,
  otherEventTypes: readonly string[] = [],
): TopicHandler<DealCancelled, Branch[]> {
  const run = cancellationRunner(context);

  async function cancel(cancellation: Cancellation, signal: AbortSignal): Promise<Handled> {
    const end = await run(cancellation, signal);
    if (cancellation.previewed && end.kind === 'rejected' && end.reason === NOT_AS_PREVIEWED.reason)
      throw changedSincePreview();
    return end.kind === 'completed' ? handled(end.outcomes) : { rejection: { code: end.code, reason: end.reason } };
  }

  return {
    name: DEALS_CONSUMER,
    topic: context.topics.dealCancelled,
    deadLetterTopic: context.topics.dealsDlq,
    group,
    reliesOnPayouts: true,
    groupSetting: 'KAFKA_DEALS_GROUP',
    lineageId: DEAL_CANCELLATIONS.lineageId,
    aggregateField: 'DealId',
    invalidCode: REJECTION_CODES.invalid,
    publicFields: [...Object.keys(dealCancelled.shape), EVENT_TYPE],
    metrics: dealsConsumerMetrics,
    decode: (record) => decodeCancellation(record, otherEventTypes),
    originOf: originOfCancellation,

    async lookUp(messages) {
      const identities = messages.map(({ messageId, aggregateId }) => ({ messageId, dealId: aggregateId }));
      return (await standingOfMessages(context, identities)).map(lookedUp);
    },

    handle: (message, emptyBranches, signal) => cancel(cancellationOf(message, emptyBranches), signal),

    async handleTogether(message, next, emptyBranches, signal) {
      const cancellation = { ...cancellationOf(message, emptyBranches), repeats: next.map(triggerOf) };
      const own = await cancel(cancellation, signal);
      return 'rejection' in own ? [own] : [own, ...(await outcomesOfRepeats(context, cancellation)).map(handled)];
    },

    async preview({ body }) {
      const preview = await previewCancellation(context, body.DealId, body.TenantId, new Date(body.CancelledAt));
      return preview.commission === 'tenant-mismatch' ? { rejection: TENANT_MISMATCH } : handled(preview);
    },

    logFields: ({ TenantId, PropertyObjectId }) => ({
      DeveloperCompanyId: TenantId,
      PropertyObjectId,
      CancelReason: MASKED,
    }),
    logFieldsOfInvalid: (record) => ({ DeveloperCompanyId: readGuidField(record, 'TenantId') }),

    async explain({ body }) {
      const { developerCompanyId } = await previewCancellation(context, body.DealId);
      return { eventTenantId: body.TenantId, accrualDeveloperCompanyId: developerCompanyId };
    },

    async accrualsOf({ aggregateId }) {
      const deal = await readDeal(context.db, aggregateId);
      return BRANCHES.flatMap((branch) => (deal[branch] ? { ...deal[branch], branch } : []));
    },

    async isWaivedRepeat({ body }) {
      const message = { tenantId: body.TenantId, cancelledAt: new Date(body.CancelledAt) };
      return (await waivedBranches(context.db, await readDeal(context.db, body.DealId), message)).length > 0;
    },
  };
}

function lookedUp(standing: MessageStanding): LookedUp<Branch[]> {
  if (standing.kind === 'new') return { hint: standing.emptyBranches };
  return standing.kind === 'duplicate' ? { duplicate: true } : { rejection: MESSAGE_ID_REUSED };
}

export function cancellationOf(message: Message<DealCancelled>, emptyBranches: Branch[]): Cancellation {
  const { body, envelope, previewed } = message;
  return {
    dealId: body.DealId,
    trigger: triggerOf(message),
    emptyBranches,
    previewed,
    traceparent: envelope.traceparent,
  };
}

function triggerOf({ messageId, body, envelope: { correlationId } }: Message<DealCancelled>): MessageTrigger {
  return { kind: 'message', id: messageId, tenantId: body.TenantId, cancelledAt: body.CancelledAt, correlationId };
}

function handled({ commission, referral }: Outcomes): Handled {
  return { outcomes: [commission, referral].filter((outcome) => outcome !== null) };
}
