import { phrases } from '../language/phrase.js';

/** What a proposal does, why it waits, and what it refuses. */
export const proposalText = phrases({
  none: { en: 'none', ru: 'пусто' },
  kindCorrection: { en: 'correction', ru: 'корректировка' },
  kindWaiver: { en: 'waiver', ru: 'отказ от взыскания' },
  kindWriteOff: { en: 'write-off', ru: 'списание' },
  kindReissue: { en: 'reissue', ru: 'перевыпуск' },
  kindReversal: { en: 'reversal', ru: 'сторно' },
  kindSettlement: { en: 'settlement', ru: 'урегулирование' },
  kindDismissal: { en: 'dismissal', ru: 'исключение сообщения' },
  kindPlan: { en: 'plan', ru: 'рассрочка' },
  kindConfirmation: { en: 'confirmation', ru: 'подтверждение' },
  kindAcceptance: { en: 'acceptance', ru: 'принятие записи' },
  kindDenial: { en: 'denial', ru: 'непризнание выплаты' },
  kindBankDetails: { api: 'bank-change', en: 'change of bank details', ru: 'смена банковских реквизитов' },
  kindOpening: { api: 'opening', en: 'proposal of opening balances', ru: 'начальные остатки' },
  conflictDecided: {
    en: 'Conflict {conflict} is already {status}.',
    ru: 'Расхождение {conflict} уже в статусе «{status}».',
  },
  keeps: {
    en: 'Keeps the {branch} of deal {deal} as it is stored, although the record of conflict {conflict} reports another payment of {money}.',
    ru: 'Оставляет {branch, select, commission {комиссионное} other {реферальное}} начисление по сделке {deal} как есть, хотя запись в расхождении {conflict} сообщает о другой выплате на {money}.',
  },
  notAcceptable: {
    en: 'Conflict {conflict} cannot be accepted: {causes}.',
    ru: 'Запись из расхождения {conflict} принять нельзя: {causes}.',
  },
  reverseDebtFirst: {
    en: 'Conflict {conflict} gives another amount or payee for a second payment, which is owed already as {money}. Reverse the opening balance {balance} first.',
    ru: 'В расхождении {conflict} указана другая сумма или другой получатель повторной выплаты, по которой уже числится долг {money}. Сначала сторнируйте начальный остаток {balance}.',
  },
  ofLine: { en: "a line's ", ru: 'в строке распределения ' },
  change: { en: '{ofLine}{field} from {before} to {after}', ru: '{ofLine}{field} с «{before}» на «{after}»' },
  withChanges: { en: '{money}. That changes {changes}', ru: '{money}. Изменения: {changes}' },
  replaces: {
    en: 'Replaces the {branch} of deal {deal} with the record of conflict {conflict}, for {money}.',
    ru: 'Заменяет {branch, select, commission {комиссионное} other {реферальное}} начисление по сделке {deal} записью из расхождения {conflict} на {money}.',
  },
  waives: {
    en: 'Lets {money} of the {branch} of deal {deal} stand, and lifts its hold.',
    ru: 'Оставляет без взыскания {money} по {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal} и снимает с него блокировку.',
  },
  approvalUsed: {
    api: 'This approvalId has served correction {correction}.',
    en: 'This approval document has served correction {correction}.',
    ru: 'Этот документ согласования уже использован для корректировки {correction}.',
  },
  dealIsLive: {
    api: 'Deal {deal} is not cancelled, so it takes only a correction whose reason is CalculationError.',
    en: 'Deal {deal} is not cancelled, so it takes only a correction for a calculation error.',
    ru: 'Сделка {deal} не отменена, поэтому возможна только корректировка с причиной «Ошибка расчёта».',
  },
  corrects: {
    en: 'Takes back {money} of the {branch} of deal {deal}.',
    ru: 'Уменьшает на {money} {branch, select, commission {комиссионное} other {реферальное}} начисление по сделке {deal}.',
  },
  settles: {
    en: 'Closes the {branch} task of deal {deal} as compensated elsewhere, and gives up {money}.',
    ru: 'Закрывает задачу по {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal} как урегулированную вне сервиса, с отказом от {money}.',
  },
  reverseEachOpening: {
    api: 'Opening balances are reversed by their own IDs, which `rewards opening list` gives.',
    en: 'Opening balances are reversed one by one, in their list.',
    ru: 'Начальные остатки сторнируются по одному, в их списке.',
  },
  notReversible: {
    en: 'A {kind} cannot be reversed, as a correction, a waiver or a write-off can.',
    ru: 'Такое предложение ({kind}) сторнировать нельзя, в отличие от корректировки, отказа от взыскания или списания.',
  },
  withdrawInstead: {
    en: ' Withdraw proposal {proposal} instead.',
    ru: ' Вместо этого отзовите предложение {proposal}.',
  },
  openingNotPosted: {
    en: 'Opening balance {opening} is not posted, so there is nothing to reverse.{advice}',
    ru: 'Начальный остаток {opening} не проведён, поэтому сторнировать нечего.{advice}',
  },
  wasReversed: { en: 'has been reversed by', ru: 'уже есть согласованное сторно' },
  reversalWaits: { en: 'waits for the decision of reversal', ru: 'ждёт решения сторно' },
  hasReversal: {
    en: 'The {thing} {id} {state} {proposal}.',
    ru: 'По {thing, select, payment {платежу} refund {возврату} adjustment {предложению} other {начальному остатку}} {id} {state} {proposal}.',
  },
  onDeal: { en: ' on deal {deal}', ru: ' по сделке {deal}' },
  reverses: {
    en: 'Undoes {type, select, Payment {payment} Refund {refund} Correction {correction} Waiver {waiver} WriteOff {write-off} other {opening balance}} {id} of {money}{onDeal}.',
    ru: 'Сторнирует {type, select, Payment {платёж} Refund {возврат} Correction {корректировку} Waiver {отказ от взыскания} WriteOff {списание} other {начальный остаток}} {id} на {money}{onDeal}.',
  },
  accrualOf: {
    en: 'a {branch} of {money}',
    ru: '{branch, select, commission {комиссионное} other {реферальное}} начисление на {money}',
  },
  dated: { en: ' It is dated {day}.', ru: ' Дата документа — {day}.' },
  reissues: {
    en: 'Copies {money} from the cancelled deal {deal} to deal {newDeal}.',
    ru: 'Перевыпускает {money} из отменённой сделки {deal} по сделке {newDeal}.',
  },
  erasedParty: { en: 'party {party}, who has been erased', ru: 'контрагента {party}, чьи данные удалены' },
  ourselves: { en: 'our own organisation', ru: 'нашей организации' },
  inn: { en: 'INN {inn}', ru: 'ИНН {inn}' },
  account: {
    en: 'account {account}, at {bank}, BIK {bik}, correspondent account {correspondentAccount}',
    ru: 'счёт {account}, {bank}, БИК {bik}, корр. счёт {correspondentAccount}',
  },
  insteadOf: { en: ', in place of account {account}', ru: ', вместо счёта {account}' },
  details: { en: '{whose}: {where}{instead}', ru: '{whose}: {where}{instead}' },
  setsDetails: { en: 'Sets the bank details of {terms}.', ru: 'Устанавливает банковские реквизиты {terms}.' },
  changedInRedrive: { en: 'was changed in a redrive', ru: 'было изменено при повторной обработке' },
  otherDeal: { en: 'names another deal', ru: 'относится к другой сделке' },
  otherAmount: { en: 'names another amount', ru: 'содержит другую сумму' },
  noApprover: { en: 'names no approver', ru: 'не называет согласующего' },
  proposerApproved: {
    en: "names the correction's proposer as its approver",
    ru: 'называет согласующим автора корректировки',
  },
  eventRefused: {
    en: "The approval service's last event {fault}, so it does not count. Have it send another, or withdraw the {kind} and propose it anew.",
    ru: 'Последнее событие сервиса согласования {fault} и поэтому не учитывается. Попросите отправить другое или отзовите предложение ({kind}) и внесите его заново.',
  },
  approvalWaits: {
    en: 'Its approval has come, and waits for a proposer. ',
    ru: 'Согласование уже пришло и ждёт автора предложения. ',
  },
  adopt: {
    en: '{waits}Sign in and adopt the {kind} that came by signal, or {verb} it.',
    ru: '{waits}Примите на себя предложение ({kind}), пришедшее сигналом, или {verb, select, reject {отклоните} other {отзовите}} его.',
  },
  waitForApproval: {
    en: 'Wait for the approval service to decide the correction.',
    ru: 'Дождитесь решения сервиса согласования по корректировке.',
  },
  needsApprover: {
    en: 'Have someone other than its proposer approve or reject the {kind}.',
    ru: 'Предложение ({kind}) должен согласовать или отклонить другой сотрудник, а не его автор.',
  },
  settlementGrew: {
    en: 'The settlement would give up more than when it was proposed. Withdraw it, and propose it anew.',
    ru: 'При урегулировании пришлось бы отказаться от большей суммы, чем в предложении. Отзовите его и внесите заново.',
  },
  proposalIs: { en: 'The {kind} {proposal} {state}.', ru: 'Предложение {proposal} ({kind}) {state}.' },
  already: { en: 'is already {status}', ru: 'уже в статусе «{status}»' },
  hasProposer: { en: 'already has a proposer', ru: 'уже имеет автора' },
  inApproval: { en: 'is for the approval service to decide', ru: 'ждёт решения сервиса согласования' },
  notAdopted: {
    en: 'came by signal, so a signed-in person must adopt it first',
    ru: 'пришло сигналом, поэтому сначала его должен принять на себя сотрудник',
  },
  ownApproval: {
    en: 'Someone other than its proposer must approve it.',
    ru: 'Согласовать предложение должен другой сотрудник, а не его автор.',
  },
  cancelledAgain: {
    en: 'The deal has been cancelled again since the waiver was proposed.',
    ru: 'После того как предложили отказ от взыскания, сделка была отменена ещё раз.',
  },
  cancelledSince: {
    en: 'The accrual has been cancelled since, which is final.',
    ru: 'Начисление с тех пор отменено, и это окончательно.',
  },
  correctionReversed: {
    en: 'A correction has been reversed since, so the waiver would cover more than it says.',
    ru: 'С тех пор корректировка сторнирована, и отказ от взыскания покрыл бы больше, чем в нём указано.',
  },
  notCancelledByDeveloper: {
    en: "The deal's developer has not cancelled it, so there is nothing to correct.",
    ru: 'Застройщик не отменял сделку, поэтому корректировать нечего.',
  },
  sharesChanged: {
    en: 'The correction does not count what has been paid out. Propose it anew.',
    ru: 'Корректировка не учитывает то, что уже выплачено. Предложите её заново.',
  },
  writeOffExceeds: {
    en: 'Less is outstanding of debt {debt} than the write-off would take.',
    ru: 'Остаток долга {debt} меньше суммы списания.',
  },
  notApproved: {
    api: '{proposal} is {status}, so there is nothing to reverse.',
    en: 'The proposal is {status}, so there is nothing to reverse.',
    ru: 'Предложение в статусе «{status}», поэтому сторнировать нечего.',
  },
  paidOutSince: {
    en: 'The commission has since been paid out less correction {correction}, so reversing that could pay nobody the difference.',
    ru: 'Начисление уже выплачено за вычетом корректировки {correction}, и после её сторно разницу было бы некому выплатить.',
  },
  notWithdrawable: {
    en: 'Confirmation {proposal} is of an act that has taken effect, so it must be approved or rejected.',
    ru: 'Подтверждение {proposal} относится к уже совершённому действию, поэтому его можно только согласовать или отклонить.',
  },
  ownAct: { en: 'Someone other than who did it must decide it.', ru: 'Решение должен принять не тот, кто это сделал.' },
  confirms: {
    en: 'Confirms that {money} of the {branch} of deal {deal} was rightly {act}. Rejecting it opens the task again.',
    ru: 'Подтверждает, что по {branch, select, commission {комиссионному} other {реферальному}} начислению сделки {deal} правомерно {act, select, settled {урегулировано} other {скорректировано}} {money}. При отклонении задача откроется снова.',
  },
  whateverAccrues: { en: 'whatever the deal accrues', ru: 'всё, что будет начислено по сделке' },
  dismisses: {
    en: 'Dismisses dead letter {letter}, which may be a cancellation or another change of deal {deals}, and so frees {money}.',
    ru: 'Исключает необработанное сообщение {letter}, которое может быть отменой или другим изменением сделки {deals}, и освобождает {money}.',
  },
  openings: {
    en: '{count} {type, select, Debt {{count, plural, one {debt} other {debts}}} Credit {{count, plural, one {credit} other {credits}}} other {{count, plural, one {amount} other {amounts}} due back}} of {money}',
    ru: '{count} {type, select, Debt {{count, plural, one {долг} few {долга} other {долгов}}} Credit {{count, plural, one {переплата} few {переплаты} other {переплат}}} other {{count, plural, one {сумма} few {суммы} other {сумм}} к возврату}} на {money}',
  },
  postsOpenings: { en: 'Posts opening balances: {money}.', ru: 'Проводит начальные остатки: {money}.' },
  openingDebtOf: { en: 'an opening debt of {money}', ru: 'начальный долг на {money}' },
  debtOnDealOf: { en: 'a debt of {money} on deal {deal}', ru: 'долг на {money} по сделке {deal}' },
  plans: {
    en: 'Lets {debt} be repaid in instalments until {day}.',
    ru: 'Разрешает погасить {debt} в рассрочку до {day}.',
  },
  ofOpeningDebt: { en: 'an opening debt', ru: 'начального долга' },
  ofDebtOnDeal: { en: 'a debt on deal {deal}', ru: 'долга по сделке {deal}' },
  writesOff: { en: 'Writes off {money} of {debt}.', ru: 'Списывает {money} из {debt}.' },
  anotherWaits: {
    en: 'The {kind} {proposal} waits already. Decide or withdraw it first.',
    ru: 'Предложение {proposal} ({kind}) уже ждёт решения. Сначала примите по нему решение или отзовите его.',
  },
  moneyOf: { en: '{money} ({party})', ru: '{money} ({party})' },
  thenOwes: { en: '{party} then owes {money}', ru: 'за {party} возникнет долг {money}' },
  paidTwice: {
    en: '{money}. This service has paid it too, so {debts}',
    ru: '{money}. Этот сервис тоже это выплатил, поэтому {debts}',
  },
  andAlso: { en: ', and ', ru: ', а ' },
  dismissesAny: {
    en: 'Dismisses dead letter {letter}, which may be a cancellation or a suspension, and so frees every payout that it holds.',
    ru: 'Исключает необработанное сообщение {letter}, которое может быть отменой сделки или приостановкой компании, и освобождает все выплаты, которые оно задерживает.',
  },
});
