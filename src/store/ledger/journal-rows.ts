import { equal } from 'node:assert/strict';
import type { EntryFilter } from '../../contracts/ledger/requests.js';
import type { EntryKind } from '../../domain/ledger/entry.js';
import type { Queries } from '../database.js';
import { entriesMatching, type EntryPosition, type StoredEntry } from './journal.js';

/** An entry as the accounting system takes it. */
export interface JournalRow extends Omit<StoredEntry, 'number' | 'documentId' | 'creditId' | 'recordedAt'> {
  number: string;
  /** A reversal has the accounts' numbers of the entry that it undoes. */
  numberedAs: EntryKind;
  debtNumber: bigint | null;
}

/** V8 keeps a text of over 128 KB for longer, which only a collection of the whole heap undoes. */
const ENTRIES_PER_PART = 100;

/** What is absent is empty. */
type Packed = [
  number: string,
  id: string,
  kind: EntryKind,
  numberedAs: EntryKind,
  debit: JournalRow['debit'],
  credit: JournalRow['credit'],
  amountMinor: string,
  currency: string,
  partyId: string,
  postedOn: string,
  documentType: JournalRow['documentType'],
  documentDate: string,
  dealId: string,
  debtId: string,
  debtNumber: string,
  reversesId: string,
  reference: string,
  recordedBy: string,
];

/**
 * They travel as a few JSON values, where the driver and Prisma would each convert every field of every row. Only free text
 * is escaped: `json_build_array` takes twice as long.
 */
export async function listJournalRows(
  db: Queries,
  filter: EntryFilter,
  after: EntryPosition | undefined,
  take: number,
): Promise<JournalRow[]> {
  const parts = await db.$queryRaw<{ json: string }[]>`
    WITH page AS MATERIALIZED (SELECT ARRAY(
      SELECT concat('["', concat_ws('","', number, id, kind,
        CASE WHEN reverses_id IS NULL THEN kind ELSE (SELECT kind FROM ledger_entry WHERE id = entry.reverses_id) END,
        debit, credit, amount_minor, currency, party_id, posted_on, document_type, document_date, concat(deal_id), concat(debt_id),
        CASE WHEN debt_id IS NULL THEN '' ELSE (SELECT number::text FROM debt WHERE id = entry.debt_id) END, concat(reverses_id)
      ), '",', to_json(reference), ',', to_json(recorded_by), ']')
      FROM (
        SELECT * FROM ledger_entry WHERE ${entriesMatching(filter, after)} ORDER BY posted_on, number LIMIT ${take}
      ) entry ORDER BY posted_on, number) AS entries)
    SELECT concat('[', array_to_string(entries[first : first + ${ENTRIES_PER_PART - 1}::int], ','), ']') AS json
    FROM page, generate_series(1, cardinality(entries), ${ENTRIES_PER_PART}::int) first`;
  // Prisma holds on to its answer as `pg` does; see `Connection`.
  return parts.splice(0).flatMap(({ json }) => (JSON.parse(json) as Packed[]).map(unpacked));
}

function unpacked(packed: Packed): JournalRow {
  // `concat_ws` would pass over a column that had become nullable.
  equal(packed.length, 18);
  return {
    number: packed[0],
    id: packed[1],
    kind: packed[2],
    numberedAs: packed[3],
    debit: packed[4],
    credit: packed[5],
    amountMinor: BigInt(packed[6]),
    currency: packed[7],
    partyId: packed[8],
    postedOn: packed[9],
    documentType: packed[10],
    documentDate: packed[11],
    dealId: packed[12] || null,
    debtId: packed[13] || null,
    debtNumber: packed[14] ? BigInt(packed[14]) : null,
    reversesId: packed[15] || null,
    reference: packed[16],
    recordedBy: packed[17],
  };
}
