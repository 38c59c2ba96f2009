import { phrases } from '../language/phrase.js';

/** Payout orders, and what holds a payout. */
export const payoutText = phrases({
  restoreOpen: {
    en: 'the database may have lost writes, and its restore is not finished',
    ru: 'база данных могла потерять часть записей, и её восстановление не завершено',
  },
  alreadyPaid: {
    api: '{item} has already been paid.',
    en: 'This item has already been paid.',
    ru: 'Эта позиция уже выплачена.',
  },
  netAgain: {
    api: 'What was withheld of {item} has been freed by a dispute, a plan, a correction, a payment or the end of the time to sue. Net the order again.',
    en: 'What was withheld of an item has been freed by a dispute, a plan, a correction, a payment or the end of the time to sue. Net the order again.',
    ru: 'Удержание из позиции снято из-за спора, рассрочки, корректировки, платежа или истечения срока исковой давности. Рассчитайте удержание по поручению заново.',
  },
  alreadyInOrder: {
    api: '{item} is already in payout order {order}.',
    en: 'This item is already in payout order {order}.',
    ru: 'Эта позиция уже включена в поручение {order}.',
  },
  nothingToPay: {
    api: 'Corrections have left nothing of {item} to pay.',
    en: 'Corrections have left nothing of this item to pay.',
    ru: 'После корректировок по этой позиции нечего выплачивать.',
  },
  inNoOrder: {
    api: '{item} is in no payout order.',
    en: 'This item is in no payout order.',
    ru: 'Эта позиция не входит ни в одно поручение.',
  },
  held: { en: 'It cannot be paid: {cause}.', ru: 'Выплатить нельзя: {cause}.' },
  orderEmpty: { en: 'Payout order {order} is empty.', ru: 'Поручение {order} пусто.' },
  ownReturn: {
    api: 'You recorded that the bank returned {item}, so someone else must send or pay it again.',
    en: 'You recorded that the bank returned an item, so someone else must send or pay it again.',
    ru: 'Возврат позиции банком отметили вы, поэтому отправить или оплатить её снова должен другой сотрудник.',
  },
  justLeft: {
    api: '{item} has just left payout order {order}.',
    en: 'This item has just left payout order {order}.',
    ru: 'Эту позицию только что исключили из поручения {order}.',
  },
  orderIs: { en: 'Payout order {order} {state}.', ru: 'Поручение {order} {state}.' },
  notSent: {
    en: 'has not been sent, so the bank cannot have returned anything. Release the item',
    ru: 'не отправлено, поэтому банк не мог ничего вернуть. Исключите позицию из поручения',
  },
  sent: {
    en: 'is at the bank. It can only be paid, or have an item returned',
    ru: 'уже в банке. Можно только отметить оплату или возврат позиции',
  },
  paid: { en: 'is paid', ru: 'уже оплачено' },
  cancelled: { en: 'is cancelled', ru: 'отменено' },
  replica: { en: 'the company replica {state}', ru: 'справочник компаний {state}' },
  neverCaughtUp: { en: 'has never caught up', ru: 'ещё ни разу не был загружен полностью' },
  stale: { en: 'is stale, last complete at {at}', ru: 'устарел: в последний раз он был полным {at}' },
  missedRecords: {
    en: 'missed records, and nobody has acknowledged gap {gap}',
    ru: 'пропустил записи, и пропуск {gap} никто не принял к сведению',
  },
  missedLetter: {
    en: 'missed dead letter {letter}, which may be about any company',
    ru: 'не учитывает необработанное сообщение {letter}, которое может касаться любой компании',
  },
  aboutAnyCompany: { en: 'that may be about any company', ru: 'о любой из компаний' },
  mayBeBehind: { en: 'may be behind: {cause}', ru: 'может отставать: {cause}' },
  aboutCompany: {
    en: 'about the {role} {party}',
    ru: 'о {role, select, agency {компании-агентстве} other {получателе}} {party}',
  },
  company: {
    en: 'the {role} {party} {state}',
    ru: '{role, select, agency {агентство} other {получатель}} {party} {state}',
  },
  notInReplica: { en: 'is not in the company replica', ru: 'отсутствует в справочнике компаний' },
  unknown: {
    en: 'is unknown, because an event about it could not be applied',
    ru: 'имеет неизвестный статус, потому что событие об этой компании не удалось применить',
  },
  countsAs: { en: 'counts as {status}', ru: 'имеет статус «{status}»' },
  letterNamesDeal: {
    en: 'the deal may have {consumer, select, deals {been cancelled} other {changed}}: dead letter {letter} names it, and is still open',
    ru: 'сделка могла быть {consumer, select, deals {отменена} other {изменена}} (о ней говорит необработанное сообщение {letter}, и оно ещё открыто)',
  },
  unread: {
    en: 'what the {consumer} consumer has yet to handle could not be read: Kafka does not answer, or the consumer is too far behind',
    ru: 'не удалось прочитать, что осталось в очереди у обработчика «{consumer}»: Kafka не отвечает, или он слишком отстал',
  },
  neverRan: {
    en: 'the {consumer} consumer has never run on all of its partitions',
    ru: 'обработчик «{consumer}» ещё ни разу не работал со всеми своими партициями',
  },
  notSeen: {
    en: 'the {consumer} consumer has not been seen for over {minutes} minutes, since {at}',
    ru: 'обработчик «{consumer}» не отвечает дольше {minutes} мин, с {at}',
  },
  letterOfAnyDeal: {
    en: 'dead letter {letter} may be about any deal, and is still open',
    ru: 'необработанное сообщение {letter} может касаться любой сделки и ещё открыто',
  },
  gap: {
    en: 'the {consumer} consumer has missed records, and nobody has acknowledged gap {gap}',
    ru: 'обработчик «{consumer}» пропустил записи, и пропуск {gap} никто не принял к сведению',
  },
  aboutAnyDeal: { en: 'that may be about any deal', ru: 'о любой из сделок' },
  aboutDeal: { en: 'about the deal', ru: 'об этой сделке' },
  delayed: {
    en: 'the {consumer} consumer has yet to handle a record {about}, at partition {partition}, offset {offset}',
    ru: 'обработчик «{consumer}» ещё не обработал запись, которая может быть {about} (партиция {partition}, смещение {offset})',
  },
  paymentUnconfirmed: {
    en: "the recipient's payment {payment} was entered by hand, and neither a bank line nor a second person has confirmed it",
    ru: 'платёж {payment} от получателя внесён вручную и не подтверждён ни выпиской, ни вторым сотрудником',
  },
  lineWaits: {
    en: "bank line {bankLine} may be the recipient's payment, and nobody has matched or dismissed it",
    ru: 'строка выписки {bankLine} может быть платежом получателя, а её ещё не разнесли и не исключили',
  },
  item: { api: '{item} (deal {deal})', en: 'of deal {deal}', ru: 'по сделке {deal}' },
  itemsHeld: {
    api: '{items} cannot be paid: {cause}.',
    en: 'The item {items} cannot be paid: {cause}.',
    ru: 'Нельзя выплатить позицию {items}: {cause}.',
  },
  overridable: {
    en: '{causes} A platform operator can override this, with a reason.',
    ru: '{causes} Оператор платформы может дать особое разрешение, указав причину.',
  },
  letterMayBeNewer: {
    en: 'is unknown, because dead letter {letter} may be newer than its snapshot',
    ru: 'имеет неизвестный статус, потому что необработанное сообщение {letter} может быть новее снимка этой компании',
  },
  likeMore: { en: ', like {count} more,', ru: ', как и ещё {count},' },
  lineOfNobody: {
    en: 'bank line {bankLine}{more} points to no party, so it may repay what is withheld, and nobody has matched or dismissed it',
    ru: 'строка выписки {bankLine}{more} не указывает ни на одного контрагента и может погашать то, что удерживается, а её ещё не разнесли и не исключили',
  },
});
