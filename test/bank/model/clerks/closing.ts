import { readEntries, readLines } from '../books.js';
import { addDays, endOfMonth, latest, monthOf, type Day } from '../calendar.js';
import { checkClosedMonth, checkEntries, hold } from '../guarantees.js';
import type { Office } from '../office.js';
import { ACCOUNTS, FIRST_DAY } from '../world.js';
import { reverse, reviewAll } from './approvals.js';
import { decideLines } from './lines.js';
import { followDebits } from './payment-files.js';
import { statementOf, upload } from './statements.js';

// A clerk closes a month as soon as the service allows it.

/** Gives the refusal, if any. */
async function close(office: Office, lastDay: Day) {
  await followDebits(office);
  const { refusal } = await office.attempt('clerk', `/v1/periods/${monthOf(lastDay)}/close`);
  if (refusal) return refusal;
  office.firstOpenDay = addDays(lastDay, 1);
  office.seen.add('closed');
  await readEntries(office);
  await checkClosedMonth(office, lastDay);
  return undefined;
}

async function importUncoveredDays(office: Office, lastDay: Day) {
  type Month = { uncovered: { account: string | null; from: Day; to: Day }[] };
  for (const { account, from, to } of (await office.read<Month>(`/v1/periods/${monthOf(lastDay)}`)).uncovered)
    if ((account ?? ACCOUNTS.main) === ACCOUNTS.main) await upload(office, statementOf(office, from, to));
}

/** Their lines wait again, to be booked on the bank's day. */
async function reverseMisdated(office: Office, lastDay: Day) {
  const { misdated } = await office.read<{ misdated: { id: string }[] }>(`/v1/periods/${monthOf(lastDay)}`);
  if (misdated.length === 0) return;
  await readEntries(office);
  for (const entry of office.entries.filter(({ id }) => misdated.some((one) => one.id === id)))
    await reverse(office, entry);
  await readLines(office);
  await readEntries(office);
}

/** The work of a month's end: all that is under way arrives, and is imported, matched and reviewed. */
export async function reconcile(office: Office) {
  const { world } = office;
  const lastDay = endOfMonth(office.firstOpenDay);
  world.today = addDays(latest(world.today, lastDay, ...world.transfers.map(({ day }) => day)), 1);
  await upload(office, statementOf(office, latest(FIRST_DAY, office.firstOpenDay), addDays(world.today, -1)));
  await readEntries(office);
  await checkEntries(office);
  await decideLines(office);
  await reverseMisdated(office, lastDay);
  await decideLines(office);
  // A payment that leaves credit can make an outgoing line wait again.
  await decideLines(office);
  await reviewAll(office);
  const refusal = await close(office, lastDay);
  hold('cannot-be-mended', !refusal, `the close of ${monthOf(lastDay)} is ${refusal}`);
}

export const CLOSING = {
  async tryToClose(office) {
    const lastDay = endOfMonth(office.firstOpenDay);
    if (office.world.today <= lastDay) return office.world.pass(2);
    await importUncoveredDays(office, lastDay);
    await close(office, lastDay);
  },
  async reconcile(office) {
    if (office.world.today > endOfMonth(office.firstOpenDay)) await reconcile(office);
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
