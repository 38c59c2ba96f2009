import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { uncoveredDays, wholeDaysOf } from '../../src/domain/bank/coverage.js';
import { isRepeatOf, looksLike, numberOf } from '../../src/domain/bank/duplicates.js';
import { identify, type Details } from '../../src/domain/bank/identity.js';
import { examine, verdictOn, verdictsInTurn } from '../../src/domain/bank/matching.js';
import type { Candidate, DebtFacts, MatchFacts } from '../../src/domain/bank/matching.js';
import { acceptable, suggestionsFor } from '../../src/domain/bank/suggestions.js';
import type { Transfer } from '../../src/domain/bank/transfer.js';
import { debtCode } from '../../src/domain/ledger/debt-code.js';

const DAY = '2026-03-02';
const RUB = { currency: 'RUB', amountMinor: 100n };

const debt = (number: bigint, partyId: string, fields: Partial<DebtFacts> = {}): DebtFacts => ({
  ...{ id: `debt ${number}`, number, partyId, currency: 'RUB' },
  ...{ outstandingMinor: 100n, writtenOffMinor: 0n, isDisputed: false, ...fields },
});
const DEBTS = [
  debt(1n, 'agency'),
  debt(2n, 'agency', { outstandingMinor: 50n }),
  debt(3n, 'person'),
  debt(4n, 'agency', { currency: 'KZT' }),
  debt(5n, 'agency', { outstandingMinor: 0n, writtenOffMinor: 500n }),
];

const payment = (fields: Partial<Transfer> = {}): Transfer => ({
  ...{ id: 'payment', direction: 'In', partyId: 'agency', ...RUB, paidOn: DAY, reference: 'п/п 101' },
  ...{ debtId: null, confirmedBy: null, linkId: null, contested: false, ...fields },
});

const line = (fields: Partial<Candidate> = {}): Candidate => ({
  ...{ id: 'line', direction: 'In', number: '101', ...RUB, movedOn: DAY, executed: true },
  ...{ counterpartyAccount: 'theirs', counterpartyInn: 'INN of agency', purpose: debtCode(1n) },
  ...{ similarLineId: null, failure: null, undone: false, ...fields },
});

const facts = (fields: Partial<MatchFacts> = {}): MatchFacts => ({
  quoted: new Map(DEBTS.map((one) => [one.number, one])),
  companies: ['agency', 'developer'].map((id) => ({ id, inn: `INN of ${id}`, isKnown: true })),
  ...{ today: DAY, isReplicaFresh: true, ownAccounts: ['ours'], ignoredInns: [], unlinked: [], refundable: [] },
  ...{ appliedCredit: [], refunded: [], documents: [] },
  ...fields,
});

describe("a reference's number", () => {
  test.each([
    ...['101', '№ 101', '№101', '000101', 'п/п 101', 'П/П № 0101', 'пп101', 'п.п. 101', 'PP-101', 'PP 101', 'pp101'],
    ...[
      'Платёжное поручение № 101 от 02.03.2026',
      'плат. пор. 101 от 2.3.26г.',
      'Payment order No. 101',
      '#101',
      'п/п 101 от 2 марта 2026 г.',
      '101 от 02.03',
      '101 of 2026-03-02',
      'от 02.03.2026 № 101',
      '1 01',
    ],
  ])('of "%s" is 101', (reference) => expect(numberOf(reference)).toBe('101'));

  test('keeps the letters that tell documents apart', () => {
    const references = ['A-17', 'B-17', 'А-17', '17', '170', '17/2', 'Наличные'];
    expect(new Set(references.map(numberOf)).size).toBe(references.length);
  });

  const NONE = [
    'б/н',
    'Б\\Н',
    'бн',
    'без номера',
    '№ б/н от 02.03.2026',
    '-',
    '—',
    'n/a',
    'none',
    '0',
    '000',
    'По письму',
  ];
  test.each(NONE)('is absent from "%s", which then tells no transfer from another', (reference) => {
    for (const other of [...NONE, '101'].map((text) => payment({ reference: text }))) {
      expect([isRepeatOf(payment({ reference }), other), isRepeatOf(other, payment({ reference }))]).toEqual([
        true,
        true,
      ]);
      expect(isRepeatOf(payment({ reference, amountMinor: 7n }), other)).toBe(other.reference !== '101');
    }
    expect(verdictOn(line({ number: reference }), facts({ unlinked: [payment({ reference })] })).action).toBe(
      'Waiting',
    );
  });
});

