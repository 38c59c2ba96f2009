// Sets the process up for work on the servers, before the code of an admin command is loaded.
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { errorCode, errorCodes } from '../../telemetry/error-code.js';
import { log } from '../../telemetry/log.js';
import type { Invocation } from '../client/commands.js';
import { FAILED, Failure } from '../client/failure.js';

/** Adds a command's arguments and flags, and returns its action. */
export type AdminCommand = (command: Command) => (...given: never[]) => Promise<void>;

// On a machine with much memory, V8 would let each heap reach four times what it holds before collecting.
setFlagsFromString('--heap-growing-percent=40');
// Prisma's query compiler is WebAssembly. Optimising it costs 80 MB and seconds of CPU, which only the service earns back.
if (process.argv[2] !== 'serve') setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

// Node would print the error's message, which may quote a row.
process.on('uncaughtException', (err) => {
  log.fatal({ err }, 'crashed');
  process.exit(FAILED);
});

async function fail(error: unknown): Promise<never> {
  if (error instanceof Failure) throw error;
  const { refusalIn } = await import('../../store/database.js');
  const advice = errorCodes(error).includes('EADDRINUSE')
    ? 'The address is already in use. Choose another port with REWARDS_PORT.'
    : 'Check that the servers in DATABASE_URL, KAFKA_BROKERS and TEMPORAL_ADDRESS are up, and `rewards migrate` has run.';
  throw refusalIn(error) ?? new Failure(`Failed (${errorCode(error)}). ${advice}`);
}

export async function defineAdminCommand(command: Command, words: string): Promise<void> {
  const { define } = (await import(`./${words.replace(' ', '-')}.js`)) as { define: AdminCommand };
  const action = define(command);
  command.action((...given: unknown[]) => action(...(given as never[])).catch(fail));
}

export async function importLargeFile(invocation: Invocation): Promise<void> {
  await (await import('./import.js')).importDirectly(invocation).catch(fail);
}
