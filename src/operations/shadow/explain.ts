import type { DifferenceChoice } from '../../contracts/shadow/report.js';
import type { Change } from '../../domain/audit.js';
import { invalidRequest, Refusal } from '../../domain/refusal.js';
import { DIFFERENCES } from '../../domain/shadow/causes.js';
import { counted } from '../../domain/shadow/obstacles.js';
import { shadowText } from '../../messages/shadow.js';
import {
  deleteExplanations,
  insertExplanations,
  listComparisons,
  replaceExplanations,
  type Moment,
  type Selection,
} from '../../store/shadow/comparison.js';
import type { Work } from '../work.js';
import { existingShadowRun } from './mode.js';
import { momentOf, type ShadowRun } from './report.js';

interface Chosen {
  moment: Moment;
  selection: Selection;
  audited: Omit<Change, 'action'>;
}

async function choose({ tx }: Work, run: ShadowRun, { id, cause }: DifferenceChoice): Promise<Chosen> {
  const entityId = id ?? cause;
  if (!entityId) throw invalidRequest(shadowText.nameDifference());
  if ((await existingShadowRun(tx)).cutOverAt)
    throw new Refusal('conflict', 'REWARDS_NOT_IN_SHADOW', shadowText.reportIsFinal());
  const moment = await momentOf(tx, run);
  const selection = { id, causes: cause ? [cause] : DIFFERENCES };
  const [first] = await listComparisons(tx, moment, selection, undefined, 1);
  if (!first) {
    const sought = [id && `for ${id}`, cause && `with the cause ${cause}`].filter(Boolean).join(' ');
    throw new Refusal('not-found', 'REWARDS_NOT_FOUND', shadowText.noDifference({ sought }));
  }
  return { moment, selection, audited: { entityType: 'difference', entityId, dealId: id ? first.dealId : null } };
}

/** Explains those that have no explanation or, if all have one, replaces it. Returns how many. A later one needs its own. */
export async function explainDifferences(
  work: Work,
  run: ShadowRun,
  { note, ...choice }: DifferenceChoice & { note: string },
): Promise<number> {
  const { moment, selection, audited } = await choose(work, run, choice);
  const explanation = { note, explainedBy: work.actor.id, explainedAt: work.now };
  const count =
    (await insertExplanations(work.tx, moment, selection, explanation)) ||
    (await replaceExplanations(work.tx, moment, selection, explanation));
  if (count > 0)
    work.record({ ...audited, action: 'difference-explained', after: counted(count, 'accrual'), reason: note });
  return count;
}

export async function withdrawExplanations(work: Work, run: ShadowRun, choice: DifferenceChoice): Promise<number> {
  const { moment, selection, audited } = await choose(work, run, choice);
  const count = await deleteExplanations(work.tx, moment, selection);
  if (count > 0) work.record({ ...audited, action: 'explanation-withdrawn', after: counted(count, 'accrual') });
  return count;
}
