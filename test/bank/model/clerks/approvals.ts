import { isTrue, isVouchedFor, overlap, readEntries, readLines, routeOf } from '../books.js';
import { hold } from '../guarantees.js';
import type { Entry, Office } from '../office.js';

// A second person holds what was entered by hand against the bank.

/** It is false, or an entry that is confirmed or older has its money. */
export function mustGo({ entries }: Office, entry: Entry) {
  const place = entries.findIndex(({ id }) => id === entry.id);
  const prevails = (other: Entry, index: number) =>
    index !== place && isTrue(other) && overlap(entry, other) && (isVouchedFor(other) || index < place);
  return !isVouchedFor(entry) && (!isTrue(entry) || entries.some(prevails));
}

export async function reverse(office: Office, entry: Entry) {
  const proposal = await office.attempt('clerk', `${routeOf(entry)}/${entry.id}/reversals`, {
    note: 'Not at the bank',
  });
  hold('cannot-be-mended', proposal.refusal === undefined, `the reversal of ${entry.id} is ${proposal.refusal}`);
  await office.write('approver', `/v1/adjustments/${proposal.result!.id}/approve`);
  office.entries = office.entries.filter(({ id }) => id !== entry.id);
  office.seen.add('reversed');
}

/** The bank can have one document twice. The approver says so only of a line that really is another transfer. */
async function confirm(office: Office, entry: Entry) {
  const path = `${routeOf(entry)}/${entry.id}/confirm`;
  const outcome = await office.attempt('approver', path);
  if (outcome.refusal === undefined) return;
  const distinctFrom = office.lines.flatMap(({ id, transfer }) =>
    outcome.ids.includes(id) && entry.shares.every((share) => share.transfer !== transfer) ? id : [],
  );
  hold('cannot-be-mended', distinctFrom.length > 0, `the confirmation of ${entry.id}: ${outcome.detail}`);
  await office.write('approver', path, { distinctFrom });
  office.seen.add('confirmed as distinct');
}

/** What cannot be found at the bank by its number and amount waits for its line. */
async function review(office: Office, entry: Entry) {
  if (mustGo(office, entry)) return reverse(office, entry);
  const { transfer } = entry.shares[0]!;
  const isFound = entry.shares.length === 1 && entry.number !== null && transfer.day <= office.world.today;
  if (!isFound && !entry.isLinked) return;
  await confirm(office, entry);
  entry.confirmed = true;
  office.seen.add('confirmed');
}

export async function reviewAll(office: Office) {
  await readEntries(office);
  for (const entry of office.entries.filter(({ confirmed }) => !confirmed)) await review(office, entry);
}

export const APPROVALS = {
  /** A true payment of an open month. Its line, if it has one, must wait again. */
  async reverseByMistake(office) {
    const isOpen = ({ shares, typedDay = office.world.today }: Entry) =>
      [typedDay, ...shares.map(({ transfer }) => transfer.day)].every((day) => day >= office.firstOpenDay);
    const entry = office.entries.findLast(
      (each) => each.direction === 'In' && isTrue(each) && each.refunded === 0 && isOpen(each),
    );
    if (!entry) return;
    await reverse(office, entry);
    await readLines(office);
  },
  async review(office) {
    const waiting = office.entries.filter(({ confirmed }) => !confirmed);
    for (const entry of office.random.shuffled(waiting).slice(0, 2)) await review(office, entry);
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
