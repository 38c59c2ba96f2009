import { randomUUID } from 'node:crypto';
import type { Booking, StatementSummary } from '../../contracts/bank.js';
import { systemActor, type Actor } from '../../domain/audit.js';
import { wholeDaysOf } from '../../domain/bank/coverage.js';
import { partiesOfLine, verdictOn, verdictsInTurn, type Taken, type Verdict } from '../../domain/bank/matching.js';
import type { Statement } from '../../domain/bank/statement.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { sumByCurrency, viewMoney } from '../../domain/money.js';
import { noteText } from '../../messages/notes.js';
import { lockBankLines, lockImports, markExamined, unexaminedLineIds, type BankLine } from '../../store/bank/lines.js';
import { sentOrdersWithFile } from '../../store/bank/payment-documents.js';
import { insertCoverage } from '../../store/bank/statements.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { log } from '../../telemetry/log.js';
import { companyNamer } from '../company/show.js';
import type { Context } from '../context.js';
import { idsOf, lockTransfers } from '../ledger/confirm.js';
import { todayOf } from '../ledger/post.js';
import { previewIdOf, requireAsPreviewed } from '../preview.js';
import { perform, type Work } from '../work.js';
import { addLines } from './add-lines.js';
import { readMatchFacts } from './facts.js';
import { makeLink, type Link } from './links.js';
import { contestedParties } from './match-checks.js';
import { dismissByPayee, dismissOtherMoney, leaveWaiting, type LinesByPayee } from './other-money.js';
import { linkToDocument, lockDocuments, payIfDebited } from './payout-lines.js';
import { readStatement } from './read-statement.js';

const LINES_AT_ONCE = 500;
const TIMEOUT_MS = 30 * 60_000;

interface Options {
  dryRun?: boolean;
  previewId?: string;
  /** `done` goes from 0 to 1 in each phase. */
  progress?: (phase: 'Reading' | 'Storing' | 'Examining' | 'Matching', done: number) => void;
}

/** A booking, before its party is named. */
type Planned = Omit<Booking, 'party'> & { partyId: string };

/** Its counts are of incoming lines. */
interface Plan {
  added: number;
  dismissed: number;
  waiting: number;
  bookings: Planned[];
  outgoing: LinesByPayee;
}

/**
 * Adds a statement's lines in one transaction, and then books or links each certain one in one of its own. If that is
 * interrupted, the next import goes on with it.
 */
export async function importStatement(
  context: Context,
  actor: Actor,
  file: Parameters<typeof readStatement>[0],
  { dryRun, previewId, progress = (): void => undefined }: Options = {},
): Promise<StatementSummary> {
  const statement = await readStatement(file, (done) => progress('Reading', done));
  const idOf = ({ added, bookings }: Plan): string => previewIdOf([], [added, bookings]);
  const beforeCommit = ({ result }: { result: Plan }): void => requireAsPreviewed(previewId, idOf(result));
  const { result: plan } = await perform<Plan>(
    context,
    { actor, dryRun, beforeCommit, timeoutMs: TIMEOUT_MS },
    async (work) => {
      const added = await storeStatement(work, statement, (done) => progress('Storing', done));
      return { added, ...(await examineLines(work, (done) => progress('Examining', done))) };
    },
  );
  const made = dryRun
    ? plan.bookings
    : await makeAll(context, actor, plan.bookings, previewId !== undefined, (done) => progress('Matching', done));
  const paidOrderIds = dryRun ? [] : await payDebitedOrders(context, actor);
  const kept = dryRun ? 0 : await dismissByPayee(context, actor, plan.outgoing);

  const incoming = statement.documents.filter(({ direction }) => direction === 'In');
  const incomingTotals = sumByCurrency(incoming).map(viewMoney);
  const nameCompany = await companyNamer(context.db, new Set(made.map(({ partyId }) => partyId)));
  return {
    incoming: incoming.length,
    incomingAmount: incomingTotals.length > 1 ? null : (incomingTotals[0]?.amount ?? '0.00'),
    incomingTotals,
    outgoing: statement.documents.length - incoming.length + statement.others,
    added: plan.added,
    known: incoming.length - plan.added,
    matched: made.filter(({ action }) => action === 'Booked').length,
    linked: made.filter(({ action }) => action === 'Linked').length,
    debited: made.filter(({ action }) => action === 'Debited').length,
    paidOrderIds,
    dismissed: plan.dismissed,
    waiting: plan.waiting + plan.bookings.length - made.length + kept,
    bookings: made.map(({ partyId, ...booking }) => ({ ...booking, party: nameCompany(partyId) })),
    ...(dryRun && { previewId: idOf(plan) }),
  };
}

/** Returns how many incoming lines were new. */
async function storeStatement(
  work: Work,
  { accounts, periods, documents }: Statement,
  progress: (done: number) => void,
): Promise<number> {
  await lockImports(work.tx);
  await insertCoverage(work.tx, { accounts, periods: wholeDaysOf(periods, todayOf(work)) });
  const added = await addLines(work, documents, progress);
  const after = `${added.In} incoming and ${added.Out} outgoing of ${documents.length} documents added`;
  if (added.In + added.Out > 0)
    work.record({ action: 'statement-imported', entityType: 'statement', entityId: randomUUID(), after });
  return added.In;
}

