import { wordsOf } from '../../../console/words/language.js';

export const KINDS = wordsOf({
  Notice: { en: 'Notice', ru: 'Уведомление' },
  Reminder: { en: 'Reminder', ru: 'Напоминание' },
  Claim: { en: 'Claim', ru: 'Претензия' },
  SetOff: { en: 'Set-off notice', ru: 'Заявление о зачёте' },
  Act: { en: 'Reconciliation act', ru: 'Акт сверки' },
});

export const STATUSES = wordsOf({
  Waiting: { en: 'To be sent', ru: 'Ждёт отправки' },
  Sent: { en: 'Sent', ru: 'Отправлен' },
  Outdated: { en: 'Outdated', ru: 'Устарел' },
  Withdrawn: { en: 'Withdrawn', ru: 'Отозван' },
});

export const WAYS = wordsOf({
  Post: { en: 'By post', ru: 'Почтой' },
  Hand: { en: 'By hand, or in another way', ru: 'Лично или иным способом' },
  Mail: { en: 'By e-mail', ru: 'По электронной почте' },
});

export const words = wordsOf({
  title: { en: 'Papers', ru: 'Документы' },
  subtitle: {
    en: 'Notices, claims and reconciliation acts, as they were issued.',
    ru: 'Уведомления, претензии и акты сверки в том виде, в каком они сформированы.',
  },
  toSend: { en: 'What to send', ru: 'Что отправить' },
  paper: { en: 'Paper', ru: 'Документ' },
  named: { en: '{kind} No. {number}', ru: '{kind} № {number}' },
  issued: { en: 'Issued', ru: 'Сформирован' },
  period: { en: '{from} to {to}', ru: 'с {from} по {to}' },
  upTo: { en: 'Up to {to}', ru: 'по {to}' },
  queued: { en: 'Queued for e-mail', ru: 'В очереди на отправку по электронной почте' },
  erased: { en: 'Erased', ru: 'Удалён' },
  nothingWaits: { en: 'Nothing waits to be sent.', ru: 'Отправлять нечего.' },
  noneMatches: { en: 'No paper matches these filters.', ru: 'Под эти фильтры не подходит ни один документ.' },
  noneYet: { en: 'No paper has been issued.', ru: 'Документов пока нет.' },
  zip: { en: 'Download as a zip', ru: 'Скачать архивом' },
  wholePage: { en: 'Select this page', ru: 'Выбрать эту страницу' },
  setOffs: { en: 'Set-off notices', ru: 'Заявления о зачёте' },

  makeActs: { en: 'Make acts', ru: 'Сформировать акты сверки' },
  makeAct: { en: 'Make an act', ru: 'Сформировать акт сверки' },
  everyParty: {
    en: 'Every party with a balance or a turnover in these days',
    ru: 'Все контрагенты с сальдо или оборотами за период',
  },
  actsHint: {
    en: 'One for each currency. An act that was made before is made anew only if it has changed.',
    ru: 'По одному на каждую валюту. Готовый акт формируется заново, только если он изменился.',
  },
  firstDay: { en: 'First day', ru: 'Начало периода' },
  firstDayHint: { en: 'Leave it empty to begin with the first entry', ru: 'Если не заполнить, то с первой проводки' },
  lastDay: { en: 'Last day', ru: 'Конец периода' },
  makeSetOffs: { en: 'Make set-off notices', ru: 'Сформировать заявления о зачёте' },
  everyOrder: { en: 'Every netted order that has gone to the bank', ru: 'Все отправленные поручения с удержаниями' },
  setOffsHint: {
    en: 'One for each recipient from whom something is withheld.',
    ru: 'По одному каждому получателю, у которого есть удержания.',
  },
  mailThem: { en: 'Send by e-mail', ru: 'Отправить по электронной почте' },
  made: { en: 'New papers', ru: 'Новых документов' },
  unchanged: { en: 'Made before', ru: 'Сформировано ранее' },
  mailed: { en: 'To go by e-mail', ru: 'Уйдёт по электронной почте' },
  problems: { en: 'Not done', ru: 'Не выполнено' },
  andMore: { en: 'And {count} more.', ru: 'И ещё {count}.' },

  send: { en: 'Send', ru: 'Отправить' },
  sendSelected: { en: 'Send the selected', ru: 'Отправить выбранные' },
  selected: {
    en: '{count, plural, one {# paper} other {# papers}}',
    ru: '{count, plural, one {# документ} few {# документа} other {# документов}}',
  },
  sendHint: {
    en: 'By e-mail, the service sends it now. Otherwise this records that you have sent it.',
    ru: 'По электронной почте сервис отправит документ сам. В остальных случаях будет отмечено, что его отправили вы.',
  },
  way: { en: 'How', ru: 'Способ' },
  sentOn: { en: 'Day of sending', ru: 'Дата отправки' },
  sentOnHint: { en: 'Leave it empty for today', ru: 'Если не заполнить, будет сегодняшняя' },
  reference: { en: 'Tracking number, or who took it', ru: 'Трек-номер или кто получил' },
  isSent: { en: 'The sending is recorded.', ru: 'Отправка отмечена.' },
  withdrawHint: {
    en: 'For a mistaken paper. It stays on record, and whatever it was due for is due again. Tell the party yourself.',
    ru: 'Для ошибочного документа. Он сохранится в списке, а вместо него можно будет сформировать новый. Сообщите об этом контрагенту сами.',
  },
  withdrawSelected: { en: 'Withdraw the selected', ru: 'Отозвать выбранные' },
  areWithdrawn: { en: 'The papers are withdrawn.', ru: 'Документы отозваны.' },
  isWithdrawn: { en: 'The paper is withdrawn.', ru: 'Документ отозван.' },
});
