import { expect, test } from '@jest/globals';
import { decimalsOf, equalParts, grouped, lessAll, sumOf, typedAmount } from '../../src/console/words/amounts.js';
import { describeChange } from '../../src/console/words/changes.js';
import { typedInstalments } from '../../src/console/words/instalments.js';
import { inWords, withMentions } from '../../src/console/words/messages.js';
import { plain } from '../../src/console/words/names.js';
import { dateAndTime } from '../../src/console/words/times.js';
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
  [{ field: 'windowSeconds', before: '5400', after: '86400' }, 'Window: 90 minutes → 1 day'],
  [{ after: 'MoneyReceived, 5000.00 RUB, version 1' }, '5 000.00 RUB, money received'],
  [{ field: 'subMidGroup.fallback', after: 'false' }, 'SUB MID group fallback: No'],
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
  expect(plain(action)).toBe(words);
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
  [
    'Check the form: note is empty; windowSeconds must be at most 86400.',
    'Check the form: “Why” is empty; the window must be at most 1 day.',
  ],
  ['Takes back 150000.00 RUB of order 12345.', 'Takes back 150\u00a0000.00 RUB of order 12345.'],
  ['Check the body: neverFromInn needs an INN.', 'Check the form: “Never a repayment” needs an INN.'],
  [`${OWN} (deal ${OTHER}) cannot be paid.`, `The item of deal ${OTHER} cannot be paid.`],
  [`What was withheld of ${OTHER} has been freed.`, 'What was withheld of an item has been freed.'],
  [`Undoes payment ${OTHER} of 5.00 RUB (${OWN}).`, `Undoes payment ${OTHER}.`],
  ['paidOn is in the future.', '“Paid on” is in the future.'],
  [`Debt ${OWN} is disputed. Nothing is left of debt ${OWN}.`, 'This debt is disputed. Nothing is left of this debt.'],
  ['Try again at 2026-03-01T10:00:00.000Z.', `Try again at ${dateAndTime('2026-03-01T10:00:00Z')}.`],
])('the message "%s" is put in words', (message, words) => {
  expect(inWords(message, { note: 'Why', paidOn: 'Paid on' }, OWN)).toBe(words);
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
