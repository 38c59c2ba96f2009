import type { Day } from '../ledger/days.js';

export const PARTY_KINDS = ['Company', 'SoleTrader', 'Person'] as const;
export type PartyKind = (typeof PARTY_KINDS)[number];

/** Our own organisation has a party's record, under this ID. */
export const OUR_ID = '00000000-0000-4000-8000-000000000001';

/** All that is known of a party, from the replica and from our own record together. */
export interface KnownParty {
  id: string;
  kind: PartyKind | null;
  /** What people call it. */
  name: string | null;
  /** What papers call it. It is the name, if no other is known. */
  legalName: string | null;
  inn: string | null;
  kpp: string | null;
  ogrn: string | null;
  address: string | null;
  email: string | null;
  contractNumber: string | null;
  contractDate: Day | null;
  /** A percentage such as `22`, or `None` if it charges no VAT. Null while nobody has said. */
  vatRate: string | null;
  erasedAt: Date | null;
}

/** What people keep in a party's record, in the order in which it is shown. */
export const RECORD_FIELDS = [
  'kind',
  'name',
  'inn',
  'kpp',
  'ogrn',
  'address',
  'email',
  'contractNumber',
  'contractDate',
  'vatRate',
] as const;
export type RecordField = (typeof RECORD_FIELDS)[number];

/** Our own part of what is known. */
export type PartyRecord = Pick<KnownParty, 'id' | RecordField | 'erasedAt'>;

/** An absent field stays as it is, and null empties one. */
export type RecordEdit = { [Field in RecordField]?: PartyRecord[Field] | undefined };

export function emptyRecord(id: string): PartyRecord {
  const fields = Object.fromEntries(RECORD_FIELDS.map((field) => [field, null])) as Record<RecordField, null>;
  return { id, ...fields, erasedAt: null };
}

/** Where a party is paid. */
export type BankDetails = Record<'account' | 'bik' | 'bank' | 'correspondentAccount', string>;

export const BANK_FIELDS = ['account', 'bik', 'bank', 'correspondentAccount'] as const;

export function areSameDetails(one: BankDetails, other: BankDetails | undefined): boolean {
  return BANK_FIELDS.every((field) => one[field] === other?.[field]);
}

/** All that the replica can hold of who a person is. */
export const ERASED_FROM_REPLICA = {
  name: null,
  slug: null,
  logoFileId: null,
  legalName: null,
  inn: null,
  kpp: null,
  ogrn: null,
  legalAddress: null,
};
