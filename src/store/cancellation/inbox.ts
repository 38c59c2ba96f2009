import type { Outcomes, Trigger } from '../../contracts/cancellation/workflow.js';
import type { Queries } from '../database.js';
import type { InboxEntry as InboxRow } from '../generated/client.js';

/** CHECK constraints hold these columns to their types. */
export interface InboxEntry extends InboxRow {
  trigger: Trigger['kind'];
  commissionOutcome: Outcomes['commission'];
  referralOutcome: Outcomes['referral'];
}

export async function findInboxEntry(db: Queries, key: string): Promise<InboxEntry | null> {
  return (await db.inboxEntry.findUnique({ where: { key } })) as InboxEntry | null;
}

export async function inboxEntriesByKey(db: Queries, dealId: string, keys: string[]): Promise<Map<string, InboxEntry>> {
  const entries = (await db.inboxEntry.findMany({ where: { dealId, key: { in: keys } } })) as InboxEntry[];
  return new Map(entries.map((entry) => [entry.key, entry]));
}

export async function inboxOfDeal(db: Queries, dealId: string, last?: number): Promise<InboxEntry[]> {
  const query = { where: { dealId }, orderBy: { handledAt: 'asc' }, ...(last && { take: -last }) } as const;
  return (await db.inboxEntry.findMany(query)) as InboxEntry[];
}

/** False when the key is taken. Catching a unique violation instead would silently roll the transaction back. */
export async function insertInboxEntry(tx: Queries, entry: InboxEntry): Promise<boolean> {
  return (await tx.inboxEntry.createMany({ data: entry, skipDuplicates: true })).count === 1;
}

export interface MessageLookUp {
  /** The deal under which this key is in the inbox, if it is. */
  handledForDealId: string | null;
  hasCommission: boolean;
  hasReferral: boolean;
}

/** One query for a whole batch of messages; the answers come in the same order. */
export function lookUpMessages(
  db: Queries,
  messages: readonly { key: string; dealId: string }[],
): Promise<MessageLookUp[]> {
  return db.$queryRaw<MessageLookUp[]>`
    SELECT (SELECT deal_id FROM inbox WHERE key = message.key) AS "handledForDealId",
      (SELECT id FROM commission_accrual WHERE deal_id = message.deal_id AND NOT voided) IS NOT NULL AS "hasCommission",
      (SELECT id FROM referral_accrual WHERE deal_id = message.deal_id AND NOT voided) IS NOT NULL AS "hasReferral"
    FROM unnest(${messages.map(({ key }) => key)}::text[], ${messages.map(({ dealId }) => dealId)}::uuid[])
      WITH ORDINALITY AS message (key, deal_id, position)
    ORDER BY position`;
}
