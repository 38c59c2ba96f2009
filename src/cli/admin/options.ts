import { InvalidArgumentError, type Command } from 'commander';
import type { z } from 'zod';
import { describeProblems } from '../../contracts/primitives.js';
import { dryRunOption, jsonOption, tokenOption } from '../client/output.js';

export interface WriteOptions {
  json?: boolean;
  dryRun?: boolean;
  token?: string;
}

export function addWriteOptions(command: Command): Command {
  return command.addOption(dryRunOption()).addOption(jsonOption()).addOption(tokenOption());
}

/** Parses an argument with a contract's schema; a fault is wrong usage. */
export function parsedWith<Schema extends z.ZodType>(schema: Schema): (text: string) => z.output<Schema> {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`It ${describeProblems(parsed.error)}.`);
  };
}
