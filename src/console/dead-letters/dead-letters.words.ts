import { wordsOf } from '../words/language.js';

/** What each consumer's messages are about. */
export const CONSUMERS = wordsOf({
  deals: { en: 'Deals', ru: 'Сделки' },
  companies: { en: 'Companies', ru: 'Компании' },
  approvals: { en: 'Approvals', ru: 'Согласования' },
  accruals: { en: 'Accruals', ru: 'Начисления' },
});

/** What the service knows that bears on a cause. */
export const FACTS = wordsOf({
  eventTenantId: { en: 'Cancelled by', ru: 'Кто отменил' },
  accrualDeveloperCompanyId: { en: "The deal's developer", ru: 'Застройщик по сделке' },
});

export const words = wordsOf({
  title: { en: 'Dead letters', ru: 'Необработанные сообщения' },
  subtitle: {
    en: 'Messages that were rejected, and so changed nothing.',
    ru: 'Сообщения, которые были отклонены и ничего не изменили.',
  },
  messages: { en: 'Messages', ru: 'Сообщения' },
  empty: { en: 'No dead letter matches these filters.', ru: 'Под эти фильтры не подходит ни одно сообщение.' },
  number: { en: 'No.', ru: '№' },
  about: { en: 'About', ru: 'О чём' },
  noReadableId: { en: '{consumer}, no readable ID', ru: '{consumer}, идентификатор не читается' },
  approval: { en: 'Approval {id}', ru: 'Согласование {id}' },

  // One dead letter
  history: { en: 'History', ru: 'История' },
  closedBy: {
    en: '{status} by',
    ru: '{status, select, Redriven {Кто обработал повторно} Dismissed {Кто исключил} other {Кто обработал}}',
  },
  wentThroughCorrected: { en: 'It was corrected before it went through', ru: 'Перед обработкой сообщение исправлено' },
  forAnother: {
    en: 'The outcome is that of {meant}. Nothing was done to {sent}, which the original message named.',
    ru: 'Итог относится к другому объекту: {meant}. Объект исходного сообщения не изменён: {sent}.',
  },
  correctedFields: { en: 'Corrected: {fields}', ru: 'Исправлено: {fields}' },
  code: { en: 'Code', ru: 'Код' },
  messageId: { en: 'Message ID', ru: 'Идентификатор сообщения' },
  source: { en: 'Source', ru: 'Источник' },
  position: {
    en: '{topic}, partition {partition}, offset {offset}',
    ru: '{topic}, партиция {partition}, смещение {offset}',
  },
  message: { en: 'Message', ru: 'Сообщение' },
  masked: { en: 'Private fields are masked', ru: 'Личные данные скрыты' },
  notJson: { en: 'It is not a JSON object.', ru: 'Это не объект JSON.' },
  gone: {
    en: 'Kafka no longer holds it. A redrive needs a corrected message.',
    ru: 'В Kafka его больше нет. Для повторной обработки нужно исправленное сообщение.',
  },

  // Redriving
  redrive: { en: 'Redrive', ru: 'Обработать повторно' },
  redriveHint: {
    en: "Handles the message again, with what you change here. Nothing is written to its producer's topic.",
    ru: 'Сообщение будет обработано заново с вашими правками. В топик отправителя ничего не записывается.',
  },
  corrected: { en: 'Corrected message', ru: 'Исправленное сообщение' },
  correctedHint: {
    en: 'The original has no fields to edit. Give the whole JSON object',
    ru: 'В исходном сообщении нет полей для правки. Введите объект JSON целиком',
  },
  privateHint: {
    en: 'Private. Leave it empty to keep it as it was sent, or type null to clear it',
    ru: 'Личные данные. Оставьте пустым, чтобы не менять, или введите null, чтобы очистить',
  },
  newMessageId: { en: 'New message ID', ru: 'Новый идентификатор сообщения' },
  newMessageIdHint: {
    en: 'Only if the producer had used its ID before',
    ru: 'Только если отправитель уже использовал прежний',
  },
  another: {
    en: 'Another {consumer, select, deals {deal} companies {company} approvals {approval} other {subject}}',
    ru: '{consumer, select, deals {Другая сделка} companies {Другая компания} approvals {Другое согласование} other {Другой объект}}',
  },
  anotherHint: {
    en: 'Its ID, only if the corrected message is meant to name another than the original did',
    ru: 'Идентификатор, только если исправленное сообщение относится не к тому же объекту, что исходное',
  },
  redrives: {
    en: '{operator} redrives it for {consumer, select, deals {deal} companies {company} approvals {approval} other {the subject}} {id}',
    ru: '{operator} повторно обрабатывает сообщение {consumer, select, deals {о сделке} companies {о компании} approvals {о согласовании} other {об объекте}} {id}',
  },
  asSent: { en: 'as it was sent', ru: 'без изменений' },
  differences: { en: 'Differences', ru: 'Изменения' },
  was: { en: 'Was', ru: 'Было' },
  becomes: { en: 'Becomes', ru: 'Станет' },
  none: { en: 'none', ru: 'нет' },
  goneThroughAlready: { en: 'This message has gone through already.', ru: 'Это сообщение уже обработано.' },
  wouldBeRejected: { en: 'It would be rejected again: {reason}.', ru: 'Сообщение снова будет отклонено: {reason}.' },
  wasRejected: { en: 'It was rejected again: {reason}.', ru: 'Сообщение снова отклонено: {reason}.' },
  goneThrough: { en: 'The message has gone through.', ru: 'Сообщение обработано.' },

  // Dismissing
  dismissHint: {
    en: 'Closes a dead letter that needs no handling. It can still be redriven later. If it holds payouts, this makes a proposal.',
    ru: 'Для сообщения, которое не нужно обрабатывать. Позже его всё равно можно будет обработать. Если оно задерживает выплаты, потребуется согласование.',
  },
  whyDismissed: { en: 'Why it needs no handling', ru: 'Почему его не нужно обрабатывать' },
  dismissed: { en: 'The dead letter is dismissed.', ru: 'Сообщение исключено.' },
});
