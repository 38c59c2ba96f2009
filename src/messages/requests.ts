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
  workbookTooLarge: {
    en: 'A workbook takes {rows} rows, and 4 GiB. Ask for fewer days, or for CSV.',
    ru: 'В книгу Excel помещается не больше {rows, number} строк и 4 ГиБ. Сократите период или выберите формат CSV.',
  },
  keyReused: {
    api: 'This Idempotency-Key served another request.',
    en: 'What you confirmed before did go through, so this was not done. Close the dialog to see it.',
    ru: 'То, что вы подтвердили раньше, уже выполнено, поэтому эта операция не проведена. Закройте окно, чтобы увидеть результат.',
  },
  changedSincePreview: {
    en: 'Something has changed since the preview, so nothing was done. Preview it again.',
    ru: 'После проверки данные изменились, поэтому ничего не выполнено. Повторите проверку.',
  },
  lostRace: {
    en: 'Another write got there first. Nothing was done; look again.',
    ru: 'Другое изменение прошло раньше. Ничего не выполнено, проверьте данные ещё раз.',
  },
  dealBusy: {
    en: 'This deal is busy: something else holds it, or its party or order. Nothing was done; try again.',
    ru: 'Сделка занята: с ней, её контрагентом или поручением идёт другая операция. Ничего не выполнено, повторите попытку.',
  },
  tooManyWrites: {
    en: 'Too many writes are waiting. Nothing was done; try again.',
    ru: 'Слишком много изменений ждёт очереди. Ничего не выполнено, повторите попытку.',
  },
  rateLimited: {
    api: 'The limit is {max} requests a minute. Try again in {after}.',
    en: 'The limit is {max} requests a minute. Try again in a minute.',
    ru: 'Допускается не больше {max, plural, one {# запроса} other {# запросов}} в минуту. Повторите попытку через минуту.',
  },
  strayCursor: {
    api: 'Check the query: cursor did not come from this list.',
    en: 'The list has changed. Reload the page.',
    ru: 'Список изменился. Обновите страницу.',
  },
  tooManyExports: {
    en: 'Too many exports are under way. Try again.',
    ru: 'Сейчас готовится слишком много выгрузок. Повторите попытку.',
  },
  exportTooSlow: {
    en: 'The export takes over {minutes} minutes to write. Ask for fewer days or rows.',
    ru: 'Выгрузка готовится дольше {minutes} мин. Сократите период или число строк.',
  },
  stalled: {
    api: 'The rest of the body did not come within {seconds} s. Nothing was done; send it again.',
    en: 'The rest did not reach the service within {seconds} s. Nothing was done; send it again.',
    ru: 'Данные не дошли до сервиса за {seconds} с. Ничего не выполнено, отправьте их ещё раз.',
  },
  goingThrough: {
    en: 'Going through {count, plural, one {# item} other {# items}}',
    ru: 'Обрабатываем {count, plural, one {# строку} few {# строки} other {# строк}}',
  },
  itemsOrFilter: { en: 'Give either items or a filter.', ru: 'Выберите либо строки, либо фильтр.' },
  filterNeedsPreview: {
    api: 'A filter works only in a dry run. To confirm that, send its items back.',
    en: 'Preview what the filter chooses, and then confirm those rows.',
    ru: 'Сначала посмотрите, что выбрал фильтр, а затем подтвердите эти строки.',
  },
  filterTooWide: {
    en: 'More than {max} match the filter, which is the most for one request. Narrow it.',
    ru: 'Под фильтр подходит больше {max, plural, one {# строки} other {# строк}}: за один раз столько обработать нельзя. Уточните фильтр.',
  },
  readOnly: {
    api: 'PostgreSQL is read-only, as a standby is. Nothing was written; DATABASE_URL must lead to the primary.',
    en: 'The database takes no writes just now. Nothing was written; try again, and tell on-call if it lasts.',
    ru: 'База данных сейчас доступна только для чтения. Ничего не записано; повторите попытку, а если не поможет, сообщите дежурному.',
  },
});
