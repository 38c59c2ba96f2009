import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // The task
  resolved: { en: 'Task resolved', ru: 'Задача решена' },
  wasCancelled: { en: 'The accrual was freed, and then cancelled.', ru: 'Начисление освобождено и затем отменено.' },
  wasCorrected: { en: 'The accrual is corrected, and nothing is owed.', ru: 'Начисление скорректировано, долгов нет.' },
  wasSettled: { en: 'It was compensated elsewhere.', ru: 'Сумма компенсирована вне сервиса.' },
  wasWaived: { en: 'What was not corrected stands.', ru: 'Нескорректированная часть осталась в силе.' },
  freeToCancel: { en: 'Free to cancel', ru: 'Можно отменить' },
  owner: { en: 'Owner: {name}', ru: 'Ответственный: {name}' },
  noOwner: { en: 'No owner', ru: 'Без ответственного' },

  // Correcting
  correct: { en: 'Propose a correction', ru: 'Предложить корректировку' },
  correctHint: {
    en: 'Takes back all or a part of the {branch}, once someone else has approved it.',
    ru: 'После согласования другим сотрудником {branch, select, commission {комиссия} other {реферальное начисление}} уменьшится на всю сумму или её часть.',
  },
  allThatRemains: {
    en: 'Leave it empty for all that remains: {sum}',
    ru: 'Оставьте пустым, чтобы скорректировать весь остаток: {sum}',
  },
  approvalId: { en: 'Approval document', ru: 'Документ согласования' },
  approvalIdHint: {
    en: 'Only if the approval service is to decide it',
    ru: 'Только если решение примет сервис согласования',
  },
  correctionProposed: { en: 'The correction is proposed.', ru: 'Корректировка отправлена на согласование.' },

  // Waiving and settling
  waive: { en: 'Propose a waiver', ru: 'Предложить отказ от взыскания' },
  waiveHint: {
    en: 'Lets the rest of the {branch} stand and lifts its hold, once someone else has approved it.',
    ru: 'После согласования другим сотрудником остаток {branch, select, commission {комиссии} other {реферального начисления}} останется в силе, а блокировка будет снята.',
  },
  whyItStands: { en: 'Why it may stand', ru: 'Почему его можно оставить в силе' },
  waiverProposed: { en: 'The waiver is proposed.', ru: 'Отказ от взыскания отправлен на согласование.' },
  settle: { en: 'Propose a settlement', ru: 'Предложить урегулирование' },
  settleHint: {
    en: 'For money that was compensated outside this service. The accrual stays on hold.',
    ru: 'Для сумм, компенсированных вне сервиса. Начисление останется заблокированным.',
  },
  referenceHint: { en: 'Where the money was compensated', ru: 'По какому документу компенсирована сумма' },
  settlementProposed: { en: 'The settlement is proposed.', ru: 'Урегулирование отправлено на согласование.' },

  // The rest
  retryHint: {
    en: 'Checks the accrual again, and cancels it if nothing holds it any more.',
    ru: 'Начисление будет проверено заново и отменено, если этому больше ничто не мешает.',
  },
  staysBlocked: {
    en: 'It would stay blocked: <strong>{outcome}</strong>',
    ru: 'Отменить по-прежнему нельзя: <strong>{outcome}</strong>',
  },
  expected: { en: 'Expected outcome: <strong>{outcome}</strong>', ru: 'Ожидаемый итог: <strong>{outcome}</strong>' },
  retrying: { en: 'The retry is under way.', ru: 'Повтор отмены запущен.' },
  assignHint: { en: 'Says who is working on the task.', ru: 'Укажите, кто работает над задачей.' },
  assigned: { en: 'The owner is set.', ru: 'Ответственный назначен.' },
  release: { en: 'Take out of receipt', ru: 'Исключить из акта' },
  releaseHint: {
    en: 'Takes the commission out of its draft receipt.',
    ru: 'Комиссия будет исключена из черновика акта поступления.',
  },
  released: { en: 'The commission is out of the receipt.', ru: 'Комиссия исключена из акта поступления.' },
});
