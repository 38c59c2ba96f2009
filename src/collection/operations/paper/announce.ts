import { moneyOf, type Change } from '../../../domain/audit.js';
import type { Work } from '../../../operations/work.js';
import type { Paper } from '../../store/paper/papers.js';

type Announced = Pick<Paper, 'id' | 'number' | 'kind' | 'partyId' | 'amountMinor' | 'currency'>;

/** Audits what has become of a paper. */
export function announce(
  work: Work,
  paper: Announced,
  action: 'paper-issued' | 'paper-sent' | 'paper-outdated' | 'paper-withdrawn',
  change: Pick<Change, 'field' | 'before' | 'after'>,
): Promise<void> {
  work.record({ action, entityType: 'paper', entityId: paper.id, ...change, ...moneyOf(paper, paper.partyId) });
  return Promise.resolve();
}
