import { isTrue, readEntries, readLines } from '../books.js';
import { checkLines, hold } from '../guarantees.js';
import type { Entry, Line, Office } from '../office.js';
import { roubles } from '../statement.js';
import { anyDebt } from '../transfers.js';
import { sum } from '../world.js';
import { mustGo, reverse } from './approvals.js';

// A clerk knows what each waiting line is, but learns only from the service what has been booked already.

/** Links these entries, and books the rest of the line. */
function matchOf({ world }: Office, { transfer }: Line, same: Entry[], lineIds: string[]) {
  const rest = transfer.shares.filter((share) => !same.some(({ shares }) => shares.includes(share)));
  const ids = same.map(({ id }) => id);
  if (transfer.direction === 'Out') {
    const { party } = transfer.shares[0]!;
    return ids.length > 0
      ? { refundIds: ids }
      : { payeeId: party.id, of: party === world.developer ? 'DueBack' : 'Credit' };
  }
  const other = transfer.amount - sum(transfer.shares);
  const parts = [
    ...rest.map(({ party, debt, amount }) => ({ payerId: party.id, debtId: debt?.id, amount: roubles(amount) })),
    ...(other > 0 ? [{ amount: roubles(other) }] : []),
  ];
  if (ids.length === 0 && parts.length === 1) return { ...parts[0], amount: undefined };
  return {
    ...(ids.length > 0 && { paymentIds: ids }),
    ...(parts.length > 0 && { parts }),
    ...(lineIds.length > 0 && { lineIds }),
  };
}

async function match(office: Office, line: Line, named: string[] = []): Promise<void> {
  const isOfLine = ({ id, shares }: Entry) =>
    named.includes(id) && shares.some(({ transfer }) => transfer === line.transfer);
  for (const entry of office.entries.filter(isOfLine)) if (mustGo(office, entry)) await reverse(office, entry);
  const same = office.entries.filter(isOfLine);
  const others = same.flatMap(({ shares }) =>
    shares.flatMap(({ transfer }) => (transfer === line.transfer ? [] : transfer)),
  );
  const lineIds = office.lines.flatMap(({ id, transfer, isRepeat }) =>
    others.includes(transfer) && !isRepeat ? id : [],
  );
  // A payment is also of a transfer that no statement has brought yet.
  if (lineIds.length < others.length) return;

  const distinctFrom = named.filter((id) => !same.some((entry) => entry.id === id));
  const body = { ...matchOf(office, line, same, lineIds), ...(distinctFrom.length > 0 && { distinctFrom }) };
  const outcome = await office.attempt('clerk', `/v1/bank-lines/${line.id}/match`, body);
  if (outcome.refusal === undefined) {
    for (const each of office.lines) if (lineIds.includes(each.id)) each.status = 'Matched';
    if (same.length > 0) office.seen.add(lineIds.length > 0 ? 'linked two lines' : 'linked');
    if ('parts' in body) office.seen.add('booked in parts');
    return readEntries(office);
  }
  const news = outcome.ids.filter((id) => !named.includes(id));
  hold('cannot-be-mended', news.length > 0, `line ${line.id}: ${outcome.detail}`);
  const reversed = news.find((id) => office.byHand.has(id) && !office.entries.some((entry) => entry.id === id));
  hold('cannot-be-mended', !reversed, `line ${line.id} is refused for ${reversed}, which is reversed`);
  return match(office, line, [...named, ...news]);
}

export async function decide(office: Office, line: Line) {
  const { id, transfer, suggestedIds } = line;
  if (line.status !== 'Waiting') return;
  if (transfer.shares.length === 0 || line.isRepeat) {
    const never = transfer.other === office.world.stranger && !line.isRepeat && { neverFromInn: true };
    const [path, body] = [`/v1/bank-lines/${id}/dismiss`, { note: 'No repayment', ...never }];
    const outcome = await office.attempt('clerk', path, body);
    if (outcome.refusal !== undefined) await office.write('clerk', path, { ...body, distinctFrom: outcome.ids });
    return;
  }
  const isSuggested = suggestedIds.join() === transfer.shares.map(({ party }) => party.id).join();
  if (isSuggested && transfer.direction === 'In' && office.random.chance(0.5)) {
    const { refusal } = await office.attempt('clerk', `/v1/bank-lines/${id}/accept`);
    if (!refusal) return void office.seen.add('accepted');
  }
  await match(office, line);
}

export async function decideLines(office: Office, atMost = Infinity) {
  const waiting = office.lines.filter(({ status }) => status === 'Waiting');
  if (waiting.length === 0) return;
  for (const line of office.random.shuffled(waiting).slice(0, atMost)) await decide(office, line);
  await readLines(office);
}

export const LINES = {
  decideLines: (office) => decideLines(office, 3),
  /** The clerk calls another company's money a repayment. An approver sees that, and has it reversed. */
  async matchOthersMoney(office) {
    const { world, lines } = office;
    const line = lines.findLast(
      ({ status, transfer: { direction, shares, other } }) =>
        status === 'Waiting' &&
        direction === 'In' &&
        shares.length === 0 &&
        [world.stranger, world.developer].includes(other),
    );
    if (!line) return;
    const path = `/v1/bank-lines/${line.id}/match`;
    const { refusal } = await office.attempt('clerk', path, { debtId: anyDebt(office).id });
    if (refusal) return;
    await readEntries(office);
    const entry = office.entries.find((each) => each.isLinked && !isTrue(each))!;
    hold('unreal-money-confirmed', !entry.confirmed, `${entry.id}, of line ${line.id}`);
    await reverse(office, entry);
  },
  /** Nobody looks at what the service says. */
  async dismissUnseen(office) {
    const isQuoting = ({ transfer: { shares, purpose } }: Line) =>
      shares.some(({ debt }) => debt && purpose.includes(debt.code));
    const line = office.lines.findLast((each) => each.status === 'Waiting' && !each.isRepeat && isQuoting(each));
    if (!line) return;
    await office.attempt('clerk', `/v1/bank-lines/${line.id}/dismiss`);
    await readLines(office);
    checkLines(office);
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
