import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // How it stands
  inDoubt: { en: 'In doubt', ru: 'Под сомнением' },
  notCancelled: { en: 'Not cancelled', ru: 'Не отменена' },
  cancelledOn: { en: 'Cancelled on {time}', ru: 'Отменена {time}' },
  stands: {
    en: 'Stands, by a waiver of the cancellation of {time}',
    ru: 'Начисления в силе: отказ от взыскания после отмены {time}',
  },
  branchStands: {
    en: 'Its {branch} stands, by a waiver of the cancellation of {time}',
    ru: '{branch, select, commission {Комиссия} other {Реферальное начисление}} в силе: отказ от взыскания после отмены {time}',
  },
  cancellationHistory: { en: 'Cancellation in Temporal', ru: 'Отмена в Temporal' },
  compensationHistory: { en: 'Compensation in Temporal', ru: 'Компенсация в Temporal' },
  unknown: { en: 'This service has never heard of this deal.', ru: 'Сервису эта сделка неизвестна.' },
  doubt: {
    en: '<strong>In doubt, and paid only by an override:</strong> {cause}.',
    ru: '<strong>Под сомнением, выплата только по особому разрешению:</strong> {cause}.',
  },
  conflict: {
    en: '<strong>Not paid until it is decided:</strong> a record contradicts the {branch}.',
    ru: '<strong>Не выплачивается до решения:</strong> новая запись противоречит {branch, select, commission {комиссии} other {реферальному начислению}}.',
  },
  theConflict: { en: 'Conflict {id}', ru: 'Расхождение {id}' },
  reissuedAway: {
    en: 'Its cancelled accruals were reissued under another deal.',
    ru: 'Отменённые начисления перевыпущены по другой сделке.',
  },
  reissuedHere: {
    en: 'It holds the reissued accruals of a deal that was cancelled by mistake.',
    ru: 'Здесь перевыпущены начисления сделки, отменённой по ошибке.',
  },

  // An accrual
  noAccrual: {
    en: 'This deal has no {branch}.',
    ru: 'По этой сделке нет {branch, select, commission {комиссии} other {реферального начисления}}.',
  },
  onHold: { en: 'On hold', ru: 'Заблокировано' },
  accrued: { en: 'Accrued', ru: 'Начислено' },
  undecided: { en: 'Awaiting approval', ru: 'На согласовании' },
  waived: { en: 'Waived', ru: 'Оставлено в силе' },
  accrualId: { en: 'Accrual ID', ru: 'Идентификатор' },
  receipt: { en: 'Receipt', ru: 'Акт поступления' },
  payout: { en: 'Payout', ru: 'Выплата' },
  lines: { en: 'Distribution lines', ru: 'Строки распределения' },
  line: { en: 'Line', ru: 'Строка распределения' },
  afterCorrections: { en: '{sum} after corrections', ru: 'после корректировок {sum}' },
  inNoOrder: { en: 'In no order', ru: 'Не в поручении' },
  inOrder: { en: 'In order {order}', ru: 'В поручении {order}' },
  atTheBank: { en: 'At the bank, in order {order}', ru: 'В банке, в поручении {order}' },
  repaid: { en: 'Repaid', ru: 'Погашено' },
  reserved: { en: 'On its way', ru: 'В пути' },

  // The timeline
  nothingHappened: { en: 'Nothing has happened yet.', ru: 'Событий пока не было.' },
  received: { en: 'Cancellation received from the CRM', ru: 'Из CRM получена отмена' },
  retried: { en: 'Retry handled', ru: 'Выполнен повтор отмены' },
  lateAccrual: { en: 'Late accrual handled', ru: 'Обработано начисление, поступившее после отмены' },
  rejected: { en: 'Cancellation rejected', ru: 'Отмена отклонена' },
  signalAccepted: { en: 'Signal accepted', ru: 'Сигнал принят' },
  signalRefused: { en: 'Signal refused', ru: 'Сигнал отклонён' },
  imported: {
    en: '{branch, select, commission {Commission} other {Referral}} imported',
    ru: '{branch, select, commission {Комиссия загружена} other {Реферальное начисление загружено}}',
  },
});

/** What an operator's signal asks for. */
export const SIGNALS = wordsOf({
  retry: { en: 'Retry', ru: 'Повтор отмены' },
  settled: { en: 'Settled', ru: 'Урегулирование' },
  correct: { en: 'Correct', ru: 'Корректировка' },
});
