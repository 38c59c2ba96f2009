import { z } from 'zod';
import {
  faultOfAccount,
  faultOfCorrespondentAccount,
  faultOfInn,
  faultOfOgrn,
} from '../../domain/party/control-digits.js';
import { PARTY_KINDS, type PartyKind } from '../../domain/party/party.js';
import { joined, type Phrase } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';
import { choice } from '../../messages/names.js';
import { spellingOf } from '../columns.js';
import { missingOr, typedText } from '../primitives.js';
import { issueSaying, saying } from '../wording.js';

// A party's details, as a request or a row of a spreadsheet gives them.

/** People copy such numbers with spaces between their groups. */
function code(faultOf: (text: string) => Phrase | null): z.ZodString {
  return z
    .string({ error: missingOr(fieldText.digitsInQuotes()) })
    .overwrite((text) => text.replace(/[\s\p{Cf}]/gu, '').toUpperCase())
    .check(({ value, issues }) => {
      const fault = faultOf(value);
      if (fault !== null) issues.push({ ...issueSaying(fault), input: value });
    });
}

const digits = (count: number): z.ZodString =>
  code((text) => (/^\d+$/.test(text) && text.length === count ? null : fieldText.digits({ count })));

const KIND_WORDS: Record<PartyKind, string[]> = {
  Company: ['юрлицо', 'юридическоелицо', 'юл', 'организация', 'компания'],
  SoleTrader: ['ип', 'индивидуальныйпредприниматель'],
  Person: ['физлицо', 'физическоелицо', 'фл', 'самозанятый', 'privateperson'],
};

function kindMeant(value: unknown): unknown {
  const spelling = typeof value === 'string' ? spellingOf(value) : '';
  return PARTY_KINDS.find((kind) => [kind.toLowerCase(), ...KIND_WORDS[kind]].includes(spelling)) ?? value;
}

const vatRate = z
  .string({ error: missingOr(fieldText.text()) })
  .trim()
  .overwrite((text) =>
    /^(none|нет|без\s*(налога\s*)?\(?ндс\)?|(ндс\s*)?не\s*облагается)$/i.test(text)
      ? 'None'
      : text.replace(/^(?:ндс\s*)?(\d+)(?:[.,]0+)?\s*%?$/i, '$1'),
  )
  .refine((text) => /^(None|[1-9]?\d)$/.test(text), saying(fieldText.vatRate()));

export const RECORD_SCHEMAS = {
  kind: z.preprocess(
    kindMeant,
    z.enum(PARTY_KINDS, saying(fieldText.oneOfNames({ choices: joined(PARTY_KINDS.map(choice), ', ') }))),
  ),
  name: typedText(300).normalize().describe('As papers should have it'),
  inn: code(faultOfInn),
  kpp: code((text) => (/^\d{4}[\dA-Z]{2}\d{3}$/.test(text) ? null : fieldText.kpp())),
  ogrn: code(faultOfOgrn),
  address: typedText(500).normalize().describe('For letters'),
  email: typedText(254)
    .normalize()
    .refine(
      (text) => z.regexes.unicodeEmail.test(text) && /@[^,;]+\.[^,;.]+$/.test(text),
      saying(fieldText.oneEmail()),
    ),
  contractNumber: typedText(100).normalize(),
  contractDate: z.iso
    .date(saying(fieldText.day()))
    .refine((day) => day >= '1990' && day < '2100', saying(fieldText.contractYears())),
  vatRate: vatRate.describe('A percentage, or None'),
};

/** A command's flag and a form's field cannot give null, so empty text means it too. */
function clearable<Schema extends z.ZodType>(schema: Schema): z.ZodOptional<z.ZodType<z.output<Schema> | null>> {
  return z.preprocess((value) => (value === '' ? null : value), schema.nullable()).optional();
}

export const recordEdit = z.object({
  kind: clearable(RECORD_SCHEMAS.kind),
  name: clearable(RECORD_SCHEMAS.name),
  inn: clearable(RECORD_SCHEMAS.inn),
  kpp: clearable(RECORD_SCHEMAS.kpp),
  ogrn: clearable(RECORD_SCHEMAS.ogrn),
  address: clearable(RECORD_SCHEMAS.address),
  email: clearable(RECORD_SCHEMAS.email),
  contractNumber: clearable(RECORD_SCHEMAS.contractNumber),
  contractDate: clearable(RECORD_SCHEMAS.contractDate),
  vatRate: clearable(RECORD_SCHEMAS.vatRate),
});

export const newParty = recordEdit.extend({ name: RECORD_SCHEMAS.name });

export const newBankDetails = z
  .object({
    account: digits(20),
    bik: digits(9),
    bank: typedText(200).normalize().describe("The bank's name, with its town"),
    correspondentAccount: digits(20),
  })
  .check(({ value, issues }) => {
    if (issues.length > 0) return;
    const faults = {
      account: faultOfAccount(value.account, value.bik),
      correspondentAccount: faultOfCorrespondentAccount(value.correspondentAccount, value.bik),
    };
    for (const [field, fault] of Object.entries(faults))
      if (fault !== null) issues.push({ ...issueSaying(fault), input: value, path: [field] });
  });
