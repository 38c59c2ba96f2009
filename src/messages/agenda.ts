import { phrases } from '../language/phrase.js';

export const agendaText = phrases({
  'proposals-to-decide': { en: 'Proposals to approve or reject', ru: 'Предложения, которые ждут вашего решения' },
  'proposals-to-adopt': { en: 'Proposals that have no proposer', ru: 'Предложения без автора' },
  'unconfirmed-transfers': { en: 'Payments and refunds to confirm', ru: 'Неподтверждённые платежи и возвраты' },
  'waiting-lines': { en: 'Bank lines to match', ru: 'Неразнесённые строки выписки' },
  conflicts: { en: 'Conflicts to accept or deny', ru: 'Неразобранные расхождения' },
  'own-tasks': { en: 'Your open tasks', ru: 'Ваши открытые задачи' },
  'overdue-tasks': { en: 'Overdue tasks', ru: 'Просроченные задачи' },
  'missed-instalments': { en: 'Plans with a missed instalment', ru: 'Рассрочки с пропущенным платежом' },
  'papers-to-send': { en: 'Papers to send', ru: 'Документы к отправке' },
  'undelivered-mails': { en: 'Mails that could not be sent', ru: 'Письма, которые не удалось отправить' },
});
