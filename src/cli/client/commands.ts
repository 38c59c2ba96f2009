import { Option, type Command } from 'commander';
import { Refused } from './answer.js';
import { Failure } from './failure.js';
import { argumentsOf, flagsOf, inFlags, type Declared } from './flags.js';
import { namesAt, withNames } from './names.js';
import { OPERATIONS, takes, type Values } from './operations.js';
import { dryRunOption, jsonOption, tokenOption } from './output.js';
import type { Service } from './service.js';

/** Words an answer that needs more than columns. A list is given to it as its items. */
export type Render<Body> = (body: Body, values: Values) => string;

export interface Invocation {
  /** Finds the service and the token. */
  service: () => Service;
  operation: Declared;
  render: Render<never> | undefined;
  notes?: Render<never> | undefined;
  values: Values;
  options: { json?: boolean; dryRun?: boolean; token?: string; out?: string; branch?: string } & Values;
}

export const DECLARED = OPERATIONS.filter((operation): operation is Declared => operation.command !== undefined);

export const wordsOf = ({ command }: Declared): string => command.usage.replace(/ [<[].*/, '');

/** The endings of the files that `--out` can save. */
export function exportFormatsOf({ command }: Declared): string[] {
  const start = `/v1/exports/${command.export ?? '?'}.`;
  return OPERATIONS.flatMap(({ path }) => (path.startsWith(start) ? path.slice(start.length - 1) : []));
}

function sharedOptions(operation: Declared): (Option | false)[] {
  const formats = exportFormatsOf(operation);
  return [
    operation.command.task !== undefined &&
      new Option('--branch <text>', 'commission or referral. By default, whichever has an open task'),
    operation.command.saves !== undefined && new Option('--out <file>', 'Saves the file here').makeOptionMandatory(),
    formats.length > 0 && new Option('--out <file>', `Exports it to a ${formats.join(' or ')} file`),
    formats.length > 0 && new Option('--locale <text>', 'ru writes CSV with semicolons and decimal commas'),
    takes(operation, 'dryRun') && dryRunOption(),
    jsonOption(),
    tokenOption(),
  ];
}

const withoutRepeats = (typed: unknown): unknown => (Array.isArray(typed) ? [...new Set<unknown>(typed)] : typed);

interface Wiring {
  connect: (token?: string) => Service;
  renderers: Partial<Record<string, Render<never>>>;
  run: (invocation: Invocation) => Promise<void>;
}

/** Gives a command the arguments and flags of its route, and has `run` called with what was typed. */
export function defineClientCommand(command: Command, main: Declared, { connect, renderers, run }: Wiring): void {
  const [inputs, flags] = [argumentsOf(main), flagsOf(main)];
  const { defaults, switches = {} } = main.command;
  const others = DECLARED.filter((other) => other.command.when && wordsOf(other) === wordsOf(main));
  for (const { usage, description } of inputs) command.argument(usage, description);
  const flagsFor = (field: string): string[] =>
    flags.flatMap(({ key, option }) => (key === field ? option.attributeName() : []));
  for (const { key, option } of flags)
    command.addOption(option.conflicts(flagsFor(key).filter((name) => name !== option.attributeName())));
  for (const [name, { means, field }] of Object.entries(switches))
    command.addOption(new Option(`--${name}`, means).conflicts(flagsFor(field)));
  for (const other of others) command.option(`--${other.command.when ?? ''}`, `${other.summary}, instead`);
  for (const option of sharedOptions(main)) if (option) command.addOption(option);

  command.action(async () => {
    const options = command.opts<Invocation['options']>();
    const typed = [
      ...inputs.map(({ key }, index) => [key, withoutRepeats(command.processedArgs[index])]),
      ...flags.map(({ key, option }) => [key, options[option.attributeName()]]),
      ...Object.entries(switches).map(([name, { field, value }]) => [field, options[name] && value]),
      ...['dryRun', 'locale'].map((name) => [name, options[name]]),
    ];
    const values = { ...defaults, ...(Object.fromEntries(typed.filter(([, value]) => value !== undefined)) as Values) };
    const operation = others.find((other) => options[other.command.when ?? '']) ?? main;
    const [render, notes] = [operation.command.render, operation.command.notes].map((name = '') => renderers[name]);
    const service = (): Service => connect(options.token);
    await run({ service, operation, render, notes, values, options }).catch(async (error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      throw new Failure(await withNames(namesAt(service), inFlags(main, error.message, values)), error.exitCode);
    });
  });
}
