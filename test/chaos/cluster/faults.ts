import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { eventually } from '../../support/eventually.js';
import { INPUT_TOPIC } from '../checker/evidence.js';
import type { Fault, Target } from '../faults.js';
import { BROKERS, type Broker } from './brokers.js';
import type { Cluster } from './cluster.js';
import type { Direction, Link, Trouble } from './link.js';

const ELECTION_PATIENCE_MS = 180_000;
const LOSING_REPLIES_MS = 6000;
const REPLIES_LOST = 5;
/** PostgreSQL's CommandComplete message for a transaction that it has committed. */
const COMMITTED = Buffer.from('C\0\0\0\x0bCOMMIT\0', 'latin1');
const PRODUCE_API_KEY = 0;

const onCluster =
  (fault: (target: Target, cluster: Cluster) => Promise<boolean>): Fault =>
  (target) =>
    fault(target, target.stack.cluster!);

/** The service's way to one server: PostgreSQL, Temporal, one broker or all three. */
function someLinks({ random }: Target, { links }: Cluster): Link[] {
  return random.pick([links.postgres, links.temporal, links.kafka, [random.pick(links.kafka)]]);
}

/** For 2 to 15 s, which is often longer than a Kafka session and a wait for a lock. */
function networkFault(troubleOf: (target: Target) => Trouble): Fault {
  return onCluster(async (target, cluster) => {
    const [links, trouble] = [someLinks(target, cluster), troubleOf(target)];
    const ending = trouble.silent && target.random.chance(0.5) ? 'lost' : 'delivered';
    const hit = links.some((link) => link.isInUse());
    const until = sleep(2000 + target.random.below(13_000));
    await Promise.all(links.map((link) => link.suffer(trouble, until, ending)));
    return hit;
  });
}

/** The server has done what it was asked, and its client never learns of it. */
function lostReplies(server: 'postgres' | 'kafka', confirmsWrite: NonNullable<Trouble['losesReply']>): Fault {
  return onCluster(async ({ random }, { links }) => {
    let lost = 0;
    const losesReply: Trouble['losesReply'] = (reply, request) =>
      lost < REPLIES_LOST && confirmsWrite(reply, request) && (lost === 0 || random.chance(0.2)) && ++lost > 0;
    const until = sleep(LOSING_REPLIES_MS);
    await Promise.all(links[server].map((link) => link.suffer({ losesReply }, until)));
    return lost > 0;
  });
}

/** Every partition, as this broker sees it. */
async function partitionsSeenBy({ address }: Broker, { installation }: Target) {
  const { stdout } = await execa(installation.kcat, ['-b', address, '-L', '-J'], { timeout: 30_000 });
  const topics: { topic: string; partitions: { leader: number; isrs: unknown[] }[] }[] = JSON.parse(stdout).topics;
  return topics.flatMap(({ topic, partitions }) => partitions.map((partition) => ({ topic, ...partition })));
}

function untilEachPartition(
  broker: Broker,
  target: Target,
  holds: (partition: { leader: number; isrs: unknown[] }) => boolean,
) {
  return eventually(async () => {
    const partitions = await partitionsSeenBy(broker, target);
    if (!partitions.every(holds)) throw new Error('The brokers have not settled');
    return partitions;
  }, ELECTION_PATIENCE_MS);
}

/** With a replica behind, the loss of another would stop all writes, and not just move the leader. */
export function untilReplicasInSync(target: Target) {
  return untilEachPartition(target.stack.cluster!.brokers[0]!, target, ({ isrs }) => isrs.length === BROKERS);
}

export const CLUSTER_FAULTS = {
  'kill-leading-broker': onCluster(async (target, { brokers }) => {
    const partitions = await untilReplicasInSync(target);
    const input = partitions.filter(({ topic }) => topic === target.installation.topicPrefix + INPUT_TOPIC);
    const { leader } = target.random.pick(input);
    const victim = brokers.find(({ nodeId }) => nodeId === leader)!;
    await victim.kill();
    const survivor = brokers.find((broker) => broker !== victim)!;
    await untilEachPartition(survivor, target, (partition) => ![leader, -1].includes(partition.leader));
    // The service works on two brokers for a while.
    await sleep(3000 + target.random.below(3000));
    await victim.start();
    return true;
  }),

  'restart-temporal-database': onCluster(async ({ random }, { temporalDatabase }) => {
    await temporalDatabase.kill();
    await sleep(random.below(3000));
    await temporalDatabase.start();
    return true;
  }),

  'network-partition': networkFault(() => ({ silent: ['requests', 'replies'] })),
  'one-way-loss': networkFault(({ random }) => ({ silent: [random.pick<Direction>(['requests', 'replies'])] })),
  'network-delay': networkFault(({ random }) => ({ delayMs: 100 + random.below(900) })),

  'lose-commit-reply': lostReplies('postgres', (reply) => reply.includes(COMMITTED)),
  'lose-produce-reply': lostReplies(
    'kafka',
    (_, request) => request.length > 6 && request.readInt16BE(4) === PRODUCE_API_KEY,
  ),
} satisfies Record<string, Fault>;
