// What the sending of a letter's paper means for its debts. Any other paper is left alone.
import { addDays, dayOf, type Day } from '../../domain/ledger/days.js';
import type { Work } from '../../operations/work.js';
import { existingDebt, type Debt } from '../../store/compensation/debts.js';
import { lockPartiesOnly } from '../../store/ledger/locks.js';
import { firstDueDayAfterNotice } from '../domain/days.js';
import { findLetter, updateLetter, type StoredLetter } from '../store/letters.js';
import { queueSignal } from '../store/signals.js';
import { announceDemand, setDueDay } from './due-days.js';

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
  for (const { debtId, step, amountMinor, owedMinor } of letter.lines) {
    if (step === null) continue;
    const debt = await existingDebt(work.tx, debtId);
    if (step === 'Notice' && debt.owedMinor > 0n && owedMinor > debt.noticedMinor) {
      const firstDueOn = firstDueDayAfterNotice(daysOf(debt), { sentOn, dueOn });
      await setDueDay(work, debt, { dueOn, firstDueOn, noticedMinor: owedMinor });
    }
    await announceDemand(work, debt, { step, amountMinor }, paperId);
  }
  await queueSignal(work.tx, letter.partyId);
}

/** A person takes back a letter that was sent. Its steps are due again, and a due day that it set is gone. */
export async function letterMistaken(work: Work, paperId: string): Promise<void> {
  const letter = await lockLetter(work, paperId);
  if (letter?.status !== 'Sent' || letter.sentOn === null) return;
  await updateLetter(work.tx, paperId, { status: 'Mistaken' });
  const dueOn = addDays(letter.sentOn, letter.payWithinDays);
  for (const { debtId } of letter.lines.filter(({ step }) => step === 'Notice')) {
    const debt = await existingDebt(work.tx, debtId);
    if (debt.dueOn === null || dayOf(debt.dueOn) !== dueOn) continue;
    const { firstDueOn } = daysOf(debt);
    const days = { dueOn: null, firstDueOn: firstDueOn === dueOn ? null : firstDueOn, noticedMinor: 0n };
    await setDueDay(work, debt, days);
  }
  await queueSignal(work.tx, letter.partyId);
}

function daysOf({ dealId, raisedOn, firstDueOn, lastDayToSue }: Debt): Parameters<typeof firstDueDayAfterNotice>[0] {
  return {
    isOpening: dealId === null,
    raisedOn: dayOf(raisedOn),
    firstDueOn: firstDueOn && dayOf(firstDueOn),
    lastDayToSue: dayOf(lastDayToSue),
  };
}
