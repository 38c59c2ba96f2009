import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Receipts', ru: 'Акты поступления' },
  subtitle: {
    en: "Each lists the commissions that one of a developer's payments covers.",
    ru: 'В акте перечислены комиссии, которые покрывает один платёж застройщика.',
  },
  list: { en: 'All receipts', ru: 'Все акты' },
  receipt: { en: 'Receipt', ru: 'Акт поступления' },
  theReceipt: { en: 'Receipt {id}', ru: 'Акт {id}' },
  empty: { en: 'No receipt matches these filters.', ru: 'Под эти фильтры не подходит ни один акт.' },
  commissions: { en: 'Commissions', ru: 'Комиссии' },
  noCommissions: { en: 'This receipt has no commissions.', ru: 'В этом акте нет комиссий.' },
  totals: { en: 'Totals', ru: 'Итоги' },
  registeredAt: { en: 'Registered', ru: 'Зарегистрирован' },
  cannotRegister: { en: 'It cannot be registered.', ru: 'Акт нельзя зарегистрировать.' },
  takeOutFirst: {
    en: 'Take out the commissions of cancelled deals first.',
    ru: 'Сначала исключите комиссии по отменённым сделкам.',
  },
  subject: {
    en: 'Receipt {id}: {count, plural, one {# commission} other {# commissions}}',
    ru: 'Акт {id}: {count, plural, one {# комиссия} few {# комиссии} other {# комиссий}}',
  },

  make: { en: 'Make a receipt', ru: 'Создать акт' },
  addMore: { en: 'Add commissions', ru: 'Добавить комиссии' },
  into: { en: 'Put into', ru: 'Куда включать' },
  newReceipt: { en: 'A new receipt', ru: 'Новый акт' },
  draft: { en: 'Receipt {id}: {sum}', ru: 'Акт {id}: {sum}' },
  selectFree: { en: 'Select those that can enter a receipt', ru: 'Выбрать те, что можно включить в акт' },
  fill: { en: 'Put into the receipt', ru: 'Включить в акт' },
  fillHint: {
    en: 'A receipt takes up to 500 confirmed commissions, all of one developer. It stays a draft until you register it.',
    ru: 'В акт входит до 500 подтверждённых комиссий одного застройщика. До регистрации он остаётся черновиком.',
  },
  comesTo: { en: 'The receipt comes to <strong>{sum}</strong>', ru: 'Сумма акта: <strong>{sum}</strong>' },
  isFilled: { en: 'The commissions are in the receipt.', ru: 'Комиссии включены в акт.' },
  register: { en: 'Register', ru: 'Зарегистрировать' },
  registerHint: {
    en: "Records that the developer's money has come, so that these commissions can be paid. That cannot be undone.",
    ru: 'Будет отмечено, что деньги застройщика поступили, и эти комиссии можно будет выплатить. Отменить это нельзя.',
  },
  isRegistered: { en: 'The receipt is registered.', ru: 'Акт зарегистрирован.' },
  cancel: { en: 'Cancel the receipt', ru: 'Отменить акт' },
  cancelHint: {
    en: 'Frees its commissions for another receipt.',
    ru: 'Его комиссии можно будет включить в другой акт.',
  },
  isCancelled: { en: 'The receipt is cancelled.', ru: 'Акт отменён.' },
});
