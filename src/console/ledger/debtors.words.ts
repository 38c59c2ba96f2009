import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Debtors', ru: 'Должники' },
  subtitle: { en: 'Who owes what, and for how long.', ru: 'Кто, сколько и как давно должен.' },
  openCompany: { en: 'Open a company', ru: 'Открыть компанию' },
  emptyLedger: {
    en: 'The ledger is empty: no correction has raised a debt yet.',
    ru: 'Проводок пока нет: ни одна корректировка ещё не привела к долгу.',
  },

  // The chart
  recoveries: { en: 'Raised, recovered and written off', ru: 'Возникло, погашено и списано' },
  byMonthIn: { en: 'By month, in {currency}', ru: 'По месяцам, {currency}' },
  raised: { en: 'Raised', ru: 'Возникло' },
  recovered: { en: 'Recovered', ru: 'Погашено' },
  showSums: { en: 'Show the sums', ru: 'Показать суммы' },
  byMonth: { en: 'By month', ru: 'По месяцам' },
  month: { en: 'Month', ru: 'Месяц' },

  // The debtors
  largestFirst: { en: 'The largest debtor first', ru: 'Сначала крупнейшие должники' },
  exportDebts: { en: 'Export all debts', ru: 'Выгрузить все долги' },
  nobodyOwes: { en: 'Nobody owes anything in {currency}.', ru: 'Долгов в {currency} нет.' },
  onlyBehind: { en: 'Behind on instalments', ru: 'С просрочкой по рассрочке' },
  onlyDisputed: { en: 'With a disputed debt', ru: 'С оспариваемыми долгами' },
  noSuchDebtors: { en: 'There are no such debtors.', ru: 'Таких должников нет.' },
  owedIn: { en: 'Owed back in {currency}', ru: 'Долги в {currency}' },
  arrears: { en: 'Arrears', ru: 'Просрочено по рассрочке' },
  behindBy: { en: 'Behind by {sum}', ru: 'просрочено {sum}' },
  inAll: { en: 'In all', ru: 'Всего' },
  upTo30Days: { en: 'Up to 30 days', ru: 'До 30 дней' },
  upTo60Days: { en: '31 to 60 days', ru: '31–60 дней' },
  upTo90Days: { en: '61 to 90 days', ru: '61–90 дней' },
  upTo180Days: { en: '91 to 180 days', ru: '91–180 дней' },
  over180Days: { en: 'Over 180 days', ru: 'Более 180 дней' },
  disputedCount: { en: '{count, number} disputed', ru: 'оспаривается: {count, number}' },
  hasCredit: { en: '{sum} credit', ru: 'переплата {sum}' },
  dueToDevelopers: { en: 'Due back to developers', ru: 'К возврату застройщикам' },
  nothingDue: { en: 'Nothing is due back.', ru: 'Сумм к возврату нет.' },

  // One party
  ownTitle: { en: 'Statement and debts', ru: 'Взаиморасчёты и долги' },
  record: { en: 'Name and bank details', ru: 'Карточка и реквизиты' },
  noEntry: { en: 'The ledger has no entry for this company.', ru: 'По этой компании проводок нет.' },
  balance: { en: 'Balance', ru: 'Остатки' },
  debtsHint: {
    en: "Oldest first. Quote a debt's code in the purpose of a transfer",
    ru: 'Сначала старые. Код долга указывайте в назначении платежа',
  },
  outstandingDebts: { en: 'Outstanding', ru: 'Непогашенные' },
  disputedDebts: { en: 'Disputed', ru: 'Оспариваемые' },
  noSuchDebts: { en: 'There are no such debts.', ru: 'Таких долгов нет.' },
  allInApprovals: { en: 'All in Approvals', ru: 'Все в разделе «Согласование»' },
});
