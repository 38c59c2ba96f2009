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
import { atField } from '../../domain/refusal.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';
import { importText } from '../../messages/imports.js';
import { named } from '../../messages/names.js';
import { oneOf, writtenObject } from '../field-names.js';
import { amountText, currency, guid, instant, typedText } from '../primitives.js';
import { faultsIn, issueSaying, saying } from '../wording.js';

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

const VERSION = saying(fieldText.wholeUpTo({ max: MAX_VERSION }));
const version = optional(
  z.union([z.number(), z.string().trim().transform(Number)], VERSION).pipe(
    z
      .int({ ...VERSION, abort: true })
      .min(1, VERSION)
      .max(MAX_VERSION, VERSION),
  ),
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

type Fault = (path: PropertyKey[], fault: Phrase) => void;

function faultsOf({ issues }: z.core.ParsePayload): Fault {
  return (path, fault) => issues.push({ ...issueSaying(fault), input: undefined, path });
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
  if (accrual.status === 'Cancelled' && isTaken) fault(['status'], importText.cancelledButTaken());
  if (accrual.status !== 'Cancelled' && (accrual.cancelReason ?? accrual.cancelledAt) !== null) {
    fault(['status'], importText.mustBeCancelled());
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
          paid: optional(z.boolean(saying(fieldText.trueOrFalse()))),
        }),
        saying(fieldText.list()),
      )
      .max(MAX_DISTRIBUTION_LINES, saying(fieldText.tooMany({ max: MAX_DISTRIBUTION_LINES }))),
  ),
  receipt: optional(writtenObject({ id: guid, status: oneOf(RECEIPT_STATUSES) })),
}).transform((accrual, payload) => {
  const fault = faultsOf(payload);
  const { id, amount, currency, status, cancelReason, cancelledAt } = accrual;
  const amountMinor = minorUnits(amount, currency, ['amount'], fault);
  const lines = (accrual.lines ?? []).map((line, index) => {
    const paid = line.paid ?? status === 'Paid';
    if (status !== 'MoneyReceived' && paid !== (status === 'Paid')) {
      fault(['lines', index, 'paid'], importText.contradictsStatusOf({ status: named(status) }));
    }
    const amountMinor = minorUnits(line.amount, currency, ['lines', index, 'amount'], fault);
    return {
      id: line.id,
      recipientId: line.recipientId,
      paid,
      amountMinor,
      payoutOrderItemId: line.payoutOrderItemId ?? null,
    };
  });
  if (payload.issues.length === 0 && sumMinor(lines) > amountMinor) fault(['lines'], importText.linesExceed());
  const receipt = accrual.receipt ?? null;
  checkCancellation(accrual, hasLineInPayoutOrder({ lines }) || isInLiveReceipt({ receipt }), fault);
  const leftOut = leftOutOf({ version: accrual.version ?? undefined, lines: accrual.lines, receipt: accrual.receipt });
  for (const [index, { payoutOrderItemId, paid }] of (accrual.lines ?? []).entries())
    for (const name of leftOutOf({ payoutOrderItemId, paid })) leftOut.push(`lines[${index}].${name}`);
  return {
    id,
    currency,
    version: accrual.version ?? 1,
    cancelReason,
    cancelledAt,
    tenantId: accrual.tenantId,
    developerCompanyId: accrual.developerCompanyId,
    status,
    amountMinor,
    lines,
    receipt,
    leftOut,
  };
});

const referral = writtenObject({
  ...accrualFields,
  partnerId: guid,
  status: oneOf(REFERRAL_STATUSES),
  payoutOrderItemId: optional(guid),
}).transform((accrual, payload) => {
  const fault = faultsOf(payload);
  const { id, amount, currency, status, cancelReason, cancelledAt } = accrual;
  const payoutOrderItemId = accrual.payoutOrderItemId ?? null;
  checkCancellation(accrual, payoutOrderItemId !== null, fault);
  return {
    id,
    currency,
    version: accrual.version ?? 1,
    cancelReason,
    cancelledAt,
    partnerId: accrual.partnerId,
    status,
    amountMinor: minorUnits(amount, currency, ['amount'], fault),
    payoutOrderItemId,
    leftOut: leftOutOf({ version: accrual.version ?? undefined, payoutOrderItemId: accrual.payoutOrderItemId }),
  };
});

/** One line of a file for `rewards import`, and one record of the feed. */
export const importLine = writtenObject({ dealId: guid, commission: orNull(commission), referral: orNull(referral) });

export type ImportLine = z.output<typeof importLine>;

let compiled: typeof importLine | undefined;

/** The schema is compiled by the first call, so that no other command waits for that. */
export function parseImportLine(json: unknown): z.ZodSafeParseResult<ImportLine> {
  return (compiled ??= z.compile(importLine)).safeParse(json);
}

export function readImportLine(text: string): { value: ImportLine } | { problem: Phrase; isJson: boolean } {
  let json: unknown;
  try {
    // `trim` also drops the byte order mark of an appended file. Numbers stay text, so an amount without quotes is exact.
    json = parse(text.trim(), null, (number) => number);
  } catch {
    return { problem: importText.notJson(), isJson: false };
  }
  const parsed = parseImportLine(json);
  return parsed.success
    ? { value: parsed.data }
    : {
        problem: joined(
          faultsIn(parsed.error).map(({ field, fault }) => atField(field, fault)),
          '; ',
        ),
        isJson: true,
      };
}
