import type { Template } from '../../contracts/command.js';
import type { NamedCompany } from '../../contracts/compensation/views.js';
import type { FreshnessView } from '../../contracts/lineage.js';
import { table } from './output.js';

type Columns = Record<string, Template>;

export const PLACEHOLDER = /\{([\w.]+)(\??)\}/g;

export function nameOrId({ id, name, freshness }: NamedCompany): string {
  if (name === null) return id;
  return freshness === 'Fresh' ? name : `${name} (name may be stale)`;
}

export function describeTotals(totals: readonly { amount: string; currency: string }[]): string {
  return totals.map(({ amount, currency }) => `${amount} ${currency}`).join(', ') || 'nothing';
}

export function describeFreshness({ status, asOf, slaSeconds }: FreshnessView): string {
  return `${status}${asOf === null ? '' : ` as of ${asOf}`} (SLA ${slaSeconds} s)`;
}

function describeAge(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours === 0) return `${Math.floor(seconds / 60)} min`;
  return hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} d`;
}

/** Besides plain values, a field may be names, sums by currency, a company or an age. */
function describe(value: unknown, path: string): string {
  if (Array.isArray(value)) return typeof value[0] === 'string' ? value.join(', ') : describeTotals(value);
  if (path === 'ageSeconds') return describeAge(value as number);
  return typeof value === 'object' ? nameOrId(value as NamedCompany) : (value as string | number).toString();
}

function valueAt(row: unknown, path: string): unknown {
  return path.split('.').reduce((value, name) => (value as Record<string, unknown> | null)?.[name], row);
}

export function fill(template: Template, row: unknown): string | null {
  const isThere = ([, path = '']: string[]): boolean =>
    ![undefined, null, false, ''].includes(valueAt(row, path) as '');
  const chosen = [template].flat().find((text) => [...text.matchAll(PLACEHOLDER)].every(isThere));
  const worded = (_match: string, path: string, isSilent: string): string =>
    isSilent ? '' : describe(valueAt(row, path), path);
  return chosen?.replace(PLACEHOLDER, worded) ?? null;
}

export function tableOf(columns: Columns, rows: readonly unknown[]): string {
  const cellsOf = (row: unknown): (string | null)[] => Object.values(columns).map((template) => fill(template, row));
  return table(Object.keys(columns), rows.map(cellsOf));
}

/** One answer, with a line for each column. */
export function linesOf(columns: Columns, answer: unknown): string {
  return table(
    [],
    Object.entries(columns).map(([heading, template]) => [heading, fill(template, answer)]),
  );
}
