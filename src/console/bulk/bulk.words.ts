import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // Selecting
  manyAtOnce: { en: 'Many at once', ru: 'Групповые действия' },
  select: { en: 'Select', ru: 'Выбор' },
  selectPage: { en: 'Select this page', ru: 'Выбрать все на странице' },
  selectRow: { en: 'Select {row}', ru: 'Выбрать: {row}' },
  selectAll: { en: 'Select all that match', ru: 'Выбрать все по фильтрам' },
  selectNone: { en: 'Select none', ru: 'Снять выбор' },
  allSelected: {
    en: 'All that match the filters are selected{except, plural, =0 {} other {, except #}}',
    ru: 'Выбрано всё, что подходит под фильтры{except, plural, =0 {} one {, кроме #} few {, кроме #} other {, кроме #}}',
  },
  selected: { en: '{count, number} selected', ru: 'Выбрано: {count, number}' },
  exceptSome: { en: '{every}, except {count, number}', ru: '{every}, кроме {count, number}' },

  // Outcomes
  nothingMatches: { en: 'Nothing matches the filters.', ru: 'Под фильтры ничего не подходит.' },
  wouldDo: { en: '{count, number} would be done.', ru: 'Будет выполнено: {count, number}.' },
  wouldDoFor: {
    en: '{count, number} would be done, for {sum}.',
    ru: 'Будет выполнено: {count, number}, на сумму {sum}.',
  },
  did: { en: '{count, number} done.', ru: 'Выполнено: {count, number}.' },
  didFor: { en: '{count, number} done, for {sum}.', ru: 'Выполнено: {count, number}, на сумму {sum}.' },
  wouldRefuse: {
    en: '{count, number} would be refused, and will be left out.',
    ru: 'Не пройдёт и будет пропущено: {count, number}.',
  },
  wouldStayBlocked: {
    en: '{count, number} would stay blocked, and will be left out.',
    ru: 'Останется заблокировано и будет пропущено: {count, number}.',
  },
  ofKind: { en: '{kind}: {sum}', ru: '{kind}: {sum}' },
  refused: { en: '{count, number} refused.', ru: 'Не прошло: {count, number}.' },
  outcomes: { en: 'Outcomes', ru: 'Итоги' },
  transfer: { en: 'Transfer', ru: 'Перевод' },
  owedBackBy: { en: 'Owed back by {party}', ru: 'Долг возникнет у контрагента {party}' },
  expected: { en: 'Expected: {outcome}', ru: 'Ожидается: {outcome}' },
  wouldBeDone: { en: 'Would be done', ru: 'Будет выполнено' },
  done: { en: 'Done', ru: 'Выполнено' },

  // Tasks
  everyTask: { en: 'Every task that matches the filters', ru: 'Все задачи, подходящие под фильтры' },
  someTasks: {
    en: '{count, plural, one {# selected task} other {# selected tasks}}',
    ru: '{count, plural, one {Выбрана # задача} few {Выбраны # задачи} other {Выбрано # задач}}',
  },
  correct: { en: 'Propose corrections', ru: 'Предложить корректировки' },
  correctHint: {
    en: 'Takes back all that remains of each accrual, once someone else has approved that.',
    ru: 'После согласования другим сотрудником каждое начисление уменьшится на весь остаток.',
  },
  waive: { en: 'Propose waivers', ru: 'Предложить отказ от взыскания' },
  waiveHint: {
    en: 'Lets the rest of each accrual stand and lifts its hold, once someone else has approved that.',
    ru: 'После согласования другим сотрудником остаток каждого начисления останется в силе, а блокировка будет снята.',
  },
  whyTheyStand: { en: 'Why they may stand', ru: 'Почему их можно оставить в силе' },
  retryHint: {
    en: 'Checks each accrual again, and cancels it if nothing holds it any more.',
    ru: 'Каждое начисление будет проверено заново и отменено, если этому больше ничто не мешает.',
  },
  assignHint: { en: 'Says who is working on the tasks.', ru: 'Укажите, кто работает над этими задачами.' },

  // Proposals
  everyProposal: { en: 'Every proposal that matches the filters', ru: 'Все предложения, подходящие под фильтры' },
  someProposals: {
    en: '{count, plural, one {# selected proposal} other {# selected proposals}}',
    ru: '{count, plural, one {Выбрано # предложение} few {Выбраны # предложения} other {Выбрано # предложений}}',
  },
  approve: { en: 'Approve selected', ru: 'Согласовать выбранные' },
  approveHint: {
    en: 'Each takes effect at once. Your own proposals are refused.',
    ru: 'Каждое сразу вступит в силу. Свои предложения согласовать нельзя.',
  },
  reject: { en: 'Reject selected', ru: 'Отклонить выбранные' },
  rejectHint: { en: 'New ones can be proposed.', ru: 'Вместо них можно будет внести новые.' },
  withdraw: { en: 'Withdraw selected', ru: 'Отозвать выбранные' },
  withdrawHint: { en: 'Withdraws them before they are decided.', ru: 'Предложения будут отозваны без решения.' },
});
