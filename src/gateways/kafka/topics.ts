import { withAdmin, type Kafka } from './client.js';

/** Asks for the broker's own default. */
const BROKER_DEFAULT = -1;

export async function missingTopics(kafka: Kafka, names: readonly string[]): Promise<string[]> {
  const existing = new Set(await withAdmin(kafka, (admin) => admin.listTopics()));
  return [...new Set(names)].filter((name) => !existing.has(name));
}

/** Creates those that are missing, and returns their names. */
export async function createTopics(
  kafka: Kafka,
  names: readonly string[],
  numPartitions = BROKER_DEFAULT,
): Promise<string[]> {
  const missing = await missingTopics(kafka, names);
  if (missing.length === 0) return [];
  const topics = missing.map((topic) => ({ topic, numPartitions, replicationFactor: BROKER_DEFAULT }));
  await withAdmin(kafka, (admin) => admin.createTopics({ topics, waitForLeaders: false }));
  return missing;
}

/** Throws unless a broker lets us in and answers. */
export async function pingKafka(kafka: Kafka): Promise<void> {
  await withAdmin(kafka, (admin) => admin.describeCluster());
}
