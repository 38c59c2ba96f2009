import { wordsOf } from '../../../console/words/language.js';

export const words = wordsOf({
  mails: { en: 'Mail', ru: 'Электронные письма' },
  mailsHint: {
    en: 'Newest first. A mail counts as sent once the mail server has taken it',
    ru: 'Сначала новые. Письмо считается отправленным, когда его принял почтовый сервер',
  },
  noMails: { en: 'Nothing has been mailed.', ru: 'Писем не было.' },
  paper: { en: 'Paper', ru: 'Документ' },
  address: { en: 'Address', ru: 'Адрес' },
  state: { en: 'State', ru: 'Состояние' },
  sentAt: { en: 'Sent', ru: 'Отправлено' },
  Queued: { en: 'Waits', ru: 'Ожидает' },
  Sent: { en: 'Sent', ru: 'Отправлено' },
  Withdrawn: { en: 'Withdrawn', ru: 'Отозвано' },
  replyCode: { en: "The server's code: {code}.", ru: 'Код ответа сервера: {code}.' },
  repeat: { en: 'It says that it may be a repeat.', ru: 'В письме сказано, что оно может быть повторным.' },
  inDoubt: { en: 'It may have arrived before that.', ru: 'До отзыва оно могло дойти.' },
  retry: { en: 'Try again', ru: 'Повторить' },
  retryHint: {
    en: 'The paper is checked against the books again, and then handed to the mail server.',
    ru: 'Документ будет снова сверен с учётом и передан почтовому серверу.',
  },
  retried: { en: 'The mail will be tried in a moment.', ru: 'Попытка скоро будет повторена.' },

  myMail: { en: 'My mail', ru: 'Моя почта' },
  myMailHint: {
    en: 'The address is that of the account with which you sign in, and is changed there.',
    ru: 'Адрес берётся из учётной записи, под которой вы вошли, и меняется там же.',
  },
  whatYouGet: { en: 'What you get', ru: 'Что вы получаете' },
  digest: { en: 'A daily digest of what needs you', ru: 'Ежедневная сводка ваших дел' },
  assignments: { en: 'A link when a task is assigned to you', ru: 'Ссылка при назначении задачи' },
  language: { en: 'Language of the mail', ru: 'Язык писем' },
  on: { en: 'Yes', ru: 'Да' },
  off: { en: 'No', ru: 'Нет' },
  console: { en: 'As in the console', ru: 'Как в консоли' },
  en: { en: 'English', ru: 'Английский' },
  ru: { en: 'Russian', ru: 'Русский' },
  change: { en: 'Change', ru: 'Изменить' },
  changeHint: { en: 'This changes only your own mail.', ru: 'Изменения касаются только ваших писем.' },
  changed: { en: 'Your choice is saved.', ru: 'Ваш выбор сохранён.' },
});
