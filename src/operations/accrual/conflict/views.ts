import type { ConflictFilter, ConflictView } from '../../../contracts/accrual/conflicts.js';
import { earnerOf } from '../../../domain/accrual/accrual.js';
import { deniesPayment } from '../../../domain/accrual/conflict.js';
import { sideBySide, type AccrualRecord } from '../../../domain/accrual/import-changes.js';
import { viewMoney } from '../../../domain/money.js';
import { found } from '../../../domain/refusal.js';
import type { Unworded } from '../../../language/worded.js';
import { thingText } from '../../../messages/things.js';
import { conflictsAfter, existingConflict, type Conflict } from '../../../store/accrual/conflicts.js';
import { accrualIn, readDeals } from '../../../store/accrual/deals.js';
import type { Queries } from '../../../store/database.js';
import { findProposals } from '../../../store/proposals.js';
import { viewProposals } from '../../proposal/views.js';

function viewVersion(accrual: AccrualRecord): Unworded<ConflictView>['stored'] {
  return { version: accrual.version, status: accrual.status, earnerId: earnerOf(accrual), ...viewMoney(accrual) };
}

async function viewConflicts(db: Queries, conflicts: readonly Conflict[]): Promise<Unworded<ConflictView>[]> {
  const deals = await readDeals(
    db,
    conflicts.map(({ dealId }) => dealId),
  );
  const where = { conflictId: { in: conflicts.map(({ id }) => id) }, status: 'Planned' } as const;
  const proposals = await viewProposals(db, await findProposals(db, where));
  return conflicts.map((conflict, index) => {
    const { id, status, dealId, branch, accrualId, record, causes, source, openedBy, closedBy, closingNote } = conflict;
    const deal = deals[index];
    const stored = (status === 'Open' && deal && accrualIn(deal, accrualId)) || conflict.stored;
    return {
      ...{ id, status, dealId, branch, accrualId, causes },
      ...{ stored: viewVersion(stored), record: viewVersion(record) },
      fields: sideBySide(stored, record).map(({ lineId, field, before, after }) => ({
        ...{ lineId, field },
        ...{ stored: before, record: after },
      })),
      reportsOtherPayment: deniesPayment(conflict, stored),
      ...{ from: conflict.offset === null ? 'file' : 'feed', source },
      ...{ openedBy, openedAt: conflict.openedAt.toISOString() },
      ...{ closedBy, closedAt: conflict.closedAt?.toISOString() ?? null, closingNote },
      proposal: proposals.find(({ conflictId }) => conflictId === id) ?? null,
    };
  });
}

export async function listConflicts(
  db: Queries,
  filter: ConflictFilter,
  afterId: string | undefined,
  take: number,
): Promise<Unworded<ConflictView>[]> {
  return viewConflicts(db, await conflictsAfter(db, filter, afterId, take));
}

export async function showConflict(db: Queries, id: string): Promise<Unworded<ConflictView>> {
  return found((await viewConflicts(db, [await existingConflict(db, id)]))[0], thingText.conflict({ conflict: id }));
}
