import { v5 } from 'uuid';
import { columnOfField, type Column } from '../../../contracts/accrual/import-columns.js';
import { yesOrNoIn } from '../../../domain/cell.js';
import { Phrase } from '../../../language/phrase.js';
import { importText } from '../../../messages/imports.js';
import type { CellFault, Row } from './sheet-rows.js';

// The rows of one deal as a line of JSON Lines, so that both formats meet the same rules.

/** Stored IDs rest on it, so it never changes. */
const ID_NAMESPACE = Buffer.from('6f1b0a4e7c5d4f0b9a33d1c2e8b75a10', 'hex');

const OF_COMMISSION: Column[] = [
  'status',
  'amount',
  'currency',
  'agency_id',
  'developer_id',
  'accrual_id',
  'version',
  'receipt_id',
  'receipt_status',
  'cancelled_at',
  'cancel_reason',
];
const OF_LINE: Column[] = ['recipient_id', 'line_amount', 'line_id', 'paid', 'payout_item_id'];

const idOf = (...parts: string[]): string => v5(Buffer.from(parts.join(' ')), ID_NAMESPACE);

/** A blank cell says that there is none, and a column that the file lacks says nothing. */
const orNull = (text: string | undefined): string | null | undefined => (text === '' ? null : text);

const isLine = (row: Row): boolean =>
  OF_LINE.some((column) => row[column] && !(column === 'paid' && yesOrNoIn(row[column]) === false));

/** `150000.5` and `150000.50` are the same, and so are two spellings of a status. */
function spellingOf(row: Row, column: Column): string {
  const text = row[column] ?? '';
  return column.endsWith('amount') && text.includes('.') ? text.replace(/\.?0*$/, '') : text.toLowerCase();
}

function commissionFaults(rows: readonly Row[]): CellFault[] {
  const [first] = rows;
  if (!first || rows.length === 1) return [];
  const lineKey = (row: Row): string | undefined => orNull(row.line_id) ?? row.recipient_id;
  const firstOfLine = new Map(rows.toReversed().map((row) => [lineKey(row), row]));
  return rows.flatMap((row): CellFault[] => {
    if (row === first) return [];
    const differing = OF_COMMISSION.filter((column) => spellingOf(row, column) !== spellingOf(first, column));
    const ofFirst = importText.sameCommission({ row: first.number });
    if (differing.length > 0)
      return differing.map((column) => ({
        row: row.number,
        column,
        problem: importText.differsFrom({ other: ofFirst }),
      }));
    if (!isLine(row) || !isLine(first))
      return [{ row: row.number, column: 'recipient_id', problem: importText.givenInBoth({ other: ofFirst }) }];
    const same = firstOfLine.get(lineKey(row));
    if (!same || same === row) return [];
    const problem = importText.repeatsRow({ row: same.number });
    return [{ row: row.number, column: row.line_id ? 'line_id' : 'recipient_id', problem }];
  });
}

function referralFaults([first, ...others]: readonly Row[]): CellFault[] {
  if (!first) return [];
  const wrong = (['line_id', 'receipt_id', 'receipt_status'] as Column[]).filter((column) => first[column]);
  if (first.line_amount && spellingOf(first, 'line_amount') !== spellingOf(first, 'amount')) wrong.push('line_amount');
  const faults = wrong.map((column): CellFault => ({
    row: first.number,
    column,
    problem: importText.emptyForReferral(),
  }));
  if (first.paid && yesOrNoIn(first.paid) !== (spellingOf(first, 'status') === 'paid'))
    faults.push({ row: first.number, column: 'paid', problem: importText.contradictsStatus() });
  for (const { number: row } of others)
    faults.push({ row, column: 'type', problem: importText.secondReferral({ row: first.number }) });
  return faults;
}

const ofType = (rows: readonly Row[], type: string): Row[] => rows.filter((row) => row.type === type);

export function faultsBetween(rows: readonly Row[]): CellFault[] {
  return [...commissionFaults(ofType(rows, 'commission')), ...referralFaults(ofType(rows, 'referral'))];
}

function accrualOf(row: Row): object {
  return {
    id: orNull(row.accrual_id) ?? idOf(row.deal_id, row.type),
    status: row.status,
    amount: orNull(row.amount),
    currency: orNull(row.currency),
    version: row.version,
    cancelledAt: row.cancelled_at,
    cancelReason: row.cancel_reason,
  };
}

function commissionOf(first: Row, rows: readonly Row[]): object {
  const { receipt_id: id, receipt_status: status } = first;
  const lines = rows.filter(isLine).map((row) => ({
    id: orNull(row.line_id) ?? idOf(row.deal_id, row.type, row.recipient_id ?? ''),
    recipientId: orNull(row.recipient_id),
    amount: orNull(row.line_amount),
    payoutOrderItemId: row.payout_item_id,
    paid: row.paid && yesOrNoIn(row.paid),
  }));
  return Object.assign(accrualOf(first), {
    tenantId: orNull(first.agency_id),
    developerCompanyId: orNull(first.developer_id),
    lines: first.recipient_id === undefined && lines.length === 0 ? undefined : lines,
    receipt: id || status ? { id: orNull(id), status } : orNull(id),
  });
}

export function jsonLineOf(rows: readonly Row[]): object {
  const [commissions, [referral]] = [ofType(rows, 'commission'), ofType(rows, 'referral')];
  return {
    dealId: rows[0]?.deal_id,
    commission: commissions[0] && commissionOf(commissions[0], commissions),
    referral:
      referral &&
      Object.assign(accrualOf(referral), {
        partnerId: orNull(referral.recipient_id),
        payoutOrderItemId: referral.payout_item_id,
      }),
  };
}

const PATH = /^(?:(commission|referral)\.?)?(?:lines\[(\d+)\]\.?)?([\w.]*)$/;

/** Finds the cell of a problem that is about a JSON line's field. */
export function cellOfProblem(rows: readonly Row[], problem: Phrase): CellFault {
  const { field: path, fault } = problem.values;
  const [, type, line, field = ''] = PATH.exec(typeof path === 'string' ? path : '') ?? [];
  const candidates = type ? ofType(rows, type) : rows;
  const row = (line ? candidates.filter(isLine)[Number(line)] : undefined) ?? candidates[0] ?? rows[0];
  const column = columnOfField(field, line !== undefined);
  return { row: row?.number ?? 0, column, problem: column && fault instanceof Phrase ? fault : problem };
}
