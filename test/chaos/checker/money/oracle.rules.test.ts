import { expect, test } from '@jest/globals';
import { expectedBooks } from './oracle.js';
import { ACKNOWLEDGED, type MoneyWrite, type Terms } from './record.js';

function write(document: string, terms: Terms, answer = ACKNOWLEDGED): MoneyWrite {
  return { document, terms, expected: answer, answers: [answer], retried: false };
}

const ofAgency = (kopecks: number) => ({ partyId: 'agency', kopecks });
const approved = (document: string, terms: Terms) => [write(document, terms), write(document, { kind: 'approval' })];
const correction = (kopecks: number, paid = [ofAgency(kopecks)]): Terms => ({
  ...{ kind: 'correction', kopecks, paid, unpaid: [] },
  developerId: 'developer',
});
const netted = (kopecks: number, percent: number) => [
  write('order', { kind: 'netting', item: ofAgency(kopecks), percent }),
  write('order', { kind: 'payout' }),
];
const booksAfter = (...writes: MoneyWrite[]) => expectedBooks({ writes, charges: [] });

test("it gives each balance of the ledger's worked example", () => {
  const steps = [
    approved('deal 1', correction(100_000_00)),
    approved('deal 2', correction(40_000_00)),
    [write('first', { kind: 'payment', ...ofAgency(110_000_00) })],
    netted(50_000_01, 50),
    [write('second', { kind: 'payment', ...ofAgency(8_000_00) })],
    approved('not its payment', { kind: 'reversal', of: 'first' }),
    approved('no correction', { kind: 'reversal', of: 'deal 2' }),
  ];
  const balances = steps.map((_, step) => booksAfter(...steps.slice(0, step + 1).flat()).balances.get('agency'));

  expect(balances).toEqual([100_000_00, 140_000_00, 30_000_00, 5_000_00, -3_000_00, 107_000_00, 67_000_00]);
});

test('odd kopecks go to the largest remainders', () => {
  const paid = Object.entries({ a: 50, b: 30, c: 20 }).map(([partyId, kopecks]) => ({ partyId, kopecks }));
  const { balances } = booksAfter(...approved('deal', correction(9, paid)));

  expect(Object.fromEntries(balances)).toEqual({ a: 4, b: 3, c: 2, developer: 0 });
});

test('a proposal posts nothing while its approval is refused', () => {
  const refused = write('deal', { kind: 'approval' }, 'REWARDS_OWN_APPROVAL');
  expect(booksAfter(write('deal', correction(100)), refused).postings.size).toBe(0);
});

test('netting withholds no more than is owed, and nothing from a party in credit', () => {
  const withheldAfter = (...writes: MoneyWrite[]) => booksAfter(...writes, ...netted(500, 100)).postings.get('order');

  expect(withheldAfter(...approved('deal', correction(100)))).toMatchObject([{ debit: 'Payouts', kopecks: 100 }]);
  expect(withheldAfter(write('payment', { kind: 'payment', ...ofAgency(100) }))).toEqual([]);
});

test('an order must be netted again once a payment needs a kopeck of what it withholds', () => {
  const [netting] = netted(60, 100);
  const ordersAfter = (kopecks: number, ...later: MoneyWrite[]) => {
    const payment = write('payment', { kind: 'payment', ...ofAgency(kopecks) });
    return [...booksAfter(...approved('deal', correction(100)), netting!, payment, ...later).toNetAgain];
  };

  expect([ordersAfter(40), ordersAfter(41), ordersAfter(41, netting!)]).toEqual([[], ['order'], []]);
});

test.each([
  { kopecks: 70, namesOnlyDebt: true, balance: 0, recovered: [] },
  { kopecks: 80, namesOnlyDebt: true, balance: 0, recovered: [10] },
  { kopecks: 120, namesOnlyDebt: true, balance: -20, recovered: [30] },
  { kopecks: 120, namesOnlyDebt: false, balance: -50, recovered: [] },
])('a payment of $kopecks for 100, of which 30 is written off, leaves $balance', ({ balance, recovered, ...terms }) => {
  const { balances, postings } = booksAfter(
    ...approved('deal', correction(100)),
    ...approved('loss', { kind: 'write-off', ...ofAgency(30) }),
    write('payment', { kind: 'payment', partyId: 'agency', ...terms }),
  );

  expect(balances.get('agency')).toBe(balance);
  expect(postings.get('payment')!.slice(1)).toMatchObject(recovered.map((kopecks) => ({ credit: 'Losses', kopecks })));
});

test.each([
  ['COMPLETED', -100],
  ['REJECTED', undefined],
])('a deposit that the provider has as %s leaves a balance of %s', (status, balance) => {
  const writes = [write('deposit', { kind: 'deposit', ...ofAgency(100) })];
  const charges = [{ reference: 'deposit', amount: '1.00', status }];
  expect(expectedBooks({ writes, charges }).balances.get('agency')).toBe(balance);
});
