import { wordsOf } from '../../../console/words/language.js';

export const words = wordsOf({
  title: { en: 'Limits', ru: 'Лимиты' },
  subtitle: {
    en: 'A deposit must pass every enabled rule of the SUB MID that takes it.',
    ru: 'Депозит должен пройти все включённые правила того SUB MID, который его принимает.',
  },
  empty: { en: 'There are no SUB MIDs yet.', ru: 'Пока нет ни одного SUB MID.' },

  // A SUB MID
  ownedBy: { en: 'SUB MID of {merchant}', ru: 'SUB MID мерчанта {merchant}' },
  aggregator: { en: 'SUB MID AGGREGATOR, shared by merchants', ru: 'SUB MID AGGREGATOR, общий для мерчантов' },
  hidden: { en: 'Hidden from merchants', ru: 'Скрыт от мерчантов' },
  switchedOff: { en: 'Switched off', ru: 'Выключен' },
  lockedByPlatform: { en: 'Locked by the platform', ru: 'Закреплён платформой' },
  noRules: { en: 'No rules: every deposit passes.', ru: 'Правил нет: проходит любой депозит.' },
  offWithoutRules: {
    en: 'It is switched off, and takes no deposit. It has no rules.',
    ru: 'Выключен и не принимает депозиты. Правил нет.',
  },

  // Its rules
  rulesOf: { en: 'Rules of {name}', ru: 'Правила: {name}' },
  rule: { en: 'Rule', ru: 'Правило' },
  off: { en: 'Off', ru: 'Выключено' },
  locked: { en: 'Locked', ru: 'Закреплено' },
  threshold: { en: 'Threshold', ru: 'Порог' },
  window: { en: 'Rolling window', ru: 'Скользящее окно' },
  limit: { en: '{threshold} in {window}', ru: '{threshold}, окно {window}' },
  attempts: { en: 'Attempts', ru: 'Число попыток' },
  successfulCount: { en: 'Successful deposits', ru: 'Число успешных депозитов' },
  failedCount: { en: 'Failed deposits', ru: 'Число неуспешных депозитов' },
  successfulSum: { en: 'Successful amount', ru: 'Сумма успешных депозитов' },
  failedSum: { en: 'Failed amount', ru: 'Сумма неуспешных депозитов' },
  overall: { en: 'All customers together', ru: 'По всем клиентам вместе' },
  eachUser: { en: 'Each user ID', ru: 'По каждому пользователю' },
  eachEmail: { en: 'Each email address', ru: 'По каждому адресу почты' },
  eachIp: { en: 'Each IP address', ru: 'По каждому IP-адресу' },
  eachCountry: { en: 'Each country', ru: 'По каждой стране' },

  // Usage
  usage: { en: 'Usage', ru: 'Использование' },
  limitsNothing: { en: 'Switched off: it limits nothing', ru: 'Выключено и ничего не ограничивает' },
  used: { en: '{quantity} used', ru: 'Использовано {quantity}' },
  left: { en: '{quantity} left', ru: 'осталось {quantity}' },
  countedSince: { en: 'Counted since {time}', ru: 'Считается с {time}' },
  freesUp: { en: 'Next frees up on {time}', ru: 'Ближайшее освобождение лимита: {time}' },
  waitsForAttempt: {
    en: 'Nothing frees up until an attempt in flight ends',
    ru: 'Лимит не освободится, пока не завершится начатая попытка',
  },
  customer: {
    en: "Customer's {scope, select, userId {user ID} email {email address} ip {IP address} other {country code}}",
    ru: '{scope, select, userId {Идентификатор} email {Адрес почты} ip {IP-адрес} other {Код страны}} клиента',
  },
  merchant: { en: 'Merchant', ru: 'Мерчант' },
  lookUp: { en: 'Look up', ru: 'Показать' },

  // The audit
  audit: { en: 'Audit', ru: 'Журнал изменений' },
  auditHint: {
    en: 'Changes to rules, routing and rates, newest first',
    ru: 'Изменения правил, маршрутов и курсов, сначала новые',
  },
  noChanges: { en: 'Nothing has been changed.', ru: 'Изменений не было.' },
  who: { en: 'Who', ru: 'Кто' },
  actor: { en: '{name} ({context})', ru: '{name} ({context, select, platform {платформа} other {мерчант}})' },
  oldValue: { en: 'Old value', ru: 'Было' },
  newValue: { en: 'New value', ru: 'Стало' },
});
