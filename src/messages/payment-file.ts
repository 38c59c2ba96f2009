import { phrases } from '../language/phrase.js';

export const paymentFileText = phrases({
  fileOf: { en: 'The payment file of payout order {order}', ru: 'Платёжный файл поручения {order}' },
  roublesOnly: {
    en: 'A payment file pays only roubles, and these items are in another currency: {items}. Release them into another order.',
    ru: 'Платёжный файл — только для рублей, а эти позиции в другой валюте: {items}. Перенесите их в другое поручение.',
  },
  allWithheld: {
    en: 'All of payout order {order} is withheld, so nothing goes to the bank. Record it as paid.',
    ru: 'Вся сумма поручения {order} удержана, и в банк передавать нечего. Отметьте его оплату.',
  },
  sentWithoutFile: {
    api: 'Payout order {order} was sent without a file, so a file could pay it twice. If the bank does not have it, say so with notYetAtBank (--not-yet-at-bank).',
    en: 'Payout order {order} was sent without a file, so a file could pay it twice. If the bank does not have it, say so.',
    ru: 'Поручение {order} отправлено без файла, и по файлу оно может быть оплачено дважды. Если в банке его нет, подтвердите это.',
  },
  used: {
    api: 'The bank has acted on the payment file of payout order {order}, and could pay it twice. Returned items go into another order. For a copy to keep, ask with copy (--copy).',
    en: 'The bank has acted on the payment file of payout order {order}, and could pay it twice. Returned items go into another order.',
    ru: 'Банк уже обработал платёжный файл поручения {order} и может исполнить его повторно. Возвращённые позиции включите в другое поручение.',
  },
  payInstead: {
    en: 'If the bank has paid it already, put those items into an order of their own, and record that as paid.',
    ru: 'Если банк уже исполнил эту выплату, выделите её позиции в отдельное поручение и отметьте его оплату.',
  },
  linkInstead: {
    en: 'If it is, link the line to the order instead.',
    ru: 'Если это так, свяжите строку с поручением.',
  },
  secondDebitBack: {
    en: 'That line paid the same payout a second time. If this one only brings that money back, dismiss both.',
    ru: 'По той строке выплата ушла повторно. Если эта строка лишь возвращает те деньги, исключите обе.',
  },
  debitWaits: {
    en: 'Bank line {line} may show that the bank has paid it. Link or dismiss that line first.',
    ru: 'Строка выписки {line} может быть списанием по этой выплате. Сначала свяжите или исключите её.',
  },
  weLack: { en: 'Our own organisation lacks {what}.', ru: 'У нашей организации не хватает данных: {what}.' },
  partyLacks: { en: 'Party {party} lacks {what}.', ru: 'У контрагента {party} не хватает данных: {what}.' },
  name: { en: 'a name', ru: 'наименование' },
  inn: { en: 'an INN', ru: 'ИНН' },
  bankDetails: { en: 'approved bank details', ru: 'согласованные банковские реквизиты' },
  roubleAccount: { en: 'an account in roubles', ru: 'счёт в рублях' },
  vatRate: { en: 'a VAT rate, or the word that it charges none', ru: 'ставка НДС или отметка «без НДС»' },
  completeOrRelease: {
    en: "Complete each record, or release that recipient's items.",
    ru: 'Заполните карточки или исключите позиции этих получателей.',
  },
  keptAsSent: {
    en: 'The order keeps the details with which it was sent. Record those items as returned, and put them into another order.',
    ru: 'В поручении остаются реквизиты на момент отправки. Отметьте возврат этих позиций и включите их в другое поручение.',
  },
  erased: {
    en: 'The payment file of payout order {order} cannot be made again, because one of its recipients has been erased.',
    ru: 'Платёжный файл поручения {order} нельзя сформировать снова: данные одного из получателей удалены.',
  },
  debited: {
    en: 'Bank line {line} shows that the bank has paid it. If the money has come back, import that statement, and link its line to the order.',
    ru: 'По строке выписки {line} банк его исполнил. Если деньги вернулись, загрузите выписку с возвратом и свяжите её строку с поручением.',
  },
  noDocument: {
    en: 'Bank line {line} is like no document of the payment file of payout order {order}: it has another payee or another sum, or it is of an earlier day.',
    ru: 'Строка выписки {line} не похожа ни на один документ платёжного файла поручения {order}: в ней другой получатель, другая сумма или более ранняя дата.',
  },
  otherSum: {
    en: 'Bank line {line} has another sum than document № {number}. Settle the difference with the bank or the recipient, dismiss the line, and record the order as paid or the items as returned.',
    ru: 'Сумма строки выписки {line} отличается от суммы документа № {number}. Урегулируйте разницу с банком или получателем, исключите строку и отметьте оплату поручения или возврат позиций.',
  },
  debitedTwice: {
    en: 'Document № {number} is linked to bank line {line} already. If the bank has paid it twice, claim the money back, and dismiss this line.',
    ru: 'Документ № {number} уже связан со строкой выписки {line}. Если банк исполнил его дважды, потребуйте возврат и исключите эту строку.',
  },
  recordedAsReturned: {
    en: 'Document № {number} was recorded as returned. If the money came back, link that line first. If it did not, dismiss this line, put its items into an order, net that as before, and record it as paid.',
    ru: 'Документ № {number} отмечен как возвращённый. Если деньги вернулись, сначала свяжите строку возврата. Если нет, исключите эту строку, включите его позиции в поручение, повторите удержание и отметьте оплату.',
  },
  paidAlready: {
    en: 'Payout order {order} is recorded as paid, which cannot be undone. Match the line as a payment of party {party}, whose credit can then be refunded.',
    ru: 'Оплата поручения {order} уже отмечена, и отменить её нельзя. Разнесите строку как платёж контрагента {party}: переплату затем можно вернуть.',
  },
  returnWaits: {
    en: 'Bank line {line} may be a payout of this order that the bank has returned. Link or dismiss it first.',
    ru: 'Строка выписки {line} может быть возвратом выплаты по этому поручению. Сначала свяжите или исключите её.',
  },
  notMoved: {
    en: 'No statement shows that the money of bank line {line} has moved yet.',
    ru: 'Ни одна выписка пока не подтверждает движение денег по строке {line}.',
  },
  mayBePayout: {
    en: 'It is like a document of a payment file, and may be its debit',
    ru: 'Строка похожа на документ платёжного файла и может быть списанием по нему',
  },
  payoutRepeated: {
    en: 'Its document is debited already or was recorded as returned, so its payee may be paid twice',
    ru: 'Документ уже исполнен или отмечен как возвращённый, поэтому получателю могут заплатить дважды',
  },
  mayBeReturned: {
    en: 'It may be a payout that the bank has returned',
    ru: 'Это может быть выплата, которую вернул банк',
  },
  onlyOrder: { en: 'cannot be given with anything else', ru: 'нельзя указывать вместе с другими полями' },
});
