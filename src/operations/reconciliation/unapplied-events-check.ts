import type { Lineage } from '../../contracts/lineage.js';
import { findingText } from '../../messages/findings.js';
import type { Queries } from '../../store/database.js';
import { unacknowledgedGapIds } from '../../store/gaps.js';
import { countDeadLetters } from '../../store/recovery.js';
import type { Context } from '../context.js';
import { freshnessOfLineage } from '../lineage.js';
import { REPAIRS_NOTHING, type Check, type Report } from './check.js';

/** The other checks compare what has been applied. They would all pass while a consumer applies nothing. */
export function unappliedEventsCheck(
  { db }: Context,
  consumers: readonly string[],
  lineages: readonly Lineage[],
): Check<Report> {
  return {
    ...REPAIRS_NOTHING,
    name: 'unapplied-events',
    sourceOfTruth: String(findingText.consumedTopics()),
    comparedTarget: String(findingText.positionsLettersGaps()),
    matchingKey: 'Consumer',
    allowedDrift: "A lag within the lineage's SLA",
    correctionCommand: 'None: a person starts the consumer, redrives the letter or acknowledges the gap',
    async *find() {
      for (const consumer of consumers) {
        const fed = lineages.find(({ fedBy }) => fedBy === consumer);
        yield await unappliedBy(db, consumer, fed);
      }
    },
  };
}

async function unappliedBy(db: Queries, consumer: string, fed: Lineage | undefined): Promise<Report[]> {
  const reports: Report[] = [];
  const report = (problem: string, nextStep: string): void =>
    void reports.push({ entityType: 'consumer', entityId: consumer, problem, nextStep });

  const freshness = fed && (await freshnessOfLineage(db, fed));
  if (freshness && freshness.status !== 'Fresh')
    report(
      freshness.asOf === null
        ? String(findingText.neverCaughtUp())
        : String(findingText.stale({ at: new Date(freshness.asOf) })),
      String(findingText.checkIngest()),
    );
  const letters = await countDeadLetters(db, { consumer, status: 'Open' });
  if (letters > 0)
    report(
      String(findingText.openLetters({ count: letters, noun: letters === 1 ? 'letter' : 'letters' })),
      String(findingText.redriveOrDismiss({ consumer })),
    );
  for (const id of await unacknowledgedGapIds(db, consumer))
    report(String(findingText.lostRecords({ gap: id })), String(findingText.acknowledgeGap()));
  return reports;
}
