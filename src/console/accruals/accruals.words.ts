import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  subtitle: {
    en: 'What agencies and partners have earned, and how far each amount has come.',
    ru: 'Что заработали агентства и партнёры и на каком этапе каждая сумма.',
  },
  list: { en: 'Commissions and referrals', ru: 'Комиссии и реферальные начисления' },
  empty: { en: 'No accrual matches these filters.', ru: 'Под эти фильтры не подходит ни одно начисление.' },
  onHold: { en: 'On hold', ru: 'Заблокировано' },
  inReceipt: { en: 'In receipt {receipt}', ru: 'В акте {receipt}' },

  recordCommission: { en: 'Record a commission', ru: 'Внести комиссию' },
  recordReferral: { en: 'Record a referral', ru: 'Внести реферальное начисление' },
  newAccrual: { en: 'A new accrual', ru: 'Новое начисление' },
  recordHint: {
    en: 'For an accrual that the platform does not send. Many are quicker to import from a spreadsheet.',
    ru: 'Для начисления, которое не приходит с платформы. Если их много, быстрее загрузить таблицу.',
  },
  dealId: { en: "The deal's ID in the CRM", ru: 'Идентификатор сделки в CRM' },
  isRecorded: { en: 'It is recorded on deal {deal}.', ru: 'Начисление внесено по сделке {deal}.' },

  confirm: { en: 'Confirm the commission', ru: 'Подтвердить комиссию' },
  confirmHint: {
    en: 'Divides it among its recipients. Their shares may add up to less than the commission, never to more.',
    ru: 'Комиссия будет распределена между получателями. Сумма долей может быть меньше комиссии, но не больше.',
  },
  lines: { en: 'Shares', ru: 'Доли' },
  recipient: { en: 'Recipient {number}', ru: 'Получатель {number}' },
  share: { en: 'Share {number}', ru: 'Доля {number}' },
  addLine: { en: 'Add a recipient', ru: 'Добавить получателя' },
  removeLine: { en: 'Remove recipient {number}', ru: 'Убрать получателя {number}' },
  notChosen: {
    en: '{label}: choose one of the companies that are found.',
    ru: '{label}: выберите одну из найденных компаний.',
  },
  undivided: {
    en: '<strong>{sum} is in no share</strong>, and will be paid to nobody.',
    ru: '<strong>Не распределено {sum}.</strong> Эта сумма никому не будет выплачена.',
  },
  isConfirmed: { en: 'The commission is confirmed.', ru: 'Комиссия подтверждена.' },

  approve: { en: 'Approve the referral', ru: 'Согласовать начисление' },
  approveHint: {
    en: 'It can then be put into a payout order.',
    ru: 'После этого его можно будет включить в поручение.',
  },
  isApproved: { en: 'The referral is approved.', ru: 'Реферальное начисление согласовано.' },

  amend: { en: 'Amend', ru: 'Исправить' },
  amendHint: {
    en: 'Mends an accrual that was entered wrongly, while it is in no order or receipt.',
    ru: 'Исправляет ошибочно внесённое начисление, пока оно не включено в поручение или акт.',
  },
  isAmended: { en: 'The accrual is amended.', ru: 'Начисление исправлено.' },

  void: { en: 'Void', ru: 'Аннулировать' },
  voidHint: {
    en: 'Cancels an accrual that should never have been recorded. Its deal may then take another.',
    ru: 'Отменяет начисление, внесённое по ошибке. После этого по сделке можно внести другое.',
  },
  isVoided: { en: 'The accrual is voided.', ru: 'Начисление аннулировано.' },

  correctHint: {
    en: 'Mends an error of calculation on a deal that stands. What was paid becomes a debt, and what was not is paid short. Someone else must approve it.',
    ru: 'Исправляет ошибку в расчёте по действующей сделке. Выплаченное станет долгом, а невыплаченное уменьшится. Корректировку должен согласовать другой сотрудник.',
  },
  tooMuch: { en: 'How much was too much. At most {sum}', ru: 'Излишне начисленная сумма. Не более {sum}' },

  reissue: { en: 'Propose a reissue', ru: 'Предложить перевыпуск' },
  reissueHint: {
    en: 'For a deal that was cancelled by mistake, and lives on in the CRM under a new ID. Its cancelled accruals are copied there once someone else approves.',
    ru: 'Для сделки, которую отменили по ошибке и завели в CRM заново. Отменённые начисления будут перевыпущены по новой сделке, когда это согласует другой сотрудник.',
  },
  newDealId: { en: "The new deal's ID in the CRM", ru: 'Идентификатор новой сделки в CRM' },
  whyMistake: { en: 'Why the cancellation was a mistake', ru: 'Почему отмена ошибочна' },
  reissueProposed: { en: 'The reissue is proposed.', ru: 'Перевыпуск отправлен на согласование.' },
});
