import { phrases } from '../language/phrase.js';

/** What a request can name, as a sentence begins with it. */
export const thingText = phrases({
  doesNotExist: { en: '{what} does not exist.', ru: '{what} не существует.' },
  deal: { en: 'Deal {deal}', ru: 'Сделка {deal}' },
});
