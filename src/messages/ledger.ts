import { phrases } from '../language/phrase.js';

/** Debts, payments, refunds, plans, opening balances and months. */
export const ledgerText = phrases({
  ourselves: { en: 'is our own organisation; name the other side', ru: 'это наша организация; укажите другую сторону' },
  unknownParty: {
    en: 'is the ID of no known party; mend it, or add the party first',
    ru: 'контрагента с таким идентификатором нет; исправьте его или сначала добавьте контрагента',
  },
  erasedParty: {
    en: 'is a person who has been erased; name them anew first',
    ru: 'данные этого человека удалены; сначала укажите его имя заново',
  },
  openingType: {
    api: 'must be one of {types}',
    en: 'must be Debt, Credit or DueBack',
    ru: 'должно быть одним из значений: «Долг», «Переплата», «К возврату»',
  },
  currency: { en: 'must be an ISO 4217 code such as RUB', ru: 'должно быть трёхбуквенным кодом валюты, например RUB' },
  dueBack: { en: 'is due back to', ru: 'сумма к возврату' },
  refundUsedUp: {
    en: 'has deal {deal}, but the deals before it take the whole refund',
    ru: 'на сделку {deal} ничего не остаётся: весь возврат приходится на сделки перед ней',
  },
  nothingDueOnDeal: {
    en: 'Nothing is due back to {party} in {currency} on deal {deal}.',
    ru: 'По сделке {deal} контрагенту {party} нечего возвращать в валюте {currency}.',
  },
  exceedsDueOnDeals: {
    en: 'The refund is more than is due back on the deals that it names.',
    ru: 'Возврат больше суммы к возврату по указанным сделкам.',
  },
  credit: { en: 'stands to the credit of', ru: 'переплата' },
  creditUnconfirmed: {
    en: 'The credit of {party} rests on payment {payments}, which a bank line or a second person must confirm first.',
    ru: 'Переплата контрагента {party} основана на платеже {payments}: сначала его должна подтвердить выписка или второй сотрудник.',
  },
  refundNeedsLine: {
    en: 'The credit that {party} had on that day has since met debt {debt}, which is disputed or was written off. Check the day, or import the statement and match its line as a refund.',
    ru: 'Переплата контрагента {party} на эту дату уже зачтена в долг {debt}, который оспорен или был списан. Проверьте дату или загрузите выписку и проведите её строку как возврат.',
  },
  exceedsDue: {
    en: 'The refund is more than {what} {party} in {currency}. Check what it gives back. {advice}',
    ru: 'Возврат больше, чем {what} по контрагенту {party} в валюте {currency}. Проверьте, что возвращается. {advice}',
  },
  matchLineInstead: {
    en: 'If the bank has paid it, import the statement and match its line.',
    ru: 'Если банк его уже исполнил, загрузите выписку и разнесите его строку.',
  },
  matchWhatWasDue: {
    en: "If the bank paid too much, give the amount that the party's statement shows as due, or dismiss the line if nothing is.",
    ru: 'Если банк перечислил лишнее, укажите сумму, которая причитается по акту сверки, а если ничего не причитается, исключите строку.',
  },
  reversed: {
    en: 'The {kind} {id} has been reversed.',
    ru: '{kind, select, payment {Платёж} other {Возврат}} {id} сторнирован.',
  },
  countedTwice: {
    en: 'That is another {kind} already, so this one would count it twice and must be reversed.',
    ru: 'По ней уже проведён другой {kind, select, payment {платёж} other {возврат}}, поэтому этот учёл бы деньги дважды, и его нужно сторнировать.',
  },
  confirmedAlready: {
    en: 'The {kind} {id} is confirmed already.',
    ru: '{kind, select, payment {Платёж} other {Возврат}} {id} уже подтверждён.',
  },
  ownConfirmation: {
    en: 'Someone other than who entered the {kind} must confirm it.',
    ru: 'Подтвердить {kind, select, payment {платёж} other {возврат}} должен не тот, кто его внёс.',
  },
  reversalWaits: {
    en: 'Decide reversal {proposal} of the {kind} {id} first.',
    ru: 'Сначала примите решение по сторно {proposal} {kind, select, payment {платежа} other {возврата}} {id}.',
  },
  dueBackRefunded: {
    en: 'What the {kind, select, RefundDue {correction} other {opening balance}} made due back to {party} has since been refunded.',
    ru: 'Сумма, которую {kind, select, RefundDue {корректировка поставила} other {начальный остаток поставил}} к возврату контрагенту {party}, уже возвращена.',
  },
  recoveredSince: {
    en: 'A payment has since recovered what was written off of debt {debt}. If that was a mistake too, reverse the payment first.',
    ru: 'Списанная часть долга {debt} уже погашена платежом. Если и он ошибочен, сначала сторнируйте платёж.',
  },
  reverseRefundFirst: {
    en: '{cause} If that was a mistake too, reverse the refund first.',
    ru: '{cause} Если и это ошибка, сначала сторнируйте возврат.',
  },
  refundedSince: {
    en: 'Money of {kind, select, OpeningCredit {opening balance} other {payment}} {payment} has since gone back in refund {refund}.',
    ru: 'Деньги {kind, select, OpeningCredit {начального остатка} other {платежа}} {payment} уже ушли возвратом {refund}.',
  },
  writtenOffSince: {
    en: 'Debt {debt} has since been written off. Reverse write-off {writeOff} first.',
    ru: 'Долг {debt} уже списан. Сначала сторнируйте списание {writeOff}.',
  },
  reserved: {
    en: 'A deposit in progress or a netted payout order has reserved a part of debt {debt}. Wait until it ends, or net the order again at 0%.',
    ru: 'Часть долга {debt} зарезервирована незавершённым депозитом или удержанием в поручении. Дождитесь завершения или рассчитайте удержание заново с долей 0%.',
  },
  openingSummary: { en: '{reference}, of {day}', ru: '{reference}, от {day}' },
  reservationReused: {
    en: 'Reservation {reservation} has other terms.',
    ru: 'У резерва {reservation} другие условия.',
  },
  reservationEnded: {
    en: 'Reservation {reservation} is already {status}.',
    ru: 'Резерв {reservation} уже в статусе «{status}».',
  },
  otherCurrency: { en: 'Debt {debt} is in {currency}.', ru: 'Долг {debt} ведётся в валюте {currency}.' },
  lessReserved: {
    en: ', less what a payment in progress or a netted order has reserved',
    ru: ' за вычетом того, что зарезервировано незавершённым платежом или удержанием в поручении',
  },
  exceedsOutstanding: {
    en: 'The amount must be above zero, and within what is outstanding of debt {debt}{besides}.',
    ru: 'Сумма должна быть больше нуля и не больше остатка долга {debt}{besides}.',
  },
  exceedsUnpaid: {
    en: 'The amount must be within what is unpaid of debt {debt}. If more has really come, book it as a payment.',
    ru: 'Сумма не может быть больше неоплаченной части долга {debt}. Если действительно пришло больше, внесите это как платёж.',
  },
  writeOffWaits: {
    en: 'Debt {debt} has a write-off that waits for a decision, and together they would exceed it.',
    ru: 'По долгу {debt} уже ждёт решения списание, и вместе они превысят остаток.',
  },
  linesWait: {
    en: 'Bank lines that wait: {count}. Match or dismiss them.',
    ru: 'Неразнесённых строк выписки: {count}. Разнесите или исключите их.',
  },
  unconfirmed: {
    en: 'Unconfirmed payments and refunds: {count}. Link, confirm or reverse them.',
    ru: 'Неподтверждённых платежей и возвратов: {count}. Свяжите их с выпиской, подтвердите или сторнируйте.',
  },
  misdated: {
    en: 'Payments and refunds that the books have in another month than the bank: {transfers}. Reverse each, and book its line.',
    ru: 'Платежи и возвраты, проведённые не тем месяцем, что в банке: {transfers}. Сторнируйте каждый и проведите его строку выписки.',
  },
  cannotClose: { en: '{month} cannot be closed yet. {causes}', ru: 'Закрыть {month} пока нельзя. {causes}' },
  notOver: {
    en: '{month} is not over: it is {today} in the books.',
    ru: 'Месяц ({month}) ещё не закончился: в учёте сегодня {today}.',
  },
  closed: {
    en: '{month} is closed already, and is never reopened.',
    ru: 'Месяц ({month}) уже закрыт и повторно не открывается.',
  },
  instalmentDays: {
    en: 'must be due from today, {today}, and within {years} years',
    ru: 'сроки должны быть не раньше сегодняшнего дня, {today}, и не дальше {years} лет',
  },
  instalmentsOnOneDay: { en: 'must be due on different days', ru: 'сроки должны приходиться на разные дни' },
  instalmentOfZero: { en: 'must each be above zero', ru: 'каждая сумма должна быть больше нуля' },
  planMismatch: {
    en: 'The instalments must add up to what is outstanding of debt {debt}.',
    ru: 'Сумма платежей по графику должна быть равна остатку долга {debt}.',
  },
  matchInstead: { en: 'If it is, match the line instead.', ru: 'Если это так, разнесите строку выписки.' },
  nothingLeftToDo: { en: 'If it is, nothing is left to do.', ru: 'Если это так, больше ничего делать не нужно.' },
  disputedAlready: { en: 'Debt {debt} is already disputed.', ru: 'Долг {debt} уже оспорен.' },
  nothingOutstanding: { en: 'Nothing is outstanding of debt {debt}.', ru: 'По долгу {debt} нет остатка.' },
  notDisputed: { en: 'Debt {debt} is not disputed.', ru: 'Долг {debt} не оспорен.' },
  referenceRepeated: {
    en: 'is that of row {row}, for the same party; give each balance its own',
    ru: 'такое же, как в строке {row} того же контрагента; укажите каждому остатку своё',
  },
  withColumns: { en: ', with {columns},', ru: ' (как и {columns})' },
  openingDiffers: {
    en: 'differs{others} from opening balance {opening}',
    ru: 'отличается{others} от начального остатка {opening}',
  },
  withdrawOpening: { en: 'withdraw proposal {proposal}', ru: 'отзовите предложение {proposal}' },
  reverseOpening: { en: 'reverse that', ru: 'сторнируйте его' },
  mendOpening: {
    en: '{differs}; to mend it, {mend} first; to add another, list both, each with its own reference',
    ru: '{differs}; чтобы исправить его, сначала {mend}; чтобы добавить ещё один, укажите оба с разными основаниями',
  },
  payerIsDebt: { en: 'is the ID of a debt', ru: 'это идентификатор долга, а не контрагента' },
  otherDebtor: { en: 'Debt {debt} is not owed by {party}.', ru: 'Долг {debt} числится не за контрагентом {party}.' },
  mayRepayLoss: {
    api: 'This would become credit of {party}, whose debt {debts} was written off. Name the debt that it repays, or say that it is distinct from each.',
    en: 'This would become credit of {party}, whose debt {debts} was written off. Name the debt that it repays, or choose “This is other money”.',
    ru: 'Эти деньги стали бы переплатой контрагента {party}, чей долг {debts} списан. Укажите долг, который они погашают, или выберите «Это другие деньги».',
  },
  dealsOfCredit: {
    en: 'is only for a refund of what is due back',
    ru: 'указываются только для суммы к возврату, а не для переплаты',
  },
  statementBackwards: {
    en: 'The statement would end, on {to}, before it begins.',
    ru: 'Конец периода, {to}, раньше его начала.',
  },
  statementTooLong: {
    en: 'The statement has over {max} lines. Ask for fewer days, or export it.',
    ru: 'Во взаиморасчётах больше {max, number} строк. Сократите период или сделайте выгрузку.',
  },
  twoLastDays: {
    api: 'asOf and to both name the last day. Give one of them.',
    en: 'The last day is given twice. Give one.',
    ru: 'Последний день указан дважды. Оставьте одну дату.',
  },
  turnoverBackwards: {
    en: 'The turnover sheet would end, on {to}, before it begins.',
    ru: 'Конец периода ведомости, {to}, раньше его начала.',
  },
});