describe('a transfer by hand', () => {
  test.each<[string, Partial<Transfer>, boolean]>([
    ['respelt', { reference: 'PP 101' }, true],
    ['in a list', { reference: 'п/п 100, 101 и 102' }, true],
    ['45 days earlier', { paidOn: '2026-01-16' }, true],
    ['46 days earlier', { paidOn: '2026-01-15' }, false],
    ['with another amount on its day', { amountMinor: 10n }, true],
    ['with another amount on another day', { amountMinor: 10n, paidOn: '2026-03-01' }, false],
    ['with another number', { reference: '102' }, false],
    ['of another party', { partyId: 'person' }, false],
    ['in another currency', { currency: 'KZT' }, false],
    ['as a refund', { direction: 'Out' }, false],
  ])('%s is a repeat: %#', (_how, fields, isRepeat) => expect(isRepeatOf(payment(fields), payment())).toBe(isRepeat));

  test('may be entered debt by debt, but once for each', () => {
    const first = payment({ debtId: 'one' });
    expect(isRepeatOf(payment({ debtId: 'other', amountMinor: 10n }), first)).toBe(false);
    expect(isRepeatOf(payment({ debtId: 'one', amountMinor: 10n, paidOn: '2026-03-01' }), first)).toBe(true);
  });

  test('looks like a line with which it shares two of amount, number and party', () => {
    const slips = [{ amountMinor: 10n }, { reference: '7' }, { partyId: 'person' }];
    const looks = (...made: object[]) => looksLike(payment(Object.assign({}, ...made)), line(), ['agency']);
    expect(slips.map((slip) => looks(slip))).toEqual([true, true, true]);
    expect(slips.map((slip) => looks(...slips.filter((other) => other !== slip)))).toEqual([false, false, false]);
    expect(looks({ paidOn: '2026-04-17' })).toBe(false);
  });
});

