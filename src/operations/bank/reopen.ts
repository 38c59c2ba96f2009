// How a line that has been decided comes to wait again.
import { SYSTEM_ACTOR_ID, type Change } from '../../domain/audit.js';
import { daysAround } from '../../domain/bank/duplicates.js';
import { ofRefund } from '../../domain/bank/matching.js';
import { noteText } from '../../messages/notes.js';
import {
  decideBankLines,
  lockBankLines,
  outgoingLinesByPayee,
  UNDECIDED,
  type BankLine,
} from '../../store/bank/lines.js';
import { readRefundable } from '../../store/bank/match-facts.js';
import type { Work } from '../work.js';

export function changeOfLine(line: BankLine, after: BankLine['status']): Omit<Change, 'action'> {
  const { id: entityId, status: before, amountMinor, currency } = line;
  return { entityType: 'bank-line', entityId, field: 'status', before, after, amountMinor, currency };
}

export async function reopenLines(work: Work, lines: readonly BankLine[], reason: string): Promise<void> {
  const undone = lines.some(({ status }) => status === 'Matched');
  await decideBankLines(
    work.tx,
    lines.map(({ id }) => id),
    { ...UNDECIDED, undone },
  );
  for (const line of lines) work.record({ ...changeOfLine(line, 'Waiting'), action: 'bank-line-freed', reason });
}

export const DISMISSED_BY_IMPORT = { status: 'Dismissed', decidedBy: SYSTEM_ACTOR_ID } as const;

/** The import has dismissed transfers to these parties, by what it knew of them then. */
export async function reopenPossibleRefunds(work: Work, partyIds: readonly string[]): Promise<void> {
  const { tx } = work;
  if (partyIds.length === 0) return;
  const dismissed = await outgoingLinesByPayee(tx, partyIds, DISMISSED_BY_IMPORT);
  const [earliest] = [...dismissed.values()].flatMap((lines) => lines.map(({ movedOn }) => movedOn)).sort();
  if (earliest === undefined) return;
  const facts = await readRefundable(tx, [...dismissed.keys()], daysAround(earliest).from);
  const ids = [...dismissed].flatMap(([partyId, lines]) =>
    lines.flatMap((line) => (Object.values(ofRefund(line, [partyId], facts)).includes(true) ? line.id : [])),
  );
  if (ids.length === 0) return;
  // A person may have decided one meanwhile.
  const lines = (await lockBankLines(tx, ids)).filter(
    ({ status, decidedBy }) => status === 'Dismissed' && decidedBy === SYSTEM_ACTOR_ID,
  );
  await reopenLines(work, lines, String(noteText.mayBeRefund()));
}
