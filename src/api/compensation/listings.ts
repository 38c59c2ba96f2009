import { z } from 'zod';
import type { AuditView } from '../../contracts/cancellation/deal-story.js';
import type { CancellationFilter, CancellationRow } from '../../contracts/cancellation/register.js';
import type { AuditFilter, TaskFilter } from '../../contracts/compensation/requests.js';
import type { DeveloperBalance, RecipientBalance, TaskView } from '../../contracts/compensation/views.js';
import { currency, guid, instant, typedText } from '../../contracts/primitives.js';
import type { Unworded } from '../../language/worded.js';
import { cancellationsPage } from '../../operations/cancellation/register.js';
import { viewAudit } from '../../operations/cancellation/show-deal.js';
import { queuePage } from '../../operations/compensation/queue.js';
import { developersPage, recipientsPage } from '../../operations/compensation/views.js';
import type { Books } from '../../operations/ledger/reports.js';
import { listAudit } from '../../store/audit.js';
import type { RegisterPosition } from '../../store/cancellation/register.js';
import type { BalanceKey } from '../../store/compensation/balances.js';
import type { QueuePosition } from '../../store/compensation/queue.js';
import type { Listing } from '../paging.js';

// The lists that are both paged and exported.

export function taskListing({ db }: Books, filter: TaskFilter): Listing<Unworded<TaskView>, QueuePosition> {
  return {
    position: z.object({
      openedAt: instant,
      id: guid,
      amount: z
        .string()
        .regex(/^\d{1,20}(\.\d+)?$/)
        .optional(),
    }),
    positionOf: ({ openedAt, id, amount }) => ({ openedAt, id, amount }),
    fetch: (after, take) => queuePage(db, filter, after, take),
  };
}

const balanceKey = z.object({ id: guid, currency });

export function recipientListing({ db }: Books): Listing<RecipientBalance, BalanceKey> {
  return {
    position: balanceKey,
    positionOf: ({ recipient, currency }) => ({ id: recipient.id, currency }),
    fetch: (after, take) => recipientsPage(db, after, take),
  };
}

export function developerListing({ db }: Books): Listing<DeveloperBalance, BalanceKey> {
  return {
    position: balanceKey,
    positionOf: ({ developer, currency }) => ({ id: developer.id, currency }),
    fetch: (after, take) => developersPage(db, after, take),
  };
}

export function cancellationListing(
  context: Books,
  filter: CancellationFilter,
): Listing<CancellationRow, RegisterPosition> {
  return {
    position: z.object({ cancelledAt: instant, key: typedText(100) }),
    positionOf: ({ cancelledAt, key }) => ({ cancelledAt, key }),
    fetch: (after, take) => cancellationsPage(context, filter, after, take),
  };
}

export function auditListing({ db }: Books, filter: AuditFilter): Listing<AuditView, string> {
  return {
    position: z.string().regex(/^\d{1,18}$/),
    positionOf: ({ id }) => id,
    fetch: async (after, take) => (await listAudit(db, filter, after, take)).map(viewAudit),
  };
}
