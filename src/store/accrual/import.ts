import type { ImportedCommission, ImportedReferral } from '../../contracts/accrual/import-line.js';
import type { Queries } from '../database.js';
import type { Stamp } from './accruals.js';

export interface Loaded<Accrual> {
  dealId: string;
  accrual: Accrual;
  replaces: boolean;
}

/** Those of the deals for which this service registered a receipt or paid an order, as opposed to importing one. */
export async function dealsWithMoneyMovedHere(db: Queries, dealIds: string[]): Promise<Set<string | null>> {
  const where = { dealId: { in: dealIds }, action: { in: ['money-received', 'paid-out'] } };
  return new Set((await db.auditEntry.findMany({ where, select: { dealId: true } })).map(({ dealId }) => dealId));
}

export async function saveImported(
  tx: Queries,
  commissions: readonly Loaded<ImportedCommission>[],
  referrals: readonly Loaded<ImportedReferral>[],
  stamp: Stamp,
): Promise<void> {
  await saveOrders(tx, [
    ...commissions.flatMap(({ accrual }) => accrual.lines),
    ...referrals.map(({ accrual }) => ({ ...accrual, paid: accrual.status === 'Paid' })),
  ]);
  await saveReceipts(
    tx,
    commissions.flatMap(({ accrual }) => accrual.receipt ?? []),
  );
  await saveCommissions(tx, commissions, stamp);
  await saveReferrals(tx, referrals, stamp);
}

/** A file names an order's items and not the order, so each item gets an order of its own, under the same ID. */
async function saveOrders(tx: Queries, members: { payoutOrderItemId: string | null; paid: boolean }[]): Promise<void> {
  const ids = members.flatMap((member) => member.payoutOrderItemId ?? []);
  if (ids.length === 0) return;
  await tx.payoutOrder.createMany({ data: ids.map((id) => ({ id, status: 'Open' })), skipDuplicates: true });
  await tx.payoutOrderItem.createMany({ data: ids.map((id) => ({ id, orderId: id })), skipDuplicates: true });
  const paid = members.flatMap((member) => (member.paid ? (member.payoutOrderItemId ?? []) : []));
  await tx.payoutOrder.updateMany({ where: { id: { in: paid } }, data: { status: 'Paid' } });
}

async function saveReceipts(tx: Queries, receipts: NonNullable<ImportedCommission['receipt']>[]): Promise<void> {
  if (receipts.length === 0) return;
  await tx.receipt.createMany({ data: receipts, skipDuplicates: true });
  for (const status of ['Registered', 'Cancelled'] as const) {
    const ids = receipts.filter((receipt) => receipt.status === status).map(({ id }) => id);
    await tx.receipt.updateMany({ where: { id: { in: ids }, status: 'Draft' }, data: { status } });
  }
}

async function saveCommissions(
  tx: Queries,
  loaded: readonly Loaded<ImportedCommission>[],
  stamp: Stamp,
): Promise<void> {
  const rowOf = ({ dealId, accrual: { lines, receipt, ...fields } }: Loaded<ImportedCommission>) =>
    ({ ...fields, ...stamp, dealId, receiptId: receipt?.id ?? null }) as const;
  const replaced = loaded.filter(({ replaces }) => replaces).map(rowOf);
  await tx.distributionLine.deleteMany({ where: { accrualId: { in: replaced.map(({ id }) => id) } } });
  for (const row of replaced) await tx.commissionAccrual.updateMany({ where: { id: row.id }, data: row });
  await tx.commissionAccrual.createMany({ data: loaded.filter(({ replaces }) => !replaces).map(rowOf) });
  await tx.distributionLine.createMany({
    data: loaded.flatMap(({ accrual }) => accrual.lines.map((line) => ({ ...line, accrualId: accrual.id }))),
  });
}

async function saveReferrals(tx: Queries, loaded: readonly Loaded<ImportedReferral>[], stamp: Stamp): Promise<void> {
  const rowOf = ({ dealId, accrual }: Loaded<ImportedReferral>) => ({ ...accrual, ...stamp, dealId }) as const;
  for (const row of loaded.filter(({ replaces }) => replaces).map(rowOf)) {
    await tx.referralAccrual.updateMany({ where: { id: row.id }, data: row });
  }
  await tx.referralAccrual.createMany({ data: loaded.filter(({ replaces }) => !replaces).map(rowOf) });
}
