import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { patchModules, readModules } from '../../chaos/sabotage/patch.js';
import { GUARANTEES } from './guarantees.js';
import { SABOTAGES } from './sabotages.js';

const built = await readModules(fileURLToPath(new URL('../../../dist', import.meta.url)));

test.each(Object.entries(SABOTAGES))('%s still applies to the built service', (_, { patches }) => {
  expect(patchModules(built, patches).size).toBeGreaterThan(0);
});

test('each guarantee has a sabotage that breaks it', () => {
  expect(new Set(Object.values(SABOTAGES).map(({ caughtAs }) => caughtAs))).toEqual(new Set(Object.keys(GUARANTEES)));
});
