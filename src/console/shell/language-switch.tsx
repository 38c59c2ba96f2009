import type { JSX } from 'preact';
import { messages } from '../../language/message.js';
import { currentLanguage } from '../words/language.js';
import { chooseLanguage } from './choose-language.js';

const { ownName } = messages({ ownName: { en: 'English', ru: 'Русский' } });

/** Names the other language in that language, for someone who cannot read the page. */
export function LanguageSwitch(): JSX.Element {
  const other = currentLanguage() === 'en' ? 'ru' : 'en';
  return (
    <button type="button" lang={other} onClick={() => chooseLanguage(other)}>
      {ownName[other]}
    </button>
  );
}
