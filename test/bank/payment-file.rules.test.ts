import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  documentNumber,
  lacksOf,
  paymentFile,
  type PaymentOrder,
  type Side,
} from '../../src/domain/bank/payment-file.js';

const BANK = { bik: '040000999', bank: 'АО «Учебный банк», г. Москва', correspondentAccount: '30101810500000000999' };
const side = (fields: Partial<Side> = {}, account = '40702810900000000002'): Side => ({
  ...{ legalName: 'ООО «Север»', inn: '0000000032', kpp: '000001001', vatRate: '22' },
  ...{ contractNumber: 'А-2/25', contractDate: '2025-02-03', bankDetails: { ...BANK, account }, ...fields },
});
const US = side({ legalName: 'ООО «Оператор»', inn: '0000000057' }, '40702810800000000005');

function linesFor(payee: Side, fields: Partial<PaymentOrder> = {}) {
  const order = { number: '500001', documentDate: '2026-03-02', amountMinor: 12_200_000n, withheldMinor: 0n };
  return new TextDecoder('windows-1251').decode(paymentFile(US, [{ ...order, payee, ...fields }])).split('\r\n');
}
const valueOf = (key: string, lines: string[]) =>
  lines.find((line) => line.startsWith(`${key}=`))?.slice(key.length + 1);

test('a file has the keys that the format requires, in windows-1251 with CRLF', () => {
  const bank = (key: string) => [
    ...[`${key}Банк1=АО "Учебный банк"`, `${key}Банк2=г. Москва`],
    ...[`${key}БИК=040000999`, `${key}Корсчет=30101810500000000999`],
  ];
  expect(linesFor(side())).toEqual([
    ...['1CClientBankExchange', 'ВерсияФормата=1.03', 'Кодировка=Windows', 'Отправитель=pin-rewards', 'Получатель='],
    ...['ДатаСоздания=02.03.2026', 'ДатаНачала=02.03.2026', 'ДатаКонца=02.03.2026', 'РасчСчет=40702810800000000005'],
    ...['Документ=Платежное поручение', 'СекцияДокумент=Платежное поручение'],
    ...['Номер=500001', 'Дата=02.03.2026', 'Сумма=122000.00'],
    ...['ПлательщикСчет=40702810800000000005', 'Плательщик=ИНН 0000000057 ООО "Оператор"', 'ПлательщикИНН=0000000057'],
    ...['ПлательщикКПП=000001001', 'Плательщик1=ООО "Оператор"', 'ПлательщикРасчСчет=40702810800000000005'],
    ...bank('Плательщик'),
    ...['ПолучательСчет=40702810900000000002', 'Получатель=ИНН 0000000032 ООО "Север"', 'ПолучательИНН=0000000032'],
    ...['ПолучательКПП=000001001', 'Получатель1=ООО "Север"', 'ПолучательРасчСчет=40702810900000000002'],
    ...bank('Получатель'),
    ...['ВидОплаты=01', 'Очередность=5'],
    'НазначениеПлатежа=Вознаграждение по договору № А-2/25 от 03.02.2025. В т.ч. НДС 22% - 22000.00 руб.',
    ...['КонецДокумента', 'КонецФайла', ''],
  ]);
});

describe('a purpose', () => {
  test.each<[Partial<Side>, Partial<PaymentOrder>, string]>([
    [{ vatRate: 'None', contractNumber: null }, {}, 'Вознаграждение. НДС не облагается'],
    [{ vatRate: '20', contractNumber: null }, { amountMinor: 10_005n }, 'Вознаграждение. В т.ч. НДС 20% - 16.68 руб.'],
    [{ vatRate: '5', contractNumber: null }, { amountMinor: 10_000n }, 'Вознаграждение. В т.ч. НДС 5% - 4.76 руб.'],
    [
      { vatRate: '0', contractNumber: '№ 7', contractDate: null },
      { withheldMinor: 50n },
      'Вознаграждение по договору № 7 за вычетом зачета 0.50 руб. В т.ч. НДС 0% - 0.00 руб.',
    ],
  ])('states the VAT or its absence (%#)', (payee, fields, purpose) =>
    expect(valueOf('НазначениеПлатежа', linesFor(side(payee), fields))).toBe(purpose),
  );

  test('keeps the VAT within 210 characters', () => {
    const purpose = valueOf('НазначениеПлатежа', linesFor(side({ contractNumber: 'Д'.repeat(300) })));
    expect([purpose?.length, purpose]).toEqual([
      210,
      expect.stringMatching(/Д от 03.02.2025. В т.ч. НДС 22% - 22000.00 руб.$/),
    ]);
  });
});

test('a private person needs no VAT rate, and the bank is told that it is income', () => {
  const person = side({ vatRate: null, kpp: null }, '40817810900000000007');
  expect([lacksOf(person, 'payee'), valueOf('КодНазПлатежа', linesFor(person))]).toEqual([[], '1']);
  expect(lacksOf(side({ vatRate: null }, '40702840900000000002'), 'payee')).toEqual(['roubleAccount', 'vatRate']);
  const unknown = side({ legalName: '\u200b', inn: null, bankDetails: null, vatRate: null });
  expect(lacksOf(unknown, 'payer')).toEqual(['name', 'inn', 'bankDetails']);
});

describe('typed text', () => {
  test.each([
    ['А\r\nПолучательСчет=1\nКонецДокумента', 'А ПолучательСчет=1 КонецДокумента'],
    ['А\u2028Б\u0085В\u001a\tГ', 'А Б В Г'],
    ['Café «Ёж» — и\u0306од № 5', 'Cafe "Ёж" - йод № 5'],
    ['Қала\u202e 😀\ufffd', '?ала ??'],
    ['Я'.repeat(200), 'Я'.repeat(160)],
  ])('%j stays one value', (legalName, written) =>
    expect(valueOf('Получатель1', linesFor(side({ legalName })))).toBe(written),
  );

  test('never adds a line or changes a key', () => {
    const keysOf = (lines: string[]) => lines.map((line) => line.replace(/=.*/, ''));
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom('\r', '\n', '=', 'я'), fc.string({ unit: 'binary', maxLength: 1 })),
    });
    const property = fc.property(text, (typed) => {
      const bankDetails = { ...BANK, account: '40702810900000000002', bank: typed };
      const lines = linesFor(side({ legalName: typed, contractNumber: typed, kpp: typed, bankDetails }));
      expect(keysOf(lines)).toEqual(keysOf(linesFor(side())));
      expect(lines.join('')).not.toMatch(/\p{Cc}/u);
    });
    fc.assert(property, { seed: 29, numRuns: 200 });
  });
});

test('numbers have six digits, never end in 000, and begin anew', () => {
  expect([1n, 999n, 1000n, 499_500n, 499_501n].map(documentNumber)).toEqual([
    '500001',
    '500999',
    '501001',
    '999999',
    '500001',
  ]);
});
