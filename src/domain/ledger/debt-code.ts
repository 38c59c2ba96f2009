// A payer quotes a debt's code in the purpose of a transfer. BKM is «возврат комиссии» in letters that both alphabets have.

const PREFIX = 'BKM';
const MIN_DIGITS = 6;

const LOOK_ALIKES: Partial<Record<string, string>> = { В: 'B', К: 'K', М: 'M', О: '0', O: '0', З: '3' };

const [MIN_LENGTH, MAX_LENGTH] = [MIN_DIGITS + 2, 14];

/** A bank may break a purpose's line anywhere. */
const BREAK = '\\s{1,2}';
const START = `(?<!\\p{L})${Array.from(PREFIX).join(`(?:${BREAK})?`)}[\\s\\p{Pd}№#:._]{0,3}`;
/** The digits after a break do not go on into a word, a date or an amount. */
const REST = `(\\d{1,${MAX_LENGTH - 1}})(?![\\p{L}\\d]|[.,]\\d)`;
const QUOTED = new RegExp(`${START}(\\d{1,${MAX_LENGTH}})(?!\\d)(?:(${BREAK})${REST})?`, 'gu');

/** Its last two digits check the others as an IBAN's do, so no wrong digit or swapped pair makes another debt's code. */
export function debtCode(number: bigint): string {
  const check = 98n - ((number * 100n) % 97n);
  return `${PREFIX}-${String(number).padStart(MIN_DIGITS, '0')}${String(check).padStart(2, '0')}`;
}

/** The numbers of the debts whose codes the text quotes, in its order, in any letter case and either alphabet. */
export function debtNumbersIn(text: string): bigint[] {
  const latin = text.toUpperCase().replace(/[ВКМОOЗ]/g, (letter) => LOOK_ALIKES[letter] ?? letter);
  const numbers = [...latin.matchAll(QUOTED)].flatMap(([, first = '', gap, rest]) => {
    const isLongEnough = first.length >= MIN_LENGTH;
    // A whole code may have a zero too many. A broken one must be exactly as we write it.
    const whole = isLongEnough && BigInt(first) % 97n === 1n ? [first] : [];
    // Digits that are enough for a code go on only after the end of a line, since any number may follow a space.
    const broken = rest && (!isLongEnough || gap === '\n') ? [first + rest] : [];
    const codes = broken.filter((digits) => debtCode(BigInt(digits) / 100n) === `${PREFIX}-${digits}`);
    return [...whole, ...codes].filter(({ length }) => length <= MAX_LENGTH).map((digits) => BigInt(digits) / 100n);
  });
  return [...new Set(numbers)];
}

/** Joins them with spaces, but keeps the end of a line if a code cannot be read without it. */
export function joinPurposeLines(lines: readonly string[]): string {
  const spaced = lines.join(' ');
  if (lines.length < 2) return spaced;
  const broken = lines.join('\n').replace(/(?<!\d)\n|\n(?!\d)/g, ' ');
  return debtNumbersIn(broken).length > debtNumbersIn(spaced).length ? broken : spaced;
}
