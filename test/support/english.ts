import { inWords } from '../../src/language/worded.js';

/** What a rule or an operation gives, with its phrases as a caller who names no language reads them. */
export const inEnglish = <Value>(value: Value) => inWords(undefined, value);
