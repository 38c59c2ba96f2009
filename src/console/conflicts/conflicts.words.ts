import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Conflicts', ru: 'Расхождения' },
  subtitle: {
    en: 'Records of a file or of the feed that contradict a stored accrual.',
    ru: 'Записи из файла или потока начислений, которые противоречат сохранённым данным.',
  },
  records: { en: 'Records', ru: 'Записи' },
  recordsHint: {
    en: 'Oldest first. An accrual is not paid while its conflict is open.',
    ru: 'Сначала старые. Пока расхождение открыто, начисление не выплачивается.',
  },
  empty: { en: 'No conflict matches this filter.', ru: 'Под этот фильтр не подходит ни одно расхождение.' },
  stored: { en: 'Stored', ru: 'Сохранено' },
  record: { en: 'The record', ru: 'В новой записи' },
  came: { en: 'Came', ru: 'Поступила' },

  // One conflict
  conflict: { en: 'Conflict', ru: 'Расхождение' },
  accrual: { en: 'The {branch}', ru: '{branch, select, commission {Комиссия} other {Реферальное начисление}}' },
  from: { en: 'From', ru: 'Источник' },
  fromFeed: { en: 'The feed, message {source}', ru: 'Поток начислений, сообщение {source}' },
  fromFile: { en: '{source}, uploaded by {name}', ru: '{source}, загрузка: {name}' },
  closedBy: { en: 'Closed by', ru: 'Кто закрыл' },
  sideBySide: { en: 'Side by side', ru: 'Сравнение' },
  differencesMarked: { en: 'What differs is marked', ru: 'Различия выделены' },
  bothVersions: { en: 'Both versions', ru: 'Обе версии' },
  ofLine: { en: 'of line {id}', ru: 'строка {id}' },
  storedVersion: { en: 'Stored, version {version}', ru: 'Сохранено, версия {version}' },
  recordVersion: { en: 'The record, version {version}', ru: 'В новой записи, версия {version}' },

  // Deciding
  howKnown: { en: 'How you know which side is right', ru: 'Откуда известно, какие данные верны' },
  keep: { en: 'Keep what is stored', ru: 'Оставить как есть' },
  keepHint: {
    en: 'Closes the conflict and changes nothing. The accrual can then be paid as it is stored.',
    ru: 'Расхождение будет закрыто без изменений. Начисление можно будет выплатить по сохранённым данным.',
  },
  denyHint: {
    en: 'The record tells of a payment that is not stored. Denying that takes a second person, since it could be paid again.',
    ru: 'В записи есть выплата, которой нет в сервисе. Чтобы её не признать, нужно согласование другого сотрудника: иначе сумму могут выплатить дважды.',
  },
  closed: { en: 'The conflict is closed.', ru: 'Расхождение закрыто.' },
  accept: { en: 'Accept the record', ru: 'Принять запись' },
  acceptHint: {
    en: 'Once a second person approves, the record replaces the stored accrual.',
    ru: 'После согласования другим сотрудником запись заменит сохранённое начисление.',
  },
  proposed: { en: 'It is proposed, and waits for a second person.', ru: 'Предложение создано и ждёт согласования.' },
});
