import type { RefusalCode, RefusalKind } from './refusal-codes.js';

type Catalogued = { [Kind in RefusalKind]: [kind: Kind, code: RefusalCode<Kind>, message: string] }[RefusalKind];

/**
 * A request that the rules do not allow. Throwing it rolls the transaction back; each edge turns it into an exit code,
 * an HTTP status or a recorded signal. The message is shown and logged, so it names IDs and never an amount.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly kind: RefusalKind;
  readonly code: RefusalCode;
  /** What a person must declare distinct, to go on. */
  ids?: string[];

  constructor(...[kind, code, message]: Catalogued) {
    super(message);
    this.kind = kind;
    this.code = code;
  }

  about(ids: string[]): this {
    this.ids = ids;
    return this;
  }
}

export function invalidRequest(cause: string): Refusal {
  return new Refusal('invalid', 'REWARDS_REQUEST_INVALID', cause);
}

/** `fault` begins with the name of a field, which the commands and the console replace with their own. */
export function invalidField(fault: string, code: RefusalCode<'invalid'> = 'REWARDS_REQUEST_INVALID'): Refusal {
  return new Refusal('invalid', code, `Check the body: ${fault}.`);
}

export function importRefusal(cause: string): Refusal {
  return new Refusal('invalid', 'REWARDS_IMPORT_INVALID', cause);
}

export function refuseIf(refusal: Refusal | null | undefined): void {
  if (refusal) throw refusal;
}

/** Refuses with the first one's code, and with the message of each. */
export function refuseIfAny(refusals: readonly Refusal[]): void {
  const [first] = refusals;
  if (!first) return;
  first.message = [...new Set(refusals.map(({ message }) => message))].join(' ');
  throw first;
}

export function found<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined)
    throw new Refusal('not-found', 'REWARDS_NOT_FOUND', `${what} does not exist.`);
  return value;
}
