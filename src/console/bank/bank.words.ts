import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Bank', ru: 'Банк' },
  subtitle: {
    en: "The lines of the bank's statements, and what each one is.",
    ru: 'Строки банковских выписок и их разнесение.',
  },
  toMatch: { en: 'To match', ru: 'Неразнесённые строки' },
  keys: {
    en: 'In the list, ↑ and ↓ move, M matches, L links and D dismisses. Ctrl+Enter confirms',
    ru: 'Клавиши: ↑ и ↓ — по списку, M — разнести, L — связать, D — исключить, Ctrl+Enter — подтвердить',
  },
  noneToMatch: { en: 'No line waits to be matched.', ru: 'Неразнесённых строк нет.' },
  selectAcceptable: { en: 'Select those that can be accepted', ru: 'Выбрать те, что можно принять' },
  selectUnsuggested: { en: 'Select those with no suggestion', ru: 'Выбрать строки без подсказки' },
  decided: { en: 'Decided', ru: 'Обработанные строки' },
  matched: { en: 'Matched', ru: 'Разнесённые' },
  dismissed: { en: 'Dismissed', ru: 'Исключённые' },
  direction: { en: 'Direction', ru: 'Направление' },
  incoming: { en: 'Incoming', ru: 'Поступления' },
  outgoing: { en: 'Outgoing', ru: 'Списания со счёта' },
  noSuchLines: { en: 'There are no such lines.', ru: 'Таких строк нет.' },
  fromStatement: { en: 'From the statement', ru: 'Из выписки' },

  // A line
  payerAndPurpose: { en: 'Payer and purpose', ru: 'Плательщик и назначение' },
  outgoingLine: { en: 'Outgoing', ru: 'Списание со счёта' },
  match: { en: 'Match', ru: 'Разнесение' },
  noSuggestion: { en: 'No suggestion', ru: 'Подсказки нет' },
  byCode: { en: "by the debt's code", ru: 'по коду долга' },
  byAmount: { en: "by its INN, and a debt's amount", ru: 'по ИНН и сумме долга' },
  bySum: { en: 'by its INN, and all that it owes', ru: 'по ИНН и сумме всех долгов' },
  byInn: { en: 'by its INN', ru: 'по ИНН' },
  acceptable: { en: 'Can be accepted', ru: 'Можно принять' },
  mayBe: {
    en: 'May be the {transfer} {paper}',
    ru: 'Возможно, это {transfer, select, payment {платёж} other {возврат}} {paper}',
  },
  mayBeUnconfirmed: {
    en: 'May be the unconfirmed {transfer} {paper}',
    ru: 'Возможно, это неподтверждённый {transfer, select, payment {платёж} other {возврат}} {paper}',
  },
  mayRepeat: { en: 'May repeat line {line}', ru: 'Возможно, повторяет строку {line}' },
  noRepayment: { en: 'No repayment: {sum}', ru: 'Не погашение: {sum}' },

  // Ignored payers
  ignored: { en: 'Ignored payers', ru: 'Исключённые плательщики' },
  ignoredHint: {
    en: "Their lines are dismissed at once, unless they quote a debt's code",
    ru: 'Их строки исключаются сразу, если в назначении нет кода долга',
  },
  noneIgnored: { en: 'No payer is ignored.', ru: 'Исключённых плательщиков нет.' },
  ignoredBy: { en: 'Ignored by', ru: 'Кто исключил' },
  since: { en: 'Since', ru: 'Когда' },
  stopIgnoringHint: {
    en: 'Its later lines wait to be matched. Those that have been dismissed stay so.',
    ru: 'Новые строки этого плательщика будут ждать разнесения. Уже исключённые останутся исключёнными.',
  },
  offTheList: { en: 'The payer is off the list.', ru: 'Плательщик убран из списка.' },

  // The upload
  upload: { en: 'Upload a statement', ru: 'Загрузить выписку' },
  file: { en: 'A 1CClientBankExchange file', ru: 'Файл выписки в формате обмена с 1С' },
  uploadHint: {
    en: 'Adds its lines, and books or links those that are certain. A line that is known already is not added again.',
    ru: 'Строки выписки будут добавлены, а бесспорные — сразу проведены или связаны. Уже известная строка второй раз не добавляется.',
  },
  lines: {
    en: '{count, plural, one {# line} other {# lines}}',
    ru: '{count, plural, one {# строка} few {# строки} other {# строк}}',
  },
  otherDocuments: { en: 'Other documents', ru: 'Прочие документы' },
  added: { en: 'New', ru: 'Новые' },
  known: { en: 'Known already', ru: 'Уже известны' },
  booked: { en: 'Booked', ru: 'Проведены' },
  linked: { en: 'Linked', ru: 'Связаны' },
  fromIgnored: { en: 'From ignored payers', ru: 'От исключённых плательщиков' },
  leftToMatch: { en: 'Left to match', ru: 'Осталось разнести' },
  eachLine: { en: 'Each line', ru: 'Все строки' },
  bookedAndLinked: { en: 'Booked and linked', ru: 'Проведённые и связанные строки' },
  line: { en: 'Line', ru: 'Строка' },
  repays: { en: 'Repays {codes}', ru: 'Погашает {codes}' },
  linkedByHand: {
    en: 'Linked to the {transfer} that was entered by hand',
    ru: 'Связана с {transfer, select, payment {платежом} other {возвратом}}, внесённым вручную',
  },
});
