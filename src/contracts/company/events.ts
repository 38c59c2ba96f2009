import { z } from 'zod';
import { COMPANY_ENUMS } from '../../domain/company/company.js';
import type { CompanyEvent } from '../../domain/company/events.js';
import { fieldText } from '../../messages/fields.js';
import { int64, numberText, readValue, type RawRecord, type Read } from '../envelope.js';
import { guid, missingOr } from '../primitives.js';
import { saying } from '../wording.js';

export const COMPANY_UPSERTED = 'pin.identity.company-upserted';
export const COMPANY_SUSPENDED = 'pin.identity.company-suspended';

const MAX_ENUM_LENGTH = 64;
const HALF_OF_PAIR = /\p{Cs}/u;

/** Kept as sent. PostgreSQL cannot store a NUL or half of a surrogate pair. */
const text = z
  .string({ error: missingOr(fieldText.text()) })
  .refine((value) => !value.includes('\0') && !HALF_OF_PAIR.test(value), saying(fieldText.unstorable()));

const upTo = (length: number): z.ZodString => text.max(length, saying(fieldText.tooLong({ max: length })));
const filled = (length: number): z.ZodString => upTo(length).regex(/\S/, saying(fieldText.empty()));

function optional(field: z.ZodType<string | null>): z.ZodType<string | null> {
  return field.nullable().default(null);
}

/** A known name in any letter case, or else whatever was sent: the producer may add values. */
function openEnum(title: string, names: string[]): z.ZodType<string> {
  return numberText
    .pipe(filled(MAX_ENUM_LENGTH))
    .transform((sent) => names.find((name) => name.toLowerCase() === sent.toLowerCase()) ?? sent)
    .meta({ title, 'x-extensible-enum': names });
}

/** All zeros, in any spelling of a GUID, is .NET's "not set". */
const isUnset = (id: unknown): boolean => typeof id === 'string' && /^0{32}$/.test(id.replace(/[-{}()\s]/g, ''));

const version = int64
  .refine((number) => number >= 1n, saying(fieldText.atLeastOne()))
  .meta({ type: 'integer', minimum: 1 });

const requisites = z.object(
  {
    LegalName: optional(upTo(512)),
    Inn: optional(text.regex(/^\d{10}(\d{2})?$/, saying(fieldText.innDigits()))),
    Kpp: optional(text.regex(/^\d{9}$/, saying(fieldText.kppDigits()))),
    Ogrn: optional(text.regex(/^\d{13}(\d{2})?$/, saying(fieldText.ogrnDigits()))),
    LegalAddress: optional(upTo(512)),
  },
  saying(fieldText.object()),
);

const upserted = z.object({
  CompanyId: guid,
  Type: openEnum('CompanyType', COMPANY_ENUMS.type),
  Status: openEnum('CompanyStatus', COMPANY_ENUMS.status),
  Name: filled(256),
  Slug: text.regex(/^[a-z0-9][a-z0-9-]{1,62}[a-z0-9]$/, saying(fieldText.slug())),
  LogoFileId: optional(z.preprocess((id) => (isUnset(id) ? null : id), guid.nullable())),
  Requisites: requisites.nullish(),
  SyncSource: openEnum('CompanySyncSource', COMPANY_ENUMS.syncSource),
  Version: version,
});

/** Requisites are internal. */
export const PUBLIC_COMPANY_FIELDS = Object.keys(upserted.shape).filter((field) => field !== 'Requisites');

export const companyUpserted = upserted.transform(({ Requisites, ...event }): CompanyEvent => ({
  kind: 'snapshot',
  id: event.CompanyId,
  version: event.Version,
  status: event.Status,
  details: {
    type: event.Type,
    name: event.Name,
    slug: event.Slug,
    logoFileId: event.LogoFileId,
    legalName: Requisites?.LegalName ?? null,
    inn: Requisites?.Inn ?? null,
    kpp: Requisites?.Kpp ?? null,
    ogrn: Requisites?.Ogrn ?? null,
    legalAddress: Requisites?.LegalAddress ?? null,
    syncSource: event.SyncSource,
  },
}));

export const companySuspended = z
  .object({ CompanyId: guid, Version: version })
  .transform(({ CompanyId, Version }): CompanyEvent => ({ kind: 'suspension', id: CompanyId, version: Version }));

const standing = z.object({
  CompanyId: guid,
  Version: version,
  Status: optional(upserted.shape.Status),
  Type: optional(upserted.shape.Type),
  SyncSource: optional(upserted.shape.SyncSource),
});

/** The fields that decide which company may be paid, and until when. A suspension has the first two only. */
export function readStanding(record: RawRecord): Read<z.output<typeof standing>> {
  return readValue(record, standing);
}

/** Why a record's version cannot be read. One that has none may carry it under another name, or deeper in. */
export function faultOfVersion(record: RawRecord): string | undefined {
  const read = readValue(record, z.object({ Version: version }));
  return 'problem' in read ? read.problem : undefined;
}

/** The version of an event that is faulty elsewhere. */
export function readVersion(record: RawRecord): bigint | undefined {
  const read = readValue(record, z.object({ Version: version }));
  return 'value' in read ? read.value.Version : undefined;
}
