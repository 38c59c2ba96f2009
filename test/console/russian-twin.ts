// A test drives an English page. Wherever it looks at that page, a Russian one is brought to the same place, with the
// same user and the same form, so that no test needs its data or its servers twice. The twin only reads and previews.
import { expect } from '@jest/globals';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { words as dialogWords } from '../../src/console/actions/actions.words.js';
import { allMessages } from '../language/sources.js';
import { ourEnglishIn } from './our-english.js';
import { expectNothingTooWide, expectNoViolation, whenLoaded } from './page-checks.js';

interface Pressed {
  name: string;
  /** Among the buttons of that name. */
  index: number;
}

/** Runs in the English page, which then knows the button that has opened its dialog. */
export function rememberButtons() {
  const remember = ({ target }: Event) => {
    const button = (target as Element).closest('main button');
    const namesakes = [...document.querySelectorAll('main button')].filter(
      (one) => one.textContent === button?.textContent,
    );
    if (button) Object.assign(window, { pressed: { name: button.textContent, index: namesakes.indexOf(button) } });
  };
  addEventListener('click', remember, { capture: true });
}

/** What the messages with this English say in Russian. Any text can stand for a value. */
function inRussian(english: string) {
  const patternOf = (message: string) => message.replace(/[.?()+*]/g, '\\$&').replace(/\{.*\}/, '.+');
  const ofConsole = allMessages.filter(({ path }) => path.includes('console/'));
  const same = ofConsole.filter(({ en }) => en === english);
  const found =
    same.length > 0 ? same : ofConsole.filter(({ en }) => /^\w/.test(en) && RegExp(`^${patternOf(en)}$`).test(english));
  return RegExp(`^(${found.map(({ ru }) => patternOf(ru)).join('|')})$`);
}

/** Runs in the English page: the open form, as far as the user has changed it, and the rows that it is about. */
async function readForm() {
  const form = document.querySelector<HTMLFormElement>('dialog[open] form:has(fieldset)');
  if (!form) return null;
  const controls = [...form.querySelectorAll<HTMLInputElement>('[name]')].map(async (control) => {
    const { name, value, defaultValue, checked, files } = control;
    const file = files?.[0] && { name: files[0].name, bytes: [...new Uint8Array(await files[0].arrayBuffer())] };
    return { name, value: value === defaultValue ? undefined : value, checked, file };
  });
  return {
    pressed: (window as unknown as { pressed: Pressed }).pressed,
    rows: [...document.querySelectorAll<HTMLInputElement>('main td [type=checkbox]')].map(({ checked }) => checked),
    controls: await Promise.all(controls),
  };
}

type Form = NonNullable<Awaited<ReturnType<typeof readForm>>>;

/** Runs in the twin. */
function fillIn(given: Form['controls']) {
  for (const control of document.querySelectorAll<HTMLInputElement>('dialog [name]')) {
    const at = given.findIndex(({ name }) => name === control.name);
    const [{ value, checked, file } = {}] = at < 0 ? [] : given.splice(at, 1);
    if (file) {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(file.bytes)], file.name));
      control.files = chosen.files;
    } else if (control.type === 'checkbox') control.checked = checked ?? false;
    else if (value !== undefined) control.value = value;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** The English page may still have shown a row that its last write has taken away. */
async function nearest(all: Locator, index: number) {
  await all.first().waitFor();
  return all.nth(Math.min(index, (await all.count()) - 1));
}

async function openDialog(twin: Page, { pressed, rows, controls }: Form) {
  for (const [index, isTicked] of rows.entries())
    if (isTicked) await (await nearest(twin.locator('main td [type=checkbox]'), index)).check();
  await (await nearest(twin.locator('main button', { hasText: inRussian(pressed.name) }), pressed.index)).click();
  const dialog = twin.getByRole('dialog');
  await dialog.waitFor();
  await twin.evaluate(fillIn, controls);
  await dialog.getByRole('button', { name: inRussian(dialogWords.preview) }).click();
  await dialog.locator('section.effect, [role=alert], form:invalid').first().waitFor();
  await whenLoaded(twin);
}

/** Runs in the twin. Code, IDs and what is marked as another language are left out. */
function readTexts() {
  const foreign = 'code, pre, .id, bdi, noscript, body [lang=en], details:not([open]) > :not(summary)';
  const texts = [...document.querySelectorAll('body *')]
    .filter((element) => !element.closest(foreign))
    .flatMap((element) => [
      ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.textContent),
    ]);
  return [document.title.replace('Rewards', ''), ...texts].filter(Boolean).join('\n');
}

/** Runs in the English page. Its headings, alerts and events, without their values, tell one view from another. */
function readOutline() {
  const within = document.querySelector('dialog[open]') ?? document.querySelector('html[lang=en] header ~ main');
  if (!within || document.documentElement.lang !== 'en') return null;
  const texts = [...within.querySelectorAll('h2, th, [role=alert], .timeline strong')].map(
    ({ textContent }) => textContent,
  );
  return [innerWidth, location.hash.split(/\W/)[2], texts.join().replace(/\S*\d\S*/g, '')].join();
}

let twinsSession: string | undefined;

async function follow(page: Page, twin: Page) {
  const cookies = await page.context().cookies();
  const { origin, hash } = new URL(page.url());
  const session = JSON.stringify([origin, cookies]);
  await twin.setViewportSize(page.viewportSize()!);
  if (session === twinsSession) await twin.evaluate((place) => (location.hash = place), hash);
  else {
    await twin.goto('about:blank');
    await twin.context().clearCookies();
    await twin.context().addCookies(cookies);
    await twin.goto(page.url());
    twinsSession = session;
  }
  // A page's parts begin to load in the frame after it is drawn.
  await twin.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await whenLoaded(twin);
}

const outlines = new Set<string>();
/** What the tests have typed is theirs, whatever its words. */
const typed = new Set<string>();

/** Once in a file for each view, expects the twin to show no English of ours, to pass axe and to fit its window. */
export async function checkInRussian(page: Page, twin: Page) {
  const [outline, form] = await Promise.all([page.evaluate(readOutline), page.evaluate(readForm)]);
  for (const { value } of form?.controls ?? []) for (const run of ourEnglishIn(value ?? '')) typed.add(run);
  if (!outline || outlines.has(outline)) return;
  outlines.add(outline);
  try {
    await follow(page, twin);
    if (form) await openDialog(twin, form);
    const folder = process.env.REWARDS_TEST_PICTURES;
    if (folder) await twin.screenshot({ path: join(folder, `${process.pid}-${outlines.size}.png`), fullPage: !form });

    // A dead letter is mended by the names that its producer gives its fields, and by JSON's null.
    const isField = (run: string) => page.url().includes('/dead-letters') && /^([A-Z]\w+|null)$/.test(run);
    const english = ourEnglishIn(await twin.evaluate(readTexts));
    expect({ leftInEnglish: english.filter((run) => !typed.has(run) && !isField(run)) }).toEqual({ leftInEnglish: [] });
    // The costliest of axe's rules, and no language changes a colour.
    await expectNoViolation(twin, { rules: { 'color-contrast': { enabled: false } } });
    await expectNothingTooWide(twin);
  } finally {
    // On no page, the twin asks the service for nothing, and reads its next page anew.
    await twin.evaluate(() => (location.hash = '#/nowhere'));
  }
}
