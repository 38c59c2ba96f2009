import { ACCRUALS, type Column } from '../../../contracts/accrual/import-columns.js';
import { nameMeant } from '../../../contracts/field-names.js';
import { guidIn } from '../../../contracts/primitives.js';
import { COMMISSION_STATUSES, REFERRAL_STATUSES, type Branch } from '../../../domain/accrual/accrual.js';
import { amountIn, currencyIn, textIn, timeIn, type Cell, type Reading, type SheetRow } from '../../../domain/cell.js';
import { importText } from '../../../messages/imports.js';
import { sheetText } from '../../../messages/sheets.js';
import { referenceIn } from '../../party/by-inn.js';
import { faultsOfShape, textsOf, TOTALS, type CellFault as AnyFault, type Header } from '../../sheet/header.js';

// One row of a spreadsheet of accruals, read under its header.

/** A column that the file lacks is absent, and a blank cell is empty. */
export type Row = Partial<Record<Column, string>> & { number: number; deal_id: string; type: Branch };

export type CellFault = AnyFault<Column>;

const TYPES = new Map<string, Branch>([
  ['commission', 'commission'],
  ['комиссия', 'commission'],
  ['referral', 'referral'],
  ['реферал', 'referral'],
]);

export const PARTY_COLUMNS = ['agency_id', 'developer_id', 'recipient_id'] as const;

function readCell(column: Column, cell: Cell, currency: string, timeZone: string): Reading {
  if (column === 'amount' || column === 'line_amount') return amountIn(cell, currency);
  if (PARTY_COLUMNS.some((name) => name === column)) return referenceIn(cell);
  if (column === 'cancelled_at') return timeIn(cell, timeZone);
  const text = textIn(cell);
  if (typeof text !== 'string') return text;
  if (column === 'currency') return currency;
  return column.endsWith('_id') ? (guidIn(text) ?? text) : text;
}

type Columns = Header<Column>['columns'];

const textUnder = (column: Column, columns: Columns, texts: readonly string[]): string =>
  texts[columns.indexOf(column)] ?? '';

function isTotals(columns: Columns, texts: readonly string[]): boolean {
  const areBlank = (...names: Column[]): boolean => names.every((name) => textUnder(name, columns, texts) === '');
  const isUnnamed = areBlank('deal_id', 'type', 'status', 'recipient_id') && !areBlank('amount', 'line_amount');
  return isUnnamed || texts.some((text) => TOTALS.test(text));
}

/** Null for a row that is empty, or repeats the header. */
export function readRow(sheetRow: SheetRow, header: Header<Column>, timeZone: string): Row | CellFault[] | null {
  const [{ number: row, cells }, { columns }] = [sheetRow, header];
  const texts = textsOf(ACCRUALS, header, sheetRow);
  if (texts === null) return null;
  const type = TYPES.get(textUnder('type', columns, texts).toLowerCase());
  if (!type && isTotals(columns, texts)) return [{ row, problem: sheetText.totals() }];

  const faults: CellFault[] = [];
  const values: Partial<Record<Column, string>> = {};
  const currency = currencyIn(textUnder('currency', columns, texts));
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    const value = readCell(column, cells[index] ?? '', currency, timeZone);
    if (typeof value === 'string') values[column] = value;
    else faults.push({ row, column, problem: value.fault });
  }
  if (values.status)
    values.status = nameMeant(type === 'referral' ? REFERRAL_STATUSES : COMMISSION_STATUSES, values.status);
  faults.push(...faultsOfShape(header, sheetRow, texts, ['amount', 'line_amount']));
  if (!type) faults.push({ row, column: 'type', problem: importText.type() });
  if (values.deal_id === '') faults.push({ row, column: 'deal_id', problem: importText.dealMissing() });
  return type && faults.length === 0
    ? Object.assign(values, { number: row, deal_id: values.deal_id ?? '', type })
    : faults;
}
