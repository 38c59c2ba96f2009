import { randomUUID } from 'node:crypto';
import { earnerOf } from '../../../domain/accrual/accrual.js';
import { supersedes, type ConflictStatus } from '../../../domain/accrual/conflict.js';
import { isLoaded } from '../../../domain/accrual/import-rules.js';
import { moneyOf, type Change } from '../../../domain/audit.js';
import { noteText } from '../../../messages/notes.js';
import { insertConflicts, updateConflict, type NewConflict } from '../../../store/accrual/conflicts.js';
import { findProposals } from '../../../store/proposals.js';
import { withdraw } from '../../proposal/decision.js';
import type { Work } from '../../work.js';
import { describeObjections, type Judged } from '../import/judge.js';

// How conflicts are opened and closed. The caller holds their deals' locks, and reviews their tasks.

function about({ id, dealId, accrualId, stored }: NewConflict): Omit<Change, 'action'> {
  return { entityType: 'conflict', entityId: id, parentId: accrualId, dealId, ...moneyOf(stored, earnerOf(stored)) };
}

/** Returns those of the accruals that have opened one. */
export async function openConflicts(work: Work, accruals: readonly Judged[]): Promise<Judged[]> {
  const opening = accruals.filter(({ decision, own }) => decision === 'conflict' && !own);
  const conflicts = opening.flatMap(({ deal, branch, stored, record, objections, source, offset }): NewConflict[] => {
    if (stored === null) return [];
    const object = { id: randomUUID(), dealId: deal.id, branch, accrualId: stored.id, stored, record };
    const origin = { digest: record.digest, source, offset, openedBy: work.actor.id, openedAt: work.now };
    return [{ ...object, ...origin, causes: describeObjections(branch, objections).map(String) }];
  });
  await insertConflicts(work.tx, conflicts);
  for (const conflict of conflicts) {
    const change = { field: 'status', after: 'Open', reason: conflict.causes.join('; ') };
    work.record({ ...about(conflict), action: 'conflict-opened', ...change });
  }
  return opening;
}

/** Returns those of the accruals whose records have closed an earlier conflict. */
export async function closeSuperseded(work: Work, accruals: readonly Judged[]): Promise<Judged[]> {
  const answering: Judged[] = [];
  for (const accrual of accruals) {
    for (const conflict of accrual.conflicts) {
      if (supersedes(accrual, conflict)) {
        await closeConflict(
          work,
          conflict,
          'Superseded',
          String(noteText.superseded({ version: accrual.record.version, source: accrual.source })),
        );
        answering.push(accrual);
      } else if (isLoaded(accrual.decision)) await withdrawDecisions(work, conflict, String(noteText.changedSince()));
    }
  }
  return answering;
}

export async function closeConflict(
  work: Work,
  conflict: NewConflict,
  status: Exclude<ConflictStatus, 'Open'>,
  note: string,
): Promise<void> {
  const { tx, actor, now } = work;
  await updateConflict(tx, conflict.id, { status, closedBy: actor.id, closedAt: now, closingNote: note });
  const change = { field: 'status', before: 'Open', after: status, reason: note };
  work.record({ ...about(conflict), action: `conflict-${status.toLowerCase()}`, ...change });
  await withdrawDecisions(work, conflict, String(noteText.conflictClosed({ outcome: status.toLowerCase() })));
}

async function withdrawDecisions(work: Work, { id: conflictId }: NewConflict, note: string): Promise<void> {
  for (const proposal of await findProposals(work.tx, { conflictId, status: 'Planned' }))
    await withdraw(work, proposal, note);
}
