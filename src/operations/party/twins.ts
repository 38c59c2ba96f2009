import type { Edited } from '../../domain/party/edit.js';
import { OUR_ID } from '../../domain/party/party.js';
import { twinOf, type Taxpayer } from '../../domain/party/twins.js';
import type { Queries } from '../../store/database.js';
import { findParties, findPartiesByInn } from '../../store/party/known.js';

/** By a party's ID, the party from which it could not be told once all these edits are saved. The caller locks the records. */
export async function twinsAfter(db: Queries, edits: readonly Edited[]): Promise<Map<string, string>> {
  const changes = (edited: Edited, name: 'inn' | 'kpp'): boolean => edited.changes.some(({ field }) => field === name);
  const own = edits.filter((one) => one.record.id !== OUR_ID && (changes(one, 'inn') || changes(one, 'kpp')));
  if (own.length === 0) return new Map();
  const holders = await findPartiesByInn(
    db,
    own.flatMap(({ taxpayer }) => taxpayer.inn ?? []),
  );
  const parties: Map<string, Taxpayer> = await findParties(db, [...holders.values()].flat());
  for (const { taxpayer } of own) parties.set(taxpayer.id, taxpayer);
  const withInn = new Map<string | null, Taxpayer[]>();
  for (const party of parties.values()) withInn.set(party.inn, [...(withInn.get(party.inn) ?? []), party]);
  return new Map(
    own.flatMap((edited) => {
      const { id, inn } = edited.taxpayer;
      const twin = inn && twinOf(edited.taxpayer, withInn.get(inn) ?? [], changes(edited, 'inn'));
      return twin ? [[id, twin.id] as const] : [];
    }),
  );
}
