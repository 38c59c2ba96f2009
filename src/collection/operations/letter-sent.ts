// What the sending of a letter's paper means for its debts. Any other paper is left alone.
import { addDays, dayOf, type Day } from '../../domain/ledger/days.js';
import type { Work } from '../../operations/work.js';
import { findDebts, type DebtWithPlan } from '../../store/compensation/debts.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { firstDueDayAfterNotice } from '../domain/days.js';
import { findLetter, updateLetter, type StoredLetter } from '../store/letters.js';
import { queueSignal } from '../store/signals.js';
import { announceDemands, setDueDays, type DueDays } from './due-days.js';

/** Takes the debtor's lock, and reads the letter as it is then. */
export async function lockLetter({ tx }: Work, paperId: string): Promise<StoredLetter | null> {
  const letter = await findLetter(tx, paperId);
  if (letter) await lockPartiesOnly(tx, [letter.partyId]);
  return letter && findLetter(tx, paperId);
}

/** Only its first sending counts. So does that of a withdrawn letter, which may have been printed before. */
export async function letterSent(work: Work, paperId: string, sentOn: Day): Promise<void> {
  const letter = await lockLetter(work, paperId);
  if (letter?.sentOn !== null) return;
  await updateLetter(work.tx, paperId, { status: 'Sent', sentOn: new Date(sentOn) });
  const dueOn = addDays(sentOn, letter.payWithinDays);
  const days = (await noticedBy(work, letter)).flatMap(({ debt, owedMinor }): DueDays[] => {
    if (debt.owedMinor === 0n || owedMinor <= debt.noticedMinor) return [];
    return [
      { debt, dueOn, firstDueOn: firstDueDayAfterNotice(daysOf(debt), { sentOn, dueOn }), noticedMinor: owedMinor },
    ];
  });
  await setDueDays(work, days);
  await announceDemands(work, letter.lines, paperId);
  await queueSignal(work.tx, letter.partyId);
}

/** A person takes back a letter that was sent. Its steps are due again, and a due day that it set is gone. */
export async function letterMistaken(work: Work, paperId: string): Promise<void> {
  const letter = await lockLetter(work, paperId);
  if (letter?.status !== 'Sent' || letter.sentOn === null) return;
  await updateLetter(work.tx, paperId, { status: 'Mistaken' });
  const dueOn = addDays(letter.sentOn, letter.payWithinDays);
  const days = (await noticedBy(work, letter)).flatMap(({ debt }): DueDays[] => {
    if (debt.dueOn === null || dayOf(debt.dueOn) !== dueOn) return [];
    const { firstDueOn } = daysOf(debt);
    return [{ debt, dueOn: null, firstDueOn: firstDueOn === dueOn ? null : firstDueOn, noticedMinor: 0n }];
  });
  await setDueDays(work, days);
  await queueSignal(work.tx, letter.partyId);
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
