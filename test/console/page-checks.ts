import { expect } from '@jest/globals';
import type Axe from 'axe-core';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';

const axe = createRequire(import.meta.url)('axe-core') as typeof Axe;

export function whenLoaded(page: Page) {
  return page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('.loading, [aria-busy]'));
}

export async function expectNoViolation(page: Page, options: Axe.RunOptions = {}) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (given) => (window as unknown as { axe: typeof Axe }).axe.run({ ...given, resultTypes: ['violations'] }),
    options,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

export async function expectNothingTooWide(page: Page) {
  const tooWide = await page
    .locator('html, dialog, .table')
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent.slice(0, 80)),
    );
  expect(tooWide).toEqual([]);
}
