import { z } from 'zod';
import { PARTY_FORMAT } from '../../contracts/party/reference.js';
import type { Principal } from '../../domain/access.js';
import { isInn, partyWithInn } from '../../domain/party/reference.js';
import { faultyFields } from '../../domain/refusal.js';
import type { Queries } from '../../store/database.js';
import { findPartiesByInn } from '../../store/party/known.js';

type Holder = Record<string | number, unknown>;

/** A field that is declared as a party, and was given an INN. */
interface Place {
  path: (string | number)[];
  holder: Holder;
  inn: string;
}

function placesIn(schema: unknown, holder: Holder, path: Place['path']): Place[] {
  const value = holder[path.at(-1) ?? ''];
  if (value === undefined || value === null) return [];
  if (schema instanceof z.ZodString)
    return schema.meta()?.format === PARTY_FORMAT && isInn(value as string)
      ? [{ path, holder, inn: value as string }]
      : [];
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([name, field]) => placesIn(field, value as Holder, [...path, name]));
  if (schema instanceof z.ZodArray)
    return (value as unknown[]).flatMap((_item, index) => placesIn(schema.element, value as Holder, [...path, index]));
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return placesIn(schema.unwrap(), holder, path);
  return schema instanceof z.ZodPipe ? placesIn(schema.out, holder, path) : [];
}

type Part = 'path' | 'query' | 'body';

/** Puts each party's ID in place of its INN. A company's user learns nothing of another party's. */
export async function replaceInns(
  db: Queries,
  { companyId }: Principal,
  schemas: Record<Part, z.ZodType | undefined>,
  request: Record<Part, unknown>,
): Promise<void> {
  const places = Object.entries(schemas).flatMap(([part, schema]) => placesIn(schema, request, [part]));
  const withInn = await findPartiesByInn(
    db,
    places.map(({ inn }) => inn),
  );
  for (const { path, holder, inn } of places) {
    const id = partyWithInn(
      inn,
      withInn.get(inn)?.filter((one) => companyId === null || one === companyId),
    );
    if (typeof id !== 'string')
      throw faultyFields([{ field: z.core.toDotPath(path.slice(1)), fault: id.fault }], { part: String(path[0]) });
    holder[path.at(-1) ?? ''] = id;
  }
}
