import type { Page } from '../../contracts/http.js';
import type { FreshnessView } from '../../contracts/lineage.js';
import { describeTotals, linesOf, tableOf } from './columns.js';
import type { Invocation } from './commands.js';
import { namesAt, withNames } from './names.js';
import type { Operation, Values } from './operations.js';
import { print, printJson, warn } from './output.js';
import { showStatus } from './progress.js';
import { call, type Service } from './service.js';

const PAGE_SIZE = 200;
const ROWS_PER_TABLE = 1000;

type Totals = Partial<Record<'totals' | 'payableTotals', Parameters<typeof describeTotals>[0]>>;
type Listed<Item> = Partial<Page<Item>> & Totals;

export function warnUnlessFresh(freshness: FreshnessView | undefined): void {
  if (!freshness || freshness.status === 'Fresh') return;
  const lacking = freshness.asOf === null ? 'Events' : `Events after ${freshness.asOf}`;
  warn(`This report's freshness is ${freshness.status}. ${lacking} may be missing from it: see \`rewards lineage\`.`);
}

/** An answer in words, with its parties' names. */
export function describe(invocation: Invocation, body: unknown): Promise<string> {
  return withNames(namesAt(invocation.service), body, (named) => inWords(invocation, named));
}

function inWords(invocation: Invocation, body: unknown): string {
  const { operation, values, render } = invocation;
  const { rows, columns = {} } = operation.command;
  const shown = rows ? (body as Values)[rows] : body;
  const text =
    render?.(body as never, values) ?? (Array.isArray(shown) ? tableOf(columns, shown) : linesOf(columns, shown));
  return withNotes(invocation, body, text);
}

export function withNotes({ notes, values }: Invocation, body: unknown, text: string): string {
  return [text, notes?.(body as never, values)].filter(Boolean).join('\n');
}

/** Only the first page has the totals, which read every matching row. */
export async function* pagesOf<Item>(service: Service, list: Operation, values: Values): AsyncGenerator<Listed<Item>> {
  let cursor: string | null | undefined;
  do {
    const page = { limit: PAGE_SIZE, ...values, ...(cursor && { cursor, totals: false }) };
    const { body, freshness } = await call<Listed<Item>>(service, list, page);
    if (!cursor) warnUnlessFresh(freshness);
    yield body;
    cursor = body.nextCursor;
  } while (cursor);
}

export async function read(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  if (operation.command.empty !== undefined) return list(invocation, operation.command.empty);
  const { body, freshness } = await call(service(), operation, values);
  warnUnlessFresh(freshness);
  if (options.json) printJson(body);
  else print(await describe(invocation, body));
}

/** A long list comes as several tables, so that it is never held whole. */
async function list(invocation: Invocation, whenEmpty: string): Promise<void> {
  const { service, operation, values, options } = invocation;
  const rows: unknown[] = [];
  let count = 0;
  let first: Totals | undefined;
  for await (const { items = [], ...page } of pagesOf(service(), operation, { ...values, totals: !options.json })) {
    if (rows.length >= ROWS_PER_TABLE && items.length > 0) print(await describe(invocation, rows.splice(0)));
    if (options.json) items.forEach(printJson);
    else rows.push(...items);
    first ??= page;
    count += items.length;
    if (page.nextCursor) showStatus(`Read ${count} rows`);
  }
  if (options.json) return;
  print(count === 0 ? whenEmpty : await describe(invocation, rows));
  if (count === 0) return;
  // The totals of debtors are no sum for each currency.
  if (Array.isArray(first?.totals)) print(`\nTotal: ${describeTotals(first.totals)}`);
  if (first?.payableTotals) print(`To the bank: ${describeTotals(first.payableTotals)}`);
  const hasItems = rows.some((row) => (row as Totals).totals);
  const isFiltered = operation.fields.some((field) => field.in === 'query' && values[field.name] !== undefined);
  if (first?.totals && hasItems && isFiltered)
    print('Each row is shown whole, and the totals count only what matches the filters.');
}