describe('a line', () => {
  test.each<[string, Partial<Candidate>]>([
    ["its debtor's INN", {}],
    ['no INN', { counterpartyInn: null }],
    ['two codes and their sum', { purpose: `${debtCode(2n)}, ${debtCode(1n)}`, amountMinor: 150n }],
    ['an unknown INN, for a debtor that has none', { counterpartyInn: 'unknown', purpose: debtCode(3n) }],
  ])('with %s is booked', (_what, fields) => expect(verdictOn(line(fields), facts()).action).toBe('Booked'));

  test.each<[string, Partial<Candidate>, Partial<MatchFacts>?]>([
    ['no-code', { purpose: 'Реклама' }],
    ['exceeds-debts', { amountMinor: 101n }],
    ['exceeds-debts', { purpose: debtCode(5n) }],
    ['several-debtors', { purpose: `${debtCode(1n)} ${debtCode(3n)}` }],
    ['other-currency', { purpose: debtCode(4n) }],
    ['other-inn', { counterpartyInn: 'unknown' }],
    ['other-inn', { counterpartyInn: 'INN of developer', purpose: debtCode(3n) }],
    ['replica-stale', { counterpartyInn: 'unknown', purpose: debtCode(3n) }, { isReplicaFresh: false }],
    ['own-account', { counterpartyAccount: 'ours' }],
    ['not-executed', { executed: false }],
    ['in-future', { movedOn: '2026-03-03' }],
    ['similar-line', { similarLineId: 'another' }],
    ['undone', { undone: true }],
    ['may-be-booked', {}, { unlinked: [payment({ amountMinor: 1n, reference: '7' })] }],
    ['may-be-booked', {}, { unlinked: [payment({ partyId: 'person' })] }],
    ['may-be-booked', {}, { unlinked: [payment(), payment({ id: 'twin' })] }],
  ])('waits for %s alone (%#)', (...[doubt, fields, known]) => {
    expect(examine(line(fields), facts(known)).doubts).toEqual([doubt]);
    expect(verdictOn(line(fields), facts(known)).action).toBe('Waiting');
  });

  test("is linked to its party's payment, unless it may be no money of that party", () => {
    const actionOn = (fields: Partial<Candidate>) => verdictOn(line(fields), facts({ unlinked: [payment()] })).action;
    expect([{}, { purpose: null }, { purpose: debtCode(5n) }].map(actionOn)).toEqual(['Linked', 'Linked', 'Linked']);
    for (const fields of [{ executed: false }, { counterpartyInn: 'INN of developer' }, { undone: true }])
      expect(actionOn(fields)).toBe('Waiting');
  });

  test('of an ignored payer is dismissed, unless it quotes a code or a payment has its amount', () => {
    const ignoring = (unlinked: Transfer[] = []) => facts({ ignoredInns: ['INN of agency'], unlinked });
    const plain = line({ purpose: 'Реклама' });
    expect(verdictOn(plain, ignoring([payment({ amountMinor: 5n })])).action).toBe('Dismissed');
    expect(verdictOn(plain, ignoring([payment({ reference: '7' })])).action).toBe('Waiting');
    expect(verdictOn(line(), ignoring()).action).toBe('Booked');
  });

  test('that went out waits only if it may be a refund', () => {
    const actionWith = (known: Partial<MatchFacts>) =>
      verdictOn(line({ direction: 'Out', purpose: null }), facts(known)).action;
    expect(actionWith({ unlinked: [payment()] })).toBe('Dismissed');
    const owing = (amountMinor: bigint, documentDate: string) =>
      actionWith({ refundable: [{ partyId: 'agency', ...RUB, amountMinor, documentDate }] });
    expect([owing(100n, '2020-01-01'), owing(10n, '2026-04-16')]).toEqual(['Waiting', 'Waiting']);
    expect([owing(9n, DAY), owing(100n, '2026-04-17')]).toEqual(['Dismissed', 'Dismissed']);
    const taken = (documentDate: string, postedOn: string, namedId: string | null = null) => {
      const recordedAt = new Date(postedOn);
      const origin = { postedOn: documentDate, debtId: namedId, recordedAt };
      const days = { documentDate, postedOn, raisedOn: postedOn, recordedAt };
      return actionWith({ appliedCredit: [{ partyId: 'agency', ...RUB, debtId: 'debt', ...days, origin }] });
    };
    const named = (metOn: string) => taken('2026-02-01', metOn, 'debt');
    expect([named(DAY), named('2026-03-01')]).toEqual(['Waiting', 'Dismissed']);
    expect([taken('2026-04-16', '2026-09-01'), taken('2026-01-01', '2026-01-16')]).toEqual(['Waiting', 'Waiting']);
    expect([taken('2026-04-17', '2026-09-01'), taken('2026-01-01', '2026-01-15')]).toEqual(['Dismissed', 'Dismissed']);
    expect(actionWith({ unlinked: [payment({ direction: 'Out', reference: '7' })] })).toBe('Waiting');
    expect(actionWith({ unlinked: [payment({ direction: 'Out' })] })).toBe('Linked');
  });

  test('that went out waits if another line has refunded as much', () => {
    const after = (other: object) => {
      const refunded = [{ partyId: 'agency', ...RUB, movedOn: DAY, ...other }];
      return verdictOn(line({ direction: 'Out', purpose: null }), facts({ refunded })).action;
    };
    expect(after({ movedOn: '2026-01-16' })).toBe('Waiting');
    for (const other of [{ movedOn: '2026-01-15' }, { amountMinor: 99n }, { partyId: 'other' }, { currency: 'USD' }])
      expect(after(other)).toBe('Dismissed');
  });

  test('meets debts and payments as the lines before it have left them, also in an earlier batch', () => {
    const taken = { ofDebts: new Map(), transferIds: new Set<string>(), debits: new Map() };
    const actionsOn = (...lines: Candidate[]) => {
      const verdicts = verdictsInTurn(lines, facts({ unlinked: [payment()] }), taken);
      return lines.map((one) => verdicts.get(one)!.action);
    };
    const part = () => line({ number: '7', amountMinor: 40n });
    expect(actionsOn(part(), line(), part())).toEqual(['Booked', 'Linked', 'Booked']);
    expect(actionsOn(part(), line())).toEqual(['Waiting', 'Waiting']);
  });

  test.each<[Partial<Candidate>, string | RegExp]>([
    [{ purpose: null }, 'amount-of-debt'],
    [{ purpose: null, amountMinor: 150n }, 'sum-of-debts'],
    [{ purpose: null, amountMinor: 7n }, 'inn'],
    [{ purpose: debtCode(5n), amountMinor: 650n }, 'code'],
    [{ purpose: null, amountMinor: 151n }, /more than its payer owes/],
    [{ purpose: null, counterpartyInn: null }, /no payer/],
    [{ counterpartyInn: 'INN of developer' }, /INN/],
    [{ executed: false }, /may not have executed/],
  ])('has a suggestion that can be accepted only if that leaves no credit and no doubt (%#)', (fields, expected) => {
    const [given, examination] = [line(fields), examine(line(fields), facts())];
    const outstanding = DEBTS.filter(({ outstandingMinor }) => outstandingMinor > 0n);
    expect(acceptable(given, examination, suggestionsFor(given, examination, outstanding))).toMatchObject(
      typeof expected === 'string' ? { ground: expected } : { message: expect.stringMatching(expected) },
    );
  });
});

