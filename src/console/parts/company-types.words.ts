import { wordsOf } from '../words/language.js';

/** By the identity service's names for them. */
export const COMPANY_TYPES = wordsOf({
  Developer: { en: 'Developer', ru: 'Застройщик' },
  Agency: { en: 'Agency', ru: 'Агентство' },
  Broker: { en: 'Broker', ru: 'Брокер' },
  Partner: { en: 'Partner', ru: 'Партнёр' },
  Pin: { en: 'Platform', ru: 'Платформа' },
});
