import { phrases, type Phrase } from '../language/phrase.js';

const operatorText = phrases({
  notSetUp: {
    api: '{text}',
    en: 'The service is not set up as it should be. Tell on-call.',
    ru: 'Сервис настроен неправильно. Сообщите дежурному.',
  },
});

/** For whoever starts the service or runs an admin command. If it reaches a person, they are sent to on-call. */
export function forOperator(text: string): Phrase {
  return operatorText.notSetUp({ text });
}
