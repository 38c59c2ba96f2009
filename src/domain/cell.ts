import { DateTime } from 'luxon';
import type { Phrase } from '../language/phrase.js';
import { sheetText } from '../messages/sheets.js';

// What people mean by a spreadsheet's cell. Where it could be read in two ways, it is a problem and not a guess.

export type Cell =
  | string
  /** A workbook's date is a number too: the days since `firstDay`. `unit` is what its format shows beside a figure. */
  | { number: number; firstDay?: string; unit?: string }
  /** A cell that is covered by a merged one has nothing of its own, so it is a fault only where a value is expected. So is a `percent`, except where a rate is. */
  | { fault: Phrase; isCovered?: true; percent?: number };

export interface SheetRow {
  number: number;
  /** It has holes where a workbook stores nothing. */
  cells: readonly (Cell | undefined)[];
}

export type Reading = string | { fault: Phrase };

/** All that a workbook's number holds for certain. What follows these digits is binary noise. */
const EXACT_DIGITS = 15;

const INVISIBLE = /\p{Cf}/gu;

export function textIn(cell: Cell): Reading {
  if (typeof cell === 'string') return cell.replace(INVISIBLE, '').trim();
  if ('fault' in cell) return cell;
  const text = cell.number.toString();
  return text.length <= EXACT_DIGITS ? text : Number(cell.number.toPrecision(EXACT_DIGITS)).toString();
}

/**
 * A number that names something, such as an INN or an account, and has one of these lengths. Excel takes it for a
 * quantity: it drops a leading zero, which the length gives back, and all digits past the fifteenth, which nothing does.
 */
export function codeIn(cell: Cell, lengths: readonly number[]): Reading {
  const text = textIn(cell);
  if (typeof text !== 'string') return text;
  const isRounded = typeof cell === 'object' && 'number' in cell && cell.number >= 10 ** EXACT_DIGITS;
  if (isRounded || /^\d([.,]\d+)?[eе]\+?\d+$/i.test(text))
    return {
      fault: sheetText.lostDigits(),
    };
  // An apostrophe or ="…" is how people keep Excel from doing so.
  const digits = /^(?:'|=")?(\d+)(?:"|[.,]00?)?$/.exec(text.replace(/\s/g, ''))?.[1];
  if (digits === undefined) return text;
  return lengths.includes(digits.length + 1) && digits.length < EXACT_DIGITS && !digits.startsWith('0')
    ? `0${digits}`
    : digits;
}

const ROUBLE = /^(руб(\.|ль|ля|ли|лей)?|р\.?|₽|rur)$/i;

export function currencyIn(text: string): string {
  return ROUBLE.test(text) ? 'RUB' : text.toUpperCase();
}

const symbols = new Map<string, string | undefined>();

/** Several currencies share a symbol, so it can confirm one, but not name it. */
function isUnitOf(currency: string, unit: string): boolean {
  if (currencyIn(unit) === currency) return true;
  if (!symbols.has(currency) && /^[A-Z]{3}$/.test(currency)) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
    symbols.set(currency, format.formatToParts(0).find(({ type }) => type === 'currency')?.value);
  }
  return unit === symbols.get(currency);
}

const MAX_AMOUNT_CHARACTERS = 64;

const GROUPED = /^([1-9]\d{0,2}([ '’.,])\d{3}(?:\2\d{3})*|\d+)(?:([.,])(\d+))?$/;

/** As a plain decimal. The amount may be followed or led by its own currency, as a formatted cell is saved. */
export function amountIn(cell: Cell, currency: string): Reading {
  const whole = textIn(cell);
  if (typeof whole !== 'string' || whole === '') return whole;
  if (whole.length > MAX_AMOUNT_CHARACTERS) return { fault: sheetText.amountTooLong() };
  if (typeof cell !== 'string') {
    if ('number' in cell && cell.firstDay) return { fault: sheetText.amountIsDate() };
    if ('number' in cell && cell.unit && !isUnitOf(currency, cell.unit)) return { fault: sheetText.otherUnit() };
    if ('number' in cell && Math.abs(cell.number) >= 10 ** (EXACT_DIGITS - 2))
      return { fault: sheetText.amountTooLarge() };
    // A difference of two large numbers has noise earlier than its fifteenth digit.
    return Number(Number(whole).toFixed(6)).toString();
  }
  const [, before = '', figure = '', after = ''] = /^(\D*)(.*?)(\D*)$/.exec(whole.replace(/\s+/g, ' ')) ?? [];
  if (/\d[eе][+-]?\d/i.test(figure)) return { fault: sheetText.scientific() };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(figure)) return { fault: sheetText.ambiguousAmount() };
  const [, digits, grouping, mark, fraction] = GROUPED.exec(figure) ?? [];
  const unit = (before + after).trim();
  if (digits === undefined || (mark && mark === grouping) || (unit !== '' && currencyIn(unit) !== currency))
    return { fault: sheetText.amount() };
  return digits.replace(/\D/g, '') + (fraction ? `.${fraction}` : '');
}

const CLOCK = String.raw`(?:,?[ T](?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.(?<millisecond>\d{3})\d*)?)?)?$`;
const RUSSIAN_TIME = new RegExp(String.raw`^(?<day>\d{1,2})\.(?<month>\d{1,2})\.(?<year>\d{4})${CLOCK}`);
const ISO_TIME = new RegExp(String.raw`^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)${CLOCK}`);

/** As ISO 8601. A time without an offset is in the books' time zone. */
export function timeIn(cell: Cell, zone: string): Reading {
  const text = textIn(cell);
  if (typeof text !== 'string' || text === '' || /:\d\d(\.\d+)? ?(Z|[+-][\d:]+)$/.test(text)) return text;
  return (
    localTimeIn(typeof cell === 'object' && 'number' in cell ? cell : text, zone)?.toISO() ?? {
      fault: sheetText.time(),
    }
  );
}

/** As `2026-03-01`. A time of day is dropped. */
export function dayIn(cell: Cell): Reading {
  const text = textIn(cell);
  if (typeof text !== 'string' || text === '') return text;
  const given = typeof cell === 'object' && 'number' in cell ? cell : text.replace(/\s*г\.?$/, '');
  return localTimeIn(given, 'utc')?.toISODate() ?? { fault: sheetText.day() };
}

function localTimeIn(cell: Exclude<Cell, { fault: Phrase }>, zone: string): DateTime | null {
  if (typeof cell !== 'string') {
    // Less than a day is a time of day, with no date.
    if (!cell.firstDay || cell.number < 1) return null;
    const seconds = Math.round(cell.number * 86_400);
    return DateTime.fromISO(cell.firstDay, { zone: 'utc' }).plus({ seconds }).setZone(zone, { keepLocalTime: true });
  }
  const text = cell.replace(/\s+/g, ' ');
  const units = (RUSSIAN_TIME.exec(text) ?? ISO_TIME.exec(text))?.groups;
  if (!units) return null;
  const numbers = Object.entries<string | undefined>(units).map(([unit, value]) => [unit, Number(value ?? 0)] as const);
  return DateTime.fromObject(Object.fromEntries(numbers), { zone });
}

const YES_OR_NO: Partial<Record<string, boolean>> = {
  ...Object.fromEntries(['true', 'yes', '1', 'да', 'истина'].map((word) => [word, true])),
  ...Object.fromEntries(['false', 'no', '0', 'нет', 'ложь'].map((word) => [word, false])),
};

/** Any other word comes back as it is. */
export function yesOrNoIn(text: string): boolean | string {
  return YES_OR_NO[text.toLowerCase()] ?? text;
}
