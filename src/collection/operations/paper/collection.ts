// What papers ask of collection, and tell it.
export { letterMistaken, letterSent } from '../letter-sent.js';
export { mayBeSent } from '../letters.js';