describe('documents of one number, date and amount', () => {
  const FULL: Details = { counterpartyAccount: '1', counterpartyInn: '2', purpose: 'Долг «А»', movedOn: DAY };
  const OMITTED: Details = { counterpartyAccount: '', counterpartyInn: null, purpose: null, movedOn: null };
  const some = fc
    .subarray(Object.keys(FULL) as (keyof Details)[])
    .map((keys): Details => ({ ...OMITTED, ...Object.fromEntries(keys.map((key) => [key, FULL[key]])) }));

  test('are one line, whichever optional keys each export has', () => {
    const property = fc.property(some, some, (document, stored) => identify([document], [stored]).added.length === 0);
    fc.assert(property, { seed: 25, numRuns: 200 });
    expect(identify([{ ...FULL, purpose: 'ДОЛГ  "А"' }], [FULL])).toEqual({ added: [], completed: [] });
    expect(identify([FULL], [OMITTED]).completed).toEqual([{ line: OMITTED, document: FULL }]);
  });

  test.each([{ purpose: 'Долг «Б»' }, { movedOn: '2026-03-03' }, { counterpartyAccount: '3', counterpartyInn: '4' }])(
    'are two if they differ in %j',
    (difference) => {
      const other = { ...FULL, ...difference };
      expect(identify([other], [FULL]).added).toEqual([{ document: other, similar: undefined }]);
      expect(identify([other, FULL], [FULL, other]).added).toEqual([]);
    },
  );

  test('leave the second to a person if they cannot be told apart', () => {
    for (const other of [{ purpose: 'Долг «А». Без НДС' }, { counterpartyAccount: '3' }])
      expect(identify([{ ...FULL, ...other }], [FULL]).added).toMatchObject([{ similar: FULL }]);
    expect(identify([FULL, { ...FULL }], []).added.map(({ similar }) => similar)).toEqual([undefined, FULL]);
    const bare = { ...FULL, purpose: null };
    expect(identify([FULL, { ...FULL, purpose: 'Б' }], [bare])).toMatchObject({
      completed: [],
      added: [{ similar: bare }],
    });
  });
});

test('a statement covers the days that were over when it came', () => {
  const periods = [
    { from: '2026-03-03', to: '2026-03-04' },
    { from: '2026-03-08', to: '2026-03-31' },
  ];
  expect(uncoveredDays({ from: '2026-03-01', to: '2026-03-31' }, wholeDaysOf(periods, '2026-03-10'))).toEqual([
    { from: '2026-03-01', to: '2026-03-02' },
    { from: '2026-03-05', to: '2026-03-07' },
    { from: '2026-03-10', to: '2026-03-31' },
  ]);
});
