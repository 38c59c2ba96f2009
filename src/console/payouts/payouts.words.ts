import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Payout orders', ru: 'Поручения на выплату' },
  subtitle: { en: 'What is paid to agencies and partners.', ru: 'Выплаты агентствам и партнёрам.' },
  orders: { en: 'Orders', ru: 'Поручения' },
  order: { en: 'Order', ru: 'Поручение' },
  empty: { en: 'No payout order matches these filters.', ru: 'Под эти фильтры не подходит ни одно поручение.' },

  // One order
  totals: { en: 'Totals', ru: 'Итоги' },
  items: { en: 'Items', ru: 'Позиции' },
  item: { en: 'Item', ru: 'Позиция' },
  toTheBank: { en: 'To the bank', ru: 'К перечислению' },
  sent: { en: 'Sent', ru: 'Отправлено' },
  paid: { en: 'Paid', ru: 'Оплачено' },
  payable: { en: 'Payable', ru: 'К выплате' },
  blocked: {
    en: '<strong>{count, plural, one {# item} other {# items}} cannot be paid.</strong> Release what is blocked, or mend the cause.',
    ru: '<strong>Нельзя выплатить {count, plural, one {# позицию} few {# позиции} other {# позиций}}.</strong> Исключите заблокированное из поручения или устраните причину.',
  },
  blockedFirst: { en: 'Those that are blocked come first', ru: 'Сначала заблокированные' },
  noItems: { en: 'This order has no items.', ru: 'В этом поручении нет позиций.' },
  notNetted: { en: 'Owed and not netted', ru: 'Неудержанные долги' },
  notNettedHint: {
    en: 'What its recipients owe, and no order withholds',
    ru: 'Долги получателей, которые не удерживаются ни в одном поручении',
  },
  owesNotNetted: { en: 'Owes, and is not netted', ru: 'Неудержанный долг' },
  eachDebtor: { en: 'Each debtor', ru: 'Все должники' },
  detailsThen: { en: 'As they were when the order left', ru: 'На момент отправки поручения' },
  detailsNow: { en: 'As they stand now', ru: 'Действующие сейчас' },

  // What can be done with it
  subject: {
    en: 'Order {id}: {count, plural, one {# item} other {# items}}',
    ru: 'Поручение {id}: {count, plural, one {# позиция} few {# позиции} other {# позиций}}',
  },
  goesToBank: { en: 'Goes to the bank: <strong>{sum}</strong>', ru: 'К перечислению: <strong>{sum}</strong>' },
  override: { en: 'Why it may be paid anyway', ru: 'Почему всё же можно выплатить' },
  overrideHint: {
    en: 'Overrides the doubt, and goes into the audit log',
    ru: 'Это особое разрешение на выплату. Оно записывается в журнал аудита',
  },
  net: { en: 'Net against debts', ru: 'Удержать долги' },
  netHint: {
    en: "Withholds each recipient's debts from what the order pays them, in place of any earlier netting.",
    ru: 'Долги каждого получателя будут удержаны из его выплаты. Прежние удержания по этому поручению заменяются.',
  },
  maxPercent: { en: 'At most, in per cent of each item', ru: 'Не более, в процентах от позиции' },
  maxPercentHint: { en: '0 takes the netting back', ru: '0 отменяет удержание' },
  netted: { en: 'The order is netted.', ru: 'Долги удержаны.' },
  send: { en: 'Send to the bank', ru: 'Отправить в банк' },
  sendHint: {
    en: 'Runs every guard, and fixes the amounts. Give the order to the bank after this.',
    ru: 'Будут выполнены все проверки, а суммы зафиксированы. После этого передайте поручение в банк.',
  },
  isSent: { en: 'The order is at the bank.', ru: 'Поручение отправлено в банк.' },
  pay: { en: 'Record as paid', ru: 'Отметить оплату' },
  payHint: {
    en: 'Records that the bank has paid it. That cannot be undone.',
    ru: 'Поручение будет отмечено как исполненное банком. Отменить это нельзя.',
  },
  paidOnHint: {
    en: 'The day on which the bank paid it. Leave it empty for today',
    ru: 'Дата исполнения банком. Если не заполнить, будет сегодняшняя',
  },
  enteredLate: {
    en: 'The bank paid it before it was entered here',
    ru: 'Банк исполнил поручение раньше, чем его внесли сюда',
  },
  isPaid: { en: 'The order is paid.', ru: 'Поручение оплачено.' },
  cancel: { en: 'Cancel the order', ru: 'Отменить поручение' },
  cancelHint: { en: 'Frees its items for another order.', ru: 'Его позиции можно будет включить в другое поручение.' },
  why: { en: 'Why', ru: 'Причина' },
  isCancelled: { en: 'The order is cancelled.', ru: 'Поручение отменено.' },
  release: { en: 'Release', ru: 'Исключить из поручения' },
  releaseHint: {
    en: 'Takes this out of its payout order, which then pays less.',
    ru: 'Позиция будет исключена, и сумма поручения уменьшится.',
  },
  isReleased: { en: 'It is out of the payout order.', ru: 'Позиция исключена из поручения.' },
  returnItem: { en: 'Record as returned', ru: 'Отметить возврат банком' },
  returnHint: {
    en: 'Records that the bank did not pay this item. It leaves the order, and can enter another.',
    ru: 'Для позиции, которую банк не исполнил. Она выйдет из поручения, и её можно будет включить в другое.',
  },
  bankSaid: { en: 'What the bank said', ru: 'Что сообщил банк' },
  isReturned: { en: 'The item is returned.', ru: 'Возврат позиции отмечен.' },
});
