import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import type { AuditEntry } from '../audit.js';
import type { Queries } from '../database.js';
import type { DeadLetter, OperatorSignal } from '../generated/client.js';
import type { InboxEntry } from './inbox.js';

/** At one instant, an entry from a later source is the newer: effects follow their causes. */
const SOURCES = ['rejection', 'run', 'signal', 'audit'] as const;
type Source = (typeof SOURCES)[number];

/** `key` is the row's primary key, as text. */
export interface TimelinePosition {
  at: string;
  source: Source;
  key: string;
}

export type TimelineRow = TimelinePosition &
  (
    | { source: 'rejection'; row: DeadLetter }
    | { source: 'run'; row: InboxEntry }
    | { source: 'signal'; row: OperatorSignal }
    | { source: 'audit'; row: AuditEntry }
  );

export interface TimelineFilter {
  dealId: string;
  withRejections: boolean;
}

/** Newest first. Each table gives its own newest rows, and the newest of those are kept. */
export async function timelineRows(
  db: Queries,
  { dealId, withRejections }: TimelineFilter,
  after: TimelinePosition | undefined,
  take: number,
): Promise<TimelineRow[]> {
  const audit = await db.auditEntry.findMany({
    where: { dealId, ...olderThan(after, 'audit', (at, key) => ({ at, ...(key && { id: { lt: BigInt(key) } }) })) },
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    take,
  });
  const signals = await db.operatorSignal.findMany({
    where: {
      dealId,
      ...olderThan(after, 'signal', (receivedAt, key) => ({ receivedAt, ...(key && { id: { lt: key } }) })),
    },
    orderBy: [{ receivedAt: 'desc' }, { id: 'desc' }],
    take,
  });
  const runs = (await db.inboxEntry.findMany({
    where: {
      dealId,
      ...olderThan(after, 'run', (handledAt, key) => ({ handledAt, ...(key && { key: { lt: key } }) })),
    },
    orderBy: [{ handledAt: 'desc' }, { key: 'desc' }],
    take,
  })) as InboxEntry[];
  const letters = await db.deadLetter.findMany({
    where: {
      consumer: DEALS_CONSUMER,
      dealIds: { has: dealId },
      ...olderThan(after, 'rejection', (at, key) => ({ at, ...(key && { id: { lt: Number(key) } }) })),
    },
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    take: withRejections ? take : 0,
  });
  // The sort is stable, so rows of one instant stay in this order.
  const rows: TimelineRow[] = [
    ...audit.map((row) => ({ ...positionOf('audit', row.at, row.id), row })),
    ...signals.map((row) => ({ ...positionOf('signal', row.receivedAt, row.id), row })),
    ...runs.map((row) => ({ ...positionOf('run', row.handledAt, row.key), row })),
    ...letters.map((row) => ({ ...positionOf('rejection', row.at, row.id), row })),
  ];
  return rows.sort((one, other) => Date.parse(other.at) - Date.parse(one.at)).slice(0, take);
}

function positionOf<Name extends Source>(
  source: Name,
  at: Date,
  key: string | number | bigint,
): TimelinePosition & { source: Name } {
  return { source, at: at.toISOString(), key: String(key) };
}

/** The rows of one source that follow a position. `where` bounds a row's time and, if it is given one, its key. */
function olderThan<Where>(
  after: TimelinePosition | undefined,
  source: Source,
  where: (time: { lt: string } | { lte: string }, key?: string) => Where,
): { OR?: Where[] } {
  if (!after) return {};
  const [before, until] = [{ lt: after.at }, { lte: after.at }];
  if (source === after.source) return { OR: [where(before), where(until, after.key)] };
  return { OR: [where(SOURCES.indexOf(source) < SOURCES.indexOf(after.source) ? until : before)] };
}
