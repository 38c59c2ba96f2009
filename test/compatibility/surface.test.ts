import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildProgram } from '../../src/cli/program.js';
import * as contracts from '../../src/contracts/index.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { useSystem } from '../support/system.js';
import { commandsOf, exportsOf, routesOf } from './surface.js';

const system = useSystem({ serve: false, variables: UNUSED_PROVIDER });

async function openApiDocument() {
  const { url } = await system.serve({}, ['--role', 'api']);
  return (await fetch(`${url}/openapi.json`)).json();
}

test.each([
  ['routes', async () => routesOf(await openApiDocument())],
  ['commands', () => commandsOf(buildProgram())],
  ['exports', () => exportsOf(contracts)],
])('none of the promised %s is gone, and each new one is listed', async (name, surface) => {
  const file = new URL(`promised-${name}.txt`, import.meta.url);
  const promised = new Set(readFileSync(file, 'utf8').split('\n').filter(Boolean));
  const current = new Set(await surface());

  expect({ removed: [...promised].filter((line) => !current.has(line)) }).toEqual({ removed: [] });

  if (process.env.REWARDS_TEST_LIST_ADDITIONS) writeFileSync(file, `${[...current].sort().join('\n')}\n`);
  else expect({ unlisted: [...current].filter((line) => !promised.has(line)) }).toEqual({ unlisted: [] });
});
