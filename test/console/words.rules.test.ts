import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { decimalsOf, equalParts, grouped, lessAll, sumOf, typedAmount } from '../../src/console/words/amounts.js';
import { describeChange, nameOfAction } from '../../src/console/words/changes.js';
import { describeFaults } from '../../src/console/words/faults.js';
import { typedInstalments } from '../../src/console/words/instalments.js';
import { setLanguage } from '../../src/console/words/language.js';
import { withMentions, withoutOwnId } from '../../src/console/words/messages.js';
import { describeStored } from '../../src/console/words/stored-text.js';
import { exactly, monthInWords } from '../../src/console/words/times.js';
import { typedDay } from '../../src/console/words/typed-days.js';
import { whenFreed } from '../../src/deposit/console/limits/rule-words.js';

const spaced = (text: string) => text.replace(/\s/g, ' ');

test.each([
  ['999.99', '999.99'],
  ['150.000', '150.000'],
  ['1500.505', '1 500.505'],
  ['92233720368547758.07', '92 233 720 368 547 758.07'],
])('%s is shown as %s, and can be pasted back', (amount, shown) => {
  expect(spaced(grouped(amount))).toBe(shown);
  expect(typedAmount(grouped(amount), decimalsOf(amount))).toBe(amount);
});

test.each([
  ['1 500,5', '1500.5'],
  ['1,234,500.00', '1234500.00'],
  ['1.500,50', '1500.50'],
  ['1,500,000', '1500000'],
  ['1.500.000', '1500000'],
  ['0,500', '0.500'],
])('%s is read as %s', (typed, amount) => {
  expect(typedAmount(typed)).toBe(amount);
});

test.each([
  ['1,500', 'could be thousands or decimals'],
  ['150.000', 'For thousands, type 150 000'],
  ['100 50', 'is not an amount'],
  ['1,50.00', 'is not an amount'],
  ['-5', 'with no sign or currency'],
  ['5 USD', 'with no sign or currency'],
])('%s is not guessed at', (typed, cause) => {
  expect(() => typedAmount(typed)).toThrow(cause);
});

test('usage that time alone will not free says what it waits for', () => {
  const usage = { threshold: '5', capacityReturnsAt: null };
  expect(whenFreed({ ...usage, used: '2' })).toContain('until an attempt in flight ends');
  expect(whenFreed({ ...usage, used: '0' })).toBe('');
});

test.each([
  [['0.01', '0.02'], '0.03'],
  [['92233720368547758.07', '0.95'], '92233720368547759.02'],
  [['1500', '7'], '1507'],
])('%j add up to %s', (amounts, sum) => {
  expect(sumOf(amounts)).toBe(sum);
});

test('parts are taken from an amount however they were typed', () => {
  expect([lessAll('200.00', ['80', '20.5']), lessAll('1.00', ['1.01'])]).toEqual(['99.50', '-0.01']);
});

test.each([
  [{ field: 'status', before: 'Planned', after: 'Approved' }, 'Status: Awaiting approval → Approved'],
  [{ field: 'owner', before: 'ops-17', after: null }, 'Owner: ops-17 → none'],
  [
    { entityType: 'velocity-rule', field: 'windowSeconds', before: '5400', after: '86400' },
    'Window: 90 minutes → 1 day',
  ],
  [{ after: 'MoneyReceived, 5000.00 RUB, version 1' }, '5 000.00 RUB, money received'],
  [{ entityType: 'master-mid', field: 'subMidGroup.fallback', after: 'false' }, 'SUB MID group fallback: No'],
  [{ after: 'Planned, 150000.00 RUB' }, '150 000.00 RUB, awaiting approval'],
  [{ after: 'Planned, 1500.00 RUB, dead letter 4' }, '1 500.00 RUB, dead letter 4, awaiting approval'],
  [{ after: 'Settlement, 1500.00 RUB' }, '1 500.00 RUB, settlement'],
  [{ before: 'REWARDS_PAYMENT_UNCONFIRMED, REWARDS_BANK_LINE_WAITING' }, 'Payment unconfirmed, Bank line waiting'],
  [{ after: 'kept-until-adopted' }, 'Kept until adopted'],
])('the audit line %j reads "%s"', (change, words) => {
  expect(spaced(describeChange(change))).toBe(words);
});

test.each([
  ['sign-off-requested', 'Sign-off requested'],
  ['sign-off-reopened', 'Sign-off reopened'],
  ['write-off-cancelled', 'Write-off withdrawn'],
  ['dismissal-cancelled', 'Dismissal withdrawn'],
  ['order-cancelled', 'Order cancelled'],
])('the audit action %s reads "%s"', (action, words) => {
  expect(nameOfAction(action)).toBe(words);
});

test('instalments are read as typed or pasted, and suggested ones add up', () => {
  expect(typedInstalments(' 2027-03-15  1 500.50\r\n\n5.04.2027\t1500,5\n', 2)).toEqual([
    { dueOn: '2027-03-15', amount: '1500.50' },
    { dueOn: '2027-04-05', amount: '1500.5' },
  ]);
  expect(() => typedInstalments('03/04/2027 10', 2)).toThrow('is not a day and an amount');
  expect(equalParts('100.00', 3)).toEqual(['33.33', '33.33', '33.34']);
});

