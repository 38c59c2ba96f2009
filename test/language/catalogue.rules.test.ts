import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { nameOfAction } from '../../src/console/words/changes.js';
import { setLanguage } from '../../src/console/words/language.js';
import { NAMES } from '../../src/console/words/names.words.js';
import { KIND_NAMES } from '../../src/domain/compensation/adjustment.js';
import { APPROVAL_OUTCOMES } from '../../src/domain/compensation/approval.js';
import { compiled, LANGUAGES } from '../../src/language/message.js';
import { nameOrText } from '../../src/messages/names.js';
import { allMessages, sources, stringsIn } from './sources.js';

beforeAll(() => setLanguage('ru'));
afterAll(() => setLanguage('en'));

// What the compiler cannot see in a message.

test('every message can be read, and no apostrophe turns one of its values into text', () => {
  expect(allMessages.length).toBeGreaterThan(1000);
  for (const message of allMessages)
    for (const language of LANGUAGES) {
      expect(() => compiled(language, message)).not.toThrow();
      expect(message[language]).not.toMatch(/(?<!')'[{<]/);
    }
});

test('every Russian plural has a form for 1, 21 and 101', () => {
  const lacking = allMessages.filter(({ ru }) => ru.split(', plural,').length > ru.split(/\bone \{/).length);
  expect(lacking).toEqual([]);
});

test('every action that the source writes into the audit log has a Russian name', () => {
  const written = sources
    .filter(({ path }) => /(^|\/)(operations|recovery|ingest|domain)\//.test(path))
    .flatMap(({ text }) => text.match(/\baction(:| =) [^,;\n]+/g) ?? [])
    .flatMap(stringsIn)
    .filter((action) => /^[a-z]+(-[a-z]+)+$/.test(action));
  const ofProposals = Object.values(KIND_NAMES).map((kind) => `${kind}-approved`);

  expect(written).toContain('task-opened');
  expect([...written, ...ofProposals].filter((action) => !/[а-я]/.test(nameOfAction(action)))).toEqual([]);
});

test('whatever comes of an approval event has a name', () => {
  expect(Object.keys(NAMES)).toEqual(expect.arrayContaining(Object.keys(APPROVAL_OUTCOMES)));
});

test('a status or a kind has one Russian name, on a page, in a refusal and in a file', () => {
  const shared = Object.entries(NAMES).filter(([code]) => nameOrText(code).wording.ru !== '{whole}');
  const differing = shared.filter(([code, name]) => nameOrText(code).wording.ru !== name).map(([code]) => code);

  expect(shared.length).toBeGreaterThan(50);
  // `Opening` is a proposal on a page, and an account in a file. A page has the short one of a commission's two names.
  expect(differing.sort()).toEqual(['Opening', 'commission']);
});
