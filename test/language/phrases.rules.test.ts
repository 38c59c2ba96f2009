import { describe, expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import { ACCRUALS } from '../../src/contracts/accrual/import-columns.js';
import { columnHeaded, columnsOf, headingOf, type Layout } from '../../src/contracts/columns.js';
import { nameMeant } from '../../src/contracts/field-names.js';
import { OPENING_LAYOUT } from '../../src/contracts/ledger/opening-columns.js';
import { PARTIES } from '../../src/contracts/party/columns.js';
import { recognisedFaults, recognisedNote } from '../../src/contracts/stored-text.js';
import { COMMISSION_STATUSES, RECEIPT_STATUSES, REFERRAL_STATUSES } from '../../src/domain/accrual/accrual.js';
import { compiled } from '../../src/language/message.js';
import { DECLARED, joined, Phrase, valuesOf, word, wordingsOf, type Wording } from '../../src/language/phrase.js';
import { accrualText } from '../../src/messages/accruals.js';
import { FILE_NAMES, HEADINGS, PARTY_DETAILS } from '../../src/messages/exports.js';
import { ledgerText } from '../../src/messages/ledger.js';
import { lineageText } from '../../src/messages/lineage.js';
import { choice, named } from '../../src/messages/names.js';
import { proposalText } from '../../src/messages/proposals.js';

const SOURCE = new URL('../../src/', import.meta.url);
for (const file of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }))
  if (/(^|\/)messages\/[\w-]+\.ts$/.test(file)) await import(`../../src/${file}`);

const RU = { language: 'ru', timeZone: 'Europe/Moscow' } as const;
const EN = { ...RU, language: 'en' } as const;
const ID = '0b7e5c1e-0000-4000-8000-000000000001';

interface Part {
  type: number;
  value: string;
  options?: Record<string, { value: Part[] }>;
}

function partsOf(parts: Part[]): Part[] {
  return parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => partsOf(value))]);
}

const treeOf = (text: string) => partsOf(compiled('en', { en: text, ru: text }).getAst() as Part[]);

/** With the words of every branch of its choices. */
const ownWordsOf = (text: string) =>
  treeOf(text)
    .filter(({ type }) => type === 0)
    .map(({ value }) => value)
    .join(' ');

/** Products, formats, and the specifications' names for what has no Russian one. */
const FOREIGN_NAMES =
  /`[^`]*`|\b(Kafka|UTF-8|Temporal|PostgreSQL|Excel|CRM|CSV|JSON|PDF|ZIP|SMTP|ASCII|IP|ID|RUB|F9|Read|xlsx|csv|(SUB|MASTER) MID( GROUP| AGGREGATOR)?)\b/g;
const FOR_PROGRAMS = /--[a-z]|`rewards |REWARDS_|\b[a-z]+[A-Z]\w*|Idempotency-Key|\/readyz/;

describe('every message', () => {
  test('is worded for a program, in English and in Russian', () => {
    expect(DECLARED.length).toBeGreaterThan(800);
    for (const wording of DECLARED) {
      const places = Object.values(wording).flatMap((text: string) => treeOf(text).filter(({ type }) => type !== 0));
      const phrase = new Phrase(wording, Object.fromEntries(places.map(({ value }) => [value, 21])));
      for (const reader of [undefined, EN, RU]) expect(word(reader, phrase)).toMatch(/^[^{}]+$/);
    }
  });

  test('has no English word in its Russian', () => {
    const ofFiles = [HEADINGS, PARTY_DETAILS, FILE_NAMES].flatMap((words) => Object.values(words));
    const russian = [...DECLARED.map(({ ru }) => ownWordsOf(ru)), ...ofFiles];
    expect(russian.filter((text) => /[a-z]/i.test(text.replace(FOREIGN_NAMES, '')))).toEqual([]);
  });

  test('has each of the Russian forms of a plural', () => {
    const lacking = ({ ru }: Wording) => treeOf(ru).some(({ type, options }) => type === 6 && !options?.one);
    expect(DECLARED.filter(lacking)).toEqual([]);
  });

  test("names no flag, field, command or setting to a person, except in on-call's way to rebuild", () => {
    const forPeople = DECLARED.filter((wording) => !wordingsOf(lineageText).includes(wording));
    const texts = forPeople.flatMap(({ en, ru }) => [en, ru].map(ownWordsOf));
    expect(texts.filter((text) => FOR_PROGRAMS.test(text))).toEqual([]);
  });
});

