import type { OpeningType } from '../../domain/ledger/opening.js';
import { sheetText } from '../../messages/sheets.js';
import type { Layout } from '../columns.js';

const HEADINGS = {
  party: ['Контрагент', 'ИНН', 'ИНН контрагента', 'inn', 'party_id'],
  type: ['Тип', 'Вид'],
  amount: ['Сумма'],
  currency: ['Валюта'],
  date: ['Дата', 'Дата возникновения', 'Дата документа', 'day', 'document_date'],
  reference: ['Основание', 'Документ'],
};
export type OpeningColumn = keyof typeof HEADINGS;

export const OPENING_LAYOUT: Layout<OpeningColumn> = {
  holds: sheetText.openingBalances(),
  headings: HEADINGS,
  required: ['party', 'type', 'amount', 'currency', 'date', 'reference'],
};

/** «Кредит» is not among them: to an accountant, what is due back is a credit balance too. */
export const RUSSIAN_TYPES: Record<OpeningType, readonly string[]> = {
  Debt: ['Долг', 'Задолженность'],
  Credit: ['Переплата', 'Аванс'],
  DueBack: ['К возврату'],
};
