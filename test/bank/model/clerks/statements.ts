import { readLines } from '../books.js';
import { addDays, latest, type Day } from '../calendar.js';
import { checkLines, hold } from '../guarantees.js';
import type { Booking, Office } from '../office.js';
import { exportStatement, type Statement } from '../statement.js';
import { ACCOUNTS, FIRST_DAY } from '../world.js';

// A clerk imports statements, which overlap and leave gaps.

interface Summary {
  previewId: string;
  bookings: Booking[];
}

export function statementOf(office: Office, from: Day, to: Day, account = ACCOUNTS.main) {
  return exportStatement(office.world, office.random, { account, from, to }, (transfer) =>
    office.imported.has(transfer),
  );
}

/** Some days pass first, since a bank exports whole days. */
function latestStatement(office: Office) {
  const { world, random } = office;
  const from = latest(FIRST_DAY, addDays(world.today, -random.below(8)));
  world.pass(1 + random.below(3));
  return statementOf(office, from, addDays(world.today, -1));
}

/** Gives what it booked and linked, unless it is refused, or a repeat has hidden that. */
export async function upload(office: Office, statement: Statement, previewId?: string): Promise<Booking[] | undefined> {
  const path = `/v1/bank-statements${previewId ? `?previewId=${previewId}` : ''}`;
  const outcome = await office.attempt<Summary>('clerk', path, statement.file);
  // If the first attempt landed, the preview no longer holds.
  if (outcome.wasRepeated && previewId) return void (await upload(office, statement));
  if (outcome.refusal !== undefined) {
    const mayBeRefused = outcome.refusal !== 'IMPORT_INVALID' || statement.account === ACCOUNTS.tenge;
    hold('lines-differ', mayBeRefused, outcome.detail);
    return undefined;
  }
  for (const { transfer, hasInn } of statement.documents) {
    office.log.push(`    № ${transfer.number}${hasInn ? '' : ', with no INN'}`);
    office.imported.set(transfer, { hasInn: hasInn || (office.imported.get(transfer)?.hasInn ?? false) });
  }
  await readLines(office);
  checkLines(office);
  for (const { action } of outcome.result.bookings) office.seen.add(`${action.toLowerCase()} by itself`);
  return outcome.result.bookings;
}

const inWords = (bookings: Booking[]) =>
  bookings
    .map(({ action, number, party }) => `${action} № ${number} for ${party.id}`)
    .sort()
    .join(', ');

export const STATEMENTS = {
  importStatement: async (office) => void (await upload(office, latestStatement(office))),
  async importTengeStatement(office) {
    office.world.pass(1);
    await upload(office, statementOf(office, FIRST_DAY, addDays(office.world.today, -1), ACCOUNTS.tenge));
  },
  /** The clerk previews a statement, and uploads it on their next turn, whatever has happened meanwhile. */
  async importAfterPreview(office) {
    const { previewed } = office;
    office.previewed = undefined;
    if (previewed) {
      const bookings = await upload(office, previewed.statement, previewed.previewId);
      const [shown, done] = [previewed.bookings, bookings ?? previewed.bookings].map(inWords);
      return hold('other-than-shown', shown === done, `[${done}] after a preview of [${shown}]`);
    }
    const statement = latestStatement(office);
    const outcome = await office.attempt<Summary>('clerk', '/v1/bank-statements?dryRun=true', statement.file);
    office.previewed = outcome.result && { statement, ...outcome.result };
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
