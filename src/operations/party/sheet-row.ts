import type { z } from 'zod';
import type { PartyColumn } from '../../contracts/party/columns.js';
import { newBankDetails, recordEdit } from '../../contracts/party/requests.js';
import { faultsIn } from '../../contracts/wording.js';
import { codeIn, dayIn, textIn, type Cell, type Reading } from '../../domain/cell.js';
import {
  BANK_FIELDS,
  OUR_ID,
  RECORD_FIELDS,
  type BankDetails,
  type RecordEdit,
  type RecordField,
} from '../../domain/party/party.js';
import { meansUs } from '../../domain/party/reference.js';
import { partyText } from '../../messages/parties.js';
import { sheetText } from '../../messages/sheets.js';
import type { CellFault } from '../sheet/header.js';
import type { TableRow } from '../sheet/table.js';
import { INN_LENGTHS, referenceIn } from './by-inn.js';

// One row of a spreadsheet of parties, by itself.

type Field = RecordField | keyof BankDetails;

export const NEW = 'new';

export interface PartyRow {
  number: number;
  /** An ID, an INN, `NEW`, or empty if the row's own INN names the party. */
  party: string;
  edit: RecordEdit;
  bankDetails: BankDetails | null;
}

export function columnOf(field: Field): PartyColumn {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`) as PartyColumn;
}

function plainIn(cell: Cell): Reading {
  if (typeof cell === 'object' && 'number' in cell && cell.firstDay) return { fault: sheetText.textIsDate() };
  const text = textIn(cell);
  return typeof text === 'string' ? text.replace(/\s+/g, ' ') : text;
}

function readCell(field: Field, cell: Cell, inn: string | undefined): Reading {
  // A KPP has no control digit, so only an INN of the same region shows that it has lost a zero, and not another digit.
  if (field === 'kpp') return codeIn(cell, inn?.startsWith('0') ? [9] : []);
  if (field === 'inn') return codeIn(cell, INN_LENGTHS);
  if (field === 'bik') {
    const bik = codeIn(cell, [9]);
    return typeof bik === 'string' && bik.startsWith('04') ? bik : codeIn(cell, []);
  }
  if (field === 'ogrn' || field === 'account' || field === 'correspondentAccount') return codeIn(cell, []);
  if (field === 'contractDate') return dayIn(cell);
  if (field === 'vatRate' && typeof cell === 'object' && 'fault' in cell && cell.percent !== undefined)
    return textIn({ number: cell.percent });
  return plainIn(cell);
}

function partyIn(cell: Cell): Reading {
  const text = textIn(cell);
  if (typeof text === 'string' && /^(new|новый|новая)$/i.test(text)) return NEW;
  return typeof text === 'string' && meansUs(text) ? OUR_ID : referenceIn(cell);
}

/** A dash says that there is nothing to give. */
const orEmpty = (cell: Cell = ''): Cell => (typeof cell === 'string' && /^\s*[-–—]\s*$/.test(cell) ? '' : cell);

export function readPartyRow({ number: row, cells }: TableRow<PartyColumn>): PartyRow | CellFault<PartyColumn>[] {
  const faults: CellFault<PartyColumn>[] = [];
  const texts: Partial<Record<Field, string>> = {};
  for (const field of [...RECORD_FIELDS, ...BANK_FIELDS]) {
    const text = readCell(field, orEmpty(cells[columnOf(field)]), texts.inn);
    if (typeof text !== 'string') faults.push({ row, column: columnOf(field), problem: text.fault });
    else if (text !== '') texts[field] = text;
  }

  function parsed<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | undefined {
    const { data, error } = schema.safeParse(texts);
    for (const { field, fault: problem } of error ? faultsIn(error) : []) {
      const column = columnOf(field as Field);
      if (!faults.some((fault) => fault.column === column)) faults.push({ row, column, problem });
    }
    return data;
  }
  const edit = parsed(recordEdit);
  const bankDetails = BANK_FIELDS.some((field) => field in texts) ? parsed(newBankDetails) : null;

  const party = partyIn(orEmpty(cells.party_id));
  if (typeof party !== 'string') return [{ row, column: 'party_id', problem: party.fault }, ...faults];
  if (faults.length > 0 || !edit || bankDetails === undefined) return faults;
  if (party === '' && !edit.inn) return [{ row, column: 'inn', problem: partyText.noInnOrId() }];
  if (party === NEW && !edit.inn) return [{ row, column: 'inn', problem: partyText.innOfNew() }];
  if (party === NEW && !edit.name) return [{ row, column: 'name', problem: partyText.nameOfNew() }];
  return { number: row, party, edit, bankDetails };
}
