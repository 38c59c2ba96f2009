// How a line that has been decided comes to wait again.
import { SYSTEM_ACTOR_ID, type Change } from '../../domain/audit.js';
import { daysAround } from '../../domain/bank/duplicates.js';
import { mayBeRefund } from '../../domain/bank/taken-credit.js';
import type { Day } from '../../domain/ledger/days.js';
import { noteText } from '../../messages/notes.js';
import { decideBankLines, outgoingLinesByPayee, UNDECIDED, type BankLine } from '../../store/bank/lines.js';
import { readRefundable } from '../../store/bank/match-facts.js';
import type { PartyInCurrency } from '../../store/ledger/projections.js';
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

export type RefundableSince = PartyInCurrency & { since: Day };

/** These parties have credit or something due back, if only for a time. The service had dismissed transfers to them, when they had none. */
export async function reopenPossibleRefunds(work: Work, credits: readonly RefundableSince[]): Promise<void> {
  const partyIds = credits.map(({ partyId }) => partyId);
  const [earliest] = credits.map(({ since }) => since).sort();
  if (earliest === undefined) return;
  const where = { status: 'Dismissed', decidedBy: SYSTEM_ACTOR_ID, since: earliest } as const;
  const dismissed = await outgoingLinesByPayee(work.tx, partyIds, where);
  if (dismissed.size === 0) return;
  const refundable = await readRefundable(work.tx, [...dismissed.keys()], daysAround(earliest).from);
  const possible = credits.flatMap(({ partyId, currency, since }) => {
    const lines = dismissed.get(partyId) ?? [];
    return lines.filter(
      (line) => line.currency === currency && line.movedOn >= since && mayBeRefund(line, partyId, refundable),
    );
  });
  if (possible.length > 0) await reopenLines(work, [...new Set(possible)], String(noteText.mayBeRefund()));
}
