import type { KnownParty } from './party.js';

// Only the branches of one company share an INN, and their KPPs tell them apart.

export type Taxpayer = Pick<KnownParty, 'id' | 'inn' | 'kpp'>;

/**
 * Of those with its INN, one from which the party could not be told. Where they shared the INN already, their KPPs may be
 * filled in one by one.
 */
export function twinOf(party: Taxpayer, sameInn: readonly Taxpayer[], isNewInn: boolean): Taxpayer | undefined {
  return sameInn.find(({ id, kpp }) => id !== party.id && (!party.kpp || kpp === party.kpp || (isNewInn && !kpp)));
}
