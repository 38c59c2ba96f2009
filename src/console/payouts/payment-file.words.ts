import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Payment file', ru: 'Платёжный файл' },
  subtitle: {
    en: 'The order is recorded as paid once statements show each document as debited',
    ru: 'Оплата поручения будет отмечена, когда в выписках появится списание по каждому документу',
  },
  export: { en: 'Export for the bank', ru: 'Выгрузить для банка' },
  exportHint: {
    en: 'Runs every guard, sends the order, and makes a file with one payment order for each recipient.',
    ru: 'Будут выполнены все проверки, поручение будет отправлено, а в файл войдёт по одному платёжному поручению на получателя.',
  },
  notYetAtBank: { en: 'The bank has not been given this order', ru: 'Это поручение ещё не передано в банк' },
  exported: {
    en: "The order is sent. Load its file into the bank's program.",
    ru: 'Поручение отправлено. Загрузите его файл в программу банка.',
  },
  download: { en: 'Download the payment file', ru: 'Скачать платёжный файл' },
  copy: { en: 'Download a copy, not for the bank', ru: 'Скачать копию, не для банка' },
  document: { en: 'Document', ru: 'Документ' },
  state: { en: 'State', ru: 'Состояние' },
  AtBank: { en: 'Not debited yet', ru: 'Ещё не списано' },
  Debited: { en: 'Debited', ru: 'Списано' },
  Returned: { en: 'Returned', ru: 'Возвращено' },

  // Its lines in a statement
  debit: { en: 'Debit of a payout', ru: 'Списание по выплате' },
  debits: { en: 'Debits of payouts', ru: 'Списания по выплатам' },
  ordersPaid: { en: 'Orders recorded as paid', ru: 'Оплачено поручений' },
  payout: { en: 'Payout № {number}', ru: 'Выплата № {number}' },
  link: { en: 'Link to payout № {number}', ru: 'Связать с выплатой № {number}' },
  debitHint: {
    en: 'Says that the bank has paid this document. Once it has paid them all, the order is recorded as paid.',
    ru: 'Документ будет считаться исполненным. Когда исполнены все, отмечается оплата поручения.',
  },
  returnHint: {
    en: "Says that this document's money has come back. Its items leave the order, and can enter another.",
    ru: 'Деньги по документу вернулись. Его позиции выйдут из поручения, и их можно будет включить в другое.',
  },
  linked: { en: 'The line is linked to the payout.', ru: 'Строка связана с выплатой.' },
});
