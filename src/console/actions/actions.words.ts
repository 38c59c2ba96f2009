import { wordsOf } from '../words/language.js';

export const ENCODINGS = wordsOf({
  'utf-8': { en: 'UTF-8: Google Sheets, or “CSV UTF-8” in Excel', ru: 'UTF-8: Google Таблицы или «CSV UTF-8» в Excel' },
  'windows-1251': { en: 'Windows-1251: plain CSV in a Russian Excel', ru: 'Windows-1251: обычный CSV в русском Excel' },
  ibm866: { en: 'DOS (866): “CSV (MS-DOS)” in Excel', ru: 'DOS (866): «CSV (MS-DOS)» в Excel' },
  'utf-16le': { en: 'UTF-16: “Unicode Text” in Excel', ru: 'UTF-16: «Текст Юникод» в Excel' },
});

export const words = wordsOf({
  // The dialog
  cancel: { en: 'Cancel', ru: 'Отмена' },
  preview: { en: 'Preview', ru: 'Проверить' },
  confirm: { en: 'Confirm', ru: 'Подтвердить' },
  confirmKeys: { en: 'Ctrl+Enter', ru: 'Ctrl+Enter' },
  previewing: { en: 'Working out the effect…', ru: 'Рассчитываем результат…' },
  writing: { en: 'Writing…', ru: 'Записываем…' },
  effect: { en: 'Effect', ru: 'Что изменится' },
  ifYouConfirm: { en: 'If you confirm', ru: 'Если вы подтвердите' },
  noChange: { en: 'Nothing would change.', ru: 'Ничего не изменится.' },
  andMore: { en: 'And {count, number} more', ru: 'И ещё {count, number}' },
  makesProposal: {
    en: 'This makes a proposal, which someone else must approve.',
    ru: 'Будет создано предложение, которое должен согласовать другой сотрудник.',
  },
  whatWasDone: { en: 'What was done', ru: 'Что сделано' },
  onDeal: { en: 'deal {id}', ru: 'сделка {id}' },
  otherMoney: { en: 'This is other money', ru: 'Это другие деньги' },
  otherMoneyThan: {
    en: 'The audit log will have your word that this is other money than:',
    ru: 'В журнал аудита будет записано с ваших слов, что это не те же деньги, что:',
  },
  mentioned: {
    en: '{noun} {mention}',
    ru: '{noun, select, payment {платёж} refund {возврат} debt {долг} other {строка выписки}} {mention}',
  },

  // What came of it
  proposed: {
    en: 'It is proposed. Someone else must approve it.',
    ru: 'Предложение создано. Его должен согласовать другой сотрудник.',
  },
  ended: {
    en: '“{action}” has ended. Check what came of it.',
    ru: 'Действие «{action}» завершилось. Проверьте результат.',
  },
  failed: { en: '“{action}” failed. {cause}', ru: 'Действие «{action}» не выполнено. {cause}' },
  mayHaveGoneThrough: { en: '{cause} It may have gone through.', ru: '{cause} Возможно, оно всё же прошло.' },
  mayConfirmAgain: {
    en: '{cause} It may have gone through. Confirming again is safe.',
    ru: '{cause} Возможно, операция всё же прошла. Подтвердите ещё раз: дважды она не выполнится.',
  },

  // Fields
  optional: { en: 'Optional', ru: 'Необязательно' },
  whyRejected: { en: 'Why it is rejected', ru: 'Причина отклонения' },
  whyRejectedHint: { en: 'Its proposer will read this', ru: 'Это прочитает автор предложения' },
  ownerHint: {
    en: "A user's ID. Leave it empty for nobody",
    ru: 'Идентификатор пользователя. Оставьте пустым, чтобы снять ответственного',
  },
  documentDate: { en: 'Day on the document', ru: 'Дата документа' },
  documentDateHint: {
    en: 'Leave it empty for the day of its approval',
    ru: 'Если не заполнить, будет дата согласования',
  },
  bankReference: { en: 'Bank reference', ru: 'Номер платёжного документа' },
  bankReferenceHint: { en: "The number of the bank's document", ru: 'Как в документе банка' },
  paidOn: { en: 'Paid on', ru: 'Дата оплаты' },
  paidOnHint: { en: "The day on the bank's document", ru: 'Дата в документе банка' },
  paidOnOrTodayHint: {
    en: "The day on the bank's document. Leave it empty for today",
    ru: 'Дата в документе банка. Если не заполнить, будет сегодняшняя',
  },
  file: { en: 'File', ru: 'Файл' },
  fileChanged: {
    en: '{name} has been changed or moved since you chose it. Choose it again.',
    ru: 'Файл {name} изменён или перемещён после того, как вы его выбрали. Выберите его заново.',
  },
  encoding: { en: 'Encoding', ru: 'Кодировка' },
  sheetEncodingHint: {
    en: 'Of any file but .xlsx. Your choice is remembered',
    ru: 'Для любого файла, кроме .xlsx. Выбор запоминается',
  },
  notChosen: { en: 'Not chosen', ru: 'Не выбрана' },
  chooseEncoding: { en: "Choose the file's encoding.", ru: 'Выберите кодировку файла.' },
  namedEncodingHint: {
    en: 'Choose one only if your bank names the wrong one',
    ru: 'Выбирайте, только если банк указывает её неверно',
  },
  namedEncoding: { en: 'The one that the file names', ru: 'Указанная в файле' },
  ignoredColumns: { en: 'Columns to leave out', ru: 'Какие столбцы пропустить' },
  ignoredColumnsHint: { en: 'One heading on each line, if any', ru: 'По одному заголовку в строке, если такие есть' },
});
