import pRetry from 'p-retry';
import { Refusal } from '../domain/refusal.js';
import { isCoordinatorStarting, membersReading } from '../gateways/kafka/group.js';
import { withReader } from '../gateways/kafka/reader.js';
import { forOperator } from '../messages/operator.js';
import { suspectedLossText } from '../messages/suspected-loss.js';
import type { Context } from '../operations/context.js';
import type { Recovery } from '../recovery/recovery.js';
import { lossOfAudit, readMark } from '../recovery/restore/audit-mark.js';
import { storedMode } from '../store/shadow/mode.js';
import { capabilitiesOf } from './capabilities.js';
import { recoveryOf } from './recovery.js';
import type { Environment } from './settings/read.js';
import { shadowSettings } from './settings/shadow.js';

/** With the live groups, whatever `REWARDS_MODE` says. */
export function liveRecoveryOf(context: Context, environment: Environment): Recovery {
  const live = { ...environment, REWARDS_MODE: 'live' };
  return recoveryOf(context, live, capabilitiesOf(context, live));
}

/** True for a backup of a shadow run that has been cut over since. */
export async function hasLostCutOver(context: Context, environment: Environment): Promise<boolean> {
  const stored = await storedMode(context.db);
  if (stored?.mode !== 'shadow') return false;
  const recovery = liveRecoveryOf(context, environment);
  const mark = await pRetry(() => withReader(context.kafka, (reader) => readMark(recovery, reader)), {
    shouldRetry: ({ error }) => isCoordinatorStarting(error),
  });
  // The cut-over writes the first live mark. One from before the run is that of another database.
  return mark !== null && mark.at >= stored.startedAt && (await lossOfAudit(recovery, mark)) !== undefined;
}

/** In shadow it would read cancellations again, and take no lost payout first. */
export async function refuseLostCutOver(context: Context, environment: Environment): Promise<void> {
  if (!(await hasLostCutOver(context, environment))) return;
  throw new Refusal('conflict', 'REWARDS_OTHER_MODE', suspectedLossText.lostCutOver());
}

/** Someone may have started it again while the database was down. Both would then answer each cancellation. */
export async function requireOldConsumerStopped(context: Context, environment: Environment): Promise<void> {
  const { oldGroup } = shadowSettings(environment);
  const members = await membersReading(context.kafka, oldGroup, context.topics.dealCancelled);
  if (members.length === 0) return;
  const message = `The group ${oldGroup} still has members (${members.join(', ')}). Stop the old consumer and this service, and run this again.`;
  throw new Refusal('conflict', 'REWARDS_CONSUMER_GROUP_TAKEN', forOperator(message));
}
