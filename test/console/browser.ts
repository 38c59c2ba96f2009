import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { createRequire } from 'node:module';
import type { Browser, Locator, Page } from 'playwright-core';
import { findChromium } from './find-chromium.js';
import { expectNothingTooWide, expectNoViolation, whenLoaded } from './page-checks.js';
import { checkInRussian, rememberButtons } from './russian-twin.js';

const require = createRequire(import.meta.url);
const { chromium } = require('playwright-core') as typeof import('playwright-core');

// Found while the file loads, so that a missing browser is reported once, and not for each test.
const executablePath = await findChromium();

let twin: Page;

/** One browser for the file. Each page has its own cookies. A script error, an alert or a breach of the CSP fails the test. */
export function useBrowser() {
  let browser: Browser | undefined;
  const mishaps: string[] = [];

  async function newPage(locale: string) {
    // The tests' identity provider has a self-signed certificate.
    const page = await browser!.newPage({ ignoreHTTPSErrors: true, locale, viewport: { width: 1280, height: 800 } });
    page.on('pageerror', (error) => mishaps.push(error.message));
    page.on('dialog', (dialog) => void dialog.dismiss().then(() => mishaps.push(`alert ${dialog.message()}`)));
    page.on('console', (line) => /Content Security Policy|Trusted/.test(line.text()) && mishaps.push(line.text()));
    return page;
  }

  beforeAll(async () => {
    // Without a graphics card, Chromium would emulate one, at a cost for every frame.
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
    twin = await newPage('ru-RU');
  });
  afterEach(async () => {
    const ofTest = browser?.contexts().filter((context) => context !== twin.context()) ?? [];
    await Promise.all(ofTest.map((context) => context.close()));
    expect(mishaps.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(url: string, locale = 'en-US') {
    const page = await newPage(locale);
    await page.addInitScript(rememberButtons);
    await page.goto(url);
    return page;
  };
}

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

export const see = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();

/** Once every part of it has loaded. */
export async function textOf(locator: Locator) {
  await locator.waitFor({ state: 'attached' });
  await locator
    .getByText(/^(Loading|Загрузка)…$/)
    .first()
    .waitFor({ state: 'hidden' });
  return (await locator.innerText()).replace(/\s+/g, ' ');
}

/** Opens an action's dialog, fills it in, and returns the effect that it shows. It is checked in Russian too. */
export async function preview(within: Page | Locator, action: string, values: Record<string, string> = {}) {
  const dialog = ('page' in within ? within.page() : within).getByRole('dialog');
  await button(within, action).click();
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label).fill(value);
  if (Object.keys(values).length > 0) await button(dialog, 'Preview').click();
  const effect = dialog.getByRole('region', { name: 'Effect' });
  await effect.waitFor();
  await dialog.locator('[aria-busy]').first().waitFor({ state: 'detached' });
  const text = await textOf(effect);
  await checkInRussian(dialog.page(), twin);
  return text;
}

export async function confirm(page: Page) {
  await button(page, 'Confirm').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Confirms an action whose dialog stays, and returns the outcome that it shows. */
export async function confirmAndRead(page: Page) {
  await button(page, 'Confirm').click();
  const outcome = await textOf(page.getByRole('dialog').getByRole('region', { name: 'Outcome' }));
  await button(page, 'Close').click();
  return outcome;
}

/** The next write goes through, and its answer never comes. */
export function loseNextAnswer(page: Page) {
  return page.evaluate(() => {
    const original = window.fetch;
    window.fetch = async (path, options) => {
      if (!String(path).includes('dryRun=false')) return original(path, options);
      window.fetch = original;
      await original(path, options);
      throw new TypeError('The answer was lost');
    };
  });
}

export async function pickCompany(within: Page | Locator, label: string, typed: string, name: string) {
  await within.getByRole('searchbox', { name: label }).fill(typed);
  await within.getByRole('button', { name }).click();
}

/** In both languages, expects axe to find nothing on the loaded page, however minor, and nothing to scroll sideways. */
export async function expectAccessible(page: Page) {
  await whenLoaded(page);
  await expectNoViolation(page);
  await expectNothingTooWide(page);
  await checkInRussian(page, twin);
}
