import type { BankDetails, KnownParty } from '../../../domain/party/party.js';
import { isLetter, type PaperKind } from './paper.js';

export const MISSING_DETAILS = [
  'our-name',
  'our-inn',
  'our-account',
  'party-name',
  'party-inn',
  'party-address',
] as const;
export type MissingDetail = (typeof MISSING_DETAILS)[number];

/** One side of a paper. What is null is left out. */
export type Side = { name: string } & Pick<
  KnownParty,
  'inn' | 'kpp' | 'ogrn' | 'address' | 'contractNumber' | 'contractDate'
>;

export interface Details {
  we: Side;
  they: Side;
  /** Ours. Only a letter has it. */
  account: BankDetails | null;
}

export interface Known {
  we: KnownParty | undefined;
  they: KnownParty | undefined;
  account: BankDetails | undefined;
}

/** A paper with legal effect must say exactly to whom it is addressed. A private person need not have an INN. */
export function missingDetails(kind: PaperKind, { we, they, account }: Known): MissingDetail[] {
  const isFormal = kind !== 'Notice' && kind !== 'Reminder';
  const isMissing: Record<MissingDetail, boolean> = {
    'our-name': !we?.legalName,
    'our-inn': !we?.inn,
    'our-account': isLetter(kind) && !account,
    'party-name': !they?.legalName,
    'party-inn': isFormal && they?.kind !== 'Person' && !they?.inn,
    'party-address': kind === 'Claim' && !they?.address,
  };
  return MISSING_DETAILS.filter((detail) => isMissing[detail]);
}

/** Null while something is missing. */
export function detailsFor(kind: PaperKind, known: Known): Details | null {
  const { we, they, account: ours } = known;
  if (!we?.legalName || !they?.legalName || missingDetails(kind, known).length > 0) return null;
  const account =
    ours && isLetter(kind)
      ? { account: ours.account, bik: ours.bik, bank: ours.bank, correspondentAccount: ours.correspondentAccount }
      : null;
  return { we: sideOf(we, we.legalName), they: sideOf(they, they.legalName), account };
}

function sideOf({ kind, inn, kpp, ogrn, address, contractNumber, contractDate }: KnownParty, name: string): Side {
  const needsTitle = kind === 'SoleTrader' && !/(?<!\p{L})(ИП|индивидуальный предприниматель)(?!\p{L})/iu.test(name);
  return { name: needsTitle ? `ИП ${name}` : name, inn, kpp, ogrn, address, contractNumber, contractDate };
}
