import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'To pay', ru: 'К выплате' },
  subtitle: {
    en: 'Distribution lines and approved referrals that are in no order.',
    ru: 'Строки распределения и согласованные реферальные начисления, которые не включены в поручения.',
  },
  waiting: { en: 'What waits', ru: 'Ожидают выплаты' },
  empty: { en: 'Nothing of this waits to be paid.', ru: 'Выплачивать нечего.' },
  Due: { en: 'Due', ru: 'Подлежащие выплате' },
  AwaitingReceipt: { en: "Awaiting the developer's money", ru: 'Ждут денег застройщика' },
  Returned: { en: 'Returned by the bank', ru: 'Возвращённые банком' },
  heldBy: { en: 'What holds it', ru: 'Что мешает выплате' },
  ready: { en: 'Can be paid', ru: 'Можно выплатить' },
  returnedFrom: {
    en: 'The bank returned it from order {order}: {reason}',
    ru: 'Банк вернул её из поручения {order}: {reason}',
  },

  // Making an order
  into: { en: 'Put into', ru: 'Куда включать' },
  newOrder: { en: 'A new order', ru: 'Новое поручение' },
  openOrder: { en: 'Order {id}: {sum}', ru: 'Поручение {id}: {sum}' },
  makeOrder: { en: 'Make an order', ru: 'Создать поручение' },
  addItems: { en: 'Add items', ru: 'Добавить позиции' },
  orderAll: { en: 'Order all that is payable', ru: 'Включить в поручение всё, что можно' },
  orderAllHint: {
    en: 'Takes up to 500 items that match the filters, apart from those that are held or were returned.',
    ru: 'До 500 позиций, подходящих под фильтры, кроме заблокированных и возвращённых банком.',
  },
  orderSelected: { en: 'Order the selected', ru: 'Включить выбранные в поручение' },
  orderSelectedHint: {
    en: 'Takes those of them that can be paid now. What is held is left out.',
    ru: 'Будут включены те из них, которые можно выплатить сейчас. Заблокированные позиции не включаются.',
  },
  orderPays: {
    en: 'The order will have {count, plural, one {# item} other {# items}}, for <strong>{sum}</strong>',
    ru: 'В поручении будет {count, plural, one {# позиция} few {# позиции} other {# позиций}} на сумму <strong>{sum}</strong>',
  },
  leftOut: { en: 'Left out', ru: 'Не включены' },
  leftOutCount: {
    en: '{count, plural, one {# item is} other {# items are}} left out.',
    ru: 'Не включено позиций: {count}.',
  },
  firstShown: { en: 'The first {count} are shown.', ru: 'Показаны первые {count}.' },
  didNotFit: { en: 'It is left for the next order', ru: 'Остаётся для следующего поручения' },
  add: { en: 'Add', ru: 'Включить' },
  addHint: {
    en: 'The order can be sent only when nothing holds any of its items.',
    ru: 'Поручение можно будет отправить, только если ни одна его позиция не заблокирована.',
  },
  putBack: { en: 'Put back', ru: 'Включить снова' },
  putBackHint: {
    en: "Mend the recipient's bank details first. Whoever recorded the return cannot send or pay this order.",
    ru: 'Сначала исправьте реквизиты получателя. Сотрудник, отметивший возврат, не сможет отправить или оплатить это поручение.',
  },
  isInOrder: { en: 'It is in the order.', ru: 'Позиция включена в поручение.' },
  isFilled: { en: 'The order is filled.', ru: 'Позиции включены в поручение.' },

  // What has left an order or a receipt
  former: { en: 'No longer in it', ru: 'Выбывшие позиции' },
  howReturned: { en: 'Returned by the bank', ru: 'Возвращено банком' },
  howReleased: { en: 'Released', ru: 'Исключено' },
  howCancelled: { en: 'Freed when it was cancelled', ru: 'Освобождено при отмене' },
  whenAndWho: { en: '{time}, by {name}', ru: '{time}, {name}' },
  nowIn: { en: 'Now in {document}', ru: 'Теперь в документе {document}' },
  returnedSum: { en: '{sum} returned', ru: 'возвращено банком {sum}' },
  cancelledSum: { en: '{sum} cancelled', ru: 'отменено {sum}' },
  beforeNetting: { en: '{sum} before netting', ru: 'до удержаний {sum}' },
  sumToBank: { en: '{sum} to the bank, of the matching items', ru: 'к перечислению по отобранным позициям {sum}' },
  dealCancelled: { en: 'Deal cancelled', ru: 'Сделка отменена' },
  cancelledAtBank: {
    en: '<strong>{count, plural, one {The deal of # item was} other {The deals of # items were}} cancelled while the order was at the bank.</strong> If the bank can still stop the money, record the item as returned. Once it is paid, it has to be recovered.',
    ru: '<strong>Пока поручение было в банке, {count, plural, one {отменена сделка по # позиции} other {отменены сделки по # позициям}}.</strong> Если банк ещё может остановить платёж, отметьте возврат. После оплаты деньги придётся взыскивать.',
  },
});