const OWN = '181c0000-6393-3630-36a4-08daf4e7c6da';
const OTHER = '281c0000-6393-3630-36a4-08daf4e7c6db';

test.each([
  [`Debt ${OWN} is disputed. Nothing is left of debt ${OWN}.`, 'This debt is disputed. Nothing is left of this debt.'],
  [`The correction ${OWN} is withdrawn already.`, 'This correction is withdrawn already.'],
  [`Корректировка ${OWN} уже отозвана, как и долг ${OTHER}.`, `Корректировка уже отозвана, как и долг ${OTHER}.`],
])('in its own dialog, "%s" reads "%s"', (message, words) => {
  expect(withoutOwnId(message, OWN)).toBe(words);
});

test("a fault names its field by the form's label, and never by the API's name", () => {
  const faults = ['paidOn', 'parts[0].amount', 'constructor'].map((field) => ({ field, detail: 'is missing' }));
  expect(describeFaults(faults, { paidOn: 'Paid on' }).split('\n')).toEqual([
    '“Paid on” is missing.',
    '“Amount” is missing.',
    'One of the values is missing.',
  ]);
});

test.each([
  ['2026-12-31', '2026-12-31'],
  ['31.12.2026', '2026-12-31'],
  ['1.2.27', '2027-02-01'],
  ['31,12,2026', '2026-12-31'],
  ['31122026', '2026-12-31'],
  ['29.02.2028 г.', '2028-02-29'],
])('the day %s is read as %s', (typed, day) => {
  expect(typedDay(typed)).toBe(day);
});

test.each([
  ['31.11.2026', 'The calendar has no day'],
  ['12.31.2026', 'The calendar has no day'],
  ['03/04/2027', 'is not a day'],
  ['31.12.202', 'is not a day'],
  ['20261231', 'is not a day'],
])('%s is not taken for another day', (typed, cause) => {
  expect(() => typedDay(typed)).toThrow(cause);
});

test('each ID in a message is known by the noun before it', () => {
  const parts = withMentions(`Bank line ${OWN} is of ${OTHER}, whose debt ${OWN} and ${OTHER} or refund ${OWN} stand.`);
  expect(parts.flatMap((part) => (typeof part === 'string' ? [] : [part.noun]))).toEqual([
    'bank line',
    undefined,
    'debt',
    'debt',
    'refund',
  ]);
});

describe('in Russian', () => {
  beforeEach(() => setLanguage('ru'));
  afterEach(() => setLanguage('en'));

  test.each([
    ['1234.56', '1 234,56'],
    ['1.500', '1,500'],
  ])('%s is shown as %s, and can be pasted back', (amount, shown) => {
    expect(spaced(grouped(amount))).toBe(shown);
    expect(typedAmount(grouped(amount), decimalsOf(amount))).toBe(amount);
  });

  test('roubles may be typed with their sign, or as a payment order has them, and only into a field of roubles', () => {
    const typed = ['1 234,56 ₽', '1234,56 руб.', '1234-56'];
    expect(typed.map((text) => typedAmount(text, 2, 'RUB'))).toEqual(['1234.56', '1234.56', '1234.56']);
    expect(() => typedAmount('5 ₽', 2, 'EUR')).toThrow('«5 ₽» — не сумма');
  });

  test('times and months have their plurals and names', () => {
    expect([60, 180, 300, 21 * 86_400].map(exactly)).toEqual(['1 минута', '3 минуты', '5 минут', '21 день']);
    expect(monthInWords('2026-12')).toBe('Декабрь 2026');
  });

  test.each([
    [{ field: 'status', before: 'Planned', after: 'Approved' }, 'Статус: Ждёт согласования → Согласовано'],
    [{ after: 'Planned, 1500.00 RUB, dated 2026-03-01' }, '1 500,00 ₽, от 01.03.2026, ждёт согласования'],
    [{ after: 'Planned, 2 debts of 10.50 RUB' }, '2 долга на 10,50 ₽, ждёт согласования'],
    [{ field: 'inn', after: 'inn changed' }, 'ИНН: изменено'],
    [{ field: 'sentOn', after: '2027-01-01' }, 'Дата отправки: 01.01.2027'],
  ])('the audit line %j reads «%s»', (change, words) => {
    expect(spaced(describeChange(change))).toBe(words);
  });

  test("the service's stored phrases are reworded, and what a person typed is not", () => {
    expect(describeStored(`3 accruals, to deal ${OWN}`)).toBe('3 начисления, на сделку 181c…e7c6da');
    expect(describeStored('Agreed by phone, 3 accruals')).toBe('Agreed by phone, 3 accruals');
  });

  test('an ID is known by its noun in any case', () => {
    const parts = withMentions(`Строку выписки ${OWN} свяжите с платежом ${OTHER} по долгам ${OWN} и ${OTHER}.`);
    const nouns = parts.flatMap((part) => (typeof part === 'string' ? [] : [part.noun]));
    expect(nouns).toEqual(['bank line', 'payment', 'debt', 'debt']);
  });
});
