import { Command, CommanderError } from 'commander';
import { clientSettings } from '../app/settings/environment.js';
import { MAX_UPLOAD_MIB } from '../contracts/command.js';
import type * as Admin from './admin/load.js';
import { DECLARED, defineClientCommand, wordsOf, type Invocation } from './client/commands.js';
import { FAILED, WRONG_USAGE, type Failure } from './client/failure.js';
import { sizeOfFile } from './client/files.js';
import type { Declared } from './client/flags.js';
import { makePapers } from './client/make-papers.js';
import { warn } from './client/output.js';
import { addRedriveFlags, redrive } from './client/redrive.js';
import { runOperation } from './client/run.js';
import { FILE } from './client/service.js';
import { RENDERERS } from './render/renderers.js';

interface Installed {
  version: string;
  description: string;
  loadAdmin: () => typeof Admin;
}

/** They need a server's address. Each is defined by the file in `admin` that its words name. */
export const ADMIN_COMMANDS = {
  dev: 'Runs PostgreSQL, Temporal, Kafka and the service on this machine, with a demo',
  serve: 'Runs the service',
  migrate: 'Creates the tables, topics, namespace and search attributes that are missing',
  token: 'Prints a token that the local stack accepts',
  'deal cancel': 'Sends a cancellation through the Kafka of the local stack, as the CRM would',
  replay: 'Reads a topic again, beside the live consumer group',
  'restore run': 'After a restore of the database, holds payouts and does all that a program can',
  'lost-events': 'After a restore, lists the published events that the database lacks',
  'company rebuild': 'Rebuilds the replica from the topic, while it stays readable',
  'ledger verify': 'Recomputes every counter, balance and digest from the entries',
  reconcile: 'Finds and repairs what has fallen out of step, and needs no worker',
  'shadow cut-over': 'Takes a shadow run live, once the old consumer has stopped',
};

const GROUPS: Partial<Record<string, string>> = {
  accrual: 'Lists accruals of both kinds, and mends mistakes in them',
  bank: 'Imports bank statements, and matches their lines to debts',
  collection: 'Shows, starts and pauses the letters that debtors are sent',
  commission: 'Records and confirms commissions',
  company: 'Looks at the company replica, or rebuilds it',
  conflicts: "Lists and decides the platform's records that contradict a stored accrual",
  deal: 'Looks at a deal, or tries a cancellation',
  debt: 'Lists and disputes debts, agrees instalments, and keeps the time to sue',
  dlq: 'Works on records that our consumers rejected',
  gaps: 'Works on records that Kafka removed before they were read',
  ledger: 'Reads, exports, closes and verifies the books',
  mail: 'Lists and retries the mails that carry papers, and chooses your own',
  opening: 'Loads, lists and reverses the balances from before the ledger',
  paper: 'Makes, downloads and sends notices, claims and reconciliation acts',
  party: 'Keeps the names, contracts and bank details of parties',
  payment: 'Books money that has come back',
  payout: 'Collects lines and referrals in a payout order, sends it and pays it',
  receipt: "Collects commissions in a receipt of a developer's money",
  referral: 'Records and approves referrals',
  refund: 'Records money that has gone back to a developer or a payer',
  reissue: 'Revives a deal that was cancelled by mistake, under a new DealId',
  restore: 'Brings the service back after its database has lost writes',
  shadow: 'Compares a shadow run with the old consumer, and cuts over',
  staff: 'Lists who gets digests, and stops those of someone who has left',
  tasks: 'Works on accruals that could not be cancelled, and decides proposals',
};

/** Every command is listed, but only those that are wanted get their flags, and load their code. */
export async function buildProgram(
  { version, description, loadAdmin }: Installed,
  isWanted: (words: string) => boolean,
): Promise<Command> {
  const program = new Command('rewards')
    .description(description)
    .version(version)
    .exitOverride()
    .configureHelp({ sortSubcommands: true, subcommandTerm: (command) => command.name() })
    .showHelpAfterError('Add --help for usage.');
  const commandAt = (words: string): Command =>
    words
      .split(' ')
      .reduce(
        (parent, word) =>
          parent.commands.find((child) => child.name() === word) ??
          parent.command(word).description(GROUPS[word] ?? ''),
        program,
      );

  for (const operation of DECLARED.filter(({ command }) => !command.when)) {
    const command = commandAt(wordsOf(operation)).description(operation.summary);
    if (isWanted(wordsOf(operation))) defineFromRoute(command, operation, loadAdmin);
  }
  for (const [words, summary] of Object.entries(ADMIN_COMMANDS)) {
    const command = commandAt(words).description(summary);
    if (isWanted(words)) await loadAdmin().defineAdminCommand(command, words);
  }
  return program;
}

function defineFromRoute(command: Command, operation: Declared, loadAdmin: Installed['loadAdmin']): void {
  async function importAnySize(invocation: Invocation): Promise<void> {
    const isTooLarge =
      invocation.operation.takesFile && sizeOfFile(invocation.values[FILE] as string) > MAX_UPLOAD_MIB * 1024 ** 2;
    await (isTooLarge ? loadAdmin().importLargeFile(invocation) : runOperation(invocation));
  }
  const run = { redriveDeadLetter: redrive, importAccruals: importAnySize, makePapers }[operation.id] ?? runOperation;
  if (run === redrive) addRedriveFlags(command);
  defineClientCommand(command, operation, { connect: clientSettings, renderers: RENDERERS, run });
}

export async function runProgram(installed: Installed): Promise<void> {
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    // The reader has all it wants, as in `rewards tasks list | head`.
    if (code === 'EPIPE') process.exit(0);
    warn(`The output is incomplete: it could not be written (${code}).`);
    process.exit(FAILED);
  });
  const typed = `${process.argv
    .slice(2)
    .join(' ')
    .replace(/\bhelp /, '')} `;
  try {
    await (await buildProgram(installed, (words) => typed.startsWith(`${words} `))).parseAsync();
  } catch (error) {
    process.exitCode = exitCodeOf(error);
  }
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  // Told by name, because admin commands are in another bundle, which has its own copies of these classes.
  if (!(error instanceof Error) || !['Failure', 'Refusal'].includes(error.name)) throw error;
  warn(error.message);
  return (error as Partial<Failure>).exitCode ?? FAILED;
}
