import { phrases } from '../language/phrase.js';

/** Why a record of an accrual is not loaded. Most follow the name of a field or a column. */
export const importText = phrases({
  empty: { en: 'empty', ru: 'пусто' },
  nothing: { en: 'nothing', ru: 'пусто' },
  cancelledButTaken: {
    en: 'is Cancelled, but the accrual is in a payout order or receipt',
    ru: 'указано «Отменено», но начисление включено в поручение или акт поступления',
  },
  mustBeCancelled: {
    api: 'must be Cancelled when cancelReason or cancelledAt is given',
    en: 'must be Cancelled when a reason or a time of cancelling is given',
    ru: 'должно быть «Отменено», если указана причина или дата отмены',
  },
  contradictsStatusOf: { en: 'contradicts the status {status}', ru: 'противоречит статусу «{status}»' },
  linesExceed: { en: 'add up to more than the amount', ru: 'в сумме больше начисления' },
  notJson: { en: 'is not valid JSON, or has a field twice', ru: 'это не JSON, или одно из полей указано дважды' },
  refusedByDatabase: {
    en: 'the database refuses it, because it contradicts what is stored',
    ru: 'база данных отклонила запись, потому что она противоречит сохранённым данным',
  },
  cannotChangeBecause: { en: 'cannot change, because {cause}', ru: 'нельзя изменить, потому что {cause}' },
  replaced: {
    en: 'the deal has another accrual in its place; void that first',
    ru: 'у сделки уже есть другое начисление; сначала аннулируйте его',
  },
  cancelledIsFinal: { en: 'Cancelled is final', ru: 'отмена окончательна' },
  neverCancelled: {
    en: 'an accrual past the money gate is never cancelled; propose a correction',
    ru: 'начисление после гейта денег не отменяется; предложите корректировку',
  },
  correctionRestsOnIt: {
    en: 'because correction {correction} rests on it; undo that first',
    ru: 'потому что на этом основана корректировка {correction}; сначала отзовите или сторнируйте её',
  },
  cannotLoseLine: { en: 'cannot lose line {line}, {cause}', ru: 'нельзя убрать строку распределения {line}, {cause}' },
  cannotGainLine: {
    en: 'cannot gain line {line}, {cause}',
    ru: 'нельзя добавить строку распределения {line}, {cause}',
  },
  cannotChange: { en: 'cannot change, {cause}', ru: 'нельзя изменить, {cause}' },
  ownOrder: {
    en: 'names a payout order that this service keeps, so an import cannot add to it',
    ru: 'это поручение ведёт сам сервис, поэтому дополнить его загрузкой нельзя',
  },
  otherDevelopersReceipt: { en: "names another developer's receipt", ru: 'это акт поступления другого застройщика' },
  ownReceipt: {
    en: 'names a receipt that this service keeps, so an import cannot add to it',
    ru: 'этот акт поступления ведёт сам сервис, поэтому дополнить его загрузкой нельзя',
  },
  receiptKept: { en: 'this service keeps the receipt', ru: 'этот акт поступления ведёт сам сервис' },
  receiptAlready: { en: 'the receipt is already {status}', ru: 'акт поступления уже в статусе «{status}»' },
  orderKept: {
    en: 'because this service keeps its payout order; release it first, or record a sent order as paid',
    ru: 'потому что поручение ведёт сам сервис; сначала исключите из него позицию или отметьте отправленное поручение как оплаченное',
  },
  paidHere: {
    en: 'because it was paid in an order that this service keeps',
    ru: 'потому что выплата прошла по поручению, которое ведёт сам сервис',
  },
  receiptRegistered: {
    en: 'because this service has registered its receipt',
    ru: 'потому что сервис уже зарегистрировал акт поступления',
  },
  releaseFromReceipt: {
    en: 'because this service keeps its receipt; release it first',
    ru: 'потому что акт поступления ведёт сам сервис; сначала исключите из него начисление',
  },
  otherId: {
    en: 'differs from that of an earlier line for this deal',
    ru: 'отличается от указанного выше для этой же сделки',
  },
  sameVersion: {
    en: 'is that of an earlier line for this deal, which says something else',
    ru: 'та же версия указана выше для этой же сделки, но с другими данными',
  },
  statusGoesBack: {
    en: 'cannot go from {fromStatus} to {toStatus}, because the money has moved',
    ru: 'не может измениться с «{fromStatus}» на «{toStatus}», потому что деньги уже прошли',
  },
  otherReceiptStatus: {
    en: 'differs from that of an earlier line with this receipt',
    ru: 'отличается от указанного выше для этого же акта',
  },
  idUsedInFile: {
    en: 'is also the ID of something else in the file',
    ru: 'этот идентификатор в файле принадлежит ещё чему-то',
  },
  listMissing: {
    api: 'because the list is missing; give all of the lines, or [] for none',
    en: 'because the list is missing; give all of the lines, or an empty list',
    ru: 'потому что список строк не передан; укажите все строки или пустой список',
  },
  leftOut: {
    api: 'because it is left out; give the stored value, or null to clear it',
    en: 'because it is left out; give the stored value, or an empty one to clear it',
    ru: 'потому что значение не передано; укажите сохранённое или явно пустое',
  },
  moneyMoved: { en: 'because the money has moved', ru: 'потому что деньги уже прошли' },
  keptBackWasPaid: {
    en: 'says that what correction {correction} kept back was paid',
    ru: 'означает, что выплачено то, что удержала корректировка {correction}',
  },
  referredTo: {
    en: 'because an earlier correction refers to it',
    ru: 'потому что на это ссылается прежняя корректировка',
  },
  statusBut: { en: 'is {status}, but {cause}', ru: 'указано «{status}», но {cause}' },
  voidedHere: {
    en: 'it was voided or reissued here, so it could be paid twice',
    ru: 'начисление здесь аннулировано или перевыпущено, и его могли бы выплатить дважды',
  },
  storedAsCancelled: {
    en: 'it is stored as Cancelled, and its deal is not cancelled',
    ru: 'начисление сохранено как отменённое, а сделка не отменена',
  },
  because: { en: 'because {cause}', ru: 'потому что {cause}' },
  dealCancelled: { en: 'the deal is cancelled', ru: 'сделка отменена' },
  hasCorrection: { en: 'it has a correction', ru: 'по начислению есть корректировка' },
  changedHere: { en: 'this service has changed the accrual', ru: 'начисление уже изменено в этом сервисе' },
  lineInOrder: {
    api: 'because it is in a payout order; first import it with a null payoutOrderItemId',
    en: 'because it is in a payout order; first import it without its order’s item',
    ru: 'потому что она включена в поручение; сначала загрузите её без позиции поручения',
  },
  staysInOrder: {
    api: 'because it is in a payout order; import it with a null payoutOrderItemId to take it out',
    en: 'because it is in a payout order; import it without its order’s item to take it out',
    ru: 'потому что начисление включено в поручение; чтобы исключить его, загрузите его без позиции поручения',
  },
  staysInReceipt: {
    api: 'because it is in a receipt; import it with a null receipt to take it out',
    en: 'because it is in a receipt; import it without the receipt to take it out',
    ru: 'потому что начисление включено в акт поступления; чтобы исключить его, загрузите его без акта',
  },
  raiseVersion: {
    en: 'to change it, give a version above {version}',
    ru: 'чтобы изменить, укажите версию больше {version}',
  },
  differs: {
    en: 'is {given}, and {stored} is stored; {advice}',
    ru: 'указано «{given}», а сохранено «{stored}»; {advice}',
  },
  lacksLine: {
    en: 'lacks the stored line {line}; {advice}',
    ru: 'нет сохранённой строки распределения {line}; {advice}',
  },
  changedSincePreview: { en: 'has changed since the preview', ru: 'данные изменились после проверки' },
  stopped: {
    en: 'Stopped after loading a part: the rest contradicts it, or what is stored has changed since the check.',
    ru: 'Загружена только часть файла: остальное ей противоречит, или данные изменились после проверки.',
  },
  format: {
    en: 'the file must have one JSON object a line, unless its name ends in .csv or .xlsx',
    ru: 'в каждой строке файла должен быть один объект JSON, если это не файл .csv или .xlsx',
  },
  jsonArray: {
    api: "{file} is a JSON array. Put each deal on a line of its own, as jq -c '.[]' does.",
    en: '{file} is a JSON array. Put each deal on a line of its own.',
    ru: '{file}: это массив JSON. Поместите каждую сделку на отдельную строку.',
  },
  multiline: {
    en: '{file} has an object over several lines, but {format}.',
    ru: '{file}: объект занимает несколько строк, а {format}.',
  },
  lineTooLong: {
    en: 'is over 256 KiB; put each deal on a line of its own',
    ru: 'длиннее 256 КиБ; поместите каждую сделку на отдельную строку',
  },
  notStoredId: {
    en: "is not that of the deal's stored {branch}, {accrual}",
    ru: 'не совпадает с сохранённым: {branch, select, commission {комиссионное} other {реферальное}} начисление этой сделки — {accrual}',
  },
  idUsedInDeal: {
    en: 'is also another ID of this deal',
    ru: 'этот идентификатор в этой сделке принадлежит ещё чему-то',
  },
  idTaken: {
    en: 'is already the ID of a {owner} of deal {deal}',
    ru: 'этот идентификатор уже принадлежит {owner, select, commission {комиссионному начислению} referral {реферальному начислению} line {строке распределения} other {другому документу}} сделки {deal}',
  },
  sameCommission: {
    en: 'row {row}, which is of the same commission',
    ru: 'строки {row} того же комиссионного начисления',
  },
  differsFrom: { en: 'differs from {other}', ru: 'отличается от {other}' },
  givenInBoth: { en: 'must be given here and in {other}', ru: 'должно быть заполнено и здесь, и у {other}' },
  repeatsRow: {
    en: 'repeats row {row}; delete one of them, or give each a line_id',
    ru: 'повторяет строку {row}; удалите одну из них или заполните у каждой столбец «ID строки»',
  },
  emptyForReferral: { en: 'must be empty for a referral', ru: 'у реферального начисления должно быть пусто' },
  contradictsStatus: { en: 'contradicts the status', ru: 'противоречит статусу' },
  secondReferral: {
    en: "is the deal's second referral, after row {row}",
    ru: 'второе реферальное начисление по сделке, первое — в строке {row}',
  },
  type: { en: 'must be Commission or Referral, or Комиссия or Реферал', ru: 'должно быть «Комиссия» или «Реферал»' },
  dealMissing: {
    en: "is missing; each row repeats its deal's",
    ru: 'не заполнено; сделка указывается в каждой строке',
  },
  range: { en: '{first} to {last}', ru: 'с {first} по {last}' },
  also: {
    en: 'Also {unit}s {numbers}.',
    ru: 'Ошибки есть и в строках {unit, select, line {файла} other {таблицы}} {numbers}.',
  },
  tooManyLines: {
    en: '{file} has more than {max} lines. Split it.',
    ru: '{file}: больше {max, number} строк. Разбейте файл на части.',
  },
  tooMuchText: {
    en: '{file} has more text than this process has memory for. Split it.',
    ru: '{file}: текста больше, чем помещается в памяти сервиса. Разбейте файл на части.',
  },
  paidAsItem: {
    en: 'because this service paid it as item {item}; a payment that does not name that item is a second one',
    ru: 'потому что сервис выплатил это как позицию {item}; выплата без этой позиции — уже вторая',
  },
  linesExceedWithPaid: {
    en: 'add up to more than the commission, with those that this service has paid',
    ru: 'вместе с уже выплаченными сервисом в сумме больше начисления',
  },
});
