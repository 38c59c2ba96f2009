// `rewards dlq redrive` is written by hand: it reads a payload from a file, and redrives all that a filter lists.
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import pLimit from 'p-limit';
import type { DeadLetterView, RedriveReport, Verdict } from '../../contracts/recovery.js';
import type { Invocation } from './commands.js';
import { FAILED, Failure, systemCodeOf, WRONG_USAGE } from './failure.js';
import { flagsOf, type Declared } from './flags.js';
import { operationNamed, PATH, type Values } from './operations.js';
import { DRY_RUN_NOTE, print, printable, printJson, warn } from './output.js';
import { showCount } from './progress.js';
import { pagesOf } from './read.js';
import { call } from './service.js';

const LIST = operationNamed('listDeadLetters') as Declared;
const FILTERS = ['consumer', 'code', 'since', 'until'];
const AT_ONCE = 8;
const MAX_PAYLOAD_BYTES = 256 * 1024;

export function addRedriveFlags(command: Command): void {
  for (const { key, option } of flagsOf(LIST)) if (FILTERS.includes(key)) command.addOption(option);
  command.option('--payload <file>', 'A corrected value for one dead letter; - reads standard input');
  command.option('--all', 'Redrives every open dead letter');
}

export async function redrive(invocation: Invocation): Promise<void> {
  const { service, operation, values, options } = invocation;
  const { [PATH]: id, aggregateId, messageId, previewId, dryRun } = values;
  const payload = options.payload as string | undefined;
  const isFiltered = [...FILTERS, 'all'].some((name) => options[name] !== undefined);
  if (id === undefined ? !isFiltered && !aggregateId : isFiltered || (aggregateId && !payload))
    throw new Failure('Name one dead letter, or else give a filter or --all.', WRONG_USAGE);
  if (id === undefined && (payload ?? messageId ?? previewId))
    throw new Failure('A correction or a preview is for one dead letter: name it.', WRONG_USAGE);

  const counts = { redriven: 0, rejected: 0, 'already-closed': 0 };
  async function redriveOne(request: Values): Promise<RedriveReport> {
    const { body: report } = await call<RedriveReport>(service(), operation, request);
    counts[report.result]++;
    if (options.json) printJson(report);
    else print(describeRedrive(report));
    if (report.dismissalId)
      warn(`Dead letter ${report.id} stays open, and holds payouts until someone else approves ${report.dismissalId}.`);
    return report;
  }
  let only: RedriveReport | undefined;
  if (id === undefined) await forEachOpenLetter(invocation, (letterId) => redriveOne({ [PATH]: letterId, dryRun }));
  else only = await redriveOne({ ...values, payload: payload && (await readPayload(payload)) });

  if (counts.rejected > 0) process.exitCode = FAILED;
  if (options.json) return;
  print(`${counts.redriven} redriven, ${counts.rejected} rejected again, ${counts['already-closed']} already closed.`);
  if (dryRun) print(DRY_RUN_NOTE);
  if (only?.previewId) warn(`To write only what this shows, add --preview-id=${only.previewId}`);
}

/** Oldest first, and those about one thing in order. After the first failure nothing more starts. */
async function forEachOpenLetter(
  { service, values, options }: Invocation,
  action: (id: number) => Promise<unknown>,
): Promise<void> {
  const filter = { ...options, aggregateId: values.aggregateId, status: 'Open' };
  const letters: DeadLetterView[] = [];
  for await (const { items = [] } of pagesOf<DeadLetterView>(service(), LIST, filter)) letters.push(...items);

  const limit = pLimit(AT_ONCE);
  const lastOf = new Map<string | number, Promise<unknown>>();
  const failures: unknown[] = [];
  let done = 0;
  const attempt = async (id: number): Promise<void> => {
    if (failures.length === 0) await action(id).catch((error: unknown) => failures.push(error));
    showCount('Redriving', ++done, letters.length);
  };
  for (const { id, aggregateId } of letters) {
    const earlier = lastOf.get(aggregateId ?? id) ?? Promise.resolve();
    lastOf.set(
      aggregateId ?? id,
      earlier.then(() => limit(attempt, id)),
    );
  }
  await Promise.all(lastOf.values());
  if (failures.length > 0) throw failures[0];
}

export function describeVerdict({ outcomes, rejection }: Verdict): string {
  return rejection ? `${rejection.code}: ${rejection.reason}` : outcomes.join(', ');
}

function describeRedrive(report: RedriveReport): string {
  const { id, aggregateId, result, accruals, operator } = report;
  const amounts = accruals.map(({ branch, amount, currency }) => `${branch} ${amount} ${currency}`).join(', ');
  const cells = [id, aggregateId ?? '-', result, describeVerdict(report), amounts, `by ${operator}`];
  return cells.filter(Boolean).map(printable).join('  ');
}

async function readPayload(path: string): Promise<string> {
  const stream = createReadStream(path, { end: MAX_PAYLOAD_BYTES, ...(path === '-' && { fd: 0 }) });
  const payload = await buffer(stream).catch((error: unknown) => {
    throw new Failure(`The payload's file cannot be read (${systemCodeOf(error)}).`);
  });
  if (payload.length > MAX_PAYLOAD_BYTES) throw new Failure(`The payload is over ${MAX_PAYLOAD_BYTES} bytes.`);
  // In another encoding, a company's name would be stored garbled.
  if (!isUtf8(payload)) throw new Failure('The payload is not UTF-8. Save it as UTF-8, and try again.');
  return payload.toString();
}
