import { phrases } from '../../language/phrase.js';

export const mailText = phrases({
  mail: { en: 'Mail {mail}', ru: 'Электронное письмо {mail}' },
  notQueued: {
    en: 'Mail {mail} has been sent or withdrawn, so there is nothing to try again.',
    ru: 'Письмо {mail} уже отправлено или отозвано, повторять нечего.',
  },
  Off: {
    api: 'Mail is off until REWARDS_SMTP_URL is set.',
    en: 'Mail has not been set up.',
    ru: 'Отправка почты не настроена.',
  },
  Shadow: { en: 'Nothing is mailed in a shadow run.', ru: 'В теневом режиме письма не отправляются.' },
  Restore: {
    en: 'Nothing is mailed until the restore is finished.',
    ru: 'Письма не отправляются, пока не завершено восстановление базы.',
  },
  leaving: { en: 'It is about to leave.', ru: 'Письмо скоро будет отправлено.' },
  NoAddress: {
    en: 'The party has no e-mail address. Add one, or send the paper by post.',
    ru: 'У контрагента нет адреса электронной почты. Укажите его или отправьте документ почтой.',
  },
  AddressRefused: {
    en: 'The mail server refuses the address. Correct it, or send the paper by post.',
    ru: 'Почтовый сервер не принимает этот адрес. Исправьте его или отправьте документ почтой.',
  },
  MessageRefused: {
    en: 'The mail server refuses this mail. Tell whoever runs the server, or send the paper by post.',
    ru: 'Почтовый сервер не принимает это письмо. Сообщите администратору сервера или отправьте документ почтой.',
  },
  Deferred: {
    en: 'The mail server has asked to try later. The service does that by itself.',
    ru: 'Почтовый сервер просит повторить позже. Сервис сделает это сам.',
  },
  ServerFailed: {
    en: 'The mail server does not answer, or does not admit the service. The mail leaves once it does.',
    ru: 'Почтовый сервер не отвечает или отказывает сервису в доступе. Письмо уйдёт, когда он заработает.',
  },
  noOwnAddress: {
    en: 'Your account gives no verified e-mail address. Ask whoever manages the accounts to add one.',
    ru: 'В вашей учётной записи нет подтверждённого адреса электронной почты. Попросите администратора добавить его.',
  },
  ownMailFailed: {
    en: 'The mail server did not take your last mail. The service tries again by itself.',
    ru: 'Почтовый сервер не принял последнее письмо для вас. Сервис повторит попытку сам.',
  },
});
