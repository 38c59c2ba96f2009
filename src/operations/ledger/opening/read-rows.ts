import { spellingOf } from '../../../contracts/columns.js';
import { reference } from '../../../contracts/compensation/requests.js';
import { RUSSIAN_TYPES, type OpeningColumn } from '../../../contracts/ledger/opening-columns.js';
import { faultsIn } from '../../../contracts/wording.js';
import { amountIn, currencyIn, dayIn, textIn, type Cell, type Reading } from '../../../domain/cell.js';
import { FIRST_DAY, type Day } from '../../../domain/ledger/days.js';
import type { OpeningRow } from '../../../domain/ledger/opening-rows.js';
import { OPENING_TYPES } from '../../../domain/ledger/opening.js';
import { isCurrency, parseAmount } from '../../../domain/money.js';
import { OUR_ID, type KnownParty } from '../../../domain/party/party.js';
import type { Phrase } from '../../../language/phrase.js';
import { fieldText } from '../../../messages/fields.js';
import { ledgerText } from '../../../messages/ledger.js';
import type { Queries } from '../../../store/database.js';
import { findParties } from '../../../store/party/known.js';
import { partyReader } from '../../party/by-inn.js';
import { requireNoFaults, type Table } from '../../sheet/table.js';
import type { CellFault } from '../../sheet/header.js';

type Checked<Value> = Value | { fault: Phrase };

/** Refuses the file with every faulty cell, if it has one. */
export async function readOpeningRows(db: Queries, table: Table<OpeningColumn>, today: Day): Promise<OpeningRow[]> {
  const partyIn = await partyReader(
    db,
    table.rows.map(({ cells }) => cells.party),
  );
  const ids = table.rows.map(({ cells }) => partyIn(cells.party ?? '')).filter((id) => typeof id === 'string');
  const parties = await findParties(db, ids.filter(Boolean));
  const faults: CellFault<OpeningColumn>[] = [];
  const rows = table.rows.flatMap(({ number: row, cells }): OpeningRow | [] => {
    function read<Value extends string | bigint>(
      column: OpeningColumn,
      readCell: (cell: Cell) => Reading,
      check: (text: string) => Checked<Value>,
    ): Value | undefined {
      const text = readCell(cells[column] ?? '');
      const value = typeof text !== 'string' ? text : text === '' ? { fault: fieldText.empty() } : check(text);
      if (typeof value !== 'object') return value;
      faults.push({ row, column, problem: value.fault });
      return undefined;
    }
    const partyId = read('party', partyIn, (id) => checkParty(id, parties.get(id)));
    const type = read('type', textIn, checkType);
    const currency = read('currency', textIn, checkCurrency);
    const amountMinor =
      currency &&
      read(
        'amount',
        (cell) => amountIn(cell, currency),
        (text) => checkAmount(text, currency),
      );
    const documentDate = read('date', dayIn, (day) => checkDay(day, today));
    const reference = read('reference', textIn, checkReference);
    if (!partyId || !type || !currency || !amountMinor || !documentDate || !reference) return [];
    return { row, type, partyId, amountMinor, currency, documentDate, reference };
  });
  requireNoFaults(table, faults);
  return rows;
}

/** No deal vouches for the party, so a mistyped ID would open a balance of nobody. */
function checkParty(id: string, known: KnownParty | undefined): Checked<string> {
  if (id === OUR_ID) return { fault: ledgerText.ourselves() };
  if (!known) return { fault: ledgerText.unknownParty() };
  return known.erasedAt ? { fault: ledgerText.erasedParty() } : id;
}

function checkType(text: string): Checked<OpeningRow['type']> {
  const type = OPENING_TYPES.find((name) => [name, ...RUSSIAN_TYPES[name]].map(spellingOf).includes(spellingOf(text)));
  return (
    type ?? {
      fault: ledgerText.openingType({
        types: OPENING_TYPES.map((name) => `${name} (${RUSSIAN_TYPES[name][0] ?? ''})`).join(', '),
      }),
    }
  );
}

function checkCurrency(text: string): Checked<string> {
  return isCurrency(currencyIn(text)) ? currencyIn(text) : { fault: ledgerText.currency() };
}

function checkAmount(text: string, currency: string): Checked<bigint> {
  const parsed = parseAmount(text, currency);
  if ('problem' in parsed) return { fault: parsed.problem };
  return parsed.amountMinor > 0n ? parsed.amountMinor : { fault: fieldText.aboveZero() };
}

function checkDay(day: Day, today: Day): Checked<Day> {
  if (day > today) return { fault: fieldText.inFuture({ today: { day: today } }) };
  return day < FIRST_DAY ? { fault: fieldText.before({ day: { day: FIRST_DAY } }) } : day;
}

/** A cell may wrap its text over several lines. */
function checkReference(text: string): Checked<string> {
  const { data, error } = reference.safeParse(text.normalize().replace(/\s+/g, ' '));
  return data ?? { fault: faultsIn(error)[0]?.fault ?? fieldText.text() };
}
