import { wordsOf } from '../words/language.js';

export const INSTALMENT_STATUSES = wordsOf({
  Due: { en: 'due today', ru: 'срок сегодня' },
  Missed: { en: 'missed', ru: 'просрочен' },
  Paid: { en: 'paid', ru: 'оплачен' },
  PaidLate: { en: 'paid late', ru: 'оплачен с опозданием' },
  WrittenOff: { en: 'met by a write-off', ru: 'закрыт списанием' },
  Ended: { en: 'no longer applies', ru: 'не действует' },
});

export const words = wordsOf({
  // A party's debts
  dueOn: { en: 'Due on {day}', ru: 'Срок оплаты: {day}' },
  lastDayToSue: { en: 'Last day to sue: {day}', ru: 'Последний день для иска: {day}' },
  ofOpening: { en: 'Opening: {reference}', ru: 'Начальный остаток: {reference}' },
  ofDeal: { en: '{accrual} of {deal}', ru: '{accrual}, {deal}' },
  owed: { en: 'Owed', ru: 'Сумма долга' },
  repaid: { en: '{amount} repaid', ru: 'погашено {amount}' },
  writtenOff: { en: '{amount} written off', ru: 'списано {amount}' },
  reserved: { en: '{amount} reserved', ru: 'в пути {amount}' },
  outstanding: { en: '{amount} outstanding', ru: 'остаток {amount}' },
  disputed: { en: 'disputed', ru: 'оспаривается' },
  terms: { en: 'Terms', ru: 'Условия' },
  instalmentCount: {
    en: '{count, plural, one {# instalment} other {# instalments}}',
    ru: '{count, plural, one {# платёж} few {# платежа} other {# платежей}}',
  },
  planKept: { en: 'Kept', ru: 'По графику' },
  overdue: { en: '{sum} overdue', ru: 'просрочено {sum}' },
  dueToday: { en: '{sum} due today', ru: 'к оплате сегодня {sum}' },
  leftToPay: { en: '{sum} left to pay', ru: 'осталось оплатить {sum}' },
  instalmentOn: { en: 'instalment of {sum} on {day}', ru: 'по графику {sum} до {day}' },
  writeOffWaits: { en: 'Write-off of {sum} proposed', ru: 'Предложено списать {sum}' },
  planWaits: { en: 'Instalments proposed', ru: 'Предложена рассрочка' },
  reversalWaits: { en: 'Reversal proposed', ru: 'Предложено сторно' },
  byCode: { en: 'Or find the debt by its code', ru: 'Или найдите долг по коду' },
  metFirst: { en: 'Debt that it meets first', ru: 'Какой долг погасить первым' },
  oldest: { en: 'The oldest', ru: 'Самый старый' },
  inTurn: { en: '{first}, then {next}', ru: '{first}, затем {next}' },

  // Repaying
  outstandingOf: { en: 'Outstanding of debt {code}', ru: 'Остаток долга {code}' },
  writtenOffOf: { en: 'Written off of debt {code}', ru: 'Списано по долгу {code}' },
  repay: { en: 'Record a repayment', ru: 'Внести погашение' },

  // Writing off
  writeOff: { en: 'Write off', ru: 'Списать' },
  writeOffHint: {
    en: 'Proposes to give up on this debt. It takes effect once someone else has approved it.',
    ru: 'Предложение списать этот долг. Оно вступит в силу после согласования другим сотрудником.',
  },
  allThatIsLeft: { en: 'Leave it empty for all that is left', ru: 'Оставьте пустым, чтобы списать весь остаток' },
  whyLost: { en: 'Why it will not come back', ru: 'Почему долг не вернуть' },
  writeOffProposed: { en: 'The write-off is proposed.', ru: 'Списание отправлено на согласование.' },

  // Instalments
  agree: { en: 'Agree instalments', ru: 'Дать рассрочку' },
  agreeHint: {
    en: 'They must add up to what is outstanding, and take the place of any earlier plan. If they end over 12 months from today, this makes a proposal.',
    ru: 'Платежи должны в сумме дать остаток долга. Новый график заменит прежний. Рассрочка дольше 12 месяцев уйдёт на согласование.',
  },
  instalments: { en: 'Instalments', ru: 'График платежей' },
  instalmentsHint: { en: 'A day and an amount on each line', ru: 'В каждой строке дата и сумма' },
  agreed: { en: 'The instalments are agreed.', ru: 'Рассрочка установлена.' },

  // Disputes
  dispute: { en: 'Dispute', ru: 'Оспорить' },
  disputeHint: {
    en: 'Until finance decides, the debt is not withheld from payouts, and takes only payments that name it.',
    ru: 'До решения финансового отдела долг не удерживается из выплат и погашается только платежами, в которых он указан.',
  },
  whatIsWrong: { en: 'What is wrong with it', ru: 'С чем вы не согласны' },
  isDisputed: { en: 'The debt is disputed.', ru: 'Долг оспорен.' },
  uphold: { en: 'Uphold', ru: 'Оставить в силе' },
  upholdHint: {
    en: 'Ends the dispute, and the debt stands. To give way, write it off or reverse what raised it.',
    ru: 'Спор будет закрыт, а долг останется. Если должник прав, спишите долг или сторнируйте документ, по которому он возник.',
  },
  debtorReads: { en: 'The debtor will read this', ru: 'Это прочитает должник' },
  isUpheld: { en: 'Upheld', ru: 'Оставлен в силе' },
  whyItStands: { en: 'Why it stands', ru: 'Почему долг остаётся' },
  upheld: { en: 'The debt is upheld.', ru: 'Долг оставлен в силе.' },
});
