import { phrases } from '../language/phrase.js';

export const agendaText = phrases({
  'proposals-to-decide': { en: 'Proposals to approve or reject', ru: 'Предложения, которые ждут вашего решения' },
  'proposals-to-adopt': { en: 'Proposals that have no proposer', ru: 'Предложения без автора' },
  'unconfirmed-transfers': { en: 'Payments and refunds to confirm', ru: 'Неподтверждённые платежи и возвраты' },
  'waiting-lines': { en: 'Bank lines to match', ru: 'Неразнесённые строки выписки' },
  conflicts: { en: 'Conflicts to accept or deny', ru: 'Неразобранные расхождения' },
  'items-to-pay': { en: 'Items to put into an order', ru: 'Позиции, которые нужно включить в поручение' },
  'open-orders': { en: 'Orders to send or cancel', ru: 'Неотправленные поручения' },
  'dead-letters': { en: 'Open dead letters', ru: 'Необработанные сообщения' },
  'own-tasks': { en: 'Your open tasks', ru: 'Ваши открытые задачи' },
  'unowned-tasks': { en: 'Tasks that have no owner', ru: 'Задачи без ответственного' },
  'overdue-tasks': { en: 'Overdue tasks', ru: 'Просроченные задачи' },
  'missed-instalments': { en: 'Plans with a missed instalment', ru: 'Рассрочки с пропущенным платежом' },
  'last-days': { en: 'Debts whose last day to sue is near', ru: 'Долги, по которым истекает срок исковой давности' },
  'debts-not-started': { en: 'Debts whose collection nobody has started', ru: 'Долги, взыскание которых не начато' },
  'untold-set-offs': {
    en: 'Set-off notices to make, or to withdraw after a return',
    ru: 'Заявления о зачёте, которые нужно сформировать или отозвать после возврата',
  },
  'papers-to-send': { en: 'Papers to send', ru: 'Документы к отправке' },
  'unissued-letters': { en: 'Letters that lack a detail', ru: 'Письма, для которых не хватает реквизитов' },
  'undelivered-mails': { en: 'Mails that could not be sent', ru: 'Письма, которые не удалось отправить' },
});
