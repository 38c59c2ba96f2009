import { allOf } from '../../messages/lists.js';
import { partyText } from '../../messages/parties.js';
import type { Reading } from '../cell.js';
import { faultOfInn } from './control-digits.js';

// People name a party by its ID or by its INN.

export function isInn(text: string): boolean {
  return /^\d{10}(\d\d)?$/.test(text);
}

/** The ID of the one party that has this INN. A stored INN is found even if its control digit is wrong. */
export function partyWithInn(inn: string, partyIds: readonly string[] = []): Reading {
  const [first, second] = partyIds;
  if (first === undefined) return { fault: faultOfInn(inn) ?? partyText.unknownInn() };
  if (second === undefined) return first;
  return { fault: partyText.sharedInn({ parties: allOf(partyIds.slice(0, 5)) }) };
}

export function meansUs(text: string): boolean {
  return /^(us|мы)$/i.test(text);
}
