import { LANGUAGES, type Language } from '../../language/message.js';
import { setLanguage } from '../words/language.js';

const CHOSEN = 'language';

/** The one that was chosen with the switch, or else the first of the browser's that the console has. */
const [language = 'en'] = [localStorage.getItem(CHOSEN), ...navigator.languages].flatMap((tag) =>
  LANGUAGES.filter((known) => known === tag?.split('-')[0]),
);
setLanguage(language);
document.documentElement.lang = language;

/** Loads the page again, at the same address. */
export function chooseLanguage(chosen: Language): void {
  localStorage.setItem(CHOSEN, chosen);
  location.reload();
}
