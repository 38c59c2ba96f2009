import { expect, test } from '@jest/globals';
import { Refusal } from '../../src/domain/refusal.js';
import { asIs } from '../../src/language/phrase.js';
import { answerTo } from './writers.js';

const refusal = new Refusal('conflict', 'REWARDS_DEAL_ON_HOLD', asIs('The deal is on hold.'));
const busy = new Refusal('conflict', 'REWARDS_DEAL_BUSY', asIs('The deal is locked.'));
const outage = new Error('The connection was lost');

test.each([
  ['accepted', 'at once', []],
  ['accepted', 'after an outage', [outage]],
  ['accepted', 'after its deal was busy', [busy]],
  ['refused', 'after its deal was busy', [busy, refusal]],
  ['refused', 'at once', [refusal]],
  ['unanswered', 'if it is refused only after an outage', [outage, refusal]],
])('a write is %s %s', async (answer, _, failures) => {
  const left = [...failures];
  expect(await answerTo(() => (left.length > 0 ? Promise.reject(left.shift()) : Promise.resolve()))).toBe(answer);
});
