// A payout order as a `1CClientBankExchange` file, which a bank's client program loads. It has one payment order for each recipient.
import iconv from 'iconv-lite';
import type { Day } from '../ledger/days.js';
import { formatAmount } from '../money.js';
import type { BankDetails, KnownParty } from '../party/party.js';

export const FILE_CURRENCY = 'RUB';
export const FILE_ENCODING = 'windows-1251';

const MAX_NAME_CHARACTERS = 160;
const MAX_PURPOSE_CHARACTERS = 210;

/** The payer or a payee, as it was when the order left. */
export interface Side extends Pick<
  KnownParty,
  'legalName' | 'inn' | 'kpp' | 'contractNumber' | 'contractDate' | 'vatRate'
> {
  bankDetails: BankDetails | null;
}

export interface PaymentOrder {
  number: string;
  documentDate: Day;
  amountMinor: bigint;
  withheldMinor: bigint;
  payee: Side;
}

/** These accounts are private persons'. A sole trader has another kind. */
const isPersonal = ({ bankDetails }: Side): boolean => /^(40817|40820|423)/.test(bankDetails?.account ?? '');

export type Lack = 'name' | 'inn' | 'bankDetails' | 'roubleAccount' | 'vatRate';

export function lacksOf(side: Side, role: 'payer' | 'payee'): Lack[] {
  const lacks: Record<Lack, boolean> = {
    name: asText(side.legalName ?? '') === '',
    inn: !/^\d{10}(\d\d)?$/.test(side.inn ?? ''),
    bankDetails: side.bankDetails === null,
    roubleAccount: side.bankDetails !== null && side.bankDetails.account.slice(5, 8) !== '810',
    vatRate: role === 'payee' && side.vatRate === null && !isPersonal(side),
  };
  return (Object.keys(lacks) as Lack[]).filter((lack) => lacks[lack]);
}

/**
 * A bank takes six digits, of which the last three are not all zeros. These run from 500001, so that they stay clear of the
 * numbers that the accounting program gives to the same account's documents.
 */
export function documentNumber(serial: bigint): string {
  const place = (serial - 1n) % (500n * 999n);
  return String(500_001n + (place / 999n) * 1000n + (place % 999n));
}

export const isDocumentNumber = (number: string): boolean => /^[5-9]\d{5}$/.test(number);

const isEncodable = (text: string): boolean => iconv.decode(iconv.encode(text, FILE_ENCODING), FILE_ENCODING) === text;

/** One line of the file's characters. A letter that it lacks loses its accent, and any other sign becomes `?`. */
function asText(text: string): string {
  const plain = text
    .normalize()
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[\p{Cf}\p{M}]/gu, '')
    .replace(/[«»“”„]/g, '"')
    .replace(/\p{Pd}/gu, '-');
  const signs = Array.from(
    plain,
    (sign) => [sign, sign.normalize('NFKD').replace(/\p{M}/gu, '')].find(isEncodable) ?? '?',
  );
  return signs.join('').replaceAll('\ufffd', '?').replace(/ +/g, ' ').trim();
}

const dotted = (day: Day): string => day.split('-').reverse().join('.');
const roubles = (amountMinor: bigint): string => formatAmount({ amountMinor, currency: FILE_CURRENCY });

/** The sum includes the tax, which is rounded to the nearest kopeck. */
function vatOf({ amountMinor, payee: { vatRate } }: PaymentOrder): string {
  if (vatRate === null || vatRate === 'None') return 'НДС не облагается';
  const rate = BigInt(Math.round(Number(vatRate) * 100));
  const taxMinor = (2n * amountMinor * rate + 10_000n + rate) / (2n * (10_000n + rate));
  return `В т.ч. НДС ${vatRate}% - ${roubles(taxMinor)} руб.`;
}

/** Only the contract's number can make it too long, so that is what is cut. */
function purposeOf(order: PaymentOrder): string {
  const { contractNumber, contractDate } = order.payee;
  const setOff = order.withheldMinor > 0n ? ` за вычетом зачета ${roubles(order.withheldMinor)} руб` : '';
  const contract = asText(contractNumber ?? '').replace(/^№ ?/, '');
  const start = contract ? `Вознаграждение по договору № ${contract}` : 'Вознаграждение';
  const end = `${contract && contractDate ? ` от ${dotted(contractDate)}` : ''}${setOff}. ${vatOf(order)}`;
  return start.slice(0, MAX_PURPOSE_CHARACTERS - end.length) + end;
}

function sideLines(key: 'Плательщик' | 'Получатель', { legalName, inn, kpp, bankDetails }: Side): string[] {
  const { account = '', bank = '', bik = '', correspondentAccount = '' } = bankDetails ?? {};
  const name = asText(legalName ?? '')
    .slice(0, MAX_NAME_CHARACTERS)
    .trim();
  const [, bankName = '', city = ''] = /^(.*?)(?:,? (г[. ].*))?$/i.exec(asText(bank)) ?? [];
  return [
    `${key}Счет=${account}`,
    `${key}=ИНН ${inn ?? ''} ${name}`,
    `${key}ИНН=${inn ?? ''}`,
    `${key}КПП=${asText(kpp ?? '')}`,
    `${key}1=${name}`,
    `${key}РасчСчет=${account}`,
    `${key}Банк1=${bankName}`,
    `${key}Банк2=${city}`,
    `${key}БИК=${bik}`,
    `${key}Корсчет=${correspondentAccount}`,
  ];
}

/** No side lacks anything, and the orders have one date. */
export function paymentFile(payer: Side, orders: readonly [PaymentOrder, ...PaymentOrder[]]): Buffer {
  const date = dotted(orders[0].documentDate);
  const lines = [
    '1CClientBankExchange',
    'ВерсияФормата=1.03',
    'Кодировка=Windows',
    'Отправитель=pin-rewards',
    'Получатель=',
    `ДатаСоздания=${date}`,
    `ДатаНачала=${date}`,
    `ДатаКонца=${date}`,
    `РасчСчет=${payer.bankDetails?.account ?? ''}`,
    'Документ=Платежное поручение',
    ...orders.flatMap((order) => [
      'СекцияДокумент=Платежное поручение',
      `Номер=${order.number}`,
      `Дата=${date}`,
      `Сумма=${roubles(order.amountMinor)}`,
      ...sideLines('Плательщик', payer),
      ...sideLines('Получатель', order.payee),
      'ВидОплаты=01',
      'Очередность=5',
      // The bank must be told that a private person gets income.
      ...(isPersonal(order.payee) ? ['КодНазПлатежа=1'] : []),
      `НазначениеПлатежа=${purposeOf(order)}`,
      'КонецДокумента',
    ]),
    'КонецФайла',
  ];
  return iconv.encode(lines.map((line) => `${line}\r\n`).join(''), FILE_ENCODING);
}
