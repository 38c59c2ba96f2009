import { wordsOf } from '../../../console/words/language.js';

export const words = wordsOf({
  title: { en: 'Collection', ru: 'Взыскание' },
  subtitle: {
    en: "Each debtor is sent a notice and two reminders, and then a claim is prepared. The steps are on the debtor's page.",
    ru: 'Должнику направляются уведомление и два напоминания, затем формируется претензия. Шаги видны на странице должника.',
  },
  cardHint: {
    en: 'A debt falls due once its notice is sent. Each letter waits for the one before it.',
    ru: 'Срок оплаты отсчитывается с отправки уведомления. Каждое письмо формируется после отправки предыдущего.',
  },
  nothingOutstanding: { en: 'Nothing is outstanding.', ru: 'Непогашенных долгов нет.' },
  debt: { en: 'Debt', ru: 'Долг' },
  debtor: { en: 'Debtor', ru: 'Должник' },
  dueOn: { en: 'Due on', ru: 'Срок оплаты' },
  noDueDay: { en: 'Not set yet', ru: 'Ещё не установлен' },
  lastDay: { en: 'Last day to sue', ru: 'Последний день для иска' },
  wasSent: { en: '{step}: sent on {day}', ru: '{step}: отправка {day}' },
  next: { en: 'Next', ru: 'Дальше' },
  stepOn: { en: '{step}: {day}', ru: '{step}: {day}' },
  stepWaits: { en: '{step}: waits to be sent', ru: '{step}: ждёт отправки' },
  needs: { en: 'It cannot be issued without: {details}', ru: 'Для письма не хватает: {details}' },
  suitFrom: { en: 'A suit may follow from {day}', ru: 'Иск можно подать с {day}' },
  acknowledged: { en: 'Acknowledged on {day}: {reference}', ru: 'Долг признан {day}: {reference}' },
  paused: {
    en: 'Letters are paused until {day} by {by}: {reason}',
    ru: 'Письма приостановлены по {day} ({by}): {reason}',
  },
  Shadow: { en: 'No letter is issued in shadow.', ru: 'В теневом режиме письма не формируются.' },
  Restore: {
    en: 'No letter is issued until the restore is finished.',
    ru: 'Пока восстановление не завершено, письма не формируются.',
  },

  lastDays: { en: 'Time to sue', ru: 'Исковая давность' },
  lastDaysHint: {
    en: 'After its last day a debt is not netted, and gets no letter. An acknowledgement starts the time again.',
    ru: 'После последнего дня долг не удерживается, и письма по нему не идут. Признание долга запускает срок заново.',
  },
  near: { en: 'Ends soon', ru: 'Скоро истечёт' },
  past: { en: 'Is over', ru: 'Истекла' },
  noSuchDebts: { en: 'No such debts.', ru: 'Таких долгов нет.' },
  daysLeft: {
    en: '{count, plural, =0 {Today} one {# day left} other {# days left}}',
    ru: '{count, plural, =0 {Сегодня} one {Остался # день} few {Осталось # дня} other {Осталось # дней}}',
  },
  notStarted: {
    en: '{debts, plural, one {# debt gets} other {# debts get}} no letters, because nobody has started collection. Debtors: {debtors}.',
    ru: 'По {debts, plural, one {# долгу} other {# долгам}} письма не идут: взыскание не начато. Должников: {debtors}.',
  },

  outstandingOf: { en: 'Outstanding of debt {code}', ru: 'Остаток долга {code}' },
  debtsOf: { en: 'The debts of {party}', ru: 'Долги: {party}' },
  everyDebt: { en: 'Every debt whose collection is not started', ru: 'Все долги, взыскание которых не начато' },
  start: { en: 'Start collection', ru: 'Начать взыскание' },
  startAll: { en: 'Start collecting all', ru: 'Начать взыскание по всем долгам' },
  startHint: {
    en: 'The notice is issued at once, and is mailed if it can be. If a debt has been demanded before, record its due day first.',
    ru: 'Уведомление будет сформировано сразу и по возможности уйдёт по электронной почте. Если долг уже требовали, сначала укажите его срок оплаты.',
  },
  started: { en: 'Collection is started.', ru: 'Взыскание начато.' },
  pause: { en: 'Pause letters', ru: 'Приостановить письма' },
  pauseHint: {
    en: 'The debtor gets no letter up to and including this day, and those that wait are withdrawn. No due day moves.',
    ru: 'По этот день включительно письма должнику не идут, а неотправленные отзываются. Сроки оплаты не меняются.',
  },
  until: { en: 'Until', ru: 'По какой день' },
  why: { en: 'Why', ru: 'Причина' },
  isPaused: { en: 'Letters are paused.', ru: 'Письма приостановлены.' },
  resume: { en: 'Resume letters', ru: 'Возобновить письма' },
  resumeHint: {
    en: 'A letter that is due is issued at once.',
    ru: 'Письмо, срок которого наступил, будет сформировано сразу.',
  },
  resumed: { en: 'Letters are resumed.', ru: 'Письма возобновлены.' },
  recordDueDay: { en: 'Record due day', ru: 'Указать срок оплаты' },
  dueDayHint: {
    en: 'For a debt that was demanded outside the service. It gets no notice. Reminders and the time to sue count from this day.',
    ru: 'Для долга, который требовали вне сервиса. Уведомления не будет. Напоминания и исковая давность отсчитываются с этого дня.',
  },
  paper: { en: 'Paper', ru: 'Документ' },
  dueDayPaper: { en: 'The letter or the contract that says so.', ru: 'Письмо или договор, где указан срок.' },
  dueDayRecorded: { en: 'The due day is recorded.', ru: 'Срок оплаты указан.' },
  acknowledge: { en: 'Record acknowledgement', ru: 'Внести признание долга' },
  acknowledgeHint: {
    en: 'The debtor has admitted the debt in writing, which starts the time to sue again. A part payment does not.',
    ru: 'Должник письменно признал долг, и срок исковой давности начинается заново. Частичная оплата признанием не считается.',
  },
  signedOn: { en: 'Signed on', ru: 'Дата подписания' },
  acknowledgementPaper: {
    en: 'Such as a signed act, or a request for instalments.',
    ru: 'Например, подписанный акт сверки или просьба о рассрочке.',
  },
  isAcknowledged: { en: 'The acknowledgement is recorded.', ru: 'Признание долга внесено.' },
  withdraw: { en: 'Withdraw acknowledgement', ru: 'Отозвать признание долга' },
  withdrawHint: { en: 'The time to sue is counted without it.', ru: 'Срок исковой давности будет считаться без него.' },
  withdrawn: { en: 'The acknowledgement is withdrawn.', ru: 'Признание долга отозвано.' },
});

