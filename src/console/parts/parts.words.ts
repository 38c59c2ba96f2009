import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  // Companies
  stale: { en: 'Stale', ru: 'Устарело' },
  mayBeStale: { en: 'May be stale', ru: 'Могло устареть' },
  chooseAnother: { en: '{label}: choose another', ru: '{label}: выбрать заново' },
  companyId: { en: "The company's ID", ru: 'Идентификатор компании' },
  noSuchCompany: { en: 'No company has this name or INN.', ru: 'Компании с таким названием или ИНН нет.' },

  // Files
  exportCsv: { en: 'Export CSV', ru: 'Выгрузить CSV' },
  csvForRussianExcel: { en: 'CSV for Russian Excel', ru: 'CSV для русского Excel' },
  excelTemplate: { en: 'Excel template', ru: 'Шаблон Excel' },
  csvTemplate: { en: 'CSV template', ru: 'Шаблон CSV' },

  // Filters

  clearFilters: { en: 'Clear filters', ru: 'Сбросить фильтры' },
  backwards: { en: 'The period ends before it begins.', ru: 'Конец периода раньше его начала.' },
  dayPattern: { en: 'yyyy-mm-dd', ru: 'дд.мм.гггг' },
  calendar: { en: 'Open the calendar', ru: 'Открыть календарь' },

  // Loading and paging
  loading: { en: 'Loading…', ru: 'Загрузка…' },
  tryAgain: { en: 'Try again', ru: 'Повторить' },
  shownFrom: { en: 'What you see is from {time}.', ru: 'Показаны данные на {time}.' },
  mayBeIncomplete: {
    en: 'This may be incomplete: the service has not yet caught up with the other systems.',
    ru: 'Данные могут быть неполными: сервис ещё не получил всё из других систем.',
  },
  mayLack: {
    en: 'This may lack what other systems have sent since {time}.',
    ru: 'Здесь может не быть того, что другие системы передали после {time}.',
  },
  pageIsEmpty: { en: 'Nothing is left on this page.', ru: 'На этой странице ничего не осталось.' },
  page: { en: 'Page {number}', ru: 'Страница {number}' },
  previous: { en: 'Previous', ru: 'Назад' },
  next: { en: 'Next', ru: 'Далее' },

  // What a message mentions
  moneyFrom: { en: '{paper} ({sum} from {party})', ru: '{paper} ({sum}, плательщик {party})' },
  moneyTo: { en: '{paper} ({sum} to {party})', ru: '{paper} ({sum}, получатель {party})' },
});

export const COMPANY_TYPES = wordsOf({
  Developer: { en: 'Developer', ru: 'Застройщик' },
  Agency: { en: 'Agency', ru: 'Агентство' },
  Broker: { en: 'Broker', ru: 'Брокер' },
  Partner: { en: 'Partner', ru: 'Партнёр' },
  Pin: { en: 'Platform', ru: 'Платформа' },
});
