import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = join(import.meta.dirname, '../../src');
const STRING = String.raw`'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)"|\x60((?:[^\x60\\]|\\.)*)\x60`;

/** The product's source, without its comments, its generated code and the demo's data. */
export const sources = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path) && !/generated|devstack/.test(path))
  .map((path) => ({
    path,
    text: readFileSync(join(SOURCE, path), 'utf8').replace(/\/\*\*.*?\*\/|^\s*\/\/.*?$/gms, ''),
  }));

const textOf = (groups: (string | undefined)[]) => (groups.find(Boolean) ?? '').replace(/\\(['"`])/g, '$1');

export function stringsIn(text: string) {
  return [...text.matchAll(new RegExp(STRING, 'g'))].map(([, ...groups]) => textOf(groups));
}

/** Every message of the console and of the service, as it is written. */
export const allMessages = sources.flatMap(({ path, text }) =>
  [...text.matchAll(new RegExp(`\\ben:\\s*(?:${STRING}),\\s*ru:\\s*(?:${STRING})`, 'g'))].map(([, ...groups]) => ({
    path,
    en: textOf(groups.slice(0, 3)),
    ru: textOf(groups.slice(3)),
  })),
);
