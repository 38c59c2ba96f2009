import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Approvals', ru: 'Согласование' },
  subtitle: {
    en: 'Proposals, payments and refunds that wait for a second person.',
    ru: 'Предложения, платежи и возвраты, которые ждут решения второго сотрудника.',
  },
  waitingHint: {
    en: 'A proposal takes effect once someone else approves it',
    ru: 'Предложение вступает в силу, когда его согласует другой сотрудник',
  },
  empty: { en: 'No proposal is waiting for a decision.', ru: 'Предложений, ждущих решения, нет.' },
  dismissal: { en: 'Dismissal of a dead letter', ru: 'Исключение необработанного сообщения' },
  plan: { en: 'Instalment plan', ru: 'Рассрочка' },
  acceptance: { en: 'Acceptance of a conflicting record', ru: 'Принятие записи с расхождением' },
  denial: { en: 'Denial of a reported payment', ru: 'Непризнание выплаты' },
  proposal: { en: 'Proposal', ru: 'Предложение' },
  companyAndDeal: { en: 'Company and deal', ru: 'Компания и сделка' },
  itsRows: { en: 'Its rows', ru: 'Строки файла' },
  proposedBy: { en: 'Proposed by', ru: 'Автор' },

  // What approval does
  onceApproved: { en: 'Once approved', ru: 'После согласования' },
  summary: { en: 'Once approved: {summary}', ru: 'После согласования: {summary}' },
  shares: { en: 'Shares', ru: 'Доли' },
  notDistributed: { en: 'Not distributed', ru: 'Не распределено' },
  owedBack: { en: 'Owed back', ru: 'Станет долгом' },
  notPaid: { en: 'Will not be paid', ru: 'Не будет выплачено' },
  and: { en: 'And', ru: 'А также' },

  // Deciding
  adopt: { en: 'Adopt', ru: 'Принять на себя' },
  adoptHint: {
    en: "Makes you the proposer of this {kind}, which came by signal, so that someone else's approval of it counts.",
    ru: 'Это предложение ({kind}) поступило сигналом, без автора. Вы станете его автором, и другой сотрудник сможет его согласовать.',
  },
  adopted: { en: 'The {kind} is now your proposal.', ru: 'Теперь это ваше предложение: {kind}.' },
  approve: { en: 'Approve', ru: 'Согласовать' },
  approveHint: { en: 'It takes effect at once.', ru: 'Предложение сразу вступит в силу.' },
  approved: { en: 'The {kind} is approved.', ru: 'Согласовано: {kind}.' },
  reject: { en: 'Reject', ru: 'Отклонить' },
  rejectHint: { en: 'A new one can be proposed.', ru: 'Вместо него можно будет внести новое.' },
  taskReopens: { en: 'Its task is opened again.', ru: 'Задача будет открыта снова.' },
  rejected: { en: 'The {kind} is rejected.', ru: 'Отклонено: {kind}.' },
  withdrawHint: {
    en: 'Withdraws the {kind} before it is decided.',
    ru: 'Предложение ({kind}) будет отозвано без решения.',
  },
  withdrawn: { en: 'The {kind} is withdrawn.', ru: 'Отозвано: {kind}.' },

  // Unconfirmed payments and refunds
  unconfirmed: {
    en: 'Unconfirmed {transfer}s',
    ru: 'Неподтверждённые {transfer, select, payment {платежи} other {возвраты}}',
  },
  unconfirmedHint: {
    en: 'Entered by hand. A bank line or a second person confirms each',
    ru: 'Внесены вручную. Каждый подтверждается строкой выписки или вторым сотрудником',
  },
  noneUnconfirmed: {
    en: 'No {transfer} is unconfirmed.',
    ru: 'Неподтверждённых {transfer, select, payment {платежей} other {возвратов}} нет.',
  },
  selectOthers: {
    en: "Select others' entries without a bank line",
    ru: 'Выбрать внесённые другими, без строки выписки',
  },
  somePayments: {
    en: '{count, plural, one {# selected payment} other {# selected payments}}',
    ru: '{count, plural, one {Выбран # платёж} few {Выбраны # платежа} other {Выбрано # платежей}}',
  },
  someRefunds: {
    en: '{count, plural, one {# selected refund} other {# selected refunds}}',
    ru: '{count, plural, one {Выбран # возврат} few {Выбраны # возврата} other {Выбрано # возвратов}}',
  },
  confirmSelected: { en: 'Confirm selected', ru: 'Подтвердить выбранные' },
  confirmHint: {
    en: 'Says that you have seen that the bank made each transfer. Those that you entered are refused.',
    ru: 'Вы подтверждаете, что банк исполнил каждый перевод. Внесённые вами подтвердить нельзя.',
  },
  enteredBy: { en: 'Entered by', ru: 'Кто внёс' },
  similarLines: { en: 'Bank lines like it', ru: 'Похожие строки выписки' },
  linkHint: {
    en: 'Says that this line is the {transfer} {paper}, which confirms it. Nothing new is booked.',
    ru: 'Эта строка подтвердит {transfer, select, payment {платёж} other {возврат}} {paper}: это те же деньги. Новых проводок не будет.',
  },
});
