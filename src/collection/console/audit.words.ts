import { wordsOf } from '../../console/words/language.js';

/** What the collection module's lines of the audit log did. */
export const COLLECTION_ACTIONS = wordsOf({
  'collection-started': { en: 'Collection started', ru: 'Начато взыскание' },
  'collection-paused': { en: 'Collection paused', ru: 'Письма должнику приостановлены' },
  'collection-resumed': { en: 'Collection resumed', ru: 'Письма должнику возобновлены' },
  'due-day-set': { en: 'Due day set', ru: 'Установлен срок оплаты' },
  'debt-acknowledged': { en: 'Debt acknowledged', ru: 'Долг признан' },
  'acknowledgement-withdrawn': { en: 'Acknowledgement withdrawn', ru: 'Признание долга отозвано' },

  // Papers
  'paper-issued': { en: 'Paper issued', ru: 'Документ сформирован' },
  'paper-queued': { en: 'Paper queued', ru: 'Документ поставлен в очередь на отправку' },
  'paper-mailed': { en: 'Paper sent by e-mail', ru: 'Документ отправлен по электронной почте' },
  'paper-posted': { en: 'Paper sent by post', ru: 'Документ отправлен почтой' },
  'paper-handed-over': { en: 'Paper handed over', ru: 'Документ вручён' },
  'paper-outdated': { en: 'Paper outdated', ru: 'Документ устарел' },
  'paper-withdrawn': { en: 'Paper withdrawn', ru: 'Документ отозван' },

  // Mail
  'mail-sent': { en: 'Mail sent', ru: 'Письмо отправлено' },
  'mail-retried': { en: 'Mail retried', ru: 'Отправка письма повторена' },
  'mail-repeated': { en: 'Mail repeated', ru: 'Письмо отправлено ещё раз' },
  'staff-mail-changed': { en: 'Mail settings changed', ru: 'Настройки писем изменены' },
  'staff-member-forgotten': { en: 'Staff member forgotten', ru: 'Адрес сотрудника удалён' },
});

export const COLLECTION_FIELDS = wordsOf({
  dueOn: { en: 'Due on', ru: 'Срок оплаты' },
  pausedUntil: { en: 'Paused until', ru: 'Приостановлено по' },
  lastDayToSue: { en: 'Last day to sue', ru: 'Последний день для иска' },
  debts: { en: 'Debts', ru: 'Долгов' },
  sentOn: { en: 'Day of sending', ru: 'Дата отправки' },
});
