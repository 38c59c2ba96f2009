import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Import', ru: 'Загрузка начислений' },
  subtitle: {
    en: 'Accruals from another system or a spreadsheet.',
    ru: 'Начисления из другой системы или из таблицы.',
  },
  rowsRule: {
    en: 'One for each referral, and one for each distribution line of a commission.',
    ru: 'По одной на каждое реферальное начисление и на каждую строку распределения комиссии.',
  },
  headings: { en: 'Headings', ru: 'Заголовки' },
  headingsRule: { en: 'In English or Russian, in any order.', ru: 'На русском или английском, в любом порядке.' },
  repeatsRule: {
    en: 'Uploading a file again changes nothing. To mend a row, raise its version.',
    ru: 'Тот же файл ничего не изменит. Чтобы исправить строку, увеличьте её версию.',
  },

  // The upload
  upload: { en: 'Upload accruals', ru: 'Загрузить начисления' },
  file: { en: 'An .xlsx, .csv or .jsonl file of up to 64 MiB', ru: 'Файл .xlsx, .csv или .jsonl размером до 64 МиБ' },
  uploadHint: {
    en: 'The preview checks the whole file, and names each fault by its row and column. With any fault, nothing is loaded.',
    ru: 'Файл проверяется целиком, для каждой ошибки указываются строка и столбец. Если есть хотя бы одна ошибка, ничего не загружается.',
  },
  created: { en: 'New', ru: 'Новые' },
  newAccruals: { en: 'New accruals', ru: 'Новых начислений' },
  replaced: { en: 'Replaced by a newer version', ru: 'Заменены новой версией' },
  known: { en: 'Known already', ru: 'Уже известны' },
  older: { en: 'Of those, left out for a lower version', ru: 'Из них пропущены: версия меньше сохранённой' },
  leftCancelled: { en: 'Left as cancelled', ru: 'Остались отменёнными' },
  inConflict: { en: 'In conflict', ru: 'С расхождением' },
  paidElsewhere: { en: 'Cancelled here, and paid elsewhere', ru: 'Здесь отменены, а в другой системе выплачены' },
  paidElsewhereCount: {
    en: '{count, number}, each with a task to recover it',
    ru: '{count, number}, по каждому создаётся задача на взыскание',
  },
  lateDeals: { en: 'Deals that are cancelled already', ru: 'Уже отменённые сделки' },
  lateDealsCount: {
    en: '{count, number}, whose accruals go through the guards',
    ru: '{count, number}, к их начислениям применяются правила отмены',
  },
  statusInFile: { en: 'Status in the file', ru: 'Статус в файле' },
  notApplied: {
    en: 'Not applied, and not paid until they are decided under Conflicts:',
    ru: 'Не применены и не выплачиваются до решения в разделе «Расхождения»:',
  },
});
