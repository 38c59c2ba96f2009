/** The GUIDs from `first` to `last` that end with `end`. */
export type PartOfId = Record<'first' | 'last' | 'end', string>;

const TYPED = /^([\da-f]{4}[\da-f-]{0,32})(?:\s*(?:…|\.{2,})\s*([\da-f]{4,12})?)?$/;

/** Reads the start of an ID, or an ID as the console shortens it: `3fa85f`, `3fa8…12ab34`, `3fa8...12ab34`. */
export function partOfId(typed: string): PartOfId | undefined {
  const [, start, end = ''] = TYPED.exec(typed.toLowerCase()) ?? [];
  const digits = start?.replaceAll('-', '');
  if (digits === undefined || digits.length > 32) return undefined;
  const filled = (digit: string): string =>
    digits.padEnd(32, digit).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return { first: filled('0'), last: filled('f'), end };
}
