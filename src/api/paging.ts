import { z } from 'zod';
import type { Page, PageQuery } from '../contracts/http.js';
import { guid } from '../contracts/primitives.js';
import { invalidRequest } from '../domain/refusal.js';
import { requestText } from '../messages/requests.js';
import { pagesOf, readAhead } from '../operations/pages.js';

/** Rows in a fixed order, read by position and never by offset, so a late page costs no more than the first. */
export interface Listing<Row, Position> {
  /** A position is plain JSON. It comes back from the caller, so it is checked like any input. */
  position: z.ZodType<Position>;
  positionOf: (row: Row) => Position;
  fetch: (after: Position | undefined, take: number) => Promise<Row[]>;
}

const ROWS_PER_FETCH = 1000;

export async function readPage<Row, Position>(listing: Listing<Row, Position>, query: PageQuery): Promise<Page<Row>> {
  return pageFrom(await listing.fetch(positionIn(query, listing.position), query.limit + 1), query, listing.positionOf);
}

/** Of a list whose rows are in the order of their IDs, or can be placed by them. */
export function readPageById<Row extends { id: string }>(
  query: PageQuery,
  fetch: Listing<Row, string>['fetch'],
): Promise<Page<Row>> {
  return readPage({ position: guid, positionOf: ({ id }) => id, fetch }, query);
}

export function mapPage<Row, Item>({ items, nextCursor }: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { items: items.map((row) => view(row)), nextCursor };
}

/** `rows` has one more than the limit if there is another page. */
export function pageFrom<Row>(rows: Row[], { limit }: PageQuery, positionOf: (row: Row) => unknown): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    nextCursor: last === undefined ? null : Buffer.from(JSON.stringify(positionOf(last))).toString('base64url'),
  };
}

/** Every row, a batch at a time, for an export. PostgreSQL finds the next batch while the caller works on this one. */
export function readAll<Row, Position>(
  { fetch, positionOf }: Omit<Listing<Row, Position>, 'position'>,
  take = ROWS_PER_FETCH,
): AsyncGenerator<Row[]> {
  return readAhead(pagesOf<Row>((last) => fetch(last === undefined ? undefined : positionOf(last), take), take));
}

export async function* inBatches<Row>(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  const batch: Row[] = [];
  for await (const row of rows) if (batch.push(row) === ROWS_PER_FETCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

export function positionIn<Position>({ cursor }: PageQuery, position: z.ZodType<Position>): Position | undefined {
  if (!cursor) return undefined;
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidRequest(requestText.strayCursor());
  }
}

export const idParams = z.object({ id: guid });
