// What the sending of a letter's paper means for its debts. Any other paper is left alone.
import { addDays, dayOf, type Day } from '../../domain/ledger/days.js';
import type { Work } from '../../operations/work.js';
import { findDebts, type DebtWithPlan } from '../../store/compensation/debts.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { firstDueDayAfterNotice } from '../domain/days.js';
import { findLetter, stepsSentFor, updateLetter, type StoredLetter } from '../store/letters.js';
import { queueSignal } from '../store/signals.js';
import { announceDemands, setDueDays, type DueDays } from './due-days.js';

/** Takes the debtor's lock, and reads the letter as it is then. */
export async function lockLetter({ tx }: Work, paperId: string): Promise<StoredLetter | null> {
  const letter = await findLetter(tx, paperId);
  if (letter) await lockPartiesOnly(tx, [letter.partyId]);
  return letter && findLetter(tx, paperId);
}

/**
 * Its earliest sending counts, in whatever order they are recorded. So does that of a withdrawn letter, which may have been
 * printed before.
 */
export async function letterSent(work: Work, paperId: string, sentOn: Day): Promise<void> {
  const letter = await lockLetter(work, paperId);
  if (!letter || (letter.sentOn !== null && letter.sentOn <= sentOn)) return;
  await updateLetter(work.tx, paperId, { status: 'Sent', sentOn: new Date(sentOn) });
  const dueOn = addDays(sentOn, letter.payWithinDays);
  const isFirst = letter.sentOn === null;
  const days = (await (isFirst ? needingNotice : movingWith)(work, letter)).map((before): DueDays => {
    const debt = { ...daysOf(before.debt), firstDueOn: before.firstDueOn };
    return { ...before, dueOn, firstDueOn: firstDueDayAfterNotice(debt, { sentOn, dueOn }) };
  });
  await setDueDays(work, days);
  if (isFirst || days.length > 0) await announceDemands(work, letter.lines, [paperId, sentOn].join());
  await queueSignal(work.tx, letter.partyId);
}

type Noticed = Omit<DueDays, 'dueOn'>;

async function needingNotice(work: Work, notice: StoredLetter): Promise<Noticed[]> {
  return (await noticedBy(work, notice))
    .filter(({ debt, owedMinor }) => debt.owedMinor > 0n && owedMinor > debt.noticedMinor)
    .map(({ debt, owedMinor }) => ({ debt, firstDueOn: daysOf(debt).firstDueOn, noticedMinor: owedMinor }));
}

/** The debts whose due day it has set. That day stands once another letter has named it. */
async function movingWith(work: Work, notice: StoredLetter): Promise<Noticed[]> {
  const all = await withoutNotice(work, notice);
  const steps = await stepsSentFor(
    work.tx,
    all.map(({ debt }) => debt.id),
  );
  const named = new Set(steps.filter(({ dueOn }) => dueOn === dueDaySetBy(notice)).map(({ debtId }) => debtId));
  return all.filter(({ debt }) => !named.has(debt.id)).map((one) => ({ ...one, noticedMinor: one.debt.noticedMinor }));
}

/** A person takes back a letter that was sent. Its steps are due again, and a due day that it set is gone. */
export async function letterMistaken(work: Work, paperId: string): Promise<void> {
  const letter = await lockLetter(work, paperId);
  if (letter?.status !== 'Sent') return;
  await updateLetter(work.tx, paperId, { status: 'Mistaken' });
  await setDueDays(work, await withoutNotice(work, letter));
  await queueSignal(work.tx, letter.partyId);
}

function dueDaySetBy({ sentOn, payWithinDays }: StoredLetter): Day | null {
  return sentOn && addDays(sentOn, payWithinDays);
}

/** The days that debts would have without this notice, of those whose due day it has set. */
async function withoutNotice(work: Work, notice: StoredLetter): Promise<DueDays[]> {
  const dueOn = dueDaySetBy(notice);
  return (await noticedBy(work, notice)).flatMap(({ debt }): DueDays[] => {
    if (debt.dueOn === null || dayOf(debt.dueOn) !== dueOn) return [];
    const { firstDueOn } = daysOf(debt);
    return [{ debt, dueOn: null, firstDueOn: firstDueOn === dueOn ? null : firstDueOn, noticedMinor: 0n }];
  });
}

/** The debts whose notice it is, with what was owed of each when it was issued. */
async function noticedBy({ tx }: Work, { lines }: StoredLetter): Promise<{ debt: DebtWithPlan; owedMinor: bigint }[]> {
  const owed = new Map(lines.filter(({ step }) => step === 'Notice').map((line) => [line.debtId, line.owedMinor]));
  return (await findDebts(tx, [...owed.keys()])).map((debt) => ({ debt, owedMinor: owed.get(debt.id) ?? 0n }));
}

function daysOf({
  dealId,
  raisedOn,
  firstDueOn,
  lastDayToSue,
}: DebtWithPlan): Parameters<typeof firstDueDayAfterNotice>[0] {
  return {
    isOpening: dealId === null,
    raisedOn: dayOf(raisedOn),
    firstDueOn: firstDueOn && dayOf(firstDueOn),
    lastDayToSue: dayOf(lastDayToSue),
  };
}
