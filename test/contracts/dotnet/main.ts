// Compiles the generated C#, and takes real events through it and back. Run: npm run csharp:check -- EVENTS
// test/devstack/dev.test.ts writes EVENTS, if REWARDS_TEST_EVENTS names it.
import assert from 'node:assert/strict';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { csharpOf } from '../../../scripts/csharp-types.js';
import { findProgram } from '../../../src/devstack/programs/find.js';
import { DOCUMENT, faultsOf } from '../validator.js';
import { differences } from './differences.js';

const [path] = process.argv.slice(2);
assert(path, 'Name the file that `REWARDS_TEST_EVENTS=FILE npm test -- test/devstack/dev` has written.');
const events: { message: string; value: object }[] = JSON.parse(await readFile(path, 'utf8'));
const { schemas } = DOCUMENT.components;
const untried = Object.keys(schemas).filter(
  (name) => schemas[name].type === 'object' && !events.some(({ message }) => message === name),
);
assert.deepEqual(untried, [], 'Each message needs an event.');

const folder = await mkdtemp(join(tmpdir(), 'rewards-dotnet-'));
Object.assign(process.env, {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
  DOTNET_CLI_HOME: join(folder, 'home'),
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  DOTNET_NOLOGO: '1',
});

// The check must also find a loss, so a second namespace has types that lack one inner field.
const lacking = structuredClone(DOCUMENT);
delete lacking.components.schemas.AccrualCorrected.properties.Shares.items.properties.WasPaid;

try {
  const dotnet = await findProgram('dotnet', { onProgress: console.error });
  const project = join(folder, 'project');
  await cp(import.meta.dirname, project, { recursive: true });
  await writeFile(join(project, 'Contracts.cs'), csharpOf(DOCUMENT, 'Whole'));
  await writeFile(join(project, 'Lacking.cs'), csharpOf(lacking, 'Lacking'));
  await execa(dotnet, ['build', '--disable-build-servers', '--output', join(folder, 'out')], { cwd: project });

  async function faultsThrough(namespace: string, more: object = {}) {
    const input = events.map(
      ({ message, value }) => `${namespace}.${message}\t${JSON.stringify({ ...value, ...more })}`,
    );
    const { stdout } = await execa(dotnet, [join(folder, 'out/RoundTrip.dll')], {
      input: input.join('\n'),
      lines: true,
    });
    const faults = events.flatMap(({ message, value }, index) => {
      const back = JSON.parse(stdout[index]!);
      return [...differences(schemas[message], value, back, message), ...faultsOf(message, back)];
    });
    return [...new Set(faults)];
  }

  assert.deepEqual(await faultsThrough('Whole'), []);
  assert.deepEqual(await faultsThrough('Whole', { AddedLater: { By: ['a later release'] } }), []);
  assert((await faultsThrough('Lacking')).includes('AccrualCorrected.Shares[0].WasPaid'), 'A lost field was missed.');
  console.log(`${events.length} events came back whole from System.Text.Json.`);
} finally {
  await rm(folder, { recursive: true, force: true });
}
