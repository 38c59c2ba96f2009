import { phrases } from '../language/phrase.js';

/** The shadow run’s report, and the cut-over. */
export const shadowText = phrases({
  bothCancelled: { en: 'Both cancelled it', ru: 'Отменили обе системы' },
  neitherCancelled: { en: 'Neither cancelled it', ru: 'Не отменила ни одна система' },
  blockedHere: {
    en: 'The old consumer cancelled what this service blocks',
    ru: 'Старая система отменила то, что этот сервис блокирует',
  },
  otherReason: {
    en: 'The old system cancelled it for another reason',
    ru: 'Старая система отменила начисление по другой причине',
  },
  otherAmount: { en: 'Both cancelled it, with different amounts', ru: 'Отменили обе системы, но суммы разные' },
  otherStatus: { en: 'Both cancelled it, from different statuses', ru: 'Отменили обе системы, но из разных статусов' },
  otherVersion: { en: 'Both cancelled it, under different versions', ru: 'Отменили обе системы, но версии разные' },
  unknownHere: { en: 'This service did not have the accrual', ru: 'В этом сервисе начисления не было' },
  rejectedHere: {
    en: "The deal's cancellation is a dead letter here",
    ru: 'Сообщение об отмене сделки здесь отклонено',
  },
  waivedHere: { en: 'A waiver lets it stand here', ru: 'Здесь по начислению оформлен отказ от взыскания' },
  noMessage: {
    en: 'No cancellation of the deal has reached this service',
    ru: 'Отмена сделки до этого сервиса не дошла',
  },
  oldSilent: {
    en: 'The old consumer read the cancellation, and published nothing',
    ru: 'Старая система прочитала отмену, но ничего не опубликовала',
  },
  awaitingOld: { en: "The old consumer's event may still come", ru: 'Событие старой системы ещё может прийти' },
  awaitingNew: { en: 'This service may still cancel it', ru: 'Этот сервис ещё может отменить начисление' },
  unreadByOld: { en: 'The old consumer has not read the cancellation', ru: 'Старая система ещё не прочитала отмену' },
  cancelledBefore: {
    en: 'It was cancelled before the shadow run could judge it',
    ru: 'Начисление отменено раньше, чем его мог проверить теневой запуск',
  },
  unexplained: {
    en: 'Nobody has explained {count} {count, plural, one {difference} other {differences}}.',
    ru: 'Без объяснения: {count, plural, one {# различие} few {# различия} other {# различий}}.',
  },
  awaited: {
    en: 'An answer is still awaited for {count} {count, plural, one {accrual} other {accruals}}. Look again in a minute.',
    ru: 'Ещё нет ответа по {count, plural, one {# начислению} other {# начислениям}}. Проверьте через минуту.',
  },
  nothingShown: {
    en: 'No accrual has been cancelled by both yet, so the run has shown nothing.',
    ru: 'Обе системы ещё не отменили ни одного общего начисления, поэтому запуск пока ничего не показал.',
  },
  oldGroupUnseen: {
    api: "The group {group} has not been seen to read a cancellation. KAFKA_OLD_DEALS_GROUP must name the old consumer's.",
    en: 'The group {group} has not been seen to read a cancellation. On-call must check that it is the old consumer’s.',
    ru: 'Не видно, чтобы группа {group} читала отмены. Дежурному нужно проверить, что это группа старой системы.',
  },
  restoreOpen: { en: 'A restore of the database is not finished.', ru: 'Восстановление базы данных не завершено.' },
  behind: { en: 'The {consumer} consumer has not caught up.', ru: 'Обработчик «{consumer}» отстаёт.' },
  openLetters: {
    en: 'The {consumer} consumer has {count} open dead {count, plural, one {letter} other {letters}}.',
    ru: 'У обработчика «{consumer}» {count, plural, one {# открытое необработанное сообщение} few {# открытых необработанных сообщения} other {# открытых необработанных сообщений}}.',
  },
  gaps: {
    en: 'The {consumer} consumer has {count} unacknowledged {count, plural, one {gap} other {gaps}}.',
    ru: 'У обработчика «{consumer}» {count, plural, one {# пропуск, не принятый} few {# пропуска, не принятых} other {# пропусков, не принятых}} к сведению.',
  },
  nameDifference: {
    en: 'Name a deal or an accrual, a cause, or both.',
    ru: 'Укажите сделку или начисление, причину или и то и другое.',
  },
  reportIsFinal: {
    en: 'The installation has been cut over, so the report is final.',
    ru: 'Переключение уже выполнено, поэтому отчёт окончательный.',
  },
  noDifference: {
    api: 'The report has no difference {sought}.',
    en: 'The report has no such difference.',
    ru: 'В отчёте нет такого различия.',
  },
  unsafe: {
    en: 'It is not safe to cut over, and nothing was changed.',
    ru: 'Переключаться небезопасно, ничего не изменено.',
  },
  inShadow: {
    en: 'The service runs in shadow, and moves no money until it is cut over.',
    ru: 'Сервис работает в теневом режиме и до переключения не проводит деньги.',
  },
  neverInShadow: {
    en: 'This installation has never run in shadow.',
    ru: 'Эта установка никогда не работала в теневом режиме.',
  },
  otherAmounts: {
    en: '{old} {oldCurrency} there, {amount} {currency} here',
    ru: 'там {old} {oldCurrency}, здесь {amount} {currency}',
  },
  thereAndHere: { en: '{old} there, {own} here', ru: 'там {old}, здесь {own}' },
});
