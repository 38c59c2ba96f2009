import { z } from 'zod';
import { DEBT_FORMAT } from '../contracts/ledger/debt-reference.js';
import { PARTY_FORMAT } from '../contracts/party/reference.js';
import { guid } from '../contracts/primitives.js';
import type { Principal } from '../domain/access.js';
import { debtNumbersIn } from '../domain/ledger/debt-code.js';
import { partyWithInn } from '../domain/party/reference.js';
import { faultyFields } from '../domain/refusal.js';
import { referenceText } from '../messages/references.js';
import { idsOfDebts } from '../store/compensation/debts.js';
import type { Queries } from '../store/database.js';
import { findPartiesByInn } from '../store/party/known.js';

type Holder = Record<string | number, unknown>;

/** A field that is declared as a party or a debt, and was given an INN or a code. */
interface Place {
  path: (string | number)[];
  holder: Holder;
  isParty: boolean;
  text: string;
}

function placesIn(schema: unknown, holder: Holder, path: Place['path']): Place[] {
  const value = holder[path.at(-1) ?? ''];
  if (value === undefined || value === null) return [];
  if (schema instanceof z.ZodString) {
    const format = schema.meta()?.format;
    return (format === PARTY_FORMAT || format === DEBT_FORMAT) && !guid.safeParse(value).success
      ? [{ path, holder, isParty: format === PARTY_FORMAT, text: value as string }]
      : [];
  }
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([name, field]) => placesIn(field, value as Holder, [...path, name]));
  if (schema instanceof z.ZodArray)
    return (value as unknown[]).flatMap((_item, index) => placesIn(schema.element, value as Holder, [...path, index]));
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return placesIn(schema.unwrap(), holder, path);
  return schema instanceof z.ZodPipe ? placesIn(schema.out, holder, path) : [];
}

type Part = 'path' | 'query' | 'body';

/** Puts a party's ID in place of its INN, and a debt's in place of its code. A company's user learns nothing of another's. */
export async function replaceReferences(
  db: Queries,
  { companyId }: Principal,
  schemas: Record<Part, z.ZodType | undefined>,
  request: Record<Part, unknown>,
): Promise<void> {
  const places = Object.entries(schemas).flatMap(([part, schema]) => placesIn(schema, request, [part]));
  const withInn = await findPartiesByInn(
    db,
    places.flatMap(({ isParty, text }) => (isParty ? text : [])),
  );
  const withNumber = await idsOfDebts(
    db,
    places.flatMap(({ text }) => debtNumbersIn(text)),
    companyId,
  );
  for (const { path, holder, isParty, text } of places) {
    const id = isParty
      ? partyWithInn(
          text,
          withInn.get(text)?.filter((one) => companyId === null || one === companyId),
        )
      : (withNumber.get(debtNumbersIn(text)[0] ?? 0n) ?? { fault: referenceText.unknownCode() });
    if (typeof id !== 'string')
      throw faultyFields([{ field: z.core.toDotPath(path.slice(1)), fault: id.fault }], { part: String(path[0]) });
    holder[path.at(-1) ?? ''] = id;
  }
}
