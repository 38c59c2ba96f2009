import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // The frame
  brand: { en: 'Rewards', ru: 'Rewards' },
  sections: { en: 'Sections', ru: 'Разделы' },
  inShadow: {
    en: 'This is a shadow run. The service publishes nothing and pays nothing: the old system is still in charge.',
    ru: 'Это теневой запуск. Сервис ничего не публикует и не выплачивает: пока работает старая система.',
  },
  nothingToShow: { en: 'Nothing to show', ru: 'Страница недоступна' },
  noSuchPage: {
    en: 'There is no such page, or your permissions do not open it.',
    ru: 'Такой страницы нет, или у вас нет прав на её просмотр.',
  },
  platform: { en: 'Platform', ru: 'Платформа' },
  signOut: { en: 'Sign out', ru: 'Выйти' },
  stillSignedIn: { en: 'You are still signed in. {cause}', ru: 'Выйти не удалось. {cause}' },

  // Sections
  tasks: { en: 'Tasks', ru: 'Задачи' },
  approvals: { en: 'Approvals', ru: 'Согласование' },
  debtors: { en: 'Debtors', ru: 'Должники' },
  statement: { en: 'Statement', ru: 'Взаиморасчёты' },
  parties: { en: 'Parties', ru: 'Контрагенты' },
  bank: { en: 'Bank', ru: 'Банк' },
  payouts: { en: 'Payouts', ru: 'Выплаты' },
  cancellations: { en: 'Cancellations', ru: 'Отмены' },
  turnover: { en: 'Turnover', ru: 'Обороты' },
  monthClose: { en: 'Month close', ru: 'Закрытие месяца' },
  openings: { en: 'Opening balances', ru: 'Начальные остатки' },
  import: { en: 'Import', ru: 'Загрузка' },
  conflicts: { en: 'Conflicts', ru: 'Расхождения' },
  deadLetters: { en: 'Dead letters', ru: 'Необработанные сообщения' },
  limits: { en: 'Limits', ru: 'Лимиты' },
  deposits: { en: 'Deposits', ru: 'Депозиты' },
  shadow: { en: 'Shadow run', ru: 'Теневой запуск' },
  health: { en: 'Data health', ru: 'Состояние данных' },

  // Signing in
  nobodySignedIn: { en: 'Nobody is signed in.', ru: 'Вход не выполнен.' },
  signIn: { en: 'Sign in', ru: 'Вход' },
  singleSignOn: { en: 'Continue with single sign-on', ru: 'Войти через единую учётную запись' },
  openTheLink: {
    en: 'Open the link that <code>npm start</code> printed, or make a new one with <code>rewards token --link</code>.',
    ru: 'Откройте ссылку, которую вывела команда <code>npm start</code>, или получите новую командой <code>rewards token --link</code>.',
  },
  signingIn: { en: 'Signing in…', ru: 'Выполняется вход…' },
  badLink: { en: 'This link does not sign in', ru: 'По этой ссылке войти нельзя' },
  howToSignIn: { en: 'See how to sign in', ru: 'Как войти' },
  providerUnavailable: {
    en: 'The identity provider cannot be reached. Try again in a moment.',
    ru: 'Служба входа недоступна. Повторите чуть позже.',
  },
  providerRefused: {
    en: 'The identity provider did not confirm the sign-in.',
    ru: 'Служба входа не подтвердила вход.',
  },
  signInLapsed: {
    en: 'The sign-in took too long, or began in another browser. Start again.',
    ru: 'Вход занял слишком много времени или был начат в другом браузере. Начните заново.',
  },
  tokenInvalid: {
    en: "The provider's token is not one that this service accepts. The service's log says why.",
    ru: 'Сервис не принял токен, выданный при входе. Причина записана в журнале сервиса.',
  },
});
