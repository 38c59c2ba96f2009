import type { Branch } from '../../../domain/accrual/accrual.js';
import type { Day } from '../../../domain/ledger/days.js';
import type { EntryKind } from '../../../domain/ledger/entry.js';
import { sumMinor } from '../../../domain/money.js';
import type { Details } from './details.js';
import type { LetterKind } from './paper.js';

// All that a paper says, before it is put into words.

/** Where a debt comes from: a deal's accrual, or an opening balance with its reference. */
export interface DebtOrigin {
  code: string;
  dealId: string | null;
  branch: Branch | null;
  reference: string | null;
  raisedOn: Day;
}

export interface AskedDebt extends DebtOrigin {
  /** Those of its corrections. */
  reasons: string[];
  /** What the party was paid. It is not known of an opening debt. */
  paidMinor: bigint | null;
  owedMinor: bigint;
  repaidMinor: bigint;
  /** What the letter asks for. */
  amountMinor: bigint;
  /** Null if sending this letter sets it. */
  dueOn: Day | null;
}

export interface LetterFigures {
  kind: LetterKind;
  currency: string;
  debts: AskedDebt[];
  payWithinDays: number;
  mayRepeat: boolean;
}

/** A claim of either side, of which `amountMinor` is set off. */
interface SetOffClaim {
  beforeMinor: bigint;
  amountMinor: bigint;
}

export interface SetOffFigures {
  kind: 'SetOff';
  currency: string;
  debts: (DebtOrigin & SetOffClaim)[];
  payables: ({ dealId: string; branch: Branch } & SetOffClaim)[];
}

export interface ActLine {
  postedOn: Day;
  documentDate: Day;
  kind: EntryKind;
  /** Null if it is only an ID of our own. */
  reference: string | null;
  dealId: string | null;
  code: string | null;
  /** Above zero, the party owes more. */
  amountMinor: bigint;
}

export interface ActFigures {
  kind: 'Act';
  currency: string;
  from: Day;
  to: Day;
  openingMinor: bigint;
  lines: ActLine[];
}

export type Figures = LetterFigures | SetOffFigures | ActFigures;

export interface Numbered {
  number: bigint;
  issuedOn: Day;
}

export interface Heading extends Details {
  /** Null for an act that is only looked at. */
  number: bigint | null;
  issuedOn: Day;
  replaces: Numbered | null;
}

/** What a letter asks for, what is set off, or an act's closing balance. */
export function amountOf(figures: Figures): bigint {
  return figures.kind === 'Act' ? figures.openingMinor + sumMinor(figures.lines) : sumMinor(figures.debts);
}
