import { parse } from 'lossless-json';
import { z } from 'zod';
import {
  COMMISSION_STATUSES,
  hasLineInPayoutOrder,
  isInLiveReceipt,
  RECEIPT_STATUSES,
  REFERRAL_STATUSES,
} from '../../domain/accrual/accrual.js';
import { parseAmount, sumMinor } from '../../domain/money.js';
import { oneOf, writtenObject } from '../field-names.js';
import { amountText, currency, describeProblems, guid, instant, typedText } from '../primitives.js';

export const MAX_DISTRIBUTION_LINES = 100;
const MAX_VERSION = 1_000_000_000;

/** Null and blank say that there is none. Absent says nothing. */
function optional<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | null | undefined> {
  const unlessBlank = (value: unknown): unknown => (typeof value === 'string' && value.trim() === '' ? null : value);
  return z.preprocess(unlessBlank, schema.nullish()).optional();
}

/** Absent, null and blank all mean that there is none. */
function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | null> {
  return optional(schema).transform((value) => value ?? null);
}

/** The names of the absent fields. Leaving a field out must not remove what is stored. */
function leftOutOf(fields: Record<string, unknown>): string[] {
  return Object.keys(fields).filter((name) => fields[name] === undefined);
}

const VERSION = `must be a whole number from 1 to ${MAX_VERSION}`;
const version = optional(
  z
    .union([z.number(), z.string().trim().transform(Number)], VERSION)
    .pipe(z.int({ error: VERSION, abort: true }).min(1, VERSION).max(MAX_VERSION, VERSION)),
);

function tidied<Schema extends z.ZodType>(tidy: (text: string) => string, schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'string' ? tidy(value.trim()) : value), schema);
}

/** Databases export `2026-03-01 10:00:00+03`, `… +03:00` or `…+0300`. */
function asIso8601(time: string): string {
  return time
    .replace(/^(\S{10}) /, '$1T')
    .replace(
      /(:\d\d(?:\.\d+)?) ?([+-]\d\d):?(\d\d)?$/,
      (_, end: string, hours: string, minutes?: string) => `${end}${hours}:${minutes ?? '00'}`,
    );
}

const accrualFields = {
  id: guid,
  amount: amountText,
  currency,
  version,
  cancelReason: orNull(tidied((text) => text.replace(/\s+/g, ' '), typedText(100))),
  cancelledAt: orNull(tidied(asIso8601, instant)),
};

type Fault = (path: PropertyKey[], message: string) => void;

function faultsOf({ issues }: z.core.ParsePayload): Fault {
  return (path, message) => issues.push({ code: 'custom', input: undefined, path, message });
}

function minorUnits(amount: string, code: string, path: PropertyKey[], fault: Fault): bigint {
  const parsed = parseAmount(amount, code);
  if ('amountMinor' in parsed) return parsed.amountMinor;
  fault(path, parsed.problem);
  return 0n;
}

function checkCancellation(
  accrual: { status: string; cancelReason: string | null; cancelledAt: string | null },
  isTaken: boolean,
  fault: Fault,
): void {
  if (accrual.status === 'Cancelled' && isTaken)
    fault(['status'], 'is Cancelled, but the accrual is in a payout order or receipt');
  if (accrual.status !== 'Cancelled' && (accrual.cancelReason ?? accrual.cancelledAt) !== null) {
    fault(['status'], 'must be Cancelled when cancelReason or cancelledAt is given');
  }
}

const commission = writtenObject({
  ...accrualFields,
  tenantId: guid,
  developerCompanyId: guid,
  status: oneOf(COMMISSION_STATUSES),
  lines: optional(
    z
      .array(
        writtenObject({
          id: guid,
          recipientId: guid,
          amount: amountText,
          payoutOrderItemId: optional(guid),
          /** For a `MoneyReceived` accrual that is partly paid out. All lines of a `Paid` one are paid. */
          paid: optional(z.boolean('must be true or false')),
        }),
        'must be a list',
      )
      .max(MAX_DISTRIBUTION_LINES, `has more than ${MAX_DISTRIBUTION_LINES} entries`),
  ),
  receipt: optional(writtenObject({ id: guid, status: oneOf(RECEIPT_STATUSES) })),
}).transform(({ amount, ...accrual }, payload) => {
  const fault = faultsOf(payload);
  const amountMinor = minorUnits(amount, accrual.currency, ['amount'], fault);
  const lines = (accrual.lines ?? []).map(({ amount: share, ...line }, index) => {
    const paid = line.paid ?? accrual.status === 'Paid';
    if (accrual.status !== 'MoneyReceived' && paid !== (accrual.status === 'Paid')) {
      fault(['lines', index, 'paid'], `contradicts the status ${accrual.status}`);
    }
    const amountMinor = minorUnits(share, accrual.currency, ['lines', index, 'amount'], fault);
    return { ...line, paid, amountMinor, payoutOrderItemId: line.payoutOrderItemId ?? null };
  });
  if (payload.issues.length === 0 && sumMinor(lines) > amountMinor) fault(['lines'], 'add up to more than the amount');
  const receipt = accrual.receipt ?? null;
  checkCancellation(accrual, hasLineInPayoutOrder({ lines }) || isInLiveReceipt({ receipt }), fault);
  const leftOut = [
    ...leftOutOf({ version: accrual.version ?? undefined, lines: accrual.lines, receipt: accrual.receipt }),
    ...(accrual.lines ?? []).flatMap(({ payoutOrderItemId, paid }, index) =>
      leftOutOf({ payoutOrderItemId, paid }).map((name) => `lines[${index}].${name}`),
    ),
  ];
  return { ...accrual, version: accrual.version ?? 1, amountMinor, lines, receipt, leftOut };
});

const referral = writtenObject({
  ...accrualFields,
  partnerId: guid,
  status: oneOf(REFERRAL_STATUSES),
  payoutOrderItemId: optional(guid),
}).transform(({ amount, ...accrual }, payload) => {
  const fault = faultsOf(payload);
  const payoutOrderItemId = accrual.payoutOrderItemId ?? null;
  checkCancellation(accrual, payoutOrderItemId !== null, fault);
  return {
    ...accrual,
    version: accrual.version ?? 1,
    amountMinor: minorUnits(amount, accrual.currency, ['amount'], fault),
    payoutOrderItemId,
    leftOut: leftOutOf({ version: accrual.version ?? undefined, payoutOrderItemId: accrual.payoutOrderItemId }),
  };
});

/** One line of a file for `rewards import`, and one record of the feed. */
export const importLine = writtenObject({ dealId: guid, commission: orNull(commission), referral: orNull(referral) });

export type ImportLine = z.output<typeof importLine>;

export function readImportLine(text: string): { value: ImportLine } | { problem: string; isJson: boolean } {
  let json: unknown;
  try {
    // `trim` also drops the byte order mark of an appended file. Numbers stay text, so an amount without quotes is exact.
    json = parse(text.trim(), null, (number) => number);
  } catch {
    return { problem: 'is not valid JSON, or has a field twice', isJson: false };
  }
  const parsed = importLine.safeParse(json);
  return parsed.success ? { value: parsed.data } : { problem: describeProblems(parsed.error), isJson: true };
}
