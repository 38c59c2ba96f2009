// Files of the format 1CClientBankExchange, with made-up accounts.

export const OUR_ACCOUNT = '40702810100000000777';

export type Fields = Record<string, string | undefined>;

export const documentOf = (fields: Fields = {}): Fields => ({
  Номер: '41',
  Дата: '02.03.2026',
  Сумма: '100.00',
  ПлательщикСчет: '40702810200000000888',
  Плательщик1: 'ООО «Плательщик»',
  ПолучательСчет: OUR_ACCOUNT,
  НазначениеПлатежа: 'Возврат по письму',
  ...fields,
});

const linesOf = (fields: Fields) =>
  Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}=${value}`));

export function statementOf(documents: Fields[], ...accounts: Fields[]): string[] {
  return [
    '1CClientBankExchange',
    ...linesOf({ ВерсияФормата: '1.03', Кодировка: 'Windows', РасчСчет: OUR_ACCOUNT }),
    ...accounts.flatMap((fields) => [
      'СекцияРасчСчет',
      ...linesOf({ РасчСчет: OUR_ACCOUNT, ...fields }),
      'КонецРасчСчет',
    ]),
    ...documents.flatMap((fields) => ['СекцияДокумент=Платежное поручение', ...linesOf(fields), 'КонецДокумента']),
    'КонецФайла',
  ];
}

const WINDOWS_1251 = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

export const inWindows1251 = (text: string) => Buffer.from([...text].map((letter) => WINDOWS_1251.indexOf(letter)));

const passes = (digits: string) =>
  [...digits].reduce((sum, digit, place) => sum + Number(digit) * [7, 1, 3][place % 3]!, 0) % 10 === 0;
const withDigit = (fits: (digit: number) => boolean) => [...Array(10).keys()].find(fits);

/** With a bank for which the account's control digit is right. */
export function detailsOf(account: string) {
  const branch = `99${withDigit((digit) => passes(`99${digit}${account}`))}`;
  const correspondent = (digit?: number) => `30101810${digit}00000000${branch}`;
  const correspondentAccount = correspondent(withDigit((digit) => passes(`000${correspondent(digit)}`)));
  return { account, bik: `040000${branch}`, bank: 'АО «Учебный банк», г. Москва', correspondentAccount };
}
