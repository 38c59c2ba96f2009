import { sheetText } from '../../messages/sheets.js';
import type { Layout } from '../columns.js';

const HEADINGS = {
  party_id: ['Контрагент', 'party', 'id'],
  name: ['Наименование', 'Название', 'ФИО'],
  kind: ['Вид', 'Тип'],
  inn: ['ИНН'],
  kpp: ['КПП'],
  ogrn: ['ОГРН', 'ОГРНИП'],
  address: ['Адрес', 'Почтовый адрес'],
  email: ['Эл. почта', 'Электронная почта'],
  contract_number: ['Номер договора', '№ договора', 'Договор'],
  contract_date: ['Дата договора'],
  vat_rate: ['Ставка НДС', 'НДС'],
  account: ['Расчётный счёт', 'Счёт', 'Номер счёта', 'Р/с'],
  bik: ['БИК'],
  bank: ['Банк'],
  correspondent_account: ['Корр. счёт', 'Кор. счёт', 'Корреспондентский счёт', 'К/с'],
};

export type PartyColumn = keyof typeof HEADINGS;

/** A spreadsheet of parties. A row names its party in `party_id`, or else by its `inn`. */
export const PARTIES: Layout<PartyColumn> = { holds: sheetText.parties(), headings: HEADINGS, required: [] };
