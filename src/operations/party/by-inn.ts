import { guidIn } from '../../contracts/primitives.js';
import { codeIn, type Cell, type Reading } from '../../domain/cell.js';
import { isInn, partyWithInn } from '../../domain/party/reference.js';
import { partyText } from '../../messages/parties.js';
import type { Queries } from '../../store/database.js';
import { findPartiesByInn } from '../../store/party/known.js';

export const INN_LENGTHS = [10, 12];

/** A party's ID or its INN, as a cell gives it. An empty cell stays empty. */
export function referenceIn(cell: Cell): Reading {
  const id = typeof cell === 'string' ? guidIn(cell) : undefined;
  const text = id ?? codeIn(cell, INN_LENGTHS);
  if (typeof text !== 'string' || text === '' || id || isInn(text)) return text;
  return { fault: partyText.idOrInn() };
}

/** Looks all of these cells up at once. The function then gives the ID of the party that one of them names. */
export async function partyReader(db: Queries, cells: readonly (Cell | undefined)[]): Promise<(cell: Cell) => Reading> {
  const references = cells.map((cell) => referenceIn(cell ?? ''));
  const withInn = await findPartiesByInn(db, references.filter((text) => typeof text === 'string').filter(isInn));
  return (cell) => {
    const text = referenceIn(cell);
    return typeof text === 'string' && isInn(text) ? partyWithInn(text, withInn.get(text)) : text;
  };
}
