import { phrases } from '../language/phrase.js';

/** What any request can be refused for. */
export const requestText = phrases({
  bodyTooLarge: {
    api: 'The body is larger than {bytes} bytes.',
    en: 'This is too much for one request. Do it in parts.',
    ru: 'Слишком много данных для одного запроса. Разбейте их на части.',
  },
  notJsonType: {
    api: 'Send the body with "Content-Type: application/json".',
    en: 'The service cannot read the request.',
    ru: 'Сервис не может прочитать запрос.',
  },
  notJson: {
    api: 'The body is not JSON.',
    en: 'The service cannot read the request.',
    ru: 'Сервис не может прочитать запрос.',
  },
  notUtf8: {
    api: 'The body is not in UTF-8.',
    en: 'The service cannot read the request.',
    ru: 'Сервис не может прочитать запрос.',
  },
  tooDeep: {
    api: 'The body nests deeper than {levels} levels.',
    en: 'The data nest deeper than {levels} levels.',
    ru: 'Вложенность данных больше допустимой: {levels}.',
  },
  unstorable: {
    en: 'The request holds a value that cannot be stored.',
    ru: 'В запросе есть значение, которое невозможно сохранить.',
  },
  malformed: { en: 'The request is malformed.', ru: 'Запрос составлен неверно.' },
  failed: {
    api: 'The service failed. /readyz says whether something is down. Repeat a write with its Idempotency-Key.',
    en: 'The service failed. Try again, and tell on-call if it lasts.',
    ru: 'В сервисе произошёл сбой. Повторите попытку, а если не поможет, сообщите дежурному.',
  },
  noSuchRoute: {
    api: 'No route has this method and path. See /openapi.json.',
    en: 'The service has no such address. Reload the page.',
    ru: 'У сервиса нет такого адреса. Обновите страницу.',
  },
  starting: {
    api: 'The service is starting; /readyz says what it waits for. Nothing was done; try again.',
    en: 'The service is starting. Nothing was done; try again.',
    ru: 'Сервис запускается. Ничего не выполнено, повторите попытку.',
  },
  tooManyUploads: {
    en: 'Too many uploads are waiting. Nothing was done; try again.',
    ru: 'Слишком много файлов ждёт загрузки. Ничего не выполнено, повторите попытку.',
  },
  notAForm: {
    en: 'Send the file itself as the body, not a form.',
    ru: 'Отправьте в теле запроса сам файл, а не форму.',
  },
  fileTooLarge: { en: 'The file is over {size} MiB. Split it.', ru: 'Файл больше {size} МиБ. Разбейте его на части.' },
});
