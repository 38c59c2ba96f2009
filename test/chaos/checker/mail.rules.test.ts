import { expect, test } from '@jest/globals';
import { findMailViolations, type Letter } from './mail.js';

const debtors = [
  { address: 'owes', kopecks: 500 },
  { address: 'paid', kopecks: 0 },
];
const letter: Letter = { to: 'owes', messageId: '1', saysRepeat: false, digest: 'a', kopecks: 500 };
const repeat = { ...letter, saysRepeat: true };

test.each<[string, Letter[], string[]]>([
  ['one right letter', [letter], []],
  ['a repeat that says so, before or after', [repeat, letter, repeat], []],
  ['no letter', [], ['letter-lost']],
  ['a silent repeat', [letter, letter], ['letter-repeated-unmarked']],
  [
    'a second paper that does not say so',
    [letter, { ...letter, messageId: '2', digest: 'b' }],
    ['letter-repeated-unmarked'],
  ],
  ['a repeat under another ID', [letter, { ...repeat, messageId: '2' }], ['letter-repeated-unmarked']],
  ['the sum from before a payment', [{ ...letter, kopecks: 900 }], ['letter-not-owed']],
  ['a file that was never issued', [{ ...letter, kopecks: undefined }], ['letter-not-owed']],
  ['a letter to someone who has paid', [letter, { ...letter, to: 'paid', digest: 'b' }], ['letter-not-owed']],
])('%s', (_, letters, kinds) => {
  expect(findMailViolations({ debtors, letters }).map(({ kind }) => kind)).toEqual(kinds);
});
