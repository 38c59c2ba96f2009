import type { PartyColumn } from '../../contracts/party/columns.js';
import type { Reading } from '../../domain/cell.js';
import { isInn, partyWithInn } from '../../domain/party/reference.js';
import { partyText } from '../../messages/parties.js';
import type { Queries } from '../../store/database.js';
import { readErasedInns } from '../../store/party/erased-inns.js';
import { findParties, findPartiesByInn } from '../../store/party/known.js';
import type { CellFault } from '../sheet/header.js';
import { idOfNewParty } from './edit.js';
import { NEW, type PartyRow } from './sheet-row.js';

const UNKNOWN = partyText.unknownInnInFile({ word: NEW });
const MAYBE_ERASED = partyText.maybeErased();

/** Which party each row of a spreadsheet is about. No party may have two rows. */
export async function identifyRows(
  db: Queries,
  rows: readonly PartyRow[],
  faults: CellFault<PartyColumn>[],
): Promise<Map<string, PartyRow>> {
  const innOf = ({ party, edit }: PartyRow): string | undefined =>
    party === '' || party === NEW ? (edit.inn ?? undefined) : isInn(party) ? party : undefined;
  const withInn = await findPartiesByInn(
    db,
    rows.flatMap((row) => [innOf(row), row.edit.inn].flatMap((inn) => inn ?? [])),
  );
  const taken = await findParties(
    db,
    rows.flatMap(({ party, edit }) => (party === NEW ? idOfNewParty(edit) : [])),
  );
  const givenToId = new Map(rows.flatMap((row) => (innOf(row) ? [] : [[row.edit.inn, row.number] as const])));
  const mayBeErased = await readErasedInns(db);
  const isHeldBack = ({ edit: { inn } }: PartyRow): boolean => Boolean(inn && !withInn.has(inn) && mayBeErased(inn));

  function idOf(row: PartyRow): Reading {
    const inn = innOf(row);
    if (inn === undefined) return row.party;
    // Otherwise the file would load once, and be ambiguous the next time.
    if (givenToId.has(inn)) return { fault: partyText.innOfAnotherRow({ row: givenToId.get(inn) ?? '' }) };
    if (row.party === NEW && !withInn.has(inn)) withInn.set(inn, [idOfNewParty(row.edit, taken)]);
    return row.party === '' && !withInn.has(inn) ? { fault: UNKNOWN } : partyWithInn(inn, withInn.get(inn));
  }

  const identified = new Map<string, PartyRow>();
  for (const row of rows) {
    if (isHeldBack(row)) {
      faults.push({ row: row.number, column: 'inn', problem: MAYBE_ERASED });
      continue;
    }
    const id = idOf(row);
    const place = { row: row.number, column: row.party === '' || row.party === NEW ? 'inn' : 'party_id' } as const;
    if (typeof id !== 'string') faults.push({ ...place, problem: id.fault });
    else if (identified.has(id))
      faults.push({ ...place, problem: partyText.partyOfAnotherRow({ row: identified.get(id)?.number ?? '' }) });
    else identified.set(id, row);
  }
  return identified;
}
