import type { Lineage } from '../../contracts/lineage.js';
import type { ComparisonFilter, ShadowReport } from '../../contracts/shadow/report.js';
import { completeAsOf } from '../../domain/lineage.js';
import { CAUSE_NAMES, CAUSES, DIFFERENCES } from '../../domain/shadow/causes.js';
import { obstaclesToCutOver, type ConsumerStanding } from '../../domain/shadow/obstacles.js';
import type { Unworded } from '../../language/worded.js';
import type { Queries } from '../../store/database.js';
import { unacknowledgedGapIds } from '../../store/gaps.js';
import { watermarksOf } from '../../store/lineage.js';
import { countDeadLetters } from '../../store/recovery.js';
import { findOpenRestore } from '../../store/restore/restores.js';
import { listComparisons, totalComparisons, type Moment, type Selection } from '../../store/shadow/comparison.js';
import { hasOldConsumerRead } from '../../store/shadow/observations.js';
import { APPROVAL_EVENTS } from '../compensation/lineage.js';
import { DEAL_CANCELLATIONS } from '../cancellation/lineage.js';
import { COMPANY_REPLICA } from '../company/lineage.js';
import { freshnessOfLineage } from '../lineage.js';
import { existingShadowRun } from './mode.js';
import { viewComparison, viewTotals } from './views.js';

export interface ShadowRun {
  /** One for each consumer. */
  lineages: readonly Lineage[];
  oldGroup: string;
  /** How long one side may take after the other, beyond the consumers' lag. */
  graceMs: number;
}

/** Their dead letters hide nothing from the report, and go on holding payouts after the cut-over. */
const LETTERS_MAY_STAY = [DEAL_CANCELLATIONS.fedBy, COMPANY_REPLICA.fedBy, APPROVAL_EVENTS.fedBy];

/** Silence counts as an answer only once every consumer has read all that was written for a while after it. */
export async function momentOf(db: Queries, { lineages, graceMs }: ShadowRun): Promise<Moment> {
  const { cutOverAt } = await existingShadowRun(db);
  if (cutOverAt) return { settledAt: cutOverAt, until: cutOverAt };
  const consumers = [];
  for (const { lineageId } of lineages)
    consumers.push({ completeAsOf: completeAsOf(await watermarksOf(db, lineageId)) });
  const complete = completeAsOf(consumers);
  return { settledAt: new Date(complete ? complete.getTime() - graceMs : 0), until: new Date('9999-01-01') };
}

export function selectionOf({ id, verdict, cause, explained }: ComparisonFilter): Selection {
  const causes = (explained === undefined ? CAUSE_NAMES : DIFFERENCES).filter(
    (name) => (cause ?? name) === name && (verdict ?? CAUSES[name].verdict) === CAUSES[name].verdict,
  );
  return { id, causes, explained };
}

async function standingOfConsumers(db: Queries, lineages: readonly Lineage[]): Promise<ConsumerStanding[]> {
  const standings = [];
  for (const lineage of lineages) {
    const { fedBy: name = '' } = lineage;
    standings.push({
      name,
      isFresh: (await freshnessOfLineage(db, lineage)).status === 'Fresh',
      openDeadLetters: LETTERS_MAY_STAY.includes(name)
        ? 0
        : await countDeadLetters(db, { consumer: name, status: 'Open' }),
      unacknowledgedGaps: (await unacknowledgedGapIds(db, name)).length,
    });
  }
  return standings;
}

/** `shown` is how many of the unexplained differences it lists. */
export async function reportShadowRun(db: Queries, run: ShadowRun, shown = 0): Promise<Unworded<ShadowReport>> {
  const { startedAt, cutOverAt, cutOverBy } = await existingShadowRun(db);
  const moment = await momentOf(db, run);
  const { verdicts, causes } = viewTotals(await totalComparisons(db, moment));
  const obstacles = cutOverAt
    ? []
    : obstaclesToCutOver({
        causes,
        consumers: await standingOfConsumers(db, run.lineages),
        oldGroup: run.oldGroup,
        hasOldConsumerRead: await hasOldConsumerRead(db),
        isRestoreOpen: (await findOpenRestore(db)) !== null,
      });
  const isListed = shown > 0 && causes.some(({ unexplained }) => unexplained > 0);
  const differences = isListed
    ? await listComparisons(db, moment, selectionOf({ explained: false }), undefined, shown)
    : [];
  return {
    startedAt: startedAt.toISOString(),
    cutOver: cutOverAt && cutOverBy ? { at: cutOverAt.toISOString(), by: cutOverBy } : null,
    isSafe: obstacles.length === 0,
    obstacles,
    verdicts,
    causes,
    differences: differences.map(viewComparison),
  };
}
