import type { Actor } from '../../../domain/audit.js';
import { FIRST_DAY, type Day } from '../../../domain/ledger/days.js';
import { OUR_ID } from '../../../domain/party/party.js';
import { faultyFields, found, invalidRequest, Refusal } from '../../../domain/refusal.js';
import type { Phrase } from '../../../language/phrase.js';
import type { Unworded } from '../../../language/worded.js';
import { fieldText } from '../../../messages/fields.js';
import { thingText } from '../../../messages/things.js';
import { companyNamer } from '../../../operations/company/show.js';
import type { Context } from '../../../operations/context.js';
import { todayIn } from '../../../operations/ledger/reports.js';
import { perform, type Work } from '../../../operations/work.js';
import { findPayoutOrders } from '../../../store/accrual/orders.js';
import type { Queries } from '../../../store/database.js';
import type { PapersToMake } from '../../contracts/paper/requests.js';
import type { MadePapers } from '../../contracts/paper/views.js';
import { missingDetails } from '../../domain/paper/details.js';
import { isLetter, type LetterKind } from '../../domain/paper/paper.js';
import { paperText } from '../../messages/papers.js';
import { dueAnAct, dueASetOff } from '../../store/paper/books.js';
import { findPapers, type Paper } from '../../store/paper/papers.js';
import { findUnissuedLetters } from '../../store/unissued-letters.js';
import { queueMail } from '../mail/queue.js';
import { hasEmail } from './by-person.js';
import { readKnown, sayMissing } from './grounds.js';
import { makePaper, subjectOf, type Made, type Subject } from './make.js';
import { mayGoOut } from './sending.js';
import { matching } from './views.js';

interface Manner {
  actor: Actor;
  dryRun: boolean;
  /** From 0 to 1. */
  progress: (done: number) => void;
}

type Task = Record<'partyId' | 'currency', string> & { make: (work: Work) => Promise<Made> };

/** Each paper has a transaction of its own, so one party's problem stops no other, and a repeat goes on where this ended. */
export async function makePapers(
  context: Context,
  request: PapersToMake,
  { actor, dryRun, progress }: Manner,
): Promise<Unworded<MadePapers>> {
  requireFitting(request, todayIn(context));
  const tasks = await tasksOf(context.db, request);
  const counts = { made: 0, unchanged: 0, mailed: 0 };
  const problems: (Task & { problem: Phrase })[] = [];
  for (const [index, task] of tasks.entries()) {
    const { partyId } = task;
    const { result } = await perform(context, { actor, dryRun, subject: partyId }, async (work) => {
      const made = await task.make(work);
      if (!request.mail || !('id' in made) || made.isSent) return { made };
      const isMailed = await hasEmail(work.tx, partyId);
      if (isMailed && !dryRun) await queueMail(work, { paperId: made.id, partyId });
      return { made, isMailed };
    });
    const { made, isMailed } = result;
    if ('id' in made) counts[made.outcome]++;
    if ('problem' in made) problems.push({ ...task, problem: made.problem });
    if (isMailed) counts.mailed++;
    if (isMailed === false) problems.push({ ...task, problem: paperText.noEmail() });
    progress((index + 1) / tasks.length);
  }
  const nameParty = await companyNamer(
    context.db,
    problems.map(({ partyId }) => partyId),
  );
  const named = problems.map(({ partyId, currency, problem }) => ({ party: nameParty(partyId), currency, problem }));
  return { dryRun, ...counts, problems: named, waiting: waitingOf(request) };
}

/** An act without a first day is not one of another period that ends with it. */
function waitingOf({ mail, ...subject }: PapersToMake): MadePapers['waiting'] {
  return { ...subject, status: 'Waiting', ...(subject.to && { from: subject.from ?? FIRST_DAY }) };
}

function requireFitting({ kind, from, to, orderId }: PapersToMake, today: Day): void {
  const isAct = kind === 'Act';
  const faults = {
    orderId: orderId !== undefined && kind !== 'SetOff' && paperText.onlyOfSetOff(),
    from:
      from !== undefined && (isAct ? to !== undefined && from > to && paperText.afterLastDay() : paperText.onlyOfAct()),
    to:
      to === undefined
        ? isAct && fieldText.missing()
        : isAct
          ? to > today && paperText.inFuture()
          : paperText.onlyOfAct(),
  };
  const fields = Object.entries(faults).flatMap(([field, fault]) => (fault ? { field, fault } : []));
  if (fields.length > 0) throw faultyFields(fields);
}

async function tasksOf(db: Queries, request: PapersToMake): Promise<Task[]> {
  const { kind, from = FIRST_DAY, to } = request;
  const waiting = await findPapers(db, matching(waitingOf(request)));
  if (isLetter(kind)) return [...waiting.map(checkLetter), ...(await lettersLackingDetails(db, { ...request, kind }))];

  const ours = missingDetails(kind, await readKnown(db, OUR_ID)).filter((detail) => detail.startsWith('our-'));
  if (ours.length > 0) throw new Refusal('conflict', 'REWARDS_DETAILS_MISSING', sayMissing(ours));
  const due = to ? await actsDue(db, { ...request, from, to }) : await setOffsDue(db, request);
  // One that waits may no longer be due, and must then leave the list.
  const subjects = [...due, ...waiting.flatMap((paper) => subjectOf(paper) ?? [])];
  const once = new Map(subjects.map((subject) => [JSON.stringify(matching(subject)), subject]));
  return [...once.values()].map((subject) => ({ ...subject, make: (work) => makePaper(work, subject) }));
}

function checkLetter({ id, partyId, currency }: Paper): Task {
  const make: Task['make'] = async (work) =>
    (await mayGoOut(work, id)) ? { outcome: 'unchanged', id, isSent: false } : { outcome: 'not-due' };
  return { partyId, currency, make };
}

async function lettersLackingDetails(db: Queries, request: PapersToMake & { kind: LetterKind }): Promise<Task[]> {
  const { kind, partyId, currency } = request;
  const letters = await findUnissuedLetters(db, { kind, ...(partyId && { partyId }), ...(currency && { currency }) });
  return letters.map((letter) => ({
    ...letter,
    async make({ tx }) {
      const missing = missingDetails(kind, await readKnown(tx, letter.partyId));
      return missing.length > 0 ? { outcome: 'impossible', problem: sayMissing(missing) } : { outcome: 'not-due' };
    },
  }));
}

async function actsDue(db: Queries, request: PapersToMake & Record<'from' | 'to', Day>): Promise<Subject[]> {
  const { partyId, from, to } = request;
  const due = await dueAnAct(db, request);
  if (partyId && due.length === 0) throw invalidRequest(paperText.noEntries({ party: partyId }));
  return due.map((whose) => ({ kind: 'Act', ...whose, from, to }));
}

async function setOffsDue(db: Queries, request: PapersToMake): Promise<Subject[]> {
  const { orderId: order } = request;
  if (order && found((await findPayoutOrders(db, [order]))[0], thingText.order({ order })).status === 'Open')
    throw new Refusal('conflict', 'REWARDS_ORDER_NOT_SENT', paperText.orderOpen({ order }));
  return (await dueASetOff(db, request)).map((whose) => ({ kind: 'SetOff', ...whose }));
}
