// The values of a statement's keys, as banks write them.

import { bankText } from '../../messages/bank-lines.js';
import { addDays, FIRST_DAY, type Day } from '../ledger/days.js';
import { joinPurposeLines } from '../ledger/debt-code.js';
import { parseAmount } from '../money.js';
import type { Faults, Section } from './sections.js';

export type Side = 'Плательщик' | 'Получатель';

const MAX_KEY_CHARACTERS = 100;
const MAX_TEXT_CHARACTERS = 1000;

/** A copy, because in V8 a part of a string keeps the whole in memory, and that is a large piece of the file. */
const kept = (text: string, maxCharacters: number): string =>
  text && Buffer.from(text.slice(0, maxCharacters).trim()).toString();

export const accountNumberOf = (text: string): string => kept(text.replace(/[\s.-]/g, ''), MAX_KEY_CHARACTERS);

export function accountIn(section: Section, side: Side): string {
  return accountNumberOf(section.get(`${side}Счет`) || section.get(`${side}РасчСчет`));
}

/** Some banks pad a number with zeros, and not in every export. */
export function numberIn(section: Section): string {
  return kept(section.get('Номер').replace(/^0+(?=\d)/, ''), MAX_KEY_CHARACTERS);
}

export function amountIn(section: Section, key: string, currency: string, faults: Faults): bigint {
  const text = section.get(key).replace(/\s/g, '');
  const parsed = parseAmount(text.replace(/(?<=\d)[,-](?=\d\d?$)/, '.'), currency);
  if ('amountMinor' in parsed) return parsed.amountMinor;
  faults.add(section.lineOf(key), bankText.ofKey({ key, problem: parsed.problem }));
  return 0n;
}

export function dayIn(section: Section, key: string, faults: Faults): Day {
  const [, day = '', month = '', year = ''] = /^(\d\d?)\.(\d\d?)\.(\d{4})(?:\s|$)/.exec(section.get(key)) ?? [];
  const text = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (text >= FIRST_DAY && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text) return text;
  faults.add(section.lineOf(key), bankText.keyIsNoDay({ key }));
  return FIRST_DAY;
}

export function optionalDayIn(section: Section, key: string, faults: Faults): Day | null {
  return section.get(key) === '' ? null : dayIn(section, key, faults);
}

/** At the start of a value, or after its label. Zeros stand for a person who has none. */
const INN = /(?:^|(?<!\p{L})ИНН(?: ?\/ ?КПП)?[ :№]{0,3})(?!0+\b)(\d{10}|\d{12})(?!\d)/giu;

/** From its own key, or else from the party's name. A name that has two tells nothing. */
export function innIn(section: Section, side: Side): string | null {
  for (const text of [section.get(`${side}ИНН`).replace(/\s/g, ''), section.get(side), section.get(`${side}1`)]) {
    const [inn, other] = text ? new Set(Array.from(text.matchAll(INN), ([, digits]) => digits)) : [];
    if (inn) return other ? null : inn;
  }
  return null;
}

export function nameIn(section: Section, side: Side): string | null {
  return kept(section.get(`${side}1`) || section.get(side), MAX_TEXT_CHARACTERS) || null;
}

const PURPOSE_LINES = [1, 2, 3, 4, 5, 6].map((line) => `НазначениеПлатежа${line}`);

export function purposeIn(section: Section): string | null {
  const whole = section.linesOf('НазначениеПлатежа');
  const lines = whole.length > 0 ? whole : PURPOSE_LINES.flatMap((key) => section.linesOf(key));
  return kept(joinPurposeLines(lines), MAX_TEXT_CHARACTERS) || null;
}
