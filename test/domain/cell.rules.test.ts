import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { amountIn, timeIn } from '../../src/domain/cell.js';
import { formatAmount, parseAmount } from '../../src/domain/money.js';
import { inEnglish } from '../support/english.js';

const number = (value: number, firstDay?: string) => ({ number: value, firstDay });

test.each([
  ...[' ', '\u00a0', '\u202f', '\u2009', "'"].map((space) => [`150${space}000,50`, '150000.50']),
  ['150,000.50', '150000.50'],
  ['1.500.000,5', '1500000.5'],
  ['1,500,000', '1500000'],
  ['1 500', '1500'],
  ['0,500', '0.500'],
  ['150 000,50 ₽', '150000.50'],
  ['150000 руб.', '150000'],
])('the amount %j is %s', (text, amount) => {
  expect(amountIn(text, 'RUB')).toBe(amount);
});

test.each([
  ['1,500', 'thousands or a fraction'],
  ['1.500', 'thousands or a fraction'],
  ['1.5E+05', 'scientific'],
  ['1,5E+05', 'scientific'],
  ['-100', 'no sign'],
  [`1${'x'.repeat(70)}1`, 'too long'],
  ['(100)', 'no sign'],
  ['15 00', 'must be an amount'],
  ['1,500,50', 'must be an amount'],
  [',50', 'must be an amount'],
  ['100 USD', "the row's currency"],
])('the amount %j is refused', (text, cause) => {
  expect(inEnglish(amountIn(text, 'RUB'))).toEqual({ fault: expect.stringContaining(cause) });
});

test("a number cell has no binary noise, also as a formula's sum or difference, and keeps a real third decimal", () => {
  const kopecks = fc.integer({ min: 0, max: 9_999_999_999 });
  const property = fc.property(kopecks, kopecks, (one, other) => {
    for (const [cell, exact] of [
      [one / 100 + other / 100, one + other],
      [Math.abs(one / 100 - other / 100), Math.abs(one - other)],
    ] as const)
      expect(parseAmount(amountIn(number(cell), 'RUB') as string, 'RUB')).toEqual({ amountMinor: BigInt(exact) });
  });
  fc.assert(property, { seed: 16, numRuns: 2000 });
  expect(amountIn(number(1.505), 'RUB')).toBe('1.505');
  expect(inEnglish(amountIn(number(1e13), 'RUB'))).toEqual({ fault: expect.stringContaining('too large') });
});

test('an amount comes back as either locale writes it', () => {
  const property = fc.property(fc.bigInt(0n, 10n ** 15n), fc.constantFrom('ru', 'en', 'de'), (amountMinor, locale) => {
    const plain = formatAmount({ amountMinor, currency: 'RUB' });
    expect(amountIn(new Intl.NumberFormat(locale, { minimumFractionDigits: 2 }).format(plain as never), 'RUB')).toBe(
      plain,
    );
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test('a time of day is no date', () => {
  expect(inEnglish(timeIn(number(10 / 24, '1899-12-30'), 'UTC'))).toEqual({
    fault: expect.stringContaining('must be a time'),
  });
});

test("a time without an offset is in the books' time zone", () => {
  const cells = [
    '01.03.2026 10:00',
    '1.3.2026 10:00:00',
    '2026-03-01 10:00',
    number(46082 + 10 / 24, '1899-12-30'),
    number(44620 + 10 / 24, '1904-01-01'),
  ];
  expect(new Set(cells.map((cell) => timeIn(cell, 'Europe/Moscow')))).toEqual(
    new Set(['2026-03-01T10:00:00.000+03:00']),
  );
  for (const text of ['01/03/2026', '31.02.2026', '01.03.26', number(2026)])
    expect(timeIn(text, 'UTC')).toHaveProperty('fault');
});
