import { phrases } from '../language/phrase.js';

/** A restore of the database. */
export const restoreText = phrases({
  held: {
    en: 'The database has lost writes, as after a restore, so {what}. {nextStep}',
    ru: 'База данных потеряла часть записей, как после восстановления из копии, поэтому {what}. {nextStep}',
  },
  heldOnSuspicion: {
    en: 'The database may have lost writes, as after a restore, so {what}. {nextStep}',
    ru: 'База данных могла потерять часть записей, как после восстановления из копии, поэтому {what}. {nextStep}',
  },
  suspected: {
    api: 'If no commit can be missing, run `rewards restore finish`. Otherwise, or if in doubt, run `rewards restore run`.',
    en: 'If no write can be missing, finish the restore. Otherwise, or if in doubt, on-call must start it.',
    ru: 'Если ни одна запись не могла пропасть, завершите восстановление. Иначе, или если есть сомнения, его должен начать дежурный.',
  },
  recovered: {
    en: 'PostgreSQL has been failed over, restored, or recovered from a crash',
    ru: 'PostgreSQL переключён на резервный сервер, восстановлен из копии или запущен после сбоя',
  },
  nothingIsRead: { en: 'nothing is read again', ru: 'ничего не перечитывается' },
  runRestore: {
    api: 'Run `rewards restore run`.',
    en: 'On-call must start the restore.',
    ru: 'Дежурный должен начать восстановление.',
  },
  resume: {
    api: 'Enter the lost accruals, receipts and payout orders again, and then run `rewards restore resume`.',
    en: 'Enter the lost accruals, receipts and payout orders again, and then resume.',
    ru: 'Внесите заново потерянные начисления, акты поступления и поручения, затем возобновите обработку.',
  },
  finish: {
    api: 'Enter the rest of what was lost, and then run `rewards restore finish`.',
    en: 'Enter the rest of what was lost, and then finish the restore.',
    ru: 'Внесите всё остальное, что было потеряно, затем завершите восстановление.',
  },
  nothingLeft: { en: 'Nothing is left to do.', ru: 'Больше ничего делать не нужно.' },
  nothingChanges: { en: 'nothing can be changed yet', ru: 'пока ничего нельзя изменить' },
  consumerWaits: { en: 'the {consumer} consumer waits', ru: 'обработчик «{consumer}» ждёт' },
  refundsHeld: {
    en: 'refunds are held, except for lost ones with the amount, day and reference that they had',
    ru: 'возвраты приостановлены, кроме потерянных — с прежними суммой, датой и номером документа',
  },
  lostRecords: {
    en: 'The {consumer} consumer has handled records of partition {partition} that the database does not have',
    ru: 'Обработчик «{consumer}» обработал записи партиции {partition}, которых нет в базе данных',
  },
  lostAuditLine: { en: 'The audit log has lost its line of {at}', ru: 'В журнале аудита пропала запись от {at}' },
  byWord: {
    en: 'An operator said that the database was restored',
    ru: 'Оператор сообщил, что база данных восстановлена из копии',
  },
  nothingLost: {
    en: 'The database is not known to have lost anything.',
    ru: 'О потерях в базе данных ничего не известно.',
  },
  riskOfCancelling: {
    en: 'A cancellation could then cancel an accrual that has been paid.',
    ru: 'Тогда отмена сделки может отменить уже выплаченное начисление.',
  },
  riskOfPayingTwice: {
    en: 'Money could then be paid or collected twice.',
    ru: 'Тогда деньги могут быть выплачены или взысканы дважды.',
  },
  atOtherStage: { en: 'The restore is {stage}. {nextStep}', ru: 'Восстановление на этапе «{stage}». {nextStep}' },
  noRestore: { en: 'No restore is under way.', ru: 'Восстановление сейчас не идёт.' },
  catchingUp: {
    api: 'These consumers have not caught up yet: {consumers}. Check that the ingest role runs, and try again.',
    en: 'These consumers have not caught up yet: {consumers}. Try again later, and tell on-call if it lasts.',
    ru: 'Эти обработчики ещё отстают: {consumers}. Повторите попытку позже, а если не поможет, сообщите дежурному.',
  },
  eventsMissing: {
    api: 'Published events that are still missing: {count}. {risk} Enter what `rewards restore missing` lists, or accept that it stays missing.',
    en: 'Published events that are still missing: {count}. {risk} Enter what is missing, or accept that it stays missing.',
    ru: 'Ещё не восстановлено опубликованных событий: {count}. {risk} Внесите недостающее или подтвердите, что оно останется потерянным.',
  },
  lostEvent: {
    en: 'An event that was published at {at} is not in the database',
    ru: 'В базе данных нет события, опубликованного {at}',
  },
});
