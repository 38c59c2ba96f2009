// A payer quotes a debt's code in the purpose of a transfer. BKM is «возврат комиссии» in letters that both alphabets have.

const PREFIX = 'BKM';
const MIN_DIGITS = 6;

const LOOK_ALIKES: Partial<Record<string, string>> = { В: 'B', К: 'K', М: 'M', О: '0', O: '0', З: '3' };

const [MIN_LENGTH, MAX_LENGTH] = [MIN_DIGITS + 2, 14];

/** A bank may break a purpose's line anywhere, and a statement's lines are joined by a space. */
const BREAK = '\\s{1,2}';
const START = `(?<!\\p{L})${Array.from(PREFIX).join(`(?:${BREAK})?`)}[\\s\\p{Pd}№#:._]{0,3}`;
const WHOLE = `(\\d{${MIN_LENGTH},${MAX_LENGTH}})(?!\\d)`;
/** Only digits that are too few for a code go on after a break, and not into a word, a date or an amount. */
const BROKEN = `(\\d{1,${MIN_LENGTH - 1}})${BREAK}(\\d{1,${MAX_LENGTH - 1}})(?![\\p{L}\\d]|[.,]\\d)`;
const QUOTED = new RegExp(`${START}(?:${WHOLE}|${BROKEN})`, 'gu');

/** Its last two digits check the others as an IBAN's do, so no wrong digit or swapped pair makes another debt's code. */
export function debtCode(number: bigint): string {
  const check = 98n - ((number * 100n) % 97n);
  return `${PREFIX}-${String(number).padStart(MIN_DIGITS, '0')}${String(check).padStart(2, '0')}`;
}

/** The numbers of the debts whose codes the text quotes, in its order, in any letter case and either alphabet. */
export function debtNumbersIn(text: string): bigint[] {
  const latin = text.toUpperCase().replace(/[ВКМОOЗ]/g, (letter) => LOOK_ALIKES[letter] ?? letter);
  const numbers = [...latin.matchAll(QUOTED)].flatMap(([, whole, before = '', after = '']) => {
    const digits = whole ?? before + after;
    const number = BigInt(digits) / 100n;
    // A whole code may have a zero too many. A broken one must be exactly as we write it.
    const isCode = whole ? BigInt(whole) % 97n === 1n : debtCode(number) === `${PREFIX}-${digits}`;
    return isCode && digits.length <= MAX_LENGTH ? [number] : [];
  });
  return [...new Set(numbers)];
}
