import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatAmount, parseAmount } from '../../src/domain/money.js';
import { inEnglish } from '../support/english.js';

test.each([
  ['1500.5', 'RUB', 150050n, '1500.50'],
  ['100.5000', 'RUB', 10050n, '100.50'],
  ['0.07', 'EUR', 7n, '0.07'],
  ['1500', 'JPY', 1500n, '1500'],
  ['1.005', 'KWD', 1005n, '1.005'],
  ['99999999999999.99', 'RUB', 9999999999999999n, '99999999999999.99'],
])('%s %s is %d minor units, and is written %s', (text, currency, amountMinor, written) => {
  expect(parseAmount(text, currency)).toEqual({ amountMinor });
  expect(formatAmount({ amountMinor, currency })).toBe(written);
});

test.each([
  ['1.005', 'at most 2 decimals'],
  ['1,500', 'with a dot'],
  ['1 500.00', 'no sign or grouping'],
  ['-1.00', 'no sign'],
  ['1e3', 'must be a decimal'],
  ['100000000000000', 'at most 14 digits'],
])('%s RUB is refused, never rounded or guessed', (text, cause) => {
  expect(inEnglish(parseAmount(text, 'RUB'))).toEqual({ problem: expect.stringContaining(cause) });
});

test('every amount reads back as it was written', () => {
  const money = fc.record({
    amountMinor: fc.bigInt(0n, 10n ** 14n - 1n),
    currency: fc.constantFrom('RUB', 'JPY', 'KWD'),
  });
  fc.assert(
    fc.property(money, (given) => {
      expect(parseAmount(formatAmount(given), given.currency)).toEqual({ amountMinor: given.amountMinor });
    }),
    { seed: 1 },
  );
});
