import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { MAIN } from '../support/process.js';
import { PAGES, readPage, ROOT } from './pages.js';

// Runs the `console` blocks of each page as a reader would: in one shell, beside `rewards dev` and its demo.
// All pages share that stack, so an example must not depend on what another page's changes.

const BLOCK = /(?<=^```console\n)[^]*?(?=^```$)/gm;
/** Starts with `$ `, and goes on after a backslash. */
const COMMAND = /^\$ (?:.*\\\n)*.*\n/gm;
const END_OF_OUTPUT = '<end of output>';

/** The IDs that the demo and the pages choose have `-0000-4000-8000-` in the middle, and must match. */
const GENERATED_ID = /\b[0-9a-f]{8}(?!-0000-4000-8000-)(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g;
const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z|\b\d+ min\b/g;
/** Debts are numbered by a sequence that has gaps. */
const DEBT_CODE = /BKM-\d+/g;
const masked = (text: string) =>
  text.replace(GENERATED_ID, '<id>').replace(DEBT_CODE, '<code>').replace(TIME, '<time>');

const blocksOf = (text: string) => text.match(BLOCK) ?? [];
const commandsOf = (block: string) => block.match(COMMAND) ?? [];

const home = await mkdtemp(join(tmpdir(), 'rewards-docs-'));
/** `XDG_DATA_HOME` keeps this stack out of the user's list of stacks, and theirs out of these commands' reach. */
const inHome = { cwd: home, env: { XDG_DATA_HOME: home }, all: true, reject: false } as const;
const startDev = () => execa(process.execPath, [MAIN, 'dev'], inHome);

let dev: ReturnType<typeof startDev> | undefined;

beforeAll(async () => {
  const run = (dev = startDev());
  let output = '';
  await new Promise<void>((resolve, reject) => {
    run.stdout.on('data', (text) => (output += text).includes('Ready.') && resolve());
    void run.then(({ all }) => reject(new Error(`It ended before it was ready:\n${all}`)));
  });
});

afterAll(async () => {
  dev?.kill('SIGINT');
  await dev;
  await rm(home, { recursive: true, force: true });
});

/** What each command wrote, to either stream. */
async function outputsOf(commands: string[]): Promise<string[]> {
  const script = [
    'exec 2>&1',
    'rewards() { "$NODE" "$MAIN" "$@"; }',
    ...commands.map((command) => `${command.slice('$ '.length)}echo '${END_OF_OUTPUT}'`),
  ].join('\n');
  const env = { ...inHome.env, PATH: process.env.PATH, HOME: process.env.HOME, NODE: process.execPath, MAIN };
  const { stdout } = await execa('bash', ['-c', script], { ...inHome, env, extendEnv: false, stdin: 'ignore' });
  return stdout.split(END_OF_OUTPUT).map((output) => output.replace(/^\n/, '').replace(/\n+$/, '\n'));
}

/** The page, with each command followed by what it prints now. */
async function withRealOutput(text: string): Promise<string> {
  const outputs = await outputsOf(blocksOf(text).flatMap(commandsOf));
  return text.replace(BLOCK, (block) =>
    commandsOf(block)
      .map((command) => command + outputs.shift())
      .join(''),
  );
}

/** It comes first, because it shows all that a demo agency owes. */
const TUTORIAL = 'docs/tutorial.md';
const pagesWithExamples = [...new Set([TUTORIAL, ...PAGES])].filter((page) => blocksOf(readPage(page)).length > 0);

test('the tutorial is among the pages that are run', () => {
  expect(pagesWithExamples).toContain(TUTORIAL);
});

test.each(pagesWithExamples)('the commands of %s print what it shows', async (page) => {
  const real = await withRealOutput(readPage(page));
  if (process.env.REWARDS_TEST_UPDATE_DOCS && masked(real) !== masked(readPage(page)))
    await writeFile(join(ROOT, page), real);

  expect(masked(real)).toBe(masked(readPage(page)));
});
