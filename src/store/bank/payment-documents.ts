import { documentNumber, FILE_CURRENCY } from '../../domain/bank/payment-file.js';
import type { PaymentDocument } from '../../domain/bank/payout-lines.js';
import type { Days } from '../../domain/bank/coverage.js';
import { dayOf, type Day } from '../../domain/ledger/days.js';
import { findPayoutOrders } from '../accrual/orders.js';
import type { Queries } from '../database.js';
import type { Prisma } from '../generated/client.js';

// Writers hold the order's lock.

async function find(db: Queries, where: Prisma.PaymentDocumentWhereInput): Promise<PaymentDocument[]> {
  const rows = await db.paymentDocument.findMany({
    where,
    include: {
      payee: { select: { inn: true, bankDetails: { select: { account: true } } } },
      lines: { select: { id: true, direction: true, movedOn: true } },
    },
    orderBy: { id: 'asc' },
  });
  if (rows.length === 0) return [];
  const orders = await findPayoutOrders(db, [...new Set(rows.map(({ orderId }) => orderId))]);
  const statuses = new Map(orders.map(({ id, status }) => [id, status]));
  return rows.map(({ payee, lines, documentDate, ...row }) => {
    const debit = lines.find(({ direction }) => direction === 'Out');
    return {
      ...{ ...row, currency: FILE_CURRENCY, documentDate: dayOf(documentDate) },
      ...{
        orderStatus: statuses.get(row.orderId) ?? 'Sent',
        inn: payee.inn,
        account: payee.bankDetails?.account ?? null,
      },
      debit: debit ? { id: debit.id, movedOn: dayOf(debit.movedOn) } : null,
      returnLineId: lines.find(({ direction }) => direction === 'In')?.id ?? null,
    };
  });
}

/** In the file's order. */
export function documentsOfOrder(db: Queries, orderId: string): Promise<PaymentDocument[]> {
  return find(db, { orderId });
}

export async function findDocuments(db: Queries, ids: bigint[]): Promise<PaymentDocument[]> {
  return ids.length === 0 ? [] : find(db, { id: { in: ids } });
}

export async function sentOrdersWithFile(db: Queries): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM payout_order WHERE status = 'Sent' AND id IN (SELECT order_id FROM payment_document) ORDER BY sent_at, id`;
  return rows.map(({ id }) => id);
}

/** Those that have one of the amounts, numbers or payees, and were made, debited or still at the bank in these days. */
export async function documentsAround(
  db: Queries,
  { from, to }: Days,
  { amounts, numbers, inns, accounts }: { amounts: bigint[] } & Record<'numbers' | 'inns' | 'accounts', string[]>,
): Promise<PaymentDocument[]> {
  const since = { gte: new Date(from) };
  const inTime = [
    { documentDate: since },
    { lines: { some: { movedOn: since } } },
    { orderId: { in: await sentOrdersWithFile(db) } },
  ];
  const alike = [
    { amountMinor: { in: amounts } },
    { number: { in: numbers } },
    { payee: { OR: [{ inn: { in: inns } }, { bankDetails: { account: { in: accounts } } }] } },
  ];
  return find(db, { documentDate: { lte: new Date(to) }, AND: [{ OR: inTime }, { OR: alike }] });
}

export function nextSerials(db: Queries, count: number): Promise<{ id: bigint }[]> {
  return db.$queryRaw`SELECT nextval('payment_document_id_seq') AS id FROM generate_series(1, ${count}::int)`;
}

export async function insertDocuments(
  tx: Queries,
  orderId: string,
  day: Day,
  sums: readonly Pick<PaymentDocument, 'partyId' | 'amountMinor' | 'withheldMinor'>[],
): Promise<void> {
  const data = (await nextSerials(tx, sums.length)).flatMap(({ id }, index) => {
    const sum = sums[index];
    return sum ? { id, orderId, number: documentNumber(id), documentDate: new Date(day), ...sum } : [];
  });
  await tx.paymentDocument.createMany({ data });
}

export async function markReturned(tx: Queries, id: bigint): Promise<void> {
  await tx.paymentDocument.updateMany({ where: { id }, data: { returned: true } });
}
