import { phrases } from '../language/phrase.js';

/** Bank statements and their lines. */
export const bankText = phrases({
  withPayer: { en: '{line}, from {payer}', ru: '{line}, плательщик {payer}' },
  failedWith: {
    api: '{meaning}',
    en: 'It was refused, so match it by hand to see why',
    ru: 'Операция была отклонена; разнесите строку вручную, чтобы увидеть причину',
  },
  transferSummary: { en: '{reference} of {day}, entered by {user}', ru: '{reference} от {day}, автор: {user}' },
  lineSummary: { en: '№ {number} of {day}', ru: '№ {number} от {day}' },
  notLinked: { en: 'Bank line {bankLine} is linked to nothing.', ru: 'Строка выписки {bankLine} ни с чем не связана.' },
  justChanged: {
    en: 'Bank line {bankLine} has just changed. Nothing was done; look again.',
    ru: 'Строка выписки {bankLine} только что изменилась. Ничего не выполнено, проверьте её ещё раз.',
  },
  bookedFromLine: {
    en: 'Payment {payment} was booked from this line. Reverse that to free the line.',
    ru: 'По этой строке проведён платёж {payment}. Чтобы освободить строку, сторнируйте его.',
  },
  refundRestsOnLink: {
    en: 'Refund {refund} may rest on payment {payment}, which only this link confirms. Reverse the refund first.',
    ru: 'Возврат {refund} мог быть сделан за счёт платежа {payment}, который подтверждён только этой связью. Сначала сторнируйте возврат.',
  },
  matchedAlready: {
    en: 'Bank line {bankLine} is matched already. To free it, reverse its {kind}, or unlink it.',
    ru: 'Строка выписки {bankLine} уже разнесена. Чтобы освободить её, сторнируйте {kind, select, payment {платёж} other {возврат}} или отвяжите её.',
  },
  dealsOnlyForRefund: {
    en: 'Only a line that is booked as a new refund can name deals.',
    ru: 'Сделки указываются, только когда по строке проводится новый возврат.',
  },
  nameRefund: {
    en: 'Name the refunds that it is, or its payee and what it refunds.',
    ru: 'Выберите внесённые возвраты либо укажите получателя и что возвращается.',
  },
  namePayer: {
    en: 'Name the payer, the debt or both, or the payments that it is.',
    ru: 'Укажите плательщика, долг или и то и другое либо выберите внесённые платежи.',
  },
  insteadOfBooking: {
    en: 'If it is, {verb} the line instead.',
    ru: 'Если это так, {verb, select, link {свяжите} other {исключите}} строку.',
  },
  dismissed: { en: 'Bank line {bankLine} has been dismissed.', ru: 'Строка выписки {bankLine} исключена.' },
  causeInLog: { en: 'The log has the cause', ru: 'Причина записана в журнале сервиса' },
  clearedUp: {
    en: 'What was in doubt at its import has been cleared up since',
    ru: 'Сомнения, возникшие при загрузке, уже сняты',
  },
  dismissedAlready: {
    en: 'Bank line {bankLine} is already dismissed.',
    ru: 'Строка выписки {bankLine} уже исключена.',
  },
  needsPayersInn: {
    en: 'needs an incoming line that has an INN',
    ru: 'возможно только для поступления с ИНН плательщика',
  },
  notAStatement: {
    en: 'has none of the keys of a 1CClientBankExchange statement',
    ru: 'это не выписка в формате обмена с 1С',
  },
  paymentFileGiven: {
    en: 'this is a payment file for the bank, and no statement. Export the statement from the bank',
    ru: 'это платёжный файл для банка, а не выписка. Выгрузите выписку из банка',
  },
  mayBeMore: { en: 'There may be more.', ru: 'Возможно, есть и другие ошибки.' },
  textAfterEnd: {
    en: 'text follows КонецФайла; import each statement by itself',
    ru: 'после КонецФайла есть текст; загружайте каждую выписку отдельно',
  },
  sectionTooLong: {
    en: 'the {part} that begins here is over {max} characters',
    ru: '{part, select, header {заголовок, который здесь начинается,} other {секция, которая здесь начинается,}} длиннее {max} символов',
  },
  notKeyAndValue: { en: 'is not of the form Key=value', ru: 'строка не имеет вида Ключ=значение' },
  sectionNeverEnds: {
    en: 'the section that begins here never ends',
    ru: 'секция, которая здесь начинается, не закрыта',
  },
  sectionNeverBegan: {
    en: 'a section ends here that never began',
    ru: 'здесь заканчивается секция, которая не начиналась',
  },
  keyTwice: { en: 'the document has this key twice', ru: 'этот ключ встречается в документе дважды' },
  cutShort: { en: 'the file was cut short: it has no КонецФайла', ru: 'файл оборван: в нём нет КонецФайла' },
  sameAs: { en: '{what} {id}', ru: '{what, select, payment {платёж} refund {возврат} other {строка выписки}} {id}' },
  sameAsOrder: { en: 'payout order {id}', ru: 'поручение {id}' },
  orMore: { en: ' or {count} more', ru: ' или ещё {count}' },
  mayBeSameMoney: {
    api: 'This may be the same money as {others}{more}. {advice} If it is other money, say that it is distinct from each.',
    en: 'This may be the same money as {others}{more}. {advice} If it is other money, choose “This is other money”.',
    ru: 'Возможно, это те же деньги, что и {others}{more}. {advice} Если нет, выберите «Это другие деньги».',
  },
  bookingFailed: { en: 'The import could not book it', ru: 'При загрузке её не удалось провести' },
  undone: { en: 'It was matched before, and that was undone', ru: 'Она уже была разнесена, и это отменили' },
  notExecuted: {
    en: 'No statement is known to give the day on which the money moved, so the bank may not have executed it',
    ru: 'Ни в одной выписке нет даты движения денег, поэтому банк мог её не исполнить',
  },
  inFuture: { en: 'Its day has not come', ru: 'Её дата ещё не наступила' },
  ownAccount: { en: 'It is between two of our own accounts', ru: 'Это перевод между нашими счетами' },
  similarLine: { en: 'It cannot be told from an earlier line', ru: 'Её не отличить от более ранней строки' },
  mayBeBooked: { en: 'It may have been entered by hand', ru: 'Возможно, её уже внесли вручную' },
  mayBeRefund: {
    en: 'We owe its payee money, so it may be a refund that nobody has recorded',
    ru: 'Мы должны получателю деньги, поэтому это может быть неучтённый возврат',
  },
  refundRepeated: {
    en: 'Another line has refunded as much to its payee, who may have been paid twice',
    ru: 'Такая же сумма уже возвращена получателю по другой строке, поэтому ему могли заплатить дважды',
  },
  onlyForOneLine: { en: 'is only for a single line', ru: 'указывается только для одной строки' },
  moreThanLine: { en: 'is more than the line', ru: 'больше суммы строки' },
  noCode: { en: "It quotes no debt's code", ru: 'В назначении нет кода долга' },
  severalDebtors: {
    en: 'It quotes the codes of several debtors',
    ru: 'В назначении указаны коды долгов разных должников',
  },
  otherCurrency: { en: 'It quotes a debt in another currency', ru: 'В назначении указан долг в другой валюте' },
  exceedsDebts: {
    en: 'It is more than is outstanding of the debts that it quotes, which may have been written off',
    ru: 'Сумма больше остатка указанных долгов; возможно, они списаны',
  },
  otherInn: {
    en: "Its INN is another company's than the debtor's",
    ru: 'ИНН плательщика принадлежит не должнику, а другой компании',
  },
  replicaStale: {
    en: 'Its INN cannot be checked, because the company replica is not up to date',
    ru: 'ИНН плательщика нельзя проверить: справочник компаний устарел',
  },
  ofKey: { en: '{key} {problem}', ru: '{key}: {problem}' },
  keyIsNoDay: { en: '{key} must be a day such as 01.03.2026', ru: '{key}: должна быть дата, например 01.03.2026' },
  accountRule: {
    en: 'РасчСчет must have 20 digits, of which the sixth to eighth are a currency, such as 810',
    ru: 'РасчСчет должен состоять из 20 цифр, с шестой по восьмую — код валюты, например 810',
  },
  unknownCurrency: { en: 'the currency of the account is unknown: {rule}', ru: 'валюта счёта неизвестна: {rule}' },
  endsBeforeStart: { en: 'ДатаКонца is before ДатаНачала', ru: 'ДатаКонца раньше, чем ДатаНачала' },
  formatVersion: {
    en: 'ВерсияФормата must be one of {versions}',
    ru: 'ВерсияФормата должна быть одной из: {versions}',
  },
  noAccount: { en: 'no РасчСчет names the account of the statement', ru: 'в выписке не указан РасчСчет' },
  noPayeeAccount: {
    en: 'the document has no ПолучательСчет, and is not from our account',
    ru: 'в документе нет ПолучательСчет, и он не с нашего счёта',
  },
  totalDiffers: {
    en: 'the incoming documents do not add up to ВсегоПоступило; export the whole statement again',
    ru: 'сумма поступлений не равна ВсегоПоступило; выгрузите выписку целиком ещё раз',
  },
  lookAtLine: {
    en: '{cause}. Look at bank line {bankLine}, and match or dismiss it.',
    ru: '{cause}. Откройте строку выписки {bankLine} и разнесите или исключите её.',
  },
  severalPayers: { en: 'several payers', ru: 'указывает на нескольких плательщиков' },
  noPayer: { en: 'no payer', ru: 'не указывает ни на одного плательщика' },
  pointsTo: { en: 'It points to {payers}', ru: 'Строка {payers}' },
  exceedsOwed: { en: 'It is more than its payer owes', ru: 'Сумма больше долга плательщика' },
  tooManyAlike: {
    en: 'Over {max} documents have one number, date and amount. Nothing was imported.',
    ru: 'Больше {max} документов имеют одинаковые номер, дату и сумму. Ничего не загружено.',
  },
  notForDirection: {
    en: 'is not for an {direction} line',
    ru: 'не указывается для {direction, select, incoming {поступления} other {списания со счёта}}',
  },
  notWithParts: { en: 'cannot be given with parts', ru: 'нельзя указать вместе с частями' },
  notForLinking: {
    en: 'is for booking a line, not for linking it',
    ru: 'нужно только при проведении строки, а не при связывании',
  },
  onlyForLinking: {
    en: 'are for linking; book each line by itself',
    ru: 'указываются только при связывании; проводите каждую строку отдельно',
  },
  linkedAlready: {
    en: 'The {kind} {id} is linked already, to bank line {bankLine}.',
    ru: '{kind, select, payment {Платёж} other {Возврат}} {id} уже связан со строкой выписки {bankLine}.',
  },
  sumsDiffer: {
    en: 'The lines must have the same sum, in one currency, as the {kind}s and the parts. Check the parts, and whether another line or {kind} is of the same money. A {kind} whose amount was mistyped must be reversed.',
    ru: 'Сумма строк должна быть равна сумме {kind, select, payment {платежей} other {возвратов}} и частей, в одной валюте. Проверьте части и посмотрите, нет ли другой строки или {kind, select, payment {платежа} other {возврата}} на те же деньги. {kind, select, payment {Платёж} other {Возврат}} с ошибкой в сумме нужно сторнировать.',
  },
  accountsCurrencyUnknown: { en: "Its account's currency is unknown", ru: 'Валюта её счёта неизвестна' },
  notMatchable: {
    en: 'Bank line {bankLine} cannot be matched. {cause}.',
    ru: 'Строку выписки {bankLine} нельзя разнести. {cause}.',
  },
  otherParty: {
    en: 'The line is of {parties}, but the {kind} is of {party}. If its {role} was mistyped, reverse the {kind}. If the money was paid for that party, name it as the {role}.',
    ru: 'Строка относится к контрагенту {parties}, а {kind, select, payment {платёж} other {возврат}} — к контрагенту {party}. Если {role, select, payer {плательщик} other {получатель}} указан с ошибкой, сторнируйте {kind, select, payment {платёж} other {возврат}}. Если платили за этого контрагента, выберите его {role, select, payer {плательщиком} other {получателем}}.',
  },
});
