import { daysIn, type Day } from '../domain/ledger/days.js';
import type { KnownParty } from '../domain/party/party.js';
import type { Heading, HEADINGS, PARTY_DETAILS } from '../messages/exports.js';
import { choice } from '../messages/names.js';
import type { Books } from '../operations/ledger/reports.js';
import { findParties } from '../store/party/known.js';
import { batchesOf, cellsIn, dayCell, type Cell, type Sheet } from './spreadsheet.js';

type IdIn<Row> = (row: Row) => string | null | undefined;

/** What an accountant needs beside a row's IDs and times. These columns follow the export's own. */
export interface Details<Row> {
  /** By heading: a time, of which the column has the day in the books. */
  days?: Partial<Record<Heading, (row: Row) => string | Date | null>>;
  /** The parties whose details are added, by the words with which their headings begin. */
  parties?: Partial<Record<keyof typeof HEADINGS | '', IdIn<Row>>>;
}

export interface Detailed<Row> {
  row: Row;
  timeZone: string;
  dayAt: (time: Date) => Day;
  /** In the order of `Details.parties`. */
  parties: (KnownParty | undefined)[];
}

const PARTY_COLUMNS: Record<keyof typeof PARTY_DETAILS, (party: KnownParty) => Cell> = {
  name: ({ name }) => name,
  'legal name': ({ legalName }) => legalName,
  INN: ({ inn }) => inn,
  KPP: ({ kpp }) => kpp,
  contract: ({ contractNumber }) => contractNumber,
  'contract date': ({ contractDate }) => dayCell(contractDate),
  'VAT rate': ({ vatRate }) => (vatRate === null ? null : choice(vatRate)),
};

/** Each party is looked up once. */
export async function* withDetails<Row>(
  { db, timeZone }: Books,
  rows: Sheet<Row>['rows'],
  details: Details<Row>,
): AsyncGenerator<Detailed<Row>[]> {
  const idsIn = Object.values(details.parties ?? {});
  const known = new Map<string, KnownParty | undefined>();
  const dayAt = daysIn(timeZone);
  for await (const given of batchesOf(rows)) {
    const batch = [...given];
    const newIds = new Set<string>();
    for (const idIn of idsIn)
      for (const row of batch) {
        const id = idIn(row);
        if (id && !known.has(id)) newIds.add(id);
      }
    const found = newIds.size > 0 ? await findParties(db, newIds) : undefined;
    for (const id of newIds) known.set(id, found?.get(id));
    yield batch.map((row) => ({ row, timeZone, dayAt, parties: idsIn.map((idIn) => known.get(idIn(row) ?? '')) }));
  }
}

/** A heading that the export has already is not added again. */
export function columnsWithDetails<Row>(
  own: Sheet<Row>['columns'],
  { days = {}, parties = {} }: Details<Row>,
): Sheet<Detailed<Row>>['columns'] {
  const columns: Record<string, (detailed: Detailed<Row>) => Cell> = {};
  for (const [heading, column] of Object.entries(own)) {
    const cellIn = cellsIn(column);
    columns[heading] = ({ row }) => cellIn(row);
  }
  for (const [heading, timeIn] of Object.entries(days))
    columns[heading] = ({ row, dayAt }) => {
      const time = timeIn(row);
      return dayCell(time && dayAt(new Date(time)));
    };
  for (const [place, whose] of Object.keys(parties).entries())
    for (const [what, cellIn] of Object.entries(PARTY_COLUMNS)) {
      const heading = whose ? `${whose} ${what}` : what.charAt(0).toUpperCase() + what.slice(1);
      columns[heading] ??= (detailed) => {
        const party = detailed.parties[place];
        return party ? cellIn(party) : null;
      };
    }
  if (Object.keys(days).length > 0) columns['Time zone'] = ({ timeZone }) => timeZone;
  return columns;
}
