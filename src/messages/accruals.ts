import { phrases } from '../language/phrase.js';

/** Accruals, receipts and reissues. */
export const accrualText = phrases({
  voided: { en: 'Accrual {accrual} was voided.', ru: 'Начисление {accrual} аннулировано.' },
  receiptNotDraft: { en: 'Receipt {receipt} is {status}.', ru: 'Акт поступления {receipt} в статусе «{status}».' },
  alreadyInReceipt: {
    en: 'Accrual {accrual} is already in a receipt.',
    ru: 'Начисление {accrual} уже включено в акт поступления.',
  },
  inNoDraft: {
    en: 'Accrual {accrual} is in no draft receipt.',
    ru: 'Начисление {accrual} не входит в черновик акта поступления.',
  },
  receiptEmpty: { en: 'Receipt {receipt} is empty.', ru: 'Акт поступления {receipt} пуст.' },
  anotherDeal: {
    en: 'must be another deal, because a cancellation is final',
    ru: 'нужна другая сделка: отмена окончательна',
  },
  accrualIs: { en: 'Accrual {accrual} {state}.', ru: 'Начисление {accrual} {state}.' },
  finallyCancelled: { en: 'is Cancelled, which is final', ru: 'отменено, и это окончательно' },
  pastMoneyGate: {
    api: 'is past the money gate. Propose a CalculationError correction',
    en: 'is past the money gate. Propose a correction for a calculation error',
    ru: 'уже прошло гейт денег: они получены или выплачены. Предложите корректировку с причиной «Ошибка расчёта»',
  },
  inOrder: { en: 'is in a payout order. Release it first', ru: 'включено в поручение. Сначала исключите его оттуда' },
  inReceipt: {
    en: 'is in a receipt. Release it first',
    ru: 'включено в акт поступления. Сначала исключите его оттуда',
  },
  linesExceed: {
    en: 'The lines add up to more than accrual {accrual}.',
    ru: 'Сумма строк распределения больше начисления {accrual}.',
  },
  referralHasNoLines: {
    en: 'Accrual {accrual} is a referral, which has no lines.',
    ru: 'Начисление {accrual} реферальное, у него нет строк распределения.',
  },
  linesComeLater: {
    en: 'Accrual {accrual} gets its lines when it is confirmed.',
    ru: 'Строки распределения появятся у начисления {accrual} при подтверждении.',
  },
  onHold: {
    en: 'Deal {deal} was cancelled, so its accruals are on hold.',
    ru: 'Сделка {deal} отменена, поэтому её начисления заблокированы.',
  },
  wrongStatus: {
    en: 'Accrual {accrual} is {status}, and must be {allowed}.',
    ru: 'Начисление {accrual} в статусе «{status}», а нужен статус «{allowed}».',
  },
  correctionWaits: {
    en: 'The {branch} of deal {deal} has correction {correction} waiting for a decision.',
    ru: 'По {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal} ждёт решения корректировка {correction}.',
  },
  inConflict: {
    en: 'A record contradicts the {branch} of deal {deal}. Decide conflict {conflict} first.',
    ru: 'Запись платформы противоречит {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal}. Сначала примите решение по расхождению {conflict}.',
  },
  atTheBank: {
    en: 'The {branch} of deal {deal} is in payout order {order}, which is at the bank. Wait until it is paid or returned.',
    ru: '{branch, select, commission {Комиссионное} other {Реферальное}} начисление по сделке {deal} включено в поручение {order}, которое уже в банке. Дождитесь оплаты или возврата.',
  },
  twoDevelopers: {
    en: "A receipt is one developer's payment, and {receipt} cannot have commissions of both {first} and {second}.",
    ru: 'Акт поступления — это платёж одного застройщика, поэтому в акте {receipt} не может быть комиссий сразу от двух: {first} и {second}.',
  },
  full: {
    en: '{what} is full: it takes {max} items. Start another.',
    ru: '{what}: больше {max, plural, one {# позиции} other {# позиций}} добавить нельзя. Создайте новый документ.',
  },
  reissueTooEarly: {
    en: 'Deal {deal} is reissued only once, and its {branch} may yet be cancelled. Retry or waive that task first.',
    ru: 'Начисления сделки {deal} перевыпускаются только один раз, а её {branch, select, commission {комиссионное} other {реферальное}} начисление ещё может быть отменено. Сначала повторите отмену или оформите отказ от взыскания.',
  },
  nothingToReissue: {
    en: 'Deal {deal} has no accrual that was cancelled and never paid. One that is on hold takes a waiver.',
    ru: 'У сделки {deal} нет отменённых и невыплаченных начислений. По заблокированному начислению оформите отказ от взыскания.',
  },
  wasReissued: { en: 'was reissued as {newDeal}', ru: 'начисления уже перевыпущены по сделке {newDeal}' },
  reissueWaits: { en: 'has reissue {proposal} waiting for a decision', ru: 'ждёт решения перевыпуск {proposal}' },
  dealReissued: { en: 'Deal {deal} {state}.', ru: 'По сделке {deal} {state}.' },
  newDealCancelled: {
    en: 'Deal {deal} was cancelled too, so it cannot take the copies.',
    ru: 'Сделка {deal} тоже отменена, поэтому перенести в неё начисления нельзя.',
  },
  alreadyHas: {
    en: 'Deal {deal} already has a {branch}.',
    ru: 'У сделки {deal} уже есть {branch, select, commission {комиссионное} other {реферальное}} начисление.',
  },
  idTaken: {
    en: '{id} is already the ID of a {owner}.',
    ru: 'Идентификатор {id} уже принадлежит {owner, select, commission {комиссионному начислению} referral {реферальному начислению} line {строке распределения} other {другому документу}}.',
  },
  nothingToAmend: {
    en: 'Give a new amount, new lines or both.',
    ru: 'Укажите новую сумму, новые строки распределения или и то и другое.',
  },
  cannotVoid: {
    en: 'Deal {deal} has been cancelled, so accrual {accrual} cannot be voided. Only the cancellation ends it.',
    ru: 'Сделка {deal} отменена, поэтому аннулировать начисление {accrual} нельзя: его может отменить только отмена сделки.',
  },
});