describe('values', () => {
  const spaced = (text: string) => text.replace(/\s/g, ' ');
  const openings = (count: number) =>
    proposalText.openings({ count, type: 'Debt', money: { amount: '1234.56', currency: 'RUB' } });

  test('are written as each reader writes them', () => {
    expect([undefined, EN, RU].map((reader) => spaced(word(reader, openings(2))))).toEqual([
      '2 debts of 1234.56 RUB',
      '2 debts of 1 234.56 RUB',
      '2 долга на 1 234,56 ₽',
    ]);
    expect([1, 5, 21].map((count) => word(RU, openings(count)).split(' на ')[0])).toEqual([
      '1 долг',
      '5 долгов',
      '21 долг',
    ]);
    expect(word(RU, ledgerText.notOver({ month: { month: '2026-12' }, today: { day: '2026-12-31' } }))).toMatch(
      /декабрь 2026.*сегодня 31\.12\.2026\.$/,
    );
  });

  test("put a time on the books' day", () => {
    expect(word(RU, new Date('2026-10-31T21:00:00Z'))).toBe('01.11.2026 00:00:00 GMT+3');
  });

  test('reach a program as IDs and codes', () => {
    const phrase = accrualText.wrongStatus({
      accrual: ID,
      status: named('MoneyReceived'),
      allowed: named('Confirmed'),
    });
    expect(valuesOf(joined([phrase]))).toEqual({ accrual: ID, status: 'MoneyReceived', allowed: 'Confirmed' });
  });
});

describe('stored English', () => {
  test.each([
    [
      'commission.lines[0].amount cannot change, because the money has moved',
      'комиссионное начисление, строка распределения 1, сумма: нельзя изменить, потому что деньги уже прошли',
    ],
    [
      'referral.status cannot change, because Cancelled is final',
      'реферальное начисление, статус: нельзя изменить, потому что отмена окончательна',
    ],
    ['DealId is missing; TenantId is all zeros', 'DealId: не заполнено; TenantId: состоит из одних нулей'],
    [
      'the value is not JSON (its ContractVersion is 2, not 1)',
      'сообщение не в формате JSON (версия его контракта — 2, а не 1)',
    ],
    ['it cannot be paid: an event about it was dead-lettered', 'ей нельзя платить: событие о ней отклонено'],
    [`The correction ${ID} is already Cancelled.`, `Предложение ${ID} (корректировка) уже в статусе «Отменено».`],
    ['Nothing that the service says', 'Nothing that the service says'],
  ])('is read back: %s', (stored, russian) => {
    expect(word(RU, recognisedFaults(stored))).toBe(russian);
    expect(String(recognisedFaults(stored))).toBe(stored);
  });

  test("is told from a person's own words", () => {
    expect(word(RU, recognisedNote(`The debtor has paid, payout order ${ID}`))).toBe(
      `Должник заплатил, поручение ${ID}`,
    );
    expect(word(RU, recognisedNote('The accrual was amended: it is 2026-03-01'))).toBe(
      'Начисление исправлено: it is 2026-03-01',
    );
    for (const typed of [
      'payment 15',
      'plan B',
      'The account does not exist.',
      'Paid',
      `Agreed, payout order ${ID}`,
      'commission.x {y}',
    ])
      expect(word(RU, recognisedNote(typed))).toBe(typed);
  });
});

describe('what a Russian file is told to hold is understood', () => {
  test.each([ACCRUALS, PARTIES, OPENING_LAYOUT] as Layout<string>[])('its headings', (layout) => {
    const columns = columnsOf(layout);
    const headings = columns.map((column) => word(RU, headingOf(layout, column)));
    expect(headings.filter((heading) => !/[а-я]/i.test(heading))).toEqual([]);
    expect(headings.map((heading) => columnHeaded(layout, heading))).toEqual(columns);
  });

  test.each([[COMMISSION_STATUSES], [REFERRAL_STATUSES], [RECEIPT_STATUSES]])('the statuses %s', (statuses) => {
    expect(statuses.map((status) => nameMeant(statuses, word(RU, choice(status))))).toEqual(statuses);
  });
});
