import { expect, test } from '@jest/globals';
import { judgeOpeningRows, type KnownOpening, type OpeningRow } from '../../../src/domain/ledger/opening-rows.js';

const ACT: OpeningRow = {
  row: 2,
  type: 'Debt',
  partyId: 'agency',
  amountMinor: 80_000_00n,
  currency: 'RUB',
  documentDate: '2024-02-12',
  reference: 'Акт 7',
};
const stored = (status: KnownOpening['status'] = 'Posted'): KnownOpening => ({
  ...ACT,
  id: 'stored',
  proposalId: 'file',
  status,
});
const verdicts = (rows: Partial<OpeningRow>[], ...known: KnownOpening[]) =>
  judgeOpeningRows(
    rows.map((row, index) => ({ ...ACT, row: index + 2, ...row })),
    known,
  ).map(({ verdict }) => verdict);

test.each(['Proposed', 'Posted', 'Reversed'] as const)(
  'a row that is %s is known, however its reference is typed',
  (status) => {
    expect(verdicts([{ reference: 'АКТ  7' }], stored(status))).toEqual([{ is: 'known', as: stored(status) }]);
  },
);

const CHANGES: Partial<OpeningRow>[] = [
  { amountMinor: 8_000_00n },
  { documentDate: '2024-12-02' },
  { type: 'Credit' },
  { currency: 'USD' },
  { partyId: 'partner' },
  { reference: 'Акт № 7' },
  { type: 'DueBack', amountMinor: 1n },
];

test.each(CHANGES)('a row with %p is a change to the one that stands, and new once that is reversed', (change) => {
  expect(verdicts([change], stored())).toEqual([{ is: 'changed', from: stored(), fields: Object.keys(change) }]);
  expect(verdicts([change], stored('Reversed'))).toEqual([{ is: 'new' }]);
});

test('a second balance like the first is new if the file lists both', () => {
  const rows = [{}, { reference: 'Акт 8' }, { partyId: 'partner' }, { type: 'Credit' } as const];
  expect(verdicts(rows, stored()).map(({ is }) => is)).toEqual(['known', 'new', 'new', 'new']);
});

test('another party may have a document with the same number', () => {
  expect(verdicts([{ partyId: 'partner', amountMinor: 5n }], stored())).toEqual([{ is: 'new' }]);
});

test('one balance cannot be in a file twice', () => {
  expect(verdicts([{}, { amountMinor: 5n }])).toEqual([{ is: 'new' }, { is: 'repeated', ofRow: 2 }]);
});
