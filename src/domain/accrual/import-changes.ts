import { formatMoney, type Money } from '../money.js';
import type { AccrualStatus, ReceiptStatus } from './accrual.js';

export interface LineRecord {
  id: string;
  recipientId: string;
  amountMinor: bigint;
  paid: boolean;
  payoutOrderItemId: string | null;
}

export interface CommissionRecord {
  tenantId: string;
  developerCompanyId: string;
  lines: readonly LineRecord[];
  receipt: { id: string; status: ReceiptStatus } | null;
}

/** An accrual, as it is stored or as a file or the feed gives it. */
export type AccrualRecord = Money & {
  id: string;
  status: AccrualStatus;
  version: number;
  cancelReason: string | null;
  cancelledAt: Date | string | null;
} & (CommissionRecord | { partnerId: string; payoutOrderItemId: string | null });

export type GivenRecord = AccrualRecord & {
  /** The paths of the fields that its sender did not give, which says nothing about them. */
  leftOut: readonly string[];
  /** When the platform wrote it to the feed. A file's record has none. */
  sentAt?: Date | undefined;
};

/** A line that is added has nothing before, and one that is removed nothing after. */
export interface FieldChange {
  /** Null for a field of the accrual itself. */
  lineId: string | null;
  field: string;
  before: string | null;
  after: string | null;
}

type Fields = Partial<Record<string, string | null>>;

export function linesOf(accrual: AccrualRecord | null): readonly LineRecord[] {
  return accrual && 'lines' in accrual ? accrual.lines : [];
}

export function receiptOf(accrual: AccrualRecord | null): CommissionRecord['receipt'] {
  return accrual && 'receipt' in accrual ? accrual.receipt : null;
}

/** What a payout order pays: a distribution line, or a referral, which has no `lineId`. */
export interface PayableRecord {
  lineId: string | null;
  itemId: string | null;
  paid: boolean;
}

export function payablesOf(accrual: AccrualRecord | null): PayableRecord[] {
  if (accrual && 'partnerId' in accrual)
    return [{ lineId: null, itemId: accrual.payoutOrderItemId, paid: accrual.status === 'Paid' }];
  return linesOf(accrual).map(({ id, payoutOrderItemId, paid }) => ({ lineId: id, itemId: payoutOrderItemId, paid }));
}

export function findPayable(accrual: AccrualRecord | null, lineId: string | null): PayableRecord | undefined {
  return payablesOf(accrual).find((payable) => payable.lineId === lineId);
}

/** Such as `lines[0].amount`. */
export function pathOf(record: AccrualRecord, lineId: string | null, field: string): string {
  return lineId === null ? field : `lines[${linesOf(record).findIndex(({ id }) => id === lineId)}].${field}`;
}

export function lacksLine(accrual: AccrualRecord, lineId: string | null): boolean {
  return lineId !== null && !findPayable(accrual, lineId);
}

/** Equal for two records that say the same, in whatever order and spelling. */
export function contentOf(record: AccrualRecord): string {
  const lines = linesOf(record).map(({ id }) => JSON.stringify([id, fieldsOfLine(record, id)]));
  return JSON.stringify([fieldsOf(record), receiptOf(record)?.status, lines.sort()]);
}

/** Every field that differs, apart from the version. */
export function changesBetween(stored: AccrualRecord, incoming: AccrualRecord): FieldChange[] {
  return sideBySide(stored, incoming).filter(({ before, after }) => before !== after);
}

/** Every field that either has. Lines are matched by their IDs. */
export function sideBySide(stored: AccrualRecord, incoming: AccrualRecord): FieldChange[] {
  const lineIds = new Set([...linesOf(stored), ...linesOf(incoming)].map(({ id }) => id));
  return [
    ...paired(null, fieldsOf(stored), fieldsOf(incoming)),
    ...[...lineIds].flatMap((id) => paired(id, fieldsOfLine(stored, id), fieldsOfLine(incoming, id))),
  ];
}

function paired(lineId: string | null, before: Fields, after: Fields): FieldChange[] {
  return Object.keys({ ...before, ...after })
    .map((field) => ({ lineId, field, before: before[field] ?? null, after: after[field] ?? null }))
    .filter((pair) => pair.before !== null || pair.after !== null);
}

function fieldsOf(accrual: AccrualRecord): Fields {
  const { status, currency, cancelReason } = accrual;
  const amount = formatMoney(accrual);
  const cancelledAt = accrual.cancelledAt && new Date(accrual.cancelledAt).toISOString();
  if ('partnerId' in accrual) {
    const { partnerId, payoutOrderItemId } = accrual;
    return { status, amount, currency, partnerId, payoutOrderItemId, cancelReason, cancelledAt };
  }
  const { tenantId, developerCompanyId, receipt } = accrual;
  return { status, amount, currency, tenantId, developerCompanyId, receipt: receipt?.id, cancelReason, cancelledAt };
}

function fieldsOfLine(accrual: AccrualRecord, id: string): Fields {
  const line = linesOf(accrual).find((candidate) => candidate.id === id);
  if (!line) return {};
  const { recipientId, amountMinor, paid, payoutOrderItemId } = line;
  const amount = formatMoney({ amountMinor, currency: accrual.currency });
  return { recipientId, amount, paid: String(paid), payoutOrderItemId };
}
