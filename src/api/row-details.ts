import { daysIn, type Day } from '../domain/ledger/days.js';
import { debtCode } from '../domain/ledger/debt-code.js';
import type { KnownParty } from '../domain/party/party.js';
import type { Heading, HEADINGS, PARTY_DETAILS } from '../messages/exports.js';
import { choice } from '../messages/names.js';
import type { Books } from '../operations/ledger/reports.js';
import { numbersOfDebts } from '../store/compensation/debts.js';
import { findParties } from '../store/party/known.js';
import { inBatches } from './paging.js';
import { cellOf, dayCell, type Cell, type Sheet } from './spreadsheet.js';

type IdIn<Row> = (row: Row) => string | null | undefined;

/** What an accountant needs beside a row's IDs and times. These columns follow the export's own. */
export interface Details<Row> {
  /** By heading: a time, of which the column has the day in the books. */
  days?: Partial<Record<Heading, (row: Row) => string | Date | null>>;
  /** The debt whose code is added. */
  debt?: IdIn<Row>;
  /** The parties whose details are added, by the words with which their headings begin. */
  parties?: Partial<Record<keyof typeof HEADINGS | '', IdIn<Row>>>;
}

export interface Detailed<Row> {
  row: Row;
  timeZone: string;
  dayAt: (time: Date) => Day;
  parties: ReadonlyMap<string, KnownParty | undefined>;
  debtNumbers: ReadonlyMap<string, bigint>;
}

const ROWS_PER_LOOKUP = 1000;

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
): AsyncGenerator<Detailed<Row>> {
  const parties = new Map<string, KnownParty | undefined>();
  const dayAt = daysIn(timeZone);
  for await (const batch of inBatches(rows, ROWS_PER_LOOKUP)) {
    const idsBy = (idIn: IdIn<Row>): string[] => [...new Set(batch.flatMap((row) => idIn(row) ?? []))];
    const newIds = Object.values(details.parties ?? {})
      .flatMap(idsBy)
      .filter((id) => !parties.has(id));
    const known = newIds.length > 0 ? await findParties(db, newIds) : undefined;
    for (const id of newIds) parties.set(id, known?.get(id));
    const debtNumbers = details.debt ? await numbersOfDebts(db, idsBy(details.debt)) : new Map<string, bigint>();
    for (const row of batch) yield { row, timeZone, dayAt, parties, debtNumbers };
  }
}

/** A heading that the export has already is not added again. */
export function columnsWithDetails<Row>(
  own: Sheet<Row>['columns'],
  { days = {}, debt, parties = {} }: Details<Row>,
): Sheet<Detailed<Row>>['columns'] {
  const columns: Record<string, (detailed: Detailed<Row>) => Cell> = {};
  for (const [heading, column] of Object.entries(own)) columns[heading] = ({ row }) => cellOf(row, column);
  for (const [heading, timeIn] of Object.entries(days))
    columns[heading] = ({ row, dayAt }) => {
      const time = timeIn(row);
      return dayCell(time && dayAt(new Date(time)));
    };
  if (debt)
    columns['Debt code'] = ({ row, debtNumbers }) => {
      const number = debtNumbers.get(debt(row) ?? '');
      return number === undefined ? null : debtCode(number);
    };
  for (const [whose, idIn] of Object.entries(parties))
    for (const [what, cellIn] of Object.entries(PARTY_COLUMNS)) {
      const heading = whose ? `${whose} ${what}` : what.charAt(0).toUpperCase() + what.slice(1);
      columns[heading] ??= (detailed) => {
        const party = detailed.parties.get(idIn(detailed.row) ?? '');
        return party ? cellIn(party) : null;
      };
    }
  if (Object.keys(days).length > 0) columns['Time zone'] = ({ timeZone }) => timeZone;
  return columns;
}
