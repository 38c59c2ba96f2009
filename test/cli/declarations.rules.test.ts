import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import type { Command } from 'commander';
import { execa } from 'execa';
import { fill, PLACEHOLDER } from '../../src/cli/client/columns.js';
import { DECLARED, exportFormatsOf } from '../../src/cli/client/commands.js';
import { argumentsOf, inFlags } from '../../src/cli/client/flags.js';
import { PATH } from '../../src/cli/client/operations.js';
import { buildProgram } from '../../src/cli/program.js';
import { RENDERERS } from '../../src/cli/render/renderers.js';
import { ROOT } from '../docs/pages.js';

const document = JSON.parse(readFileSync(`${ROOT}dist/openapi.json`, 'utf8'));

interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

function resolved(schema?: Schema): Schema | undefined {
  if (schema?.$ref) return resolved(document.components.schemas[schema.$ref.replace(/.*\//, '')]);
  return schema?.anyOf ? resolved(schema.anyOf[0]) : schema?.items ? resolved(schema.items) : schema;
}

const schemaAt = (schema: Schema | undefined, path: string) =>
  path.split('.').reduce((outer, name) => resolved(outer?.properties?.[name]), resolved(schema));

describe.each(DECLARED.map((operation) => [operation.id, operation] as const))(
  'the command of %s',
  (_id, operation) => {
    const { command, fields, method, path } = operation;

    test('prints only fields that its answer has', () => {
      const answer = document.paths[path][method.toLowerCase()].responses[200].content['application/json']?.schema;
      const part = command.rows ?? (command.empty ? 'items' : schemaAt(answer, 'changes') && 'result');
      const templates = [command.columns, command.makes].flatMap((named) => Object.values(named ?? {}));
      const printed = [...[...templates, command.warning].join(' ').matchAll(PLACEHOLDER)].map((match) => match[1]!);

      expect(printed.filter((field) => !schemaAt(part ? schemaAt(answer, part) : answer, field))).toEqual([]);
    });

    test('names only inputs, renderers and exports that exist', () => {
      const named = [command.flags, command.defaults].flatMap((byField) => Object.keys(byField ?? {}));
      const switched = Object.values(command.switches ?? {}).map(({ field }) => field);
      const pathArguments = argumentsOf(operation).filter(({ key }) => key === PATH);

      expect([...named, ...switched].filter((name) => !fields.some((field) => field.name === name))).toEqual([]);
      expect(pathArguments).toHaveLength(path.includes('{') && !command.newUnless ? 1 : 0);
      for (const name of [command.render, command.notes]) expect((name ?? '') in RENDERERS).toBe(name !== undefined);
      expect(exportFormatsOf(operation).length > 0).toBe(command.export !== undefined);
    });
  },
);

test('a column takes the first template whose fields are there, and zero is there', () => {
  const status = ['{status}, on hold{onHold?}', '{status}'];

  expect(fill(status, { status: 'Paid', onHold: true })).toBe('Paid, on hold');
  expect(fill(status, { status: 'Paid', onHold: false })).toBe('Paid');
  expect(fill('{proposal.id}', { proposal: null })).toBeNull();
  expect(fill('{count} of {note}', { count: 0, note: '{count} $&' })).toBe('0 of {count} $&');
});

test('a refusal names the flags and arguments that were typed', () => {
  const book = DECLARED.find(({ id }) => id === 'bookPayment')!;

  expect(inFlags(book, 'Check the body: paidOn is missing; payerId must be a GUID.')).toBe(
    '--paid-on is missing; <payer> must be a GUID.',
  );
  expect(
    inFlags(
      DECLARED.find(({ id }) => id === 'getPartyRecord')!,
      'Check the path: id is unknown; add it.',
    ),
  ).toBe('<party> is unknown; add it.');
});

test('every command and every group of commands has a line of help', async () => {
  const program = await buildProgram({ version: '', description: 'Rewards' } as never, () => false);
  const unexplained = (command: Command): string[] =>
    command.commands.flatMap(unexplained).concat(command.description() ? [] : command.name());

  expect(unexplained(program)).toEqual([]);
});

test('the reference says what the routes and commands do', async () => {
  const check = await execa(process.execPath, ['scripts/reference.js', '--check'], { cwd: ROOT, reject: false });

  expect(check).toMatchObject({ exitCode: 0, stderr: '' });
});
