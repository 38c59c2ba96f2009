import type { Day } from '../ledger/days.js';
import type { Money } from '../money.js';

export const DIRECTIONS = ['In', 'Out'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What a transfer of each direction is in the ledger. */
export const TRANSFER_NAMES = { In: 'payment', Out: 'refund' } as const;

/** A payment or a refund. */
export interface Transfer extends Money {
  id: string;
  direction: Direction;
  partyId: string;
  paidOn: Day;
  reference: string;
  /** The debt that a payment names first. */
  debtId: string | null;
  confirmedBy: string | null;
  /** What it shares with the bank lines that are the same money. */
  linkId: string | null;
  /** Those lines alone do not confirm it. */
  contested: boolean;
}

/** The bank, a payment provider or a second person has vouched for it. */
export function isConfirmed({ confirmedBy, linkId, contested }: Transfer): boolean {
  return confirmedBy !== null || (linkId !== null && !contested);
}
