import { joined, phrases, type Phrase, type Value } from '../language/phrase.js';

const listText = phrases({ and: { en: ' and ', ru: ' и ' }, or: { en: ' or ', ru: ' или ' } });

export const allOf = (items: readonly Value[]): Phrase => joined(items, listText.and());

export const anyOf = (items: readonly Value[]): Phrase => joined(items, listText.or());
