import type { Day } from './days.js';

export const ACCOUNTS = [
  'Receivable',
  'Credit',
  'DueBack',
  'Bank',
  'Payouts',
  'Corrections',
  'Losses',
  'Opening',
] as const;
export type Account = (typeof ACCOUNTS)[number];

/** A party's balance is the debits of these accounts, less their credits. Above zero, the party owes us. */
export const PARTY_ACCOUNTS = ['Receivable', 'Credit', 'DueBack'] as const satisfies Account[];

export const ENTRY_KINDS = [
  'DebtRaised',
  'RefundDue',
  'PaymentReceived',
  'CreditApplied',
  'Withheld',
  'WrittenOff',
  'Refunded',
  'Reversal',
  'LossRecovered',
  'OpeningDebt',
  'OpeningCredit',
  'OpeningDueBack',
  'CreditUnapplied',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

type Kinded = Pick<Entry, 'kind'>;
export const raisesDebt = ({ kind }: Kinded): boolean => kind === 'DebtRaised' || kind === 'OpeningDebt';
export const raisesDueBack = ({ kind }: Kinded): boolean => kind === 'RefundDue' || kind === 'OpeningDueBack';
export const bringsCredit = ({ kind }: Kinded): boolean => kind === 'PaymentReceived' || kind === 'OpeningCredit';

/** `Payment`, `Deposit` and `BankLine` are the ways in which a payment is booked. Earlier formats stored `Repayment` too. */
export const DOCUMENT_TYPES = [
  'Correction',
  'WriteOff',
  'Payment',
  'Repayment',
  'Deposit',
  'PayoutOrder',
  'Refund',
  'Reversal',
  'BankLine',
  'Opening',
] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

/** What an entry rests on. */
export interface SourceDocument {
  documentType: DocumentType;
  documentId: string;
  /** The day on the paper. */
  documentDate: Day;
  reference: string;
}

/** Moves a positive amount from its credit account to its debit account, so the books balance by construction. */
export interface Entry extends SourceDocument {
  id: string;
  kind: EntryKind;
  debit: Account;
  credit: Account;
  amountMinor: bigint;
  currency: string;
  partyId: string;
  /** The day in the books. */
  postedOn: Day;
  debtId: string | null;
  dealId: string | null;
  /** Of an entry that moves `Credit`: which of the party's credits. */
  creditId: string | null;
  reversesId: string | null;
}

/** By how much the entry raises the debit balance of these accounts together. */
export function effectOn(accounts: readonly Account[], entry: Pick<Entry, 'debit' | 'credit' | 'amountMinor'>): bigint {
  const { debit, credit, amountMinor } = entry;
  return (accounts.includes(debit) ? amountMinor : 0n) - (accounts.includes(credit) ? amountMinor : 0n);
}
