import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Opening balances', ru: 'Начальные остатки' },
  subtitle: {
    en: 'Debts, credits and amounts due back from before the ledger. They need no deal.',
    ru: 'Долги, переплаты и суммы к возврату на начало учёта. Сделка для них не нужна.',
  },
  balances: { en: 'Balances', ru: 'Остатки' },
  ofOneProposal: { en: 'The rows of one proposal', ru: 'Строки одного предложения' },
  empty: { en: 'There are no such opening balances.', ru: 'Таких начальных остатков нет.' },
  reversalWaits: { en: 'Its reversal waits.', ru: 'Сторно ждёт согласования.' },
  rowOfFile: { en: 'Row {row} of its file', ru: 'Строка {row} в файле' },
  rowsRule: {
    en: "One for each balance, with the party's INN or ID, and the day on which it arose.",
    ru: 'По одной на каждый остаток: ИНН или идентификатор контрагента и дата возникновения.',
  },
  types: { en: 'Types', ru: 'Типы' },
  typesRule: {
    en: 'Debt (Долг), Credit (Переплата) or DueBack (К возврату).',
    ru: '«Долг», «Переплата» или «К возврату».',
  },
  repeatsRule: {
    en: 'Uploading a file again changes nothing. To mend a row, reverse it first.',
    ru: 'Тот же файл ничего не изменит. Чтобы исправить строку, сначала сторнируйте её.',
  },

  // The upload
  upload: { en: 'Upload opening balances', ru: 'Загрузить начальные остатки' },
  file: { en: 'An .xlsx or .csv file of up to 1,000 rows', ru: 'Файл .xlsx или .csv, не более 1000 строк' },
  uploadHint: {
    en: 'The preview checks the whole file, and names each fault by its row and column. Its new rows become one proposal.',
    ru: 'Файл проверяется целиком, для каждой ошибки указываются строка и столбец. Новые строки войдут в одно предложение.',
  },
  proposed: { en: 'New, for someone else to approve', ru: 'Новые, на согласование другому сотруднику' },
  waiting: { en: 'Waiting for approval already', ru: 'Уже ждут согласования' },
  posted: { en: 'Posted already', ru: 'Уже проведены' },
  reversed: { en: 'Reversed, and left so', ru: 'Сторнированы и не загружаются' },
  newRows: { en: 'New rows', ru: 'Новых строк' },

  // Reversing
  reverseSelected: { en: 'Reverse selected', ru: 'Сторнировать выбранные' },
  reverseHint: {
    en: 'Once someone else has approved that, it is undone on its own day. A mended row can then be loaded.',
    ru: 'После согласования другим сотрудником остаток сторнируется его же датой. Затем можно загрузить исправленную строку.',
  },
  everyBalance: {
    en: 'Every opening balance that matches the filters',
    ru: 'Все начальные остатки, подходящие под фильтры',
  },
  someBalances: {
    en: '{count, plural, one {# selected opening balance} other {# selected opening balances}}',
    ru: '{count, plural, one {Выбран # остаток} few {Выбраны # остатка} other {Выбрано # остатков}}',
  },
});
