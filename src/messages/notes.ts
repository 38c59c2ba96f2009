import { phrases } from '../language/phrase.js';

/** What the service writes where a person could have typed a reason, a note or a reference. */
export const noteText = phrases({
  // These four are only read back: their writers put a document's kind before its ID.
  correction: { en: 'correction {correction}', ru: 'корректировка {correction}' },
  writeOff: { en: 'write-off {writeOff}', ru: 'списание {writeOff}' },
  payment: { en: 'payment {payment}', ru: 'платёж {payment}' },
  refund: { en: 'refund {refund}', ru: 'возврат {refund}' },
  leftOrder: { en: 'The item has left its order', ru: 'Позиция исключена из поручения' },
  nothingToPay: { en: 'Corrections have left nothing to pay', ru: 'После корректировок нечего выплачивать' },
  itemCorrected: { en: 'The item has been corrected', ru: 'Позиция скорректирована' },
  paidOn: { en: 'Paid on {day}', ru: 'Оплачено {day}' },
  order: { en: 'payout order {order}', ru: 'поручение {order}' },
  allReturned: { en: 'The bank has returned every item', ru: 'Банк вернул все позиции' },
  receipt: { en: 'receipt {receipt}', ru: 'акт поступления {receipt}' },
  bankLine: { en: 'bank line {bankLine}', ru: 'строка выписки {bankLine}' },
  taskResolved: { en: 'The task has been resolved as {resolution}.', ru: 'Задача решена: {resolution}.' },
  taskSettled: { en: 'The task was settled', ru: 'Задача урегулирована' },
  plan: { en: 'plan {plan}', ru: 'рассрочка {plan}' },
  planAgreed: { en: 'Instalments have been agreed', ru: 'Установлена рассрочка' },
  instalment: { en: 'plan {plan}, due on {day}', ru: 'рассрочка {plan}, срок {day}' },
  reservation: { en: 'reservation {reservation}', ru: 'резерв {reservation}' },
  copyOf: { en: 'accrual {accrual} of deal {deal}', ru: 'начисление {accrual} по сделке {deal}' },
  amended: { en: 'The accrual was amended: {reason}', ru: 'Начисление исправлено: {reason}' },
  disputed: { en: 'The debt is disputed', ru: 'Долг оспорен' },
  letterClosed: { en: 'Dead letter {letter} is no longer open.', ru: 'Необработанное сообщение {letter} уже закрыто.' },
  backupBeforeCutOver: {
    en: 'The database is a backup from before the cut-over',
    ru: 'База данных восстановлена из копии, сделанной до переключения',
  },
  lostEvents: { en: 'Lost events: {count}', ru: 'Потеряно событий: {count}' },
  redrivenAs: {
    en: 'It was redriven as a record about deal {deal}',
    ru: 'Обработано повторно как запись о сделке {deal}',
  },
  superseded: { en: 'Version {version} came in {source}', ru: 'Пришла версия {version}: {source}' },
  changedSince: {
    en: 'Another record has changed the accrual since. Look at the conflict again.',
    ru: 'С тех пор начисление изменила другая запись. Посмотрите расхождение ещё раз.',
  },
  conflictClosed: {
    en: 'The conflict has been {outcome}.',
    ru: 'Расхождение закрыто: {outcome, select, kept {оставлены сохранённые данные} accepted {запись принята} other {пришла новая версия}}.',
  },
  debtorPaid: { en: 'The debtor has paid', ru: 'Должник заплатил' },
  inOrder: { en: '{cause}, payout order {order}', ru: '{cause}, поручение {order}' },
  byNumber: { en: 'By number', ru: 'По номеру' },
  byCode: { en: 'By code', ru: 'По коду долга' },
  mayBeRefund: { en: 'It may be a refund', ru: 'Возможно, это возврат' },
  cancelledByMessage: { en: 'Message {message} cancelled the deal', ru: 'Сделку отменило сообщение {message}' },
  approvalService: { en: 'the approval service', ru: 'сервис согласования' },
  userOfApprovalService: { en: '{user} in the approval service', ru: '{user} в сервисе согласования' },
  approvalUnmatched: {
    en: 'By {sender}, message {message}. No correction has the approval ID {document}',
    ru: 'Отправитель — {sender}, сообщение {message}. Корректировки с документом согласования {document} нет',
  },
  decidedInApprovalService: {
    en: 'By {user} in the approval service, message {message}',
    ru: '{user} в сервисе согласования, сообщение {message}',
  },
  changedInRedrive: {
    en: 'Message {message}, as changed by {user} in a redrive',
    ru: 'Сообщение {message}, исправленное при повторной обработке ({user})',
  },
  correctionStays: {
    en: '{reason}. The correction stays {status}',
    ru: '{reason}. Корректировка остаётся в статусе «{status}»',
  },
  withoutId: { en: 'without an ID', ru: 'без идентификатора' },
  eventSkipped: {
    en: 'Message {message}, at partition {partition}, offset {offset}, was skipped',
    ru: 'Сообщение {message} (партиция {partition}, смещение {offset}) пропущено',
  },
  laterStatement: { en: 'A later statement says more about it', ru: 'В более поздней выписке о ней сказано больше' },
  planMisfits: {
    en: 'Its instalments do not add up to what is outstanding any more.',
    ru: 'Сумма платежей по графику больше не равна остатку долга.',
  },
});
