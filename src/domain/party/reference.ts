import type { Reading } from '../cell.js';
import { faultOfInn } from './control-digits.js';

// People name a party by its ID or by its INN.

export function isInn(text: string): boolean {
  return /^\d{10}(\d\d)?$/.test(text);
}

/** The ID of the one party that has this INN. A stored INN is found even if its control digit is wrong. */
export function partyWithInn(inn: string, partyIds: readonly string[] = []): Reading {
  const [first, second] = partyIds;
  if (first === undefined) return { fault: faultOfInn(inn) ?? 'is the INN of no known party; add the party first' };
  if (second === undefined) return first;
  return { fault: `is ambiguous, since parties ${partyIds.slice(0, 5).join(' and ')} share this INN; give one's ID` };
}

export function meansUs(text: string): boolean {
  return /^(us|мы)$/i.test(text);
}
