import { distinct, joined, type Phrase } from '../language/phrase.js';
import { fieldText } from '../messages/fields.js';
import { thingText } from '../messages/things.js';
import type { RefusalCode, RefusalKind } from './refusal-codes.js';

type Catalogued = {
  [Kind in RefusalKind]: [kind: Kind, code: RefusalCode<Kind>, phrase: Phrase];
}[RefusalKind];

export interface FieldFault {
  /** Its path in the request, which is empty for the request as a whole. */
  field: string;
  fault: Phrase;
}

/**
 * A request that the rules do not allow. Throwing it rolls the transaction back; each edge turns it into an exit code,
 * an HTTP status or a recorded signal. Its `message` is the API's English. That is logged, so it names IDs and never an amount.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly kind: RefusalKind;
  readonly code: RefusalCode;
  phrase: Phrase;
  /** What a person must declare distinct, to go on. */
  ids?: string[];
  /** What a person must mend, to go on. */
  fields?: readonly FieldFault[];

  constructor(...[kind, code, phrase]: Catalogued) {
    super(phrase.toString());
    this.kind = kind;
    this.code = code;
    this.phrase = phrase;
  }

  about(ids: string[]): this {
    this.ids = ids;
    return this;
  }

  mendedIn(fields: readonly FieldFault[]): this {
    this.fields = fields;
    return this;
  }
}

export function invalidRequest(cause: Phrase): Refusal {
  return new Refusal('invalid', 'REWARDS_REQUEST_INVALID', cause);
}

/** Names the field as its file or record does. */
export function atField(field: string | Phrase, fault: Phrase): Phrase {
  return field === '' ? fault : fieldText.named({ field, fault });
}

export function faultyField(field: string, fault: Phrase, code?: RefusalCode<'invalid'>): Refusal {
  return faultyFields([{ field, fault }], { code });
}

/** The commands and the console put their own names in place of the fields'. */
export function faultyFields(
  fields: readonly FieldFault[],
  { part = 'body', code = 'REWARDS_REQUEST_INVALID' }: { part?: string; code?: RefusalCode<'invalid'> } = {},
): Refusal {
  const faults = fields.map(({ field, fault }) =>
    field ? fieldText.ofField({ field, fault }) : fieldText.ofAll({ fault }),
  );
  return new Refusal('invalid', code, fieldText.check({ part, faults: joined(faults, '; ') })).mendedIn(fields);
}

export function importRefusal(cause: Phrase): Refusal {
  return new Refusal('invalid', 'REWARDS_IMPORT_INVALID', cause);
}

export function refuseIf(refusal: Refusal | null | undefined): void {
  if (refusal) throw refusal;
}

/** Refuses with the first one's code, and with the phrase of each. */
export function refuseIfAny(refusals: readonly Refusal[]): void {
  const [first] = refusals;
  if (!first) return;
  first.phrase = joined(distinct(refusals.map(({ phrase }) => phrase)));
  first.message = first.phrase.toString();
  throw first;
}

export function found<T>(value: T | null | undefined, what: Phrase): T {
  if (value === null || value === undefined)
    throw new Refusal('not-found', 'REWARDS_NOT_FOUND', thingText.doesNotExist({ what }));
  return value;
}
