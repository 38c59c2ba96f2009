import { wordsOf } from '../../../console/words/language.js';

export const UNITS = wordsOf({
  day: { en: 'days', ru: 'дни' },
  hour: { en: 'hours', ru: 'часы' },
  minute: { en: 'minutes', ru: 'минуты' },
  second: { en: 'seconds', ru: 'секунды' },
});

export const words = wordsOf({
  // A rule
  add: { en: 'Add a rule', ru: 'Добавить правило' },
  addHint: {
    en: 'Limits the deposits that go through it. A new rule counts earlier attempts too.',
    ru: 'Правило ограничит депозиты через этот SUB MID. Прежние попытки тоже учитываются.',
  },
  added: { en: 'The rule is added.', ru: 'Правило добавлено.' },
  thresholdHint: { en: 'A count, or an amount in EUR', ru: 'Количество или сумма в EUR' },
  windowLength: { en: 'Window length', ru: 'Длина окна' },
  windowUnit: { en: 'Window unit', ru: 'Единица окна' },
  whoMayChange: { en: 'Who may change it', ru: 'Кто может менять' },
  onlyPlatform: { en: 'Only the platform', ru: 'Только платформа' },
  merchantToo: { en: 'The merchant too', ru: 'Платформа и мерчант' },
  usage: {
    en: 'Already used in this window: {used}. Remaining: <strong>{remaining}</strong>',
    ru: 'В этом окне уже использовано: {used}. Остаётся: <strong>{remaining}</strong>',
  },
  changeHint: {
    en: 'The change applies from the next deposit on.',
    ru: 'Изменение действует начиная со следующего депозита.',
  },
  ruleThen: { en: 'The rule is then: {rule}', ru: 'Правило станет таким: {rule}' },
  changed: { en: 'The rule is changed.', ru: 'Правило изменено.' },
  switchOff: { en: 'Switch off', ru: 'Выключить' },
  switchOn: { en: 'Switch on', ru: 'Включить' },
  ruleOff: { en: 'The rule is switched off.', ru: 'Правило выключено.' },
  ruleOn: { en: 'The rule is switched on.', ru: 'Правило включено.' },

  // A SUB MID
  switchSubMidOff: { en: 'Switch the SUB MID off', ru: 'Выключить SUB MID' },
  switchSubMidOn: { en: 'Switch the SUB MID on', ru: 'Включить SUB MID' },
  offHint: {
    en: 'It takes no new deposit. Those in flight go on.',
    ru: 'Новые депозиты приниматься не будут. Начатые продолжатся.',
  },
  onHint: { en: 'It takes deposits again, under its rules.', ru: 'Депозиты снова будут приниматься по его правилам.' },
  subMidOff: { en: 'The SUB MID is switched off.', ru: 'SUB MID выключен.' },
  subMidOn: { en: 'The SUB MID is switched on.', ru: 'SUB MID включён.' },
  lock: { en: 'Lock', ru: 'Закрепить' },
  unlock: { en: 'Unlock', ru: 'Открепить' },
  lockHint: {
    en: 'It stays switched off, and only the platform may switch it on.',
    ru: 'Он останется выключенным, и включить его сможет только платформа.',
  },
  unlockHint: {
    en: 'It stays switched off, and the merchant too may switch it on.',
    ru: 'Он останется выключенным, но включить его сможет и мерчант.',
  },
  isLocked: { en: 'The SUB MID is locked.', ru: 'SUB MID закреплён.' },
  isUnlocked: { en: 'The SUB MID is unlocked.', ru: 'SUB MID откреплён.' },
});
