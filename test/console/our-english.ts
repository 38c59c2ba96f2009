import { allMessages, sources, stringsIn } from '../language/sources.js';

/** So that `task-opened`, `TaskOpened` and "Task opened." are the same words. */
const plainly = (text: string) =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase();

const strings = new Set(sources.flatMap(({ text }) => stringsIn(text)).map(plainly));
const allStrings = ` ${[...strings].join(' | ')} `;

/** Such as Excel, SUB MID and .xlsx. */
const alsoRussian = new Set(
  allMessages.flatMap(
    ({ ru }) => ru.replace(/\{\w+(, \w+,?)?|\w+ \{|<\/?\w+>/g, ' ').match(/\b[A-Z]\w*|(?<=\.)[a-z]+/g) ?? [],
  ),
);

function isOurs(run: string) {
  const words = plainly(run).split(' ');
  if (words.length < 3) return strings.has(words.join(' '));
  return words.slice(2).some((_, at) => allStrings.includes(` ${words.slice(at, at + 3).join(' ')} `));
}

/**
 * The runs of Latin words in a Russian text that the product's source also has: a string of it, a code, or three words
 * of a sentence. Any other Latin, such as a company's name, is the tests' own data.
 */
export function ourEnglishIn(text: string) {
  // IDs, currencies, the names of topics and groups, and the references that steer the sandbox provider.
  const withoutIds = text.replace(/\S*\d\S*|\b(pin[-.]|sandbox:)\S+|\b[A-Z]{3}\b/g, '·');
  const runs = withoutIds
    .replace(/\w+/g, (word) => (alsoRussian.has(word) ? '·' : word))
    .match(/[a-z][a-z_ ,'-]+[a-z]/gi);
  return [...new Set(runs)].filter(isOurs);
}
