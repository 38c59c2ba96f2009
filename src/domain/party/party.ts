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
