import { phrases } from '../language/phrase.js';

/** Faults of an uploaded file, its rows and its cells. */
export const sheetText = phrases({
  inCell: { en: 'row {row}, column {column}: {problem}', ru: 'строка {row}, столбец «{column}»: {problem}' },
  accruals: { en: 'accruals', ru: 'начисления' },
  parties: { en: 'parties', ru: 'контрагенты' },
  strings: { en: 'strings', ru: 'тексты' },
  styles: { en: 'styles', ru: 'стили' },
  scaled: {
    en: 'is shown as a percentage or in thousands, so not as it is stored; format it as a number',
    ru: 'показано в процентах или тысячах, то есть не так, как хранится; задайте ячейке числовой формат',
  },
  fileEmpty: { en: '{file} is empty.', ru: '{file}: файл пуст.' },
  saveAsSheet: { en: 'Save {file} as .xlsx or .csv first.', ru: '{file}: сначала сохраните файл как .xlsx или .csv.' },
  tooManyRows: {
    en: '{file} has more than {max} rows. Split it.',
    ru: '{file}: больше {max, number} строк. Разбейте файл на части.',
  },
  totals: { en: 'is a row of totals; delete it', ru: 'это строка итогов; удалите её' },
  noRows: { en: '{file} has no rows to import.', ru: '{file}: нет строк для загрузки.' },
  more: {
    en: 'And {count} more, further down.',
    ru: 'Ниже в файле есть ещё {count, plural, one {# ошибка} few {# ошибки} other {# ошибок}}.',
  },
  nothingImported: { en: 'Nothing was imported.', ru: 'Ничего не загружено.' },
  inLine: { en: 'line {line}: {problem}', ru: 'строка {line}: {problem}' },
  unknownColumn: {
    api: 'column {column} is unknown; rename it, or give --ignore-column {column}',
    en: 'column {column} is unknown; rename it, or name it among the columns to ignore',
    ru: 'столбец {column} неизвестен; переименуйте его или укажите среди пропускаемых',
  },
  columnTwice: { en: 'column {column} is there twice', ru: 'столбец {column} встречается дважды' },
  columnMissing: { en: 'column {column} is missing', ru: 'нет столбца «{column}»' },
  inRow: { en: 'row {row}: {problem}', ru: 'строка {row}: {problem}' },
  columnsAre: { en: 'The columns are {columns}.', ru: 'Допустимые столбцы: {columns}.' },
  decimalComma: { en: 'is a decimal comma outside quotes?', ru: 'возможно, десятичная запятая оказалась вне кавычек' },
  strayDelimiter: {
    en: 'is a comma or a semicolon outside quotes?',
    ru: 'возможно, запятая или точка с запятой оказалась вне кавычек',
  },
  noHeading: {
    en: 'has a value in cell {cell}, which has no heading; {cause}',
    ru: 'в ячейке {cell} есть значение, но у неё нет заголовка; {cause}',
  },
  tooManyCells: { en: 'has more cells than the header; {cause}', ru: 'ячеек больше, чем заголовков; {cause}' },
  swallowedRows: {
    en: 'has a cell that holds the rows below it; close or remove its opening quote',
    ru: 'в одну из ячеек попали следующие строки; закройте или уберите открывающую кавычку',
  },
  lostDigits: {
    en: 'has lost digits, because Excel took it for a number; format the column as text, and type it anew',
    ru: 'часть цифр потеряна: Excel принял значение за число; задайте столбцу текстовый формат и введите его заново',
  },
  amountTooLong: { en: 'is too long to be an amount', ru: 'слишком длинное значение для суммы' },
  amountIsDate: {
    en: 'is a date, as Excel makes of 15.03; type the amount anew',
    ru: 'это дата: так Excel понимает 15.03; введите сумму заново',
  },
  otherUnit: {
    en: "is shown with a unit that is not the row's currency; mend the currency, or the cell's format",
    ru: 'в ячейке показана не та валюта, что в строке; исправьте валюту или формат ячейки',
  },
  amountTooLarge: {
    en: 'is too large for a number cell to hold its kopecks; format it as text',
    ru: 'число слишком велико, и копейки в числовой ячейке теряются; задайте ей текстовый формат',
  },
  scientific: {
    en: 'is in scientific notation, which may have lost digits',
    ru: 'число в экспоненциальной записи, и часть цифр могла потеряться',
  },
  ambiguousAmount: {
    en: 'could be thousands or a fraction; write it as 1500 or 1 500,00, or with two decimals',
    ru: 'непонятно, тысячи это или дробь; напишите 1500, 1 500,00 или число с двумя знаками после запятой',
  },
  amount: {
    en: "must be an amount such as 150 000,50 or 150000.50, in the row's currency and with no sign",
    ru: 'должно быть суммой без знака в валюте строки, например 150\u00a0000,50',
  },
  time: {
    en: 'must be a time such as 01.03.2026 10:00 or 2026-03-01 10:00',
    ru: 'должно быть датой и временем, например 01.03.2026 10:00',
  },
  day: { en: 'must be a day such as 01.03.2026 or 2026-03-01', ru: 'должно быть датой, например 01.03.2026' },
  textIsDate: {
    en: 'is a date, as Excel makes of 12/26; format the column as text, and type it anew',
    ru: 'это дата: так Excel понимает 12/26; задайте столбцу текстовый формат и введите значение заново',
  },
  openingBalances: { en: 'opening balances', ru: 'начальные остатки' },
  noHeader: {
    api: 'has no row, among its first {rows}, with columns such as {english}, or {russian}',
    en: 'has no row, among its first {rows}, with columns such as {headings}',
    ru: 'среди первых {rows} строк нет заголовков, например {headings}',
  },
  ofFile: { en: '{file} {problem}.', ru: '{file}: {problem}.' },
  twoSheets: {
    en: '{file} has {holds} on both "{first}" and "{second}". Keep one sheet.',
    ru: '{file}: {holds} есть и на листе «{first}», и на листе «{second}». Оставьте один лист.',
  },
  openQuote: {
    en: '{file}, row {row}: a quote is never closed, or the row is over 64 KiB.',
    ru: '{file}, строка {row}: кавычка не закрыта, или строка длиннее 64 КиБ.',
  },
  unreadable: {
    en: '{file} does not exist, or cannot be read.',
    ru: '{file}: файла нет, или его не удаётся прочитать.',
  },
  notAFile: {
    en: '{file} is not a regular file. Save the data to one first.',
    ru: '{file}: это не обычный файл. Сначала сохраните данные в файл.',
  },
  tooLarge: {
    en: '{file} is over {size} MiB. Split it.',
    ru: '{file}: файл больше {size} МиБ. Разбейте его на части.',
  },
  chooseEncoding: {
    api: 'It was read as {encoding}; if it is in another, give --encoding, such as utf-8, windows-1251, ibm866 or utf-16le.',
    en: 'It was read as {encoding}; if it is in another encoding, choose that.',
    ru: 'Файл прочитан в кодировке {encoding}; если он в другой, выберите её.',
  },
  withAdvice: { en: '{file} {problem}. {advice}', ru: '{file}: {problem}. {advice}' },
  inUtf8: { en: 'is in UTF-8', ru: 'он сохранён в UTF-8' },
  undecodable: { en: 'cannot be decoded', ru: 'не удаётся прочитать текст' },
  workbookTooLarge: {
    en: '{file} {problem}. Split it, or save it as CSV.',
    ru: '{file}: {problem}. Разбейте файл на части или сохраните его как CSV.',
  },
  damaged: {
    en: '{file} is damaged, has a password, or is no .xlsx workbook. Save it anew as one, or as CSV.',
    ru: '{file}: файл повреждён, защищён паролем или не является книгой .xlsx. Сохраните его заново как .xlsx или CSV.',
  },
  unpacksTooLarge: {
    en: 'unpacks to over {size} MiB, or {parts} parts',
    ru: 'после распаковки больше {size} МиБ или {parts} частей',
  },
  partTooLarge: {
    en: 'has {content} that unpack to over {size} MiB',
    ru: '{content} после распаковки занимают больше {size} МиБ',
  },
  cellTooLong: {
    en: 'has a cell or a row of over {max} characters',
    ru: 'есть ячейка или строка длиннее {max, number} символов',
  },
  listsOfSheets: { en: 'lists of sheets and names', ru: 'списки листов и имён' },
  listsOfParts: { en: 'lists of parts', ru: 'списки частей' },
  tooManyStrings: { en: 'has over {max} strings', ru: 'больше {max, number} текстовых значений' },
  tooManyFormats: { en: 'has over {max} number formats', ru: 'больше {max, number} числовых форматов' },
  formulaWithoutValue: {
    en: 'is a formula with no stored value; open the workbook in Excel, and save it',
    ru: 'у формулы нет сохранённого значения; откройте книгу в Excel и сохраните её',
  },
  notCalculated: {
    en: 'is a formula that has not been calculated; open the workbook in Excel, press F9, and save it',
    ru: 'формула не вычислена; откройте книгу в Excel, нажмите F9 и сохраните её',
  },
  tooManyMerges: {
    en: 'has over {max} merged cells on one sheet',
    ru: 'на одном листе больше {max, number} объединённых ячеек',
  },
  merged: {
    en: 'is one of the merged cells {range}; unmerge them, and give each its own value',
    ru: 'это одна из объединённых ячеек {range}; разъедините их и заполните каждую',
  },
  cellError: { en: 'is an error, such as #N/A', ru: 'в ячейке ошибка, например #Н/Д' },
  cellDamaged: { en: 'is damaged; type its value anew', ru: 'ячейка повреждена; введите значение заново' },
});
