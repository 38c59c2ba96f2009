import { wordsOf } from '../../../console/words/language.js';

export const words = wordsOf({
  title: { en: 'Deposits', ru: 'Депозиты' },
  subtitle: { en: 'Payments that come in under the limits.', ru: 'Платежи, которые принимаются с учётом лимитов.' },
  search: { en: 'Reference or ID', ru: 'Номер или идентификатор' },
  empty: { en: 'There are no such deposits.', ru: 'Таких депозитов нет.' },
  merchant: { en: 'Merchant', ru: 'Мерчант' },
  countedAs: { en: 'Counted as', ru: 'Сумма для лимитов' },
  contradicted: { en: 'Contradicted', ru: 'Провайдер сообщил другой итог' },

  // One deposit
  deposit: { en: 'Deposit', ru: 'Депозит' },
  theDeposit: { en: 'Deposit {reference}', ru: 'Депозит {reference}' },
  countedAt: { en: 'Counted as, at {rate}', ru: 'Сумма для лимитов по курсу {rate}' },
  repays: { en: 'Repays', ru: 'Погашает' },
  aDebt: { en: 'A debt', ru: 'Долг' },
  errorCode: { en: 'Error code', ru: 'Код ошибки' },
  created: { en: 'Created', ru: 'Создан' },
  finished: { en: 'Finished', ru: 'Завершён' },
  otherOutcome: {
    en: '<strong>Its provider later reported another outcome.</strong> Nothing was changed here: check with the provider whether the money arrived.',
    ru: '<strong>Позже провайдер сообщил другой итог.</strong> Здесь ничего не изменилось: уточните у провайдера, поступили ли деньги.',
  },

  // Its timeline
  platformView: { en: 'Platform view', ru: 'Как видит платформа' },
  merchantView: { en: 'Merchant view', ru: 'Как видит мерчант' },
  endedBy: { en: 'Ended by hand, by {name}', ru: 'Завершён вручную: {name}' },
  next: { en: 'Next: {path}', ru: 'Далее: {path}' },
  verdict: {
    en: '{rule}: {verdict, select, passed {passed} exceeded {exceeded} other {attribute missing}}',
    ru: '{rule}: {verdict, select, passed {в пределах лимита} exceeded {лимит превышен} other {нет данных клиента}}',
  },
  counted: {
    en: '{used} used + {requested} for this deposit, against {limit}',
    ru: 'Использовано {used} + {requested} по этому депозиту, лимит {limit}',
  },
  notGiven: {
    en: 'The deposit gave no {scope, select, userId {user ID} email {email address} ip {IP address} country {country code} other {details}}, against {limit}',
    ru: 'В депозите нет {scope, select, userId {идентификатора пользователя} email {адреса почты} ip {IP-адреса} country {кода страны} other {данных клиента}}, лимит {limit}',
  },
  withKey: { en: '{scope} (key {key})', ru: '{scope} (ключ {key})' },

  // Ending it by hand
  end: { en: 'End by hand', ru: 'Завершить вручную' },
  endHint: {
    en: 'For a provider that gives no answer. First find out from its staff or its statement what became of payment {id}.',
    ru: 'Если провайдер не отвечает. Сначала выясните у его сотрудников или по его выписке, что стало с платежом {id}.',
  },
  arrived: { en: 'Did the money arrive?', ru: 'Деньги поступили?' },
  choose: { en: 'Choose…', ru: 'Выберите…' },
  neverArrives: { en: 'No, and it no longer can', ru: 'Нет, и уже не поступят' },
  howKnown: { en: 'How that is known', ru: 'Откуда это известно' },
  endsAs: {
    en: 'The deposit of {sum} is <strong>{status}</strong> for good, and goes to no other provider.',
    ru: 'Депозит на {sum} будет окончательно <strong>{status}</strong> и не уйдёт другому провайдеру.',
  },
  debtRepaid: { en: 'That much of its debt is repaid.', ru: 'Долг будет погашен на эту сумму.' },
  debtStays: { en: 'Its debt stays outstanding.', ru: 'Долг останется непогашенным.' },
  ended: { en: 'The deposit is ended.', ru: 'Депозит завершён.' },
});
