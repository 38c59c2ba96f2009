import { phrases } from '../language/phrase.js';

/** Compensation tasks: their next steps, and what they refuse. */
export const taskText = phrases({
  // These two are only read back from `UNREAD_CAUSES`, which a workflow writes.
  signalTooLong: { en: 'it is longer than {max} characters', ru: 'он длиннее {max} символов' },
  signalUndecodable: { en: 'it cannot be decoded as JSON', ru: 'его не удаётся прочитать как JSON' },
  noOpenTask: { en: 'Deal {deal} has no open task.', ru: 'У сделки {deal} нет открытых задач.' },
  resolved: {
    en: 'The {branch} task of deal {deal} is already resolved.',
    ru: 'Задача по {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal} уже решена.',
  },
  correctOrWaive: {
    en: 'Propose a correction to take the money back, or a waiver to let it stand.',
    ru: 'Предложите корректировку, чтобы вернуть деньги, или отказ от взыскания, чтобы оставить начисление в силе.',
  },
  releaseLines: {
    en: 'Release the lines from their payout order, then retry.',
    ru: 'Исключите строки распределения из поручения и повторите отмену.',
  },
  releaseCommission: {
    en: 'Take the commission out of the draft receipt, then retry.',
    ru: 'Исключите начисление из черновика акта поступления и повторите отмену.',
  },
  releaseReferral: {
    en: 'Release the referral from its payout order, then retry.',
    ru: 'Исключите реферальное начисление из поручения и повторите отмену.',
  },
  askCrm: {
    en: "Ask the CRM team who owns the deal. Its developer's cancellation goes through; if the deal stands, propose a waiver.",
    ru: 'Узнайте у команды CRM, чья это сделка. Отмена от её застройщика пройдёт сама; если сделка в силе, предложите отказ от взыскания.',
  },
  decideConflict: {
    en: "The platform's record contradicts the accrual. Decide conflict {conflict} first.",
    ru: 'Запись платформы противоречит начислению. Сначала примите решение по расхождению {conflict}.',
  },
  waitForBank: {
    en: 'Payout order {order} is at the bank. Wait until it is paid, or the bank returns the item.',
    ru: 'Поручение {order} в банке. Дождитесь оплаты или возврата позиции.',
  },
  retry: { en: 'The accrual is free now. Retry to cancel it.', ru: 'Начисление освобождено. Повторите отмену.' },
  importAsReceived: {
    en: 'Its receipt is registered. Import the commission as MoneyReceived, then correct or waive it.',
    ru: 'Акт поступления зарегистрирован. Загрузите начисление в статусе «Деньги получены», затем скорректируйте его или откажитесь от взыскания.',
  },
  correctRest: {
    en: 'Correct the rest of the accrual, or propose a waiver for it.',
    ru: 'Скорректируйте остаток начисления или предложите по нему отказ от взыскания.',
  },
  confirmPayment: {
    en: 'A payment that was entered by hand has met its debt. Import the bank statement, or have an approver confirm it.',
    ru: 'Долг погашен платежом, внесённым вручную. Загрузите банковскую выписку или попросите согласующего подтвердить платёж.',
  },
  correctionUnconfirmed: {
    en: 'Its correction was not confirmed. Find out why, then reverse it or settle the task.',
    ru: 'Корректировка не подтверждена. Выясните причину, затем сторнируйте её или урегулируйте задачу.',
  },
  recordRepayments: {
    en: 'Record the repayments as they come, or propose a write-off.',
    ru: 'Вносите платежи по мере поступления или предложите списание.',
  },
  debtOutstanding: {
    en: 'The {branch} of deal {deal} has an outstanding debt. Record its repayment, or write it off.',
    ru: 'По {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal} есть непогашенный долг. Внесите платёж или спишите долг.',
  },
  paymentUnconfirmed: {
    en: 'Payment {payment} has met a debt of deal {deal}. Confirm or reverse it first.',
    ru: 'Платёж {payment} погасил долг по сделке {deal}. Сначала подтвердите или сторнируйте его.',
  },
  notCancelledByDeveloper: {
    en: 'The developer of accrual {accrual} has not cancelled the deal, so there is nothing to correct.',
    ru: 'Застройщик по начислению {accrual} не отменял сделку, поэтому корректировать нечего.',
  },
  releaseAndRetry: {
    en: ' Release it from its order or draft receipt, then retry.',
    ru: ' Исключите его из поручения или черновика акта и повторите отмену.',
  },
  amendOrVoid: { en: ' Amend or void it.', ru: ' Исправьте или аннулируйте его.' },
  noMoneyMoved: {
    api: 'Accrual {accrual} is {status}, and only one that is MoneyReceived or Paid can be corrected.',
    en: 'Accrual {accrual} is {status}, and only one whose money has been received or paid can be corrected.',
    ru: 'Начисление {accrual} в статусе «{status}», а корректировать можно только то, по которому деньги получены или выплачены.',
  },
  nothingToCorrect: {
    en: 'All of accrual {accrual} is corrected, waived or waiting for a decision.',
    ru: 'Начисление {accrual} целиком скорректировано, оставлено без взыскания или ждёт решения.',
  },
  exceedsCorrectable: {
    en: 'The amount must be above zero, and within what is left to correct of accrual {accrual}.',
    ru: 'Сумма должна быть больше нуля и не больше нескорректированной части начисления {accrual}.',
  },
  cancelledIsFinal: {
    en: 'Accrual {accrual} is Cancelled, which is final. If that was a mistake, propose a reissue.',
    ru: 'Начисление {accrual} отменено, и это окончательно. Если это ошибка, предложите перевыпуск.',
  },
  decideFirst: {
    api: 'Decide or withdraw {proposal} first.',
    en: 'Decide or withdraw the proposal that waits first.',
    ru: 'Сначала примите решение по ожидающему предложению или отзовите его.',
  },
  nothingToWaive: {
    en: 'All of accrual {accrual} is corrected or waived.',
    ru: 'Начисление {accrual} целиком скорректировано или оставлено без взыскания.',
  },
  malformedSignal: { en: 'The signal is malformed: {cause}.', ru: 'Сигнал составлен неверно: {cause}.' },
  settledNeedsReference: { en: 'settled needs a reference', ru: 'для урегулирования нужно основание' },
});
