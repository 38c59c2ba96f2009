// Payments and refunds. Writers hold the party's lock.
import type { Branch } from '../../domain/accrual/accrual.js';
import type { Days } from '../../domain/bank/coverage.js';
import type { Direction, Transfer } from '../../domain/bank/transfer.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Queries } from '../database.js';
import { Prisma, type Transfer as TransferRow } from '../generated/client.js';
import { entryOf, type StoredEntry } from './journal.js';

const { skip } = Prisma;

export type StoredTransfer = Transfer & Pick<TransferRow, 'recordedBy' | 'reversed'>;

export const UNCONFIRMED = { confirmedBy: null, OR: [{ linkId: null }, { contested: true }] };

const transferOf = (row: TransferRow): StoredTransfer => ({ ...row, paidOn: dayOf(row.paidOn) });

async function find(db: Queries, where: Prisma.TransferWhereInput): Promise<StoredTransfer[]> {
  return (await db.transfer.findMany({ where, orderBy: [{ paidOn: 'asc' }, { id: 'asc' }] })).map(transferOf);
}

export async function findTransfers(db: Queries, ids: string[]): Promise<StoredTransfer[]> {
  return ids.length === 0 ? [] : find(db, { id: { in: ids } });
}

export async function transfersOfLinks(db: Queries, linkIds: string[]): Promise<StoredTransfer[]> {
  return linkIds.length === 0 ? [] : find(db, { linkId: { in: linkIds } });
}

/** Those that share its link, itself among them. */
export async function transfersLinkedWith(db: Queries, id: string): Promise<StoredTransfer[]> {
  const linkId = (await findTransfers(db, [id]))[0]?.linkId;
  return transfersOfLinks(db, linkId ? [linkId] : []);
}

/** Those of these days that stand, and have one of the parties or one of the amounts. */
export function standingTransfers(
  db: Queries,
  { from, to }: Days,
  { partyIds, amounts = [], isUnlinked }: { partyIds: string[]; amounts?: bigint[]; isUnlinked?: true },
): Promise<StoredTransfer[]> {
  return find(db, {
    paidOn: { gte: new Date(from), lte: new Date(to) },
    reversed: false,
    linkId: isUnlinked ? null : skip,
    OR: [{ partyId: { in: partyIds } }, { amountMinor: { in: amounts } }],
  });
}

export async function unconfirmedPayments(db: Queries, partyIds: string[]): Promise<StoredTransfer[]> {
  return partyIds.length === 0
    ? []
    : find(db, { partyId: { in: partyIds }, direction: 'In', reversed: false, ...UNCONFIRMED });
}

export async function insertTransfer(tx: Queries, transfer: Omit<StoredTransfer, 'reversed'>): Promise<void> {
  await tx.transfer.createMany({ data: { ...transfer, paidOn: new Date(transfer.paidOn) } });
}

export async function updateTransfers(
  tx: Queries,
  ids: string[],
  data: Partial<Pick<StoredTransfer, 'confirmedBy' | 'linkId' | 'contested' | 'reversed'>>,
): Promise<void> {
  if (ids.length > 0) await tx.transfer.updateMany({ where: { id: { in: ids } }, data });
}

/** The accruals whose debts these payments have met. */
export async function accrualsMetBy(db: Queries, ids: string[]): Promise<{ dealId: string; branch: Branch }[]> {
  if (ids.length === 0) return [];
  return db.$queryRaw`
    SELECT DISTINCT debt.deal_id AS "dealId", branch::text FROM ledger_entry entry JOIN debt ON debt.id = debt_id
    WHERE credit_id = ANY(${ids}::uuid[]) AND kind = 'CreditApplied' AND debt.deal_id IS NOT NULL ORDER BY 1, 2`;
}

/** Which of these payments have met each of these debts, as far as that stands. */
export function debtsMetBy(
  db: Queries,
  ids: string[],
  debtIds: string[],
): Promise<{ debtId: string; paymentIds: string[] }[]> {
  return db.$queryRaw`
    SELECT debt_id AS "debtId", array_agg(credit_id::text) AS "paymentIds" FROM ledger_entry entry
    WHERE debt_id = ANY(${debtIds}::uuid[]) AND credit_id = ANY(${ids}::uuid[]) AND kind = 'CreditApplied'
      AND (SELECT id FROM ledger_entry WHERE reverses_id = entry.id) IS NULL
    GROUP BY debt_id`;
}

/** The first standing refund of the party's credit that was recorded after this payment. */
export async function refundAfter(db: Queries, { id, partyId, currency }: Transfer): Promise<string | undefined> {
  const { number } = await db.ledgerEntry.findUniqueOrThrow({ where: { id } });
  const where = { partyId, currency, kind: 'Refunded', debit: 'Credit', reversedBy: null } as const;
  return (await db.ledgerEntry.findFirst({ where: { ...where, number: { gt: number } } }))?.documentId;
}

/** Those of which a linked line lies on the other side of this day's end. Format 2 may have posted a refund on that side too. */
export function misdatedTransfers(db: Queries, lastDay: Day): Promise<{ id: string; direction: Direction }[]> {
  return db.$queryRaw`
    SELECT transfer.id, transfer.direction::text FROM transfer JOIN bank_line line USING (link_id)
    WHERE (paid_on <= ${lastDay}::date) <> (moved_on <= ${lastDay}::date)
    UNION
    SELECT document_id, 'Out' FROM ledger_entry entry
    WHERE kind = 'Refunded' AND document_date <= ${lastDay}::date AND posted_on > ${lastDay}::date
      AND NOT EXISTS (SELECT FROM ledger_entry WHERE reverses_id = entry.id)
    ORDER BY 1`;
}

/** A transfer, with the entry that has its ID. */
export interface PostedTransfer extends StoredTransfer {
  entry: StoredEntry;
  reversalId: string | null;
}

export interface TransferFilter {
  id?: string;
  partyId?: string;
  confirmed?: boolean;
}

/** Newest first. `after` is the ID of the last one seen. */
export async function listTransfers(
  db: Queries,
  direction: Direction,
  { id, partyId, confirmed }: TransferFilter,
  { after, take }: { after?: string; take: number },
): Promise<PostedTransfer[]> {
  const last = after === undefined ? null : await db.ledgerEntry.findUnique({ where: { id: after } });
  const rows = await db.ledgerEntry.findMany({
    where: {
      ...{ id: id ?? skip, partyId: partyId ?? skip, number: last ? { lt: last.number } : skip },
      kind: direction === 'In' ? 'PaymentReceived' : 'Refunded',
      transfer: {
        direction,
        ...(confirmed !== undefined && (confirmed ? { NOT: UNCONFIRMED } : { reversed: false, ...UNCONFIRMED })),
      },
    },
    include: { transfer: true, reversedBy: { select: { documentId: true } } },
    orderBy: { number: 'desc' },
    take,
  });
  return rows.flatMap(({ transfer, reversedBy, ...entry }) =>
    transfer ? { ...transferOf(transfer), entry: entryOf(entry), reversalId: reversedBy?.documentId ?? null } : [],
  );
}
