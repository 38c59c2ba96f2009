import { InvalidArgumentError, Option } from 'commander';
import type { CommandDeclaration } from '../../contracts/command.js';
import { PATH, type Field, type Operation, type Values } from './operations.js';
import { choicesOf, isSwitch, itemOf, parse, placeholderOf } from './schema.js';
import { FILE } from './service.js';

export type Declared = Operation & { command: CommandDeclaration };

/** A command fills in those that have no flag by itself. */
const USUAL_FLAGS: Partial<Record<string, string[]>> = {
  ...{ limit: [], cursor: [], totals: [], fileName: [], dryRun: [] },
  ...{ approvalId: ['approval-id'], previewId: ['preview-id'] },
};

/** An argument or a flag, with the key of the value that it gives. */
export interface Input {
  key: string;
  name: string;
}

function namesOf({ flags = {}, newUnless }: CommandDeclaration, { name, schema, ...field }: Field): string | string[] {
  if (field.in === 'path') return newUnless ?? [];
  const stem = (itemOf(schema) ? name.replace(/s$/, '') : name).replace(/Id$/, '');
  return flags[name] ?? USUAL_FLAGS[name] ?? stem.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function namedFields({ command, fields }: Declared): (Input & { field: Field })[] {
  return fields.flatMap((field) =>
    [namesOf(command, field)].flat().map((name) => ({ key: field.in === 'path' ? PATH : field.name, name, field })),
  );
}

export function argumentsOf(operation: Declared): (Input & { usage: string; description: string | undefined })[] {
  return (operation.command.usage.match(/[<[].+?[>\]]/g) ?? []).map((usage) => {
    const name = usage.replace(/[^\w-]/g, '');
    const named = namedFields(operation).find((input) => input.name === name);
    return { key: named?.key ?? (name === 'file' ? FILE : PATH), name, usage, description: named?.field.description };
  });
}

export function flagsOf(operation: Declared): (Input & { option: Option })[] {
  const taken = argumentsOf(operation).map(({ key }) => key);
  return namedFields(operation)
    .filter(({ key }) => !taken.includes(key))
    .map(({ key, name, field }) => ({ key, name, option: optionOf(name, field, operation.command) }));
}

function optionOf(name: string, field: Field, { defaults = {} }: CommandDeclaration): Option {
  const { schema } = field;
  const item = itemOf(schema);
  const usual = defaults[field.name] ?? schema.default;
  const sentences = [
    field.in === 'path' ? 'Without it, a new one' : field.description,
    choicesOf(schema).length > 0 && `One of ${choicesOf(schema).join(', ')}`,
    item && 'Repeat it for each',
    usual !== undefined && `By default ${usual}`,
  ];
  const description = sentences.filter(Boolean).join('. ');
  if (isSwitch(schema)) return new Option(`--${name}`, description);
  return new Option(`--${name} <${placeholderOf(schema)}>`, description)
    .makeOptionMandatory(field.required && field.in !== 'path' && usual === undefined)
    .argParser((text: string, earlier?: unknown) => {
      if (item) return [...((earlier ?? []) as unknown[]), parse(item, text)];
      // Of two amounts, either may be the slip.
      if (earlier !== undefined) throw new InvalidArgumentError('The flag is given twice.');
      return parse(schema, text);
    });
}

/** Words the service's "Check the body: paidOn is missing" as the command was typed. */
export function inFlags(operation: Declared, message: string, values: Values = {}): string {
  const names = new Map(flagsOf(operation).map(({ key, name }) => [key, `--${name}`]));
  for (const { key, name } of argumentsOf(operation)) names.set(key, `<${name}>`);
  const [, part, problems] = /^Check the (\w+): (.*)$/s.exec(message) ?? [];
  // A path has one field, so a word after a semicolon is no other.
  if (part === 'path' && problems) return problems.replace(/^\w+/, (field) => names.get(PATH) ?? field);
  const typed = (whole: string, field: string, index?: string, inner?: string): string => {
    const name = names.get(field) ?? field;
    // One of many is known by what was typed, and not by its place.
    const one = index && (values[field] as (string | Record<string, unknown>)[] | undefined)?.[Number(index)];
    if (!one) return name + whole.slice(field.length);
    if (typeof one === 'string') return `${name} "${one}"`;
    return `${name} "${Object.values(one).join('=')}"${inner ? `: ${inner}` : ''}`;
  };
  return problems?.replace(/(?<=^|; )(\w+)(?:\[(\d+)\](?:\.(\w+))?)?/g, typed) ?? message;
}
