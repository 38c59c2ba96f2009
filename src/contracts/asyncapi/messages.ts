import { z } from 'zod';
import { VERDICTS } from '../../domain/compensation/approval.js';
import { accrualCorrected, commissionStatusChanged, referralStatusChanged } from '../accrual/events.js';
import { importLine } from '../accrual/import-line.js';
import { DEAL_CANCELLED_EVENT_TYPE, dealCancelled } from '../cancellation/deal-cancelled.js';
import { COMPANY_SUSPENDED, COMPANY_UPSERTED, companySuspended, companyUpserted } from '../company/events.js';
import { approved, declined } from '../compensation/approval-event.js';
import { recoveryEvent } from '../ledger/events.js';
import { guid } from '../primitives.js';
import { capitalised } from '../schema-names.js';
import type { Topics } from '../topics.js';
import { deadLetterHeaders, eventHeaders, incomingHeaders } from './headers.js';

/** One kind of record. Each record of a topic fits exactly one of its kinds. */
export interface MessageContract {
  summary: string;
  key: z.ZodType;
  headers: z.ZodObject;
  value: z.ZodType;
  /** JSON unless it says otherwise. */
  contentType?: string;
}

export interface TopicContract {
  /** What the service does. */
  action: 'receive' | 'send';
  /** By the name of their schemas, and of their types in generated code. */
  messages: Record<string, MessageContract>;
}

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);

const DEAD_LETTERS: TopicContract = {
  action: 'send',
  messages: {
    DeadLetter: {
      summary: 'A record that was rejected, with its key, value and headers byte for byte, and five more headers',
      key: z.unknown(),
      headers: deadLetterHeaders.meta({ not: { required: ['x-original-sha256'] } }),
      value: z.unknown(),
      contentType: 'application/octet-stream',
    },
    DeadLetterReference: {
      summary: 'Stands for a rejected record that was too large to read or to copy',
      key: sha256,
      headers: deadLetterHeaders.extend({ 'x-original-sha256': sha256 }),
      value: z.object({ Topic: z.string(), Partition: z.int().nonnegative(), Offset: z.string(), Sha256: sha256 }),
    },
  },
};

const ofCompany = { key: guid.describe('CompanyId'), headers: incomingHeaders };
const ofDocument = { key: z.string().describe('DocumentId'), headers: incomingHeaders };
const accrualKey = guid.describe('AccrualId');

/** `pin.rewards.debt-closed` is `DebtClosed`. */
const recoveryMessages = recoveryEvent.options.map((value): [string, MessageContract] => {
  const eventType = value.shape.EventType.value;
  const name = eventType.replace('pin.rewards.', '').split('-').map(capitalised).join('');
  const key = guid.describe('The first of PartyId, DealId and AdjustmentId that is not null');
  return [
    name,
    {
      summary: value.description ?? name,
      key,
      headers: eventHeaders(eventType, ['Party', 'Deal', 'Adjustment']),
      value,
    },
  ];
});

/** The compiler asks for the contract of each topic, and the build fails without it. */
export const TOPIC_CONTRACTS: Record<keyof Topics, TopicContract> = {
  dealCancelled: {
    action: 'receive',
    messages: {
      DealCancelled: {
        summary: 'The CRM has cancelled a deal. TenantId is its developer',
        key: guid.describe('DealId'),
        headers: incomingHeaders.extend({
          EventType: z
            .string()
            .optional()
            .meta({ description: "If given, it must be a cancellation's", examples: [DEAL_CANCELLED_EVENT_TYPE] }),
        }),
        value: dealCancelled,
      },
    },
  },
  dealsDlq: DEAD_LETTERS,
  accrualFeed: {
    action: 'receive',
    messages: {
      DealAccruals: {
        summary: "One deal's accruals, as the platform has them",
        key: guid.describe('DealId'),
        headers: incomingHeaders,
        value: importLine,
      },
    },
  },
  accrualFeedDlq: DEAD_LETTERS,
  companies: {
    action: 'receive',
    messages: {
      CompanyUpserted: {
        ...ofCompany,
        summary: "All of a company's fields. An optional one that is left out is cleared",
        headers: incomingHeaders.extend({ EventType: z.literal(COMPANY_UPSERTED).optional() }),
        value: companyUpserted,
      },
      CompanySuspended: {
        ...ofCompany,
        summary: 'A company has been suspended',
        headers: incomingHeaders.extend({ EventType: z.literal(COMPANY_SUSPENDED) }),
        value: companySuspended,
      },
      CompanyDeleted: { ...ofCompany, summary: 'A tombstone: a record with no value', value: z.null() },
    },
  },
  companiesDlq: DEAD_LETTERS,
  approvals: {
    action: 'receive',
    messages: {
      DocumentApproved: {
        ...ofDocument,
        summary:
          "Approves the correction that was proposed under DocumentId, if DealId and Amount are the correction's",
        value: approved.extend({ Status: z.literal('Approved') }),
      },
      DocumentDeclined: {
        ...ofDocument,
        summary: 'Rejects or cancels the correction that was proposed under DocumentId',
        value: declined.extend({ Status: z.enum(VERDICTS).exclude(['Approved']) }),
      },
      DocumentUndecided: {
        ...ofDocument,
        summary: 'Any other status, which is skipped',
        value: declined.pick({ DocumentId: true }).extend({ Status: z.string().meta({ not: { enum: VERDICTS } }) }),
      },
    },
  },
  approvalsDlq: DEAD_LETTERS,
  commissionStatus: {
    action: 'send',
    messages: {
      CommissionStatusChanged: {
        summary: 'A commission has been recorded or amended, or has changed its status. TenantId is its agency',
        key: accrualKey,
        headers: eventHeaders('pin.rewards.commission-accrual-status-changed', ['CommissionAccrual']),
        value: commissionStatusChanged,
      },
    },
  },
  referralStatus: {
    action: 'send',
    messages: {
      ReferralStatusChanged: {
        summary: 'A referral has been recorded or amended, or has changed its status',
        key: accrualKey,
        headers: eventHeaders('pin.rewards.referral-accrual-status-changed', ['ReferralAccrual']),
        value: referralStatusChanged,
      },
    },
  },
  corrections: {
    action: 'send',
    messages: {
      AccrualCorrected: {
        summary: 'A correction has been approved. Shares and UndistributedAmount add up to Amount',
        key: accrualKey,
        headers: eventHeaders('pin.rewards.accrual-corrected', ['CommissionAccrual', 'ReferralAccrual']),
        value: accrualCorrected,
      },
    },
  },
  recoveries: { action: 'send', messages: Object.fromEntries(recoveryMessages) },
  shadowDlq: DEAD_LETTERS,
};
