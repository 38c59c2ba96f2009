import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  notice: {
    en: 'The database may have lost writes, so what looks unpaid may have been paid. Send no payout or refund until <link>the restore</link> is finished.',
    ru: 'База данных могла потерять часть записей: то, что выглядит невыплаченным, могло быть выплачено. Не отправляйте выплаты и возвраты, пока не завершено <link>восстановление</link>.',
  },
  title: { en: 'Restore', ru: 'Восстановление' },
  stage: { en: 'Stage', ru: 'Этап' },
  noticedBecause: { en: 'Noticed because', ru: 'Как обнаружено' },
  completeUpTo: { en: 'Complete up to', ru: 'Данные полны на момент' },
  waiting: { en: 'Consumers that wait', ru: 'Обработчики, которые ждут' },
  behind: { en: 'Consumers that are behind', ru: 'Обработчики, которые отстают' },

  // Missing events
  missingEvents: { en: 'Missing events', ru: 'Недостающие события' },
  notRead: { en: 'Not read yet', ru: 'Ещё не прочитаны' },
  noneMissing: { en: 'No event is missing.', ru: 'Недостающих событий нет.' },
  published: { en: 'Published', ru: 'Опубликовано' },
  about: { en: 'Line, accrual or party', ru: 'Строка, начисление или контрагент' },

  // Its steps
  subject: { en: 'The restore of the database', ru: 'Восстановление базы данных' },
  entered: { en: 'What was entered again', ru: 'Что внесено заново' },
  enteredHint: { en: 'Say what you checked it against', ru: 'Укажите, с чем вы это сверили' },
  acceptMissing: {
    en: 'Go on although some events are still missing',
    ru: 'Продолжить, хотя части событий всё ещё нет',
  },
  whyNothingLost: { en: 'Why nothing can be missing', ru: 'Почему потерь быть не может' },
  nothingLost: { en: 'Say that nothing is lost', ru: 'Подтвердить, что потерь нет' },
  nothingLostHint: {
    en: 'Says that the database has every commit, and lets payouts and refunds go on.',
    ru: 'Вы подтверждаете, что в базе данных есть все записи. Выплаты и возвраты снова станут возможны.',
  },
  payoutsGoOn: { en: 'Payouts and refunds go on.', ru: 'Выплаты и возвраты снова возможны.' },
  resume: { en: 'Resume cancellations', ru: 'Возобновить отмены' },
  resumeHint: {
    en: "Says that every accrual, receipt and payout order of the lost time is entered again, as the bank's records have them.",
    ru: 'Вы подтверждаете, что все начисления, акты поступления и поручения за потерянный период внесены заново по данным банка.',
  },
  resumed: { en: 'Cancellations and approvals are read again.', ru: 'Отмены и согласования снова обрабатываются.' },
  finish: { en: 'Finish the restore', ru: 'Завершить восстановление' },
  finishHint: {
    en: 'Says that all that was lost is entered again, and lets payouts and refunds go on.',
    ru: 'Вы подтверждаете, что всё потерянное внесено заново. Выплаты и возвраты снова станут возможны.',
  },
  finished: { en: 'The restore is finished.', ru: 'Восстановление завершено.' },
});
