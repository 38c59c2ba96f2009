// Which letters a debtor is due, from the books alone. Nothing here remembers an earlier decision.
import type { Day } from '../../domain/ledger/days.js';
import type { CollectionStep } from '../../domain/ledger/due-day.js';
import { LETTER_KINDS, MAX_ROWS, type LetterKind } from './paper/paper.js';
import { askedBy, demandOf, holdOf, nextStepOf, sentOnOf, type CollectedDebt, type Periods } from './steps.js';

export const KIND_OF: Record<CollectionStep, LetterKind> = {
  Notice: 'Notice',
  Reminder: 'Reminder',
  OverdueReminder: 'Reminder',
  Claim: 'Claim',
};

export interface Debtor {
  today: Day;
  pausedUntil: Day | null;
  /** Those that are outstanding, oldest first. */
  debts: readonly CollectedDebt[];
  /** The currencies in which a notice has been sent today. */
  noticedToday: readonly string[];
  /** The day on which the database's last restore was finished. */
  restoredOn: Day | null;
}

export interface LetterLine {
  debtId: string;
  /** Null if the letter only lists the debt beside those that it is issued for. */
  step: CollectionStep | null;
  amountMinor: bigint;
  owedMinor: bigint;
  /** Null if this notice sets it. */
  dueOn: Day | null;
}

export interface Letter {
  kind: LetterKind;
  currency: string;
  lines: readonly LetterLine[];
}

export interface DueLetter extends Letter {
  /** It was due before a restore, which may have lost the record of its sending. */
  mayRepeat: boolean;
}

function debtsToAskFor({ today, pausedUntil, debts }: Debtor): CollectedDebt[] {
  return pausedUntil !== null && today <= pausedUntil ? [] : debts.filter((debt) => holdOf(debt, today) === null);
}

/** A notice lists every debt, a reminder those that have had their notice, and a claim those that are overdue. */
function lists(kind: LetterKind, debt: CollectedDebt, today: Day): boolean {
  const dueOn = askedBy(debt);
  return kind === 'Notice' || (dueOn !== null && (kind === 'Reminder' || dueOn < today));
}

function lineOf(debt: CollectedDebt, step: CollectionStep | null, today: Day): LetterLine {
  const { id: debtId, owedMinor } = debt;
  return { debtId, step, amountMinor: demandOf(debt, today), owedMinor, dueOn: askedBy(debt) };
}

/**
 * At most one of each kind in each currency, whether or not it has been issued. Reminders and claims are those of the days
 * up to `remindThrough`. A notice goes at once, but after one has gone, further debts share tomorrow's. Debts that
 * do not fit into a letter are due the next.
 */
export function lettersDue(debtor: Debtor, periods: Periods, remindThrough: Day): DueLetter[] {
  const { today, noticedToday, restoredOn } = debtor;
  const debts = debtsToAskFor(debtor);
  const dueStepOf = (debt: CollectedDebt, kind: LetterKind): ReturnType<typeof nextStepOf> => {
    const next = nextStepOf(debt, today, periods);
    if (next === null || KIND_OF[next.step] !== kind) return null;
    return (kind === 'Notice' ? !noticedToday.includes(debt.currency) : next.on <= remindThrough) ? next : null;
  };
  return [...new Set(debts.map(({ currency }) => currency))].flatMap((currency) =>
    LETTER_KINDS.flatMap((kind) => {
      const listed = debts
        .filter((debt) => debt.currency === currency && lists(kind, debt, today))
        .map((debt) => ({ debt, due: dueStepOf(debt, kind) }))
        .toSorted((one, other) => Number(one.due === null) - Number(other.due === null))
        .slice(0, MAX_ROWS);
      if (!listed[0]?.due) return [];
      const lines = listed.map(({ debt, due }) => lineOf(debt, due?.step ?? null, today));
      const mayRepeat = listed.some(({ due }) => due !== null && restoredOn !== null && due.on <= restoredOn);
      return { kind, currency, lines, mayRepeat };
    }),
  );
}

/** The same text for the same letter, in whatever order its lines are. */
export function contentOf({ kind, currency, lines }: Letter): string {
  const texts = lines.map((line) => [line.debtId, line.step, line.amountMinor, line.owedMinor, line.dueOn].join());
  return [kind, currency, ...texts.sort()].join('\n');
}

/** Whether a letter that has waited still says what the books do, and takes no step that is past. */
export function isStillTrue(letter: Letter, debtor: Debtor): boolean {
  const { today } = debtor;
  const debts = new Map(debtsToAskFor(debtor).map((debt) => [debt.id, debt]));
  const lines = letter.lines.flatMap(({ debtId, step, dueOn }) => {
    const debt = debts.get(debtId);
    const hasLapsed = step === 'Reminder' && dueOn !== null && dueOn < today;
    if (!debt || hasLapsed || (step !== null && step !== 'Notice' && sentOnOf(debt, step) !== undefined)) return [];
    return lineOf(debt, step, today);
  });
  return contentOf({ ...letter, lines }) === contentOf(letter);
}
