import { wordsOf } from '../../../console/words/language.js';

/** What the deposit module's lines of the audit log did. */
export const DEPOSIT_ACTIONS = wordsOf({
  'deposit-created': { en: 'Deposit created', ru: 'Депозит создан' },
  'deposit-finished': { en: 'Deposit finished', ru: 'Депозит завершён' },
  'deposit-resumed': { en: 'Deposit resumed', ru: 'Обработка депозита возобновлена' },
  'deposit-ended-by-hand': { en: 'Deposit ended by hand', ru: 'Депозит завершён вручную' },
  'provider-contradicted': { en: 'Provider contradicted', ru: 'Провайдер сообщил другой итог' },
  'velocity-rule-created': { en: 'Velocity rule created', ru: 'Правило создано' },
  'velocity-rule-changed': { en: 'Velocity rule changed', ru: 'Правило изменено' },
  'sub-mid-created': { en: 'SUB MID created', ru: 'SUB MID создан' },
  'sub-mid-changed': { en: 'SUB MID changed', ru: 'SUB MID изменён' },
  'master-mid-created': { en: 'MASTER MID created', ru: 'MASTER MID создан' },
  'master-mid-changed': { en: 'MASTER MID changed', ru: 'MASTER MID изменён' },
  'master-mid-group-created': { en: 'MASTER MID group created', ru: 'Группа MASTER MID создана' },
  'master-mid-group-changed': { en: 'MASTER MID group changed', ru: 'Группа MASTER MID изменена' },
  'eur-rate-created': { en: 'EUR rate created', ru: 'Курс к EUR задан' },
  'eur-rate-changed': { en: 'EUR rate changed', ru: 'Курс к EUR изменён' },
  'eur-rate-became-stale': { en: 'EUR rate became stale', ru: 'Курс к EUR устарел' },
});

/** The fields of rules, routing and rates. */
export const SETTINGS = wordsOf({
  kind: { en: 'What it limits', ru: 'Что ограничивает' },
  scope: { en: 'Counted for', ru: 'Как считается' },
  threshold: { en: 'Threshold', ru: 'Порог' },
  windowSeconds: { en: 'Window', ru: 'Окно' },
  enabled: { en: 'Enabled', ru: 'Включено' },
  hidden: { en: 'Hidden', ru: 'Скрыто' },
  locked: { en: 'Locked', ru: 'Закреплено платформой' },
  name: { en: 'Name', ru: 'Название' },
  provider: { en: 'Provider', ru: 'Провайдер' },
  priority: { en: 'Priority', ru: 'Приоритет' },
  fallback: { en: 'Fallback', ru: 'Резервный маршрут' },
  'subMidGroup.fallback': { en: 'SUB MID group fallback', ru: 'Резервный маршрут в группе SUB MID' },
  'subMidGroup.members': { en: 'SUB MID group members', ru: 'Состав группы SUB MID' },
  rate: { en: 'Rate', ru: 'Курс' },
  setAt: { en: 'Set at', ru: 'Когда задан' },
});
