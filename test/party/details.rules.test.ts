import { describe, expect, test } from '@jest/globals';
import { withNames } from '../../src/cli/client/names.js';
import { oneOf } from '../../src/contracts/field-names.js';
import { newBankDetails, recordEdit } from '../../src/contracts/party/requests.js';
import { DEMO_PARTIES } from '../../src/devstack/demo/parties.js';
import { COMMISSION_STATUSES, REFERRAL_STATUSES } from '../../src/domain/accrual/accrual.js';
import type { Cell } from '../../src/domain/cell.js';
import {
  faultOfAccount,
  faultOfCorrespondentAccount,
  faultOfInn,
  faultOfOgrn,
} from '../../src/domain/party/control-digits.js';
import { editRecord } from '../../src/domain/party/edit.js';
import { emptyRecord } from '../../src/domain/party/party.js';
import { readPartyRow } from '../../src/operations/party/sheet-row.js';
import { inEnglish } from '../support/english.js';

const ID = 'c0000000-0000-4000-8000-000000000001';

const withOneDigitChanged = (digits: string) =>
  [...digits].flatMap((digit, at) =>
    [...'0123456789']
      .filter((other) => other !== digit)
      .map((other) => digits.slice(0, at) + other + digits.slice(at + 1)),
  );

describe('control digits', () => {
  test("a bank's published numbers pass", () => {
    expect([
      faultOfInn('7707083893'),
      faultOfOgrn('1027700132195'),
      faultOfCorrespondentAccount('30101810400000000225', '044525225'),
    ]).toEqual([null, null, null]);
  });

  test('each control digit of an INN is checked', () => {
    expect(faultOfInn('000000000716')).toBeNull();
    for (const inn of ['7707083894', '7707083983', '000000000717', '000000000726'])
      expect(String(faultOfInn(inn))).toContain('wrong control digit');
    expect([faultOfInn('770708389'), faultOfInn('0000000000')].map(String)).toEqual([
      'must have 10 or 12 digits',
      'is all zeros',
    ]);
  });

  test('no account with one digit mistyped passes, nor one at another bank', () => {
    const account = '40702810600000000001';

    expect(faultOfAccount(account, '040000999')).toBeNull();
    expect(withOneDigitChanged(account).filter((other) => !faultOfAccount(other, '040000999'))).toEqual([]);
    expect(String(faultOfAccount(account, '040000998'))).toContain('wrong control digit');
    expect(String(faultOfCorrespondentAccount('30101810400000000225', '044525593'))).toContain("is not that bank's");
  });

  test("the demo's details pass", () => {
    for (const { edit, bankDetails } of Object.values(DEMO_PARTIES)) {
      expect(recordEdit.parse(edit)).toEqual(edit);
      expect(newBankDetails.parse(bankDetails)).toEqual(bankDetails);
    }
  });
});

