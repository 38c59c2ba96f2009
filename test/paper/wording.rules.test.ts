import { describe, expect, test } from '@jest/globals';
import { detailsFor, missingDetails } from '../../src/collection/domain/paper/details.js';
import { writePdf } from '../../src/collection/gateways/paper/pdf.js';
import { inWords } from '../../src/collection/gateways/paper/sums.js';
import { debtNumbersIn } from '../../src/domain/ledger/debt-code.js';
import { emptyRecord, type KnownParty } from '../../src/domain/party/party.js';
import { qrCodeOf, textOf } from './read-back.js';
import { ACCOUNT, DEAL, debt, heading, letter, side } from './samples.js';

const read = async (...paper: Parameters<typeof writePdf>) => textOf(await writePdf(...paper));

describe('a letter', () => {
  test('says what was paid, why it is owed, by when and where to pay, also as a QR code', async () => {
    const pdf = await writePdf(heading(), letter());

    const text = await textOf(pdf);
    for (const part of [
      'Уведомление о задолженности № 12 от 02.03.2026',
      'Кому ООО «Ромашка» ИНН 0200000015, КПП 020001001, ОГРН 1020000000009 450000, г. Уфа',
      'по договору № А-17 от 15.01.2025',
      'К оплате: 100 021,01 ₽ (сто тысяч двадцать один рубль 01 копейка)',
      'не позднее 12.03.2026. Если письмо направлено позднее 02.03.2026, оплатите в течение 10 календарных дней',
      'Расчётный счёт 40702810600000000001',
      'сделка отменена 150 000,00 120 000,00 19 978,99 100 021,01 12.03.2026',
    ])
      expect(text).toContain(part);
    expect(text.replaceAll('- ', '-')).toContain(`BKM-00000195 Комиссия по сделке ${DEAL}`);
    expect(await qrCodeOf(pdf)).toBe(
      'ST00012|Name=ООО «Оператор»|PersonalAcc=40702810600000000001|BankName=АО «Учебный банк»|BIC=040000999' +
        '|CorrespAcc=30101810500000000999|Sum=10002101|Purpose=Возврат вознаграждения BKM-00000195' +
        '|PayeeINN=0200000022|KPP=020001001',
    );
  });

  test('lists 200 debts, and keeps long names with separators and markup as text', async () => {
    const name = `<b>{a}</b> |Sum=1\n|PersonalAcc=1 ${'Длинное название '.repeat(12)}`;
    const debts = Array.from({ length: 200 }, (_, index) => debt(index + 1));
    const account = { ...ACCOUNT, bank: 'Отделение банка '.repeat(6) };

    const pdf = await writePdf(heading({ we: side({ name }), account }), letter({ debts }));

    const text = await textOf(pdf);
    expect(text).toContain('<b>{a}</b> |Sum=1 |PersonalAcc=1 Длинное');
    expect(debts.filter(({ code }) => !text.includes(`${code} Комиссия`))).toEqual([]);
    expect(text).toContain('Итого, ₽ 20 004 202,00');
    const fields = (await qrCodeOf(pdf))!
      .split('|')
      .slice(1)
      .map((field) => field.split(/=(.*)/));
    const { Name, BankName, Purpose, Sum } = Object.fromEntries(fields);
    expect(fields.map(([key]) => key).join()).toBe('Name,PersonalAcc,BankName,BIC,CorrespAcc,Sum,Purpose,PayeeINN,KPP');
    expect([Name.length, BankName.length, Purpose.length, Sum]).toEqual([160, 45, 204, '2000420200']);
    expect(debtNumbersIn(Purpose)).toHaveLength(14);
  });

  test.each([
    ['Reminder', '2026-03-02', 10, 'Просим оплатить не позднее 02.03.2026.'],
    ['Reminder', '2026-03-01', 10, 'Срок оплаты истёк 01.03.2026.'],
    [
      'Claim',
      '2026-01-20',
      31,
      'в течение 31 календарного дня со дня направления этой претензии, мы вправе обратиться в суд',
    ],
  ] as const)('a %s of a debt due on %s says what follows', async (kind, dueOn, payWithinDays, sentence) => {
    expect(await read(heading(), letter({ kind, payWithinDays, debts: [debt(1, { dueOn })] }))).toContain(sentence);
  });

  test('in euros names no rouble account and has no QR code', async () => {
    const pdf = await writePdf(heading(), letter({ currency: 'EUR' }));

    expect(await textOf(pdf)).toContain('Реквизиты для платежа в EUR сообщим по вашему запросу');
    expect(await textOf(pdf)).not.toContain(ACCOUNT.account);
    expect(await qrCodeOf(pdf)).toBeNull();
  });

  test('to a private person leaves out what they do not have', async () => {
    const they = {
      name: 'Частное Лицо',
      inn: null,
      kpp: null,
      ogrn: null,
      address: null,
      contractNumber: null,
      contractDate: null,
    };

    const text = await read(heading({ they }), letter());

    expect(text).toContain('Кому Частное Лицо Уведомление');
    expect(text).not.toMatch(/null|undefined|договор/);
  });
});

test.each([
  [2_000_002_00n, 'RUB', 'два миллиона два рубля 00 копеек'],
  [50n, 'RUB', 'ноль рублей 50 копеек'],
  [
    9_007_199_254_740_993n,
    'USD',
    expect.stringMatching(/^девяносто триллионов .* четыреста девять долларов 93 цента$/),
  ],
  [2105n, 'KZT', 'двадцать один 05/100 KZT'],
  [1000n, 'JPY', 'одна тысяча JPY'],
  [1005n, 'KWD', 'один 005/1000 KWD'],
])('%d minor units of %s are exact in words', (amountMinor, currency, words) => {
  expect(inWords({ amountMinor, currency })).toEqual(words);
});

describe('details', () => {
  const party = (fields: Partial<KnownParty>) => ({ ...emptyRecord(DEAL), legalName: 'Имя', ...fields });
  const known = (they: Partial<KnownParty>) => ({
    we: party({ inn: '0200000022' }),
    they: party(they),
    account: ACCOUNT,
  });

  test('that are missing are named', () => {
    const nothing = { we: undefined, they: undefined, account: undefined };

    expect(missingDetails('Notice', nothing)).toEqual(['our-name', 'our-inn', 'our-account', 'party-name']);
    expect(missingDetails('Claim', known({}))).toEqual(['party-inn', 'party-address']);
    expect(missingDetails('Act', known({ kind: 'Person' }))).toEqual([]);
  });

  test.each([
    ['Филиппов Ф. Ф.', 'ИП Филиппов Ф. Ф.'],
    ['ИП Филиппов', 'ИП Филиппов'],
    ['Индивидуальный предприниматель Филиппов', 'Индивидуальный предприниматель Филиппов'],
  ])('call the sole trader %s so once', (legalName, name) => {
    expect(detailsFor('Notice', known({ kind: 'SoleTrader', legalName }))?.they.name).toBe(name);
  });
});