function bookingOf(line: BankLine, verdict: Verdict): Planned | null {
  if (!('partyId' in verdict)) return null;
  const { id: lineId, direction, number, movedOn: receivedOn } = line;
  const codes = verdict.action === 'Booked' ? verdict.debts.map((debt) => debtCode(debt.number)) : [];
  const { action, partyId } = verdict;
  const orderId = verdict.action === 'Debited' ? verdict.document.orderId : null;
  return { lineId, action, direction, number, receivedOn, ...viewMoney(line), partyId, codes, orderId };
}

/** Dismisses the unexamined lines that are other money and concern no party, and leaves the doubtful ones to people. */
async function examineLines(work: Work, progress: (done: number) => void): Promise<Omit<Plan, 'added'>> {
  const { tx } = work;
  const ids = await unexaminedLineIds(tx);
  const plan: Omit<Plan, 'added'> = { dismissed: 0, waiting: 0, bookings: [], outgoing: new Map() };
  const taken: Taken = { ofDebts: new Map(), transferIds: new Set(), debits: new Map() };
  for (let start = 0; start < ids.length; start += LINES_AT_ONCE) {
    progress(start / ids.length);
    // A line that someone books meanwhile would count twice against its debt.
    const lines = (await lockBankLines(tx, ids.slice(start, start + LINES_AT_ONCE))).filter(
      ({ examined }) => !examined,
    );
    if (lines.length === 0) continue;
    const facts = await readMatchFacts(tx, lines, todayOf(work));
    const verdicts = [...verdictsInTurn(lines, facts, taken)];
    const judged = (action: Verdict['action']): BankLine[] =>
      verdicts.flatMap(([line, verdict]) => (verdict.action === action ? line : []));

    await markExamined(tx, idsOf(judged('Waiting')));
    const ofNobody: BankLine[] = [];
    for (const line of judged('Dismissed')) {
      const [payeeId] = line.direction === 'Out' ? partiesOfLine(line, facts) : [];
      if (!payeeId) ofNobody.push(line);
      else if (!plan.outgoing.get(payeeId)?.push(line.id)) plan.outgoing.set(payeeId, [line.id]);
    }
    await dismissOtherMoney(work, ofNobody);
    plan.waiting += judged('Waiting').length;
    plan.dismissed += judged('Dismissed').filter(({ direction }) => direction === 'In').length;
    plan.bookings.push(...verdicts.flatMap(([line, verdict]) => bookingOf(line, verdict) ?? []));
  }
  return plan;
}

/** A line that fails waits with its cause. So do the later lines of a party that is busy, as each would wait as long. */
async function makeAll(
  context: Context,
  actor: Actor,
  bookings: Planned[],
  isPreviewed: boolean,
  progress: (done: number) => void,
): Promise<Planned[]> {
  const made: Planned[] = [];
  const busyParties = new Set<string>();
  for (const [index, booking] of bookings.entries()) {
    const { lineId, partyId } = booking;
    try {
      if (busyParties.has(partyId)) await markExamined(context.db, [lineId], { failure: 'REWARDS_DEAL_BUSY' });
      else made.push(...(await perform(context, { actor }, (work) => make(work, booking, isPreviewed))).result);
    } catch (err) {
      if ((await leaveWaiting(context, [lineId], err)) === 'REWARDS_DEAL_BUSY') busyParties.add(partyId);
    }
    progress((index + 1) / bookings.length);
  }
  return made;
}

/**
 * It looks again under the party's lock, because a person may have booked or changed something meanwhile. A link books nothing,
 * so it needs no preview. A booking that no preview has shown is left to the next import.
 */
async function make(
  importing: Work,
  { lineId, action, partyId, orderId }: Planned,
  isPreviewed: boolean,
): Promise<Planned[]> {
  const work = importing.onBehalfOf(systemActor('import'));
  const [line] = await lockBankLines(work.tx, [lineId]);
  if (!line || line.examined) return [];
  if (orderId) await lockDocuments(work, orderId);
  else await lockPartiesOnly(work.tx, [partyId]);
  const facts = await readMatchFacts(work.tx, [line], todayOf(work));
  const verdict = verdictOn(line, facts);
  if (verdict.action === 'Waiting') await markExamined(work.tx, [lineId]);
  if (!('partyId' in verdict) || verdict.partyId !== partyId) return [];

  if (verdict.action === 'Debited') await linkToDocument(work, line, verdict.document);
  else if (verdict.action === 'Linked') {
    const same = facts.unlinked.filter(({ id }) => id === verdict.transferId);
    const link: Link = {
      lines: [line],
      transfers: await lockTransfers(work, same),
      parts: [],
      note: String(noteText.byNumber()),
    };
    await makeLink(work, { ...link, contestedIds: await contestedParties(work, link, facts) });
  } else {
    if (isPreviewed && action !== 'Booked') return [];
    const parts = [{ partyId, amountMinor: line.amountMinor, debtIds: idsOf(verdict.debts) }];
    await makeLink(work, { lines: [line], transfers: [], parts, note: String(noteText.byCode()) });
  }
  return [bookingOf(line, verdict) ?? []].flat();
}

/** It looks at every order that is at the bank, so one that fails here is paid by the next import. */
async function payDebitedOrders(context: Context, actor: Actor): Promise<string[]> {
  const paid: string[] = [];
  for (const orderId of await sentOrdersWithFile(context.db)) {
    const pay = (work: Work): Promise<boolean> => payIfDebited(work.onBehalfOf(systemActor('import')), orderId);
    try {
      if ((await perform(context, { actor, subject: orderId }, pay)).result) paid.push(orderId);
    } catch (err) {
      log.warn({ err, PayoutOrderId: orderId }, 'debited-order-not-paid');
    }
  }
  return paid;
}
