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

/** What a topic must keep: the last record of each key, or every record until a person has had time to act on it. */
export type Keeps = 'last-of-each-key' | 'dead-letters' | undefined;

/** Only the topic has a dead letter's content. */
const DEAD_LETTER_DAYS = { given: 365, least: 90 };

const RETENTION = {
  'last-of-each-key': COMPACTION,
  'dead-letters': { 'retention.ms': String(DEAD_LETTER_DAYS.given * DAY_MS) },
};

/** One replica may be down without stopping writes. */
function replicationOn(brokers: number): { replicas: number; inSync: number } {
  const replicas = Math.min(MAX_REPLICAS, brokers);
  return { replicas, inSync: Math.max(1, replicas - 1) };
}

export function durabilityOn(brokers: number, keeps?: Keeps): Durability {
  const { replicas, inSync } = replicationOn(brokers);
  return { replicas, configs: { 'min.insync.replicas': String(inSync), ...(keeps && RETENTION[keeps]) } };
}

/** In words. Without `configs`, only the replicas are judged. Keeping every record serves as well as compaction. */
export function shortfallsOf(
  { replicas, configs }: { replicas: number; configs: Durability['configs'] | undefined },
  brokers: number,
  keeps?: Keeps,
): string[] {
  // A broker that is down is not counted among `brokers`, but keeps its replicas.
  const wanted = replicationOn(Math.max(brokers, replicas));
  const shortfalls = replicas < wanted.replicas ? [`replication factor is ${replicas}, not ${wanted.replicas}`] : [];
  if (!configs) return shortfalls;
  const { 'min.insync.replicas': inSync = '1', 'cleanup.policy': policy = 'delete' } = configs;
  if (Number(inSync) < wanted.inSync) shortfalls.push(`min.insync.replicas is ${inSync}, not ${wanted.inSync}`);
  const isLimited = ['retention.ms', 'retention.bytes'].some((name) => Number(configs[name]) >= 0);
  if (keeps === 'last-of-each-key' && policy.includes('delete') && isLimited)
    shortfalls.push(`cleanup.policy is ${policy}, not compact`);
  const keptMs = Number(configs['retention.ms']);
  if (keeps === 'dead-letters' && keptMs >= 0 && keptMs < DEAD_LETTER_DAYS.least * DAY_MS)
    shortfalls.push(`retention.ms is ${keptMs}, under ${DEAD_LETTER_DAYS.least} days`);
  return shortfalls;
}
