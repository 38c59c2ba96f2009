import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Tasks', ru: 'Задачи' },
  subtitle: {
    en: 'Cancelled deals whose money had already moved, or was about to.',
    ru: 'Отменённые сделки, по которым деньги уже прошли или готовились к выплате.',
  },

  // Totals
  totalsByAge: { en: 'Totals by age', ru: 'Итоги по срокам' },
  barsCountTasks: { en: 'Bars count tasks', ru: 'Столбцы показывают число задач' },
  tasks: {
    en: '{count, plural, one {# task} other {# tasks}}',
    ru: '{count, plural, one {# задача} few {# задачи} other {# задач}}',
  },
  tasksInAll: {
    en: '{count, plural, one {# task} other {# tasks}} in all',
    ru: 'Всего {count, plural, one {# задача} few {# задачи} other {# задач}}',
  },
  overdue: { en: '{count, number} overdue', ru: 'просрочено {count, number}' },
  underOneDay: { en: 'Under 1 day', ru: 'До 1 дня' },
  upToThreeDays: { en: '1 to 3 days', ru: 'От 1 до 3 дней' },
  upToSevenDays: { en: '3 to 7 days', ru: 'От 3 до 7 дней' },
  upToThirtyDays: { en: '7 to 30 days', ru: 'От 7 до 30 дней' },
  overThirtyDays: { en: 'Over 30 days', ru: 'Более 30 дней' },

  // The queue
  queue: { en: 'Queue', ru: 'Очередь' },
  queueHint: { en: 'Choose a company to see only its tasks', ru: 'Выберите компанию, чтобы видеть только её задачи' },
  noMatch: { en: 'No task matches these filters.', ru: 'Под эти фильтры не подходит ни одна задача.' },
  noTasks: { en: 'No open tasks. Nothing needs a person.', ru: 'Открытых задач нет. Вмешательство не требуется.' },
  accrualOfDeal: {
    en: 'the {branch} of deal {id}',
    ru: '{branch, select, commission {комиссия} other {реферальное начисление}} по сделке {id}',
  },
  owed: { en: '{sum} owed', ru: 'долг {sum}' },
  age: { en: 'Age', ru: 'Срок' },
  whenResolved: { en: 'when resolved', ru: 'на момент решения' },

  // Filters
  open: { en: 'Open', ru: 'Открытые' },
  resolved: { en: 'Resolved', ru: 'Решённые' },
  anyone: { en: 'Anyone', ru: 'Любой' },
  me: { en: 'Me', ru: 'Я' },
  nobody: { en: 'Nobody', ru: 'Не назначен' },
  freeToCancel: { en: 'Free to cancel', ru: 'Можно отменить' },
  sort: { en: 'Sort', ru: 'Порядок' },
  largestFirst: { en: 'Largest first', ru: 'Сначала крупные' },
  smallestFirst: { en: 'Smallest first', ru: 'Сначала мелкие' },
});