export const STEPS = wordsOf({
  Notice: { en: 'Notice', ru: 'Уведомление' },
  Reminder: { en: 'Reminder', ru: 'Напоминание' },
  OverdueReminder: { en: 'Overdue reminder', ru: 'Напоминание о просрочке' },
  Claim: { en: 'Claim', ru: 'Претензия' },
});

export const HOLDS = wordsOf({
  NotStarted: { en: 'Not started', ru: 'Не начато' },
  Disputed: { en: 'Held by a dispute', ru: 'Ждёт решения спора' },
  PastLastDay: { en: 'The time to sue is over', ru: 'Давность истекла' },
  KeptPlan: { en: 'The plan is kept', ru: 'Рассрочка соблюдается' },
  WaitingLine: { en: 'A waiting bank line may pay it', ru: 'Есть неразнесённая строка выписки' },
  Reserved: { en: 'An order or a deposit covers it', ru: 'Покрыт удержанием или депозитом' },
});

export const DETAILS = wordsOf({
  'our-name': { en: 'our name', ru: 'нашего наименования' },
  'our-inn': { en: 'our INN', ru: 'нашего ИНН' },
  'our-account': { en: 'our bank details', ru: 'наших банковских реквизитов' },
  'party-name': { en: "the debtor's name", ru: 'наименования должника' },
  'party-inn': { en: "the debtor's INN", ru: 'ИНН должника' },
  'party-address': { en: "the debtor's postal address", ru: 'почтового адреса должника' },
});
