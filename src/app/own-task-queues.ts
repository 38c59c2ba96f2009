import { hostname } from 'node:os';
import { Refusal } from '../domain/refusal.js';
import { identitiesOfPollers } from '../gateways/temporal/task-queues.js';
import { forOperator } from '../messages/operator.js';
import type { Context } from '../operations/context.js';
import { storedMode } from '../store/shadow/mode.js';

// A worker acts on its own database, whoever started the workflow. So two installations must never share a task queue.

const OF_INSTALLATION = ' of the installation begun at ';

/** Refuses if another installation's workers poll our task queues. Returns the identity by which ours are told from them. */
export async function claimTaskQueues({ db, temporal }: Context): Promise<string> {
  const own = `${OF_INSTALLATION}${(await storedMode(db))?.startedAt.toISOString() ?? ''}`;
  for (const name of [temporal.taskQueues.cancellation, temporal.taskQueues.worker]) {
    const identities = await identitiesOfPollers(temporal, name);
    const other = identities.find((identity) => identity.includes(OF_INSTALLATION) && !identity.endsWith(own));
    if (other === undefined) continue;
    const advice =
      'Give this one its own TEMPORAL_TASK_QUEUE_PREFIX or, if the other is gone for good, wait two minutes.';
    const message = `Task queue ${name} is polled by ${other}, which has another database. ${advice}`;
    throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(message));
  }
  return `${process.pid}@${hostname()}${own}`;
}
