import { dayOf, type Day } from '../../domain/ledger/days.js';
import type { Queries } from '../../store/database.js';
import type { Letter as LetterRow, Prisma } from '../../store/generated/client.js';
import type { Letter, LetterLine } from '../domain/letters.js';

// Writers hold the debtor's lock.

export type StoredLetter = Omit<LetterRow, 'sentOn'> & Letter & { sentOn: Day | null };

async function find(db: Queries, where: Prisma.LetterWhereInput): Promise<StoredLetter[]> {
  const letters = await db.letter.findMany({ where, include: { debts: true }, orderBy: { issuedAt: 'asc' } });
  return letters.map(({ debts, sentOn, ...letter }) => ({
    ...letter,
    sentOn: sentOn && dayOf(sentOn),
    lines: debts.map(({ letterId, dueOn, ...line }) => ({ ...line, dueOn: dueOn && dayOf(dueOn) })),
  }));
}

export async function findLetter(db: Queries, id: string): Promise<StoredLetter | null> {
  return (await find(db, { id }))[0] ?? null;
}

export function waitingLetters(db: Queries, partyId: string): Promise<StoredLetter[]> {
  return find(db, { partyId, status: 'Waiting' });
}

export async function currenciesNoticedOn(db: Queries, partyId: string, day: Day): Promise<string[]> {
  const where = { partyId, kind: 'Notice', status: 'Sent', sentOn: new Date(day) } as const;
  return (await db.letter.findMany({ where, select: { currency: true } })).map(({ currency }) => currency);
}

export interface TakenStep extends Pick<LetterLine, 'debtId' | 'dueOn'>, Pick<LetterRow, 'payWithinDays'> {
  letterId: string;
  step: NonNullable<LetterLine['step']>;
  sentOn: Day;
}

/** In the order of their sending. */
export async function stepsSentFor(db: Queries, debtIds: string[]): Promise<TakenStep[]> {
  const lines = await db.letterDebt.findMany({
    where: { debtId: { in: debtIds }, step: { not: null }, letter: { status: 'Sent' } },
    include: { letter: true },
    orderBy: [{ letter: { sentOn: 'asc' } }, { letter: { issuedAt: 'asc' } }],
  });
  return lines.flatMap(({ letterId, debtId, step, dueOn, letter: { sentOn, payWithinDays } }) =>
    step && sentOn
      ? { letterId, debtId, step, dueOn: dueOn && dayOf(dueOn), sentOn: dayOf(sentOn), payWithinDays }
      : [],
  );
}

export async function insertLetter(
  tx: Queries,
  { lines, ...letter }: Omit<StoredLetter, 'status' | 'sentOn'>,
): Promise<void> {
  await tx.letter.createMany({ data: { ...letter, status: 'Waiting' } });
  await tx.letterDebt.createMany({
    data: lines.map((line) => ({ ...line, letterId: letter.id, dueOn: line.dueOn && new Date(line.dueOn) })),
  });
}

export async function updateLetter(
  tx: Queries,
  id: string,
  data: Pick<LetterRow, 'status'> & { sentOn?: Date },
): Promise<void> {
  await tx.letter.updateMany({ where: { id }, data });
}
