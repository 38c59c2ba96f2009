import { expect, test } from '@jest/globals';
import { ledgerSettings } from '../../../src/app/settings/ledger.js';
import { numbersOf } from '../../../src/domain/ledger/account-numbers.js';

const given = (REWARDS_ACCOUNT_NUMBERS?: string) => ledgerSettings({ REWARDS_ACCOUNT_NUMBERS }).numberOf;

test.each([
  ['Bank', 'PaymentReceived', 'RUB', '51'],
  ['Bank', 'Refunded', 'USD', '52'],
  ['Receivable', 'DebtRaised', 'KZT', '76.22'],
  ['Corrections', 'DebtRaised', 'RUB', '91.01'],
  ['Corrections', 'RefundDue', 'USD', '91.02'],
  ['Losses', 'WrittenOff', 'RUB', '91.02'],
  ['Losses', 'LossRecovered', 'RUB', '91.01'],
  ['Opening', 'OpeningDebt', 'EUR', '000'],
] as const)('by default, %s in %s of %s is %s', (account, kind, currency, number) => {
  expect(given()(account, kind, currency)).toBe(number);
});

test('the kind decides before the currency, and a named currency before Foreign', () => {
  const numberOf = given('Bank=1, Bank.Foreign=2, Bank.USD=3, Bank.Refunded=4, Bank.Refunded.EUR=5');
  const inEach = (kind: 'PaymentReceived' | 'Refunded') =>
    ['RUB', 'EUR', 'USD'].map((code) => numberOf('Bank', kind, code));
  expect([inEach('PaymentReceived'), inEach('Refunded')]).toEqual([
    ['1', '2', '3'],
    ['4', '5', '4'],
  ]);
});

test('a number that is given for a whole account holds for all of its entries, and leaves the others alone', () => {
  const numberOf = given('Corrections=90.01,Bank.RUB=51.01');
  expect(numbersOf(numberOf, 'Corrections', 'RUB')).toBe('90.01');
  expect(numbersOf(numberOf, 'Losses', 'RUB')).toBe('91.01, 91.02');
  expect(['RUB', 'USD'].map((code) => numbersOf(numberOf, 'Bank', code))).toEqual(['51.01', '52']);
});

test.each(['Bnak', 'Bank.WrittenOff', 'Bank.Reversal', 'Bank.usd', 'Bank.ZZZ', 'Bank.USD.Refunded', 'Bank.'])(
  'a number for %s, which no entry would have, is refused',
  (key) => expect(() => given(`${key}=51`)).toThrow(`has ${key}, which`),
);
