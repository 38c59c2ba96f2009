import { phrases } from '../../language/phrase.js';

export const paperText = phrases({
  paper: { en: 'Paper {paper}', ru: 'Документ {paper}' },
  idOrNumber: { en: "must be a paper's number or its ID", ru: 'нужен номер документа или его идентификатор' },
  making: { en: 'Making papers', ru: 'Формирование документов' },

  'our-name': { en: 'our name', ru: 'наше наименование' },
  'our-inn': { en: 'our INN', ru: 'наш ИНН' },
  'our-account': { en: 'our bank details', ru: 'наши банковские реквизиты' },
  'party-name': { en: "the party's name", ru: 'наименование контрагента' },
  'party-inn': { en: "the party's INN", ru: 'ИНН контрагента' },
  'party-address': { en: "the party's postal address", ru: 'почтовый адрес контрагента' },
  missing: {
    en: 'The paper needs details that are missing: {details}.',
    ru: 'Для документа не хватает данных: {details}.',
  },
  tooLong: {
    en: 'The act would have over {max} lines. Ask for fewer days.',
    ru: 'Строк в акте получается больше {max}. Выберите более короткий период.',
  },
  noEntries: {
    en: 'Party {party} has no entry up to that day, so there is nothing to reconcile.',
    ru: 'У контрагента {party} нет проводок по эту дату, сверять нечего.',
  },
  orderOpen: {
    en: 'Payout order {order} has not gone to the bank, so its netting can still change. Send it first.',
    ru: 'Поручение {order} ещё не отправлено в банк, и удержания могут измениться. Сначала отправьте его.',
  },
  inFuture: { en: 'is in the future', ru: 'дата ещё не наступила' },
  afterLastDay: { en: 'is after the last day', ru: 'позже конца периода' },
  beforeIssue: {
    en: 'is before paper {number} was issued, on {issued}',
    ru: 'раньше даты документа № {number}, {issued}',
  },
  onlyOfAct: { en: 'is only for acts', ru: 'указывается только для актов сверки' },
  onlyOfSetOff: { en: 'is only for set-off notices', ru: 'указывается только для заявлений о зачёте' },
  notForMail: {
    en: 'is only for a paper sent by post or by hand',
    ru: 'указывается только при отправке почтой или вручении',
  },

  mailOff: {
    en: 'Mail is not configured. Download the paper, and record that you sent it by post or by hand.',
    ru: 'Электронная почта не настроена. Скачайте документ и отметьте, что отправили его почтой или вручили.',
  },
  noEmail: {
    en: 'The party has no e-mail address. Add one to its record, or send the paper by post.',
    ru: 'У контрагента нет адреса электронной почты. Добавьте его в карточку или отправьте документ почтой.',
  },
  outdated: {
    en: 'Paper {number} cannot go out: the books or the details have changed since it was issued, or collection is stopped. Look in the list for a newer one.',
    ru: 'Документ № {number} отправлять нельзя: после его формирования изменились расчёты или реквизиты либо взыскание остановлено. Поищите в списке более новый.',
  },
  withdrawn: { en: 'Paper {number} no longer stands.', ru: 'Документ № {number} уже не действует.' },
  erased: {
    en: 'Paper {number} was erased with its party.',
    ru: 'Документ № {number} удалён вместе с данными контрагента.',
  },
  letterWaits: {
    en: 'Letter {number} follows the books. Mend the debt or the details, or pause the debtor, and it is replaced or dropped.',
    ru: 'Письмо № {number} составляется по данным учёта. Исправьте долг или реквизиты либо приостановите письма должнику, и оно будет заменено или снято.',
  },
  noneMatches: {
    en: 'No paper matches, so the zip would be empty.',
    ru: 'Подходящих документов нет, архив был бы пуст.',
  },
  tooMany: {
    en: 'A zip takes {max} papers. Choose a kind, a party or a period.',
    ru: 'Документов в архиве может быть не больше {max}. Выберите вид, контрагента или период.',
  },
});
