// What a topic needs so that it loses no record: when a broker is lost, and when time passes.

const MAX_REPLICAS = 3;
const DAY_MS = 86_400_000;

export interface Durability {
  replicas: number;
  /** By Kafka's names. */
  configs: Partial<Record<string, string>>;
}

/** A consumer that is behind still reads every record of the last week, and hears of a deletion for a quarter. */
const COMPACTION = {
  'cleanup.policy': 'compact',
  'min.compaction.lag.ms': String(7 * DAY_MS),
  'delete.retention.ms': String(90 * DAY_MS),
};

/** One replica may be down without stopping writes. */
function replicationOn(brokers: number): { replicas: number; inSync: number } {
  const replicas = Math.min(MAX_REPLICAS, brokers);
  return { replicas, inSync: Math.max(1, replicas - 1) };
}

export function durabilityOn(brokers: number, isCompacted: boolean): Durability {
  const { replicas, inSync } = replicationOn(brokers);
  return { replicas, configs: { 'min.insync.replicas': String(inSync), ...(isCompacted && COMPACTION) } };
}

/** In words. Without `configs`, only the replicas are judged. Keeping every record serves as well as compaction. */
export function shortfallsOf(
  { replicas, configs }: { replicas: number; configs: Durability['configs'] | undefined },
  brokers: number,
  isCompacted: boolean,
): string[] {
  // A broker that is down is not counted among `brokers`, but keeps its replicas.
  const wanted = replicationOn(Math.max(brokers, replicas));
  const shortfalls = replicas < wanted.replicas ? [`replication factor is ${replicas}, not ${wanted.replicas}`] : [];
  if (!configs) return shortfalls;
  const { 'min.insync.replicas': inSync = '1', 'cleanup.policy': policy = 'delete' } = configs;
  if (Number(inSync) < wanted.inSync) shortfalls.push(`min.insync.replicas is ${inSync}, not ${wanted.inSync}`);
  const isLimited = ['retention.ms', 'retention.bytes'].some((name) => Number(configs[name]) >= 0);
  if (isCompacted && policy.includes('delete') && isLimited)
    shortfalls.push(`cleanup.policy is ${policy}, not compact`);
  return shortfalls;
}
