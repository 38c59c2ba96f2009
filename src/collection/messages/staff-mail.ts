import { phrases } from '../../language/phrase.js';

export const staffMailText = phrases({
  digestSubject: { en: 'Rewards: what needs you on {today}', ru: 'Вознаграждения: что вас ждёт {today}' },
  queue: { en: '{title}: {count, number}', ru: '{title}: {count, number}' },
  assignedSubject: {
    en: 'Rewards: {count, plural, one {a task is} other {# tasks are}} assigned to you',
    ru: 'Вознаграждения: вам {count, plural, one {назначена # задача} few {назначены # задачи} other {назначено # задач}}',
  },
  assignedBy: { en: 'Assigned by {user}:', ru: 'Кто назначил: {user}' },
  andMore: { en: 'And {count, number} more. All your tasks:', ru: 'И ещё {count, number}. Все ваши задачи:' },
  mayRepeat: {
    en: 'This may repeat a mail that you already have.',
    ru: 'Возможно, вы уже получали это письмо.',
  },
  howToStop: {
    en: 'To stop these mails, or to change their language:',
    ru: 'Отказаться от этих писем или сменить их язык:',
  },
  member: { en: 'Staff member {user}', ru: 'Сотрудник {user}' },
});
