import { deepStrictEqual, ok } from 'node:assert/strict';
import pRetry from 'p-retry';
import { readEnvelope } from '../src/contracts/envelope.js';
import type { Installation } from './installation.js';
import type { BenchDeal } from './workload.js';

/** An event that was published again counts once, since it keeps its MessageId. */
async function eventsIn({ reader }: Installation, topic: string): Promise<number> {
  const ids = new Set<string | undefined>();
  for (const range of await reader.ranges(topic)) {
    for await (const { records } of reader.pages(topic, range)) {
      for (const record of records) ids.add(readEnvelope(record).messageId);
    }
  }
  return ids.size;
}

async function completedWorkflows({ context: { temporal } }: Installation): Promise<number> {
  const query = 'WorkflowType IN ("DealCancellation", "Empty") AND ExecutionStatus = "Completed"';
  return (await temporal.client.workflow.count(query)).count;
}

/** A contender's figures count only if it did all of its work. `deals` is everything that it was sent. */
export async function checkResults(installation: Installation, deals: readonly BenchDeal[]): Promise<void> {
  const { name, context } = installation;
  const { db, topics } = context;
  const handled = ['empty', 'bare', 'skeleton'].includes(name) ? [] : deals;
  const cancelled = handled.filter(({ hasAccruals }) => hasAccruals).length;
  const once = { status: 'Cancelled', version: 2 } as const;
  const found = {
    name,
    inbox: await db.inboxEntry.count(),
    markers: await db.cancellationMarker.count(),
    accruals: [await db.commissionAccrual.count({ where: once }), await db.referralAccrual.count({ where: once })],
    events: [
      await eventsIn(installation, topics.commissionStatus),
      await eventsIn(installation, topics.referralStatus),
    ],
    deadLetters: await eventsIn(installation, topics.dealsDlq),
  };
  const both = [cancelled, cancelled];
  deepStrictEqual(found, {
    name,
    inbox: handled.length,
    markers: handled.length,
    accruals: both,
    events: both,
    deadLetters: 0,
  });

  if (!installation.usesTemporal) return;
  // Temporal's index of workflows follows a little behind.
  await pRetry(
    async () =>
      ok((await completedWorkflows(installation)) === deals.length, `${name} did not run a workflow for each deal`),
    { retries: 5 },
  );
}