describe('a row of a spreadsheet', () => {
  const BANK = {
    account: '40702810600000000001',
    bik: '040000999',
    bank: 'Банк',
    correspondent_account: '30101810500000000999',
  };
  const read = (cells: Record<string, Cell>) =>
    inEnglish(readPartyRow({ number: 2, cells: { party_id: ID, ...cells } }));

  test.each<[string, Record<string, Cell>]>([
    ['number cells', { inn: { number: 274000010 }, kpp: { number: 27401001 }, bik: { number: 40000999 } }],
    ['a CSV saved from them', { inn: '274000010', kpp: '27401001', bik: '40000999' }],
    ['guarded text', { inn: "'0274000010", kpp: '="027401001"', bik: '04 00 00 999' }],
  ])('gets its leading zeros back from %s', (_name, cells) => {
    expect(read({ ...BANK, ...cells })).toMatchObject({
      edit: { inn: '0274000010', kpp: '027401001' },
      bankDetails: { bik: '040000999' },
    });
  });

  test.each<[Record<string, Cell>, string, string]>([
    [{ ...BANK, account: { number: 4.07028106e19 } }, 'account', 'has lost digits'],
    [{ ...BANK, account: '4,07028E+19' }, 'account', 'has lost digits'],
    [{ ...BANK, account: '40702810600000000000' }, 'account', 'wrong control digit'],
    [{ ...BANK, bik: '' }, 'bik', 'is missing'],
    [{ ...BANK, bik: '04000099' }, 'bik', 'must have 9 digits'],
    [{ inn: '7707083893', kpp: '77070100' }, 'kpp', 'must have 9 characters'],
    [{ inn: '7,70708E+11' }, 'inn', 'has lost digits'],
    [{ vat_rate: { number: 0.22 } }, 'vat_rate', 'whole percentage'],
    [{ contract_number: { number: 46357, firstDay: '1899-12-30' } }, 'contract_number', 'is a date'],
    [{ contract_date: '31.02.2026' }, 'contract_date', 'must be a day'],
    [{ email: 'one@example.com; two@example.com' }, 'email', 'one e-mail address'],
    [{ party_id: 'new', name: 'Без ИНН' }, 'inn', 'is missing'],
  ])('%j is refused at %s', (cells, column, problem) => {
    expect(read(cells)).toEqual([{ row: 2, column, problem: expect.stringContaining(problem) }]);
  });

  test('has one spelling of a name, however its letters are composed or its lines broken', () => {
    expect(read({ name: 'Новый\n дом'.normalize('NFD') })).toMatchObject({ edit: { name: 'Новый дом' } });
  });

  test.each<[Cell, string]>([
    ['22%', '22'],
    ['НДС 5 %', '5'],
    ['0', '0'],
    ['Без НДС', 'None'],
    [{ fault: 'is shown as a percentage', percent: 0.07 * 100 }, '7'],
  ])('VAT of %j is %s', (cell, vatRate) => {
    expect(read({ vat_rate: cell, kind: 'Физ. лицо', kpp: '—' })).toMatchObject({ edit: { vatRate, kind: 'Person' } });
  });
});

test("an edit's audit lines name what changed, and quote nothing of a person", () => {
  const { changes } = editRecord({ ...emptyRecord(ID), name: 'Прежнее' }, undefined, {
    name: 'Новое',
    address: 'Дом',
    kind: 'Person',
  });

  expect(changes.map(({ before, after }) => [before, after])).toEqual([
    [null, 'Person'],
    [undefined, 'name changed'],
    [undefined, 'address set'],
  ]);
});

test('a status is understood in Russian, unless the word could mean two', () => {
  const [commission, referral] = [oneOf(COMMISSION_STATUSES), oneOf(REFERRAL_STATUSES)];

  expect(
    ['Подтверждена', 'не подтверждён', 'ДЕНЬГИ ПОЛУЧЕНЫ', 'выплачено', 'Отменена'].map((word) =>
      commission.parse(word),
    ),
  ).toEqual(['Confirmed', 'PendingConfirmation', 'MoneyReceived', 'Paid', 'Cancelled']);
  expect([referral.parse('Оплачен'), commission.safeParse('Оплачена').success]).toEqual(['Paid', false]);
});

test('a command names parties in fields and in sentences, and asks for no other ID', async () => {
  const dealId = ID.replace('c', 'd');
  const asked: string[] = [];
  const findNames = async (ids: string[]) => (
    asked.push(...ids),
    [{ id: ID, name: 'Этаж', freshness: 'Stale' as const }]
  );
  const answer = { dealId, payerId: ID, cause: `${ID} owes`, next: `rewards company show ${ID}` };

  expect((await withNames(findNames, answer, (body) => Object.values(body).join('\n'))).split('\n')).toEqual([
    dealId,
    `${ID} (Этаж; name may be stale)`,
    `${ID} (Этаж; name may be stale) owes`,
    `rewards company show ${ID}`,
  ]);
  expect(asked).toEqual([ID]);
});
