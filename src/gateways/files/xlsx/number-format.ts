import type { Cell } from '../../../domain/cell.js';
import { sheetText } from '../../../messages/sheets.js';

// A number's format decides what the sheet shows for it: a figure, a date, a percentage or a word.

export type NumberFormat = (number: number, firstDay: string) => Cell;

const MAX_CHARACTERS = 255;

const between = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Those built into Excel that show more than a figure, each as a code of its kind. From 27 on, most are East Asian or Thai. */
export const BUILT_IN_CODES: ReadonlyMap<number, string> = new Map([
  ...[9, 10, 67, 68].map((id) => [id, '0%'] as const),
  ...[between(14, 22), between(27, 36), between(45, 47), between(50, 58), between(71, 81)]
    .flat()
    .map((id) => [id, 'd'] as const),
]);

/** Quoted text, a [colour, condition or currency], an escaped or padding character, a keyword, or one symbol. */
const TOKEN = /"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]|./gisu;

/** A format has a section for positive numbers, negative ones and zero, unless it gives its own conditions. */
interface Section {
  applies: ((number: number) => boolean) | undefined;
  /** The placeholders, and what else has a meaning. */
  symbols: string;
  /** What is shown as it stands. */
  text: string;
}

export function numberFormatOf(code: string): NumberFormat {
  const tokens: string[][] = [[]];
  for (const token of code.slice(0, MAX_CHARACTERS).match(TOKEN) ?? [])
    if (token === ';') tokens.push([]);
    else tokens.at(-1)?.push(token);
  const sections = tokens.slice(0, 3).map(sectionOf);
  const bySign = [
    (number: number) => number > 0 || (number === 0 && sections.length < 3),
    (number: number) => number < 0,
  ];
  const formats = sections.map((section, index) => ({
    applies: section.applies ?? (index < sections.length - 1 ? bySign[index] : undefined),
    format: formatOf(section),
  }));
  return (number, firstDay) =>
    formats.find(({ applies }) => applies?.(number) ?? true)?.format(number, firstDay) ?? { number };
}

function sectionOf(tokens: string[]): Section {
  const section: Section = { applies: undefined, symbols: '', text: '' };
  for (const token of tokens) {
    const [, operator, bound] = /^\[([<>=]{1,2})(.+)\]$/.exec(token) ?? [];
    if (operator) section.applies = (number) => operator.includes('<=>'.charAt(Math.sign(number - Number(bound)) + 1));
    else if (/^(general|@|e[+-])$/i.test(token)) section.symbols += '0';
    else if (/^([0#?.,%dmyhs]|\[[hms]+\])$/i.test(token)) section.symbols += token;
    else if (token.startsWith('[$')) section.text += token.slice(2).replace(/(-.*)?\]$/, '');
    else if (!/^[[_*]/.test(token)) section.text += token.replace(/^\\|^"|"$/g, '');
  }
  return section;
}

function formatOf({ symbols, text }: Section): NumberFormat {
  if (/[dmyhs]/i.test(symbols)) return (number, firstDay) => ({ number, firstDay });
  const fault = sheetText.scaled();
  if (symbols.includes('%')) return (number) => ({ fault, percent: number * 100 });
  // A comma that no placeholder follows divides by a thousand.
  if (/[0#?]\.?,+(?![,0#?])/.test(symbols)) return () => ({ fault });
  const unit = /[\p{L}\p{Sc}]/u.test(text) ? text.replace(/[()-]/g, '').trim() : '';
  if (unit === '') return (number) => ({ number });
  return /[0#?]/.test(symbols) ? (number) => ({ number, unit }) : () => unit;
}
