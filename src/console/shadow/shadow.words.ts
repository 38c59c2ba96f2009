import { wordsOf } from '../words/language.js';

/** Why the two systems agree or differ, in short. */
export const CAUSES = wordsOf({
  'both-cancelled': { en: 'Both cancelled', ru: 'Отменили обе системы' },
  'neither-cancelled': { en: 'Neither cancelled', ru: 'Не отменила ни одна' },
  'blocked-here': { en: 'Blocked here', ru: 'Здесь отмена невозможна' },
  'other-reason': { en: 'Other reason', ru: 'Другая причина' },
  'other-amount': { en: 'Other amount', ru: 'Другая сумма' },
  'other-status': { en: 'Other status', ru: 'Другой статус' },
  'other-version': { en: 'Other version', ru: 'Другая версия' },
  'unknown-here': { en: 'Unknown here', ru: 'Здесь начисление неизвестно' },
  'rejected-here': { en: 'Rejected here', ru: 'Здесь сообщение отклонено' },
  'waived-here': { en: 'Waived here', ru: 'Здесь отказ от взыскания' },
  'no-message': { en: 'No message', ru: 'Сообщения не было' },
  'old-silent': { en: 'Old silent', ru: 'Старая система не ответила' },
  'awaiting-old': { en: 'Awaiting old', ru: 'Ждём старую систему' },
  'awaiting-new': { en: 'Awaiting new', ru: 'Ждём этот сервис' },
  'unread-by-old': { en: 'Unread by old', ru: 'Старая система не прочитала' },
  'cancelled-before': { en: 'Cancelled before', ru: 'Отменено раньше' },
});

export const words = wordsOf({
  title: { en: 'Shadow run', ru: 'Теневой запуск' },
  subtitle: {
    en: 'What the old consumer and this service did with the same cancellations.',
    ru: 'Как одни и те же отмены обработали старая система и этот сервис.',
  },
  safe: {
    en: 'It is safe to cut over: stop the old consumer, and run <code>rewards shadow cut-over</code>.',
    ru: 'Можно переключаться: остановите старый обработчик и выполните <code>rewards shadow cut-over</code>.',
  },
  notSafe: { en: 'It is not safe to cut over.', ru: 'Переключаться пока нельзя.' },

  // Verdicts
  byVerdict: { en: 'Deals by verdict', ru: 'Сделки по итогам сравнения' },
  verdict: { en: 'Verdict', ru: 'Итог сравнения' },
  agreed: { en: 'Agreed', ru: 'Совпало' },
  differing: { en: 'Differing', ru: 'Различается' },
  onlyOld: { en: 'Only old', ru: 'Только в старой' },
  onlyNew: { en: 'Only new', ru: 'Только в новой' },
  awaited: { en: 'Still awaited', ru: 'Ещё ожидается' },
  notCompared: { en: 'Not compared', ru: 'Не сравнивалось' },
  causes: { en: 'Causes', ru: 'Причины' },
  noCauses: { en: 'No cancelled deal has had an accrual yet.', ru: 'Отменённых сделок с начислениями пока не было.' },
  unexplained: { en: 'Unexplained', ru: 'Без объяснения' },

  // Deal by deal
  dealByDeal: { en: 'Deal by deal', ru: 'По сделкам' },
  comparisons: { en: 'Comparisons', ru: 'Сравнения' },
  id: { en: 'Deal or accrual ID', ru: 'Идентификатор сделки или начисления' },
  everything: { en: 'Everything', ru: 'Все' },
  unexplainedOnly: { en: 'Unexplained differences', ru: 'Различия без объяснения' },
  explainedOnly: { en: 'Explained differences', ru: 'Объяснённые различия' },
  noMatch: { en: 'No accrual matches these filters.', ru: 'Под эти фильтры не подходит ни одно начисление.' },
  oldConsumer: { en: 'Old consumer', ru: 'Старая система' },
  noEvent: { en: 'No event', ru: 'События нет' },
  thisService: { en: 'This service', ru: 'Этот сервис' },
  noDecision: { en: 'No decision', ru: 'Решения нет' },
  explainedBy: { en: 'Explained by {name}: {note}', ru: 'Объяснение ({name}): {note}' },

  // Explaining
  explain: { en: 'Explain', ru: 'Объяснить' },
  explainAll: { en: 'Explain all', ru: 'Объяснить все' },
  unexplainedOf: { en: '{cause}: {count, number} unexplained', ru: '{cause}. Без объяснения: {count, number}' },
  explainHint: {
    en: 'An explained difference no longer stands against the cut-over. Neither system is changed.',
    ru: 'Объяснённое различие больше не мешает переключению. Данные обеих систем не меняются.',
  },
  explanation: { en: 'Explanation', ru: 'Объяснение' },
  explanationHint: {
    en: 'Why they differ, and what was done about it',
    ru: 'Почему системы разошлись и что с этим сделано',
  },
  explained: { en: 'The explanation is stored.', ru: 'Объяснение сохранено.' },
  withdrawHint: {
    en: 'The difference will stand against the cut-over again.',
    ru: 'Различие снова будет мешать переключению.',
  },
  withdrawn: { en: 'The explanation is withdrawn.', ru: 'Объяснение отозвано.' },
});
