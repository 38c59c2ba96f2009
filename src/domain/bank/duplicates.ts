// When a transfer and a bank line, or two transfers, may be the same money. Reversed transfers take no part.
import type { Phrase } from '../../language/phrase.js';
import { bankText } from '../../messages/bank-lines.js';
import { anyOf } from '../../messages/lists.js';
import { addDays, type Day } from '../ledger/days.js';
import type { Money } from '../money.js';
import { Refusal } from '../refusal.js';
import { TRANSFER_NAMES, type Direction, type Transfer } from './transfer.js';

const MAX_DAYS_APART = 45;
const MAX_NAMED = 10;

/** The days on which the same money may have been entered. */
export function daysAround(first: Day, last: Day = first): { from: Day; to: Day } {
  return { from: addDays(first, -MAX_DAYS_APART), to: addDays(last, MAX_DAYS_APART) };
}

const FULL_DATE = /(?<![\d-])(?:\d\d?[./]\d\d?[./]\d\d(?:\d\d)?|\d{4}-\d\d-\d\d)(?![\d-])/g;
/** After these words, a date may lack its year, or name its month. */
const DATED = /(?<!\p{L})(?:от|of|dated)\s+(?:\d\d?(?:[./]\d\d?|\s+\p{L}+(?:\s+\d{4})?)(?!\d))?|(?<!\p{L})г(?!\p{L})/gu;
/** Any Russian word, and the usual short names of a payment order. A single other letter may be a part of the number. */
const WORD = /(?<!\p{L})(?:\p{Script=Cyrillic}{2,}|п|pp?|no?|nr|num|number|payment|order|ref|doc)(?!\p{L})/gu;

/** `п/п № 0101 от 02.03.2026`, `PP-101` and `101` are one number. It is empty for `б/н`, `-`, `0` and any other words. */
export function numberOf(reference: string): string {
  const text = reference.normalize('NFKC').toLowerCase().replace(FULL_DATE, ' ').replace(DATED, ' ').replace(WORD, '');
  return isNumbered(text) ? text.replace(/[^\p{L}\d]/gu, '').replace(/(?<!\d)0+(?=\d)/g, '') : '';
}

/** People and banks have many ways to say that a document has no number. */
export function isNumbered(number: string): boolean {
  return /[1-9]/.test(number);
}

/** A reference that lists several documents, as `101, 102` does, has the number of each too. */
export function numbersOf(reference: string): string[] {
  const listed = reference.split(/[,;+]|\s(?:и|and)\s/iu).map(numberOf);
  return [numberOf(reference), ...listed.filter(isNumbered)];
}

export function isSameNumber(one: string, other: string): boolean {
  const numbers = numbersOf(one);
  return numbersOf(other).some((number) => numbers.includes(number));
}

export interface LineFacts extends Money {
  id: string;
  direction: Direction;
  number: string;
  movedOn: Day;
}

/** A transfer as a person describes it. */
export type Entered = Omit<Transfer, 'id' | 'confirmedBy' | 'linkId' | 'contested'>;

function isNear(one: Money & { direction: Direction }, day: Day, other: Entered): boolean {
  if (one.direction !== other.direction || one.currency !== other.currency) return false;
  const { from, to } = daysAround(day);
  return other.paidOn >= from && other.paidOn <= to;
}

/**
 * With the same amount, only two numbers tell them apart. With another it is a mistyped repeat, unless it may be one transfer
 * that is entered debt by debt.
 */
export function isRepeatOf(entered: Entered, earlier: Transfer): boolean {
  if (entered.partyId !== earlier.partyId) return false;
  if (!isNear(entered, entered.paidOn, earlier)) return false;
  const hasSameNumber = isSameNumber(entered.reference, earlier.reference);
  if (entered.amountMinor === earlier.amountMinor)
    return hasSameNumber || [entered, earlier].some(({ reference }) => numberOf(reference) === '');
  if (!hasSameNumber) return false;
  return entered.debtId && earlier.debtId ? entered.debtId === earlier.debtId : entered.paidOn === earlier.paidOn;
}

/** A part of a line has an amount of its own, which the line does not show. */
export function isPartOfLine(entered: Entered, earlier: Transfer): boolean {
  const isSame = entered.partyId === earlier.partyId && entered.amountMinor === earlier.amountMinor;
  return earlier.linkId !== null && isSame && isNear(entered, entered.paidOn, earlier);
}

/** They agree in two of their amount, their number and their party. `partyIds` are the line's, booked or suggested. */
export function looksLike(entered: Entered, line: LineFacts, partyIds: readonly string[]): boolean {
  const agreements = [entered.amountMinor === line.amountMinor, partyIds.includes(entered.partyId)].filter(
    Boolean,
  ).length;
  if (agreements === 0 || (agreements === 1 && !isSameNumber(entered.reference, line.number))) return false;
  return isNear(line, line.movedOn, entered);
}

/** The transfers without a line that may be this one's money, or a part of it. */
export function unlinkedLike(line: LineFacts, partyIds: readonly string[], all: readonly Transfer[]): Transfer[] {
  return all.filter(
    (transfer) =>
      (partyIds.includes(transfer.partyId) || isSameDocument(line, transfer)) &&
      transfer.linkId === null &&
      isNear(line, line.movedOn, transfer),
  );
}

export function isSameDocument(line: LineFacts, transfer: Transfer): boolean {
  return line.amountMinor === transfer.amountMinor && isSameNumber(transfer.reference, line.number);
}

export interface Similar {
  transfers?: readonly Transfer[];
  lineIds?: readonly string[];
  orderIds?: readonly string[];
}

/** Returns the IDs that the person has said to be other money. */
export function requireDistinct(similar: Similar, distinctFrom: readonly string[], advice: Phrase): string[] {
  const { transfers = [], lineIds = [], orderIds = [] } = similar;
  const all = [
    ...transfers.map(({ id, direction }) => ({ id, name: bankText.sameAs({ what: TRANSFER_NAMES[direction], id }) })),
    ...lineIds.map((id) => ({ id, name: bankText.sameAs({ what: 'bank line', id }) })),
    ...orderIds.map((id) => ({ id, name: bankText.sameAsOrder({ id }) })),
  ];
  const ids = all.map(({ id }) => id);
  const open = all.filter(({ id }) => !distinctFrom.includes(id));
  if (open.length === 0) return ids;
  const named = open.slice(0, MAX_NAMED).map(({ name }) => name);
  const more = open.length > MAX_NAMED ? bankText.orMore({ count: open.length - MAX_NAMED }) : '';
  const message = bankText.mayBeSameMoney({ others: anyOf(named), more, advice });
  throw new Refusal('conflict', 'REWARDS_ALREADY_BOOKED', message).about(ids);
}
