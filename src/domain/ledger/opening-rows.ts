import type { OpeningBalance } from './opening.js';

// Which rows of a file of opening balances are new. A balance is known by its party, type, currency and reference.

export type OpeningRow = OpeningBalance & { row: number };

/** A balance that has been proposed, and neither rejected nor withdrawn. */
export interface KnownOpening extends OpeningBalance {
  id: string;
  proposalId: string;
  status: 'Proposed' | 'Posted' | 'Reversed';
}

export type OpeningField = keyof OpeningBalance;

export type Verdict =
  | { is: 'new' }
  | { is: 'known'; as: KnownOpening }
  | { is: 'repeated'; ofRow: number }
  | { is: 'changed'; from: KnownOpening; fields: OpeningField[] };

const FIELDS: readonly OpeningField[] = ['partyId', 'type', 'amountMinor', 'currency', 'documentDate', 'reference'];
const IDENTITY: readonly OpeningField[] = ['partyId', 'type', 'currency', 'reference'];

/** What a row still shares with its earlier self, once one of the fields by which it is known has been mended. */
const LIKENESSES: readonly (readonly OpeningField[])[] = [
  ['partyId', 'reference'],
  FIELDS.filter((field) => field !== 'partyId'),
  FIELDS.filter((field) => field !== 'reference'),
];

function keyOf(balance: OpeningBalance, fields: readonly OpeningField[]): string {
  const reference = balance.reference.normalize().toLowerCase().replace(/\s+/g, ' ');
  return fields.map((field) => (field === 'reference' ? reference : balance[field])).join('\n');
}

/** Finds the first of the balances that agrees with another in these fields. */
function finder<One extends OpeningBalance>(
  balances: readonly One[],
  fields: readonly OpeningField[],
): (like: OpeningBalance) => One | undefined {
  const byKey = new Map(balances.toReversed().map((balance) => [keyOf(balance, fields), balance]));
  return (like) => byKey.get(keyOf(like, fields));
}

/**
 * A row that was reversed stays so, however often its file is loaded. A row that resembles a standing balance is taken for
 * a change to it, unless the file has that balance too.
 */
export function judgeOpeningRows(
  rows: readonly OpeningRow[],
  known: readonly KnownOpening[],
): (OpeningRow & { verdict: Verdict })[] {
  const standing = known.filter(({ status }) => status !== 'Reversed');
  const inFile = finder(rows, IDENTITY);
  const leftOut = standing.filter((balance) => !inFile(balance));
  const [same, namesake] = [finder(known, FIELDS), finder(standing, IDENTITY)];
  const resembled = LIKENESSES.map((fields) => finder(leftOut, fields));

  function judge(row: OpeningRow): Verdict {
    const first = inFile(row) ?? row;
    if (first !== row) return { is: 'repeated', ofRow: first.row };
    const as = same(row);
    if (as) return { is: 'known', as };
    const from = namesake(row) ?? resembled.map((find) => find(row)).find(Boolean);
    if (!from) return { is: 'new' };
    return { is: 'changed', from, fields: FIELDS.filter((field) => keyOf(row, [field]) !== keyOf(from, [field])) };
  }
  return rows.map((row) => ({ ...row, verdict: judge(row) }));
}
