import kafkajs, { type Admin } from 'kafkajs';
import { Refusal } from '../../domain/refusal.js';
import { forOperator } from '../../messages/operator.js';
import { errorCodes } from '../../telemetry/error-code.js';
import { withAdmin, type Kafka } from './client.js';
import { durabilityOn, shortfallsOf, type Keeps } from './durability.js';
import type { TopicError } from './repairs/topic-refusals.js';

/** Asks for the broker's own default. */
const BROKER_DEFAULT = -1;

const DENIED = 'TOPIC_AUTHORIZATION_FAILED';

/** Refuses if an ACL hides any of them, since nobody can then tell whether it exists. */
export function missingTopics(kafka: Kafka, names: readonly string[]): Promise<string[]> {
  return withAdmin(kafka, async (admin) => {
    const listed = new Set(await admin.listTopics());
    const unlisted = [...new Set(names)].filter((name) => !listed.has(name));
    const hidden: TopicError[] = [];
    for (const topic of unlisted) if (await isHidden(admin, topic)) hidden.push({ topic, type: DENIED });
    if (hidden.length > 0) throw refusalOf('Kafka does not let this account describe these topics', hidden);
    return unlisted;
  });
}

/** The list of topics leaves out those that may not be described. Only asking by name tells them from missing ones. */
function isHidden(admin: Admin, topic: string): Promise<boolean> {
  return admin.fetchTopicMetadata({ topics: [topic] }).then(
    () => false,
    (error: unknown) => errorCodes(error).includes(DENIED),
  );
}

function refusalOf(summary: string, errors: readonly TopicError[]): Refusal {
  const lines = errors.map(
    ({ topic, type, brokerMessage }) => `  ${topic}: ${type}${brokerMessage ? ` (${brokerMessage})` : ''}`,
  );
  const refusal = new Refusal(
    'conflict',
    'REWARDS_NOT_PREPARED',
    forOperator([`${summary}; ask its administrator:`, ...lines].join('\n')),
  );
  // A log keeps an error's codes, and not its message.
  return Object.assign(refusal, { cause: { errors } });
}

/** Creates those that are missing, and returns their names. Refuses with Kafka's reason for each that it would not create. */
export async function createTopics(
  kafka: Kafka,
  names: readonly string[],
  numPartitions = BROKER_DEFAULT,
  keeps: Record<string, Keeps> = {},
): Promise<string[]> {
  const missing = await missingTopics(kafka, names);
  if (missing.length === 0) return [];
  try {
    await withAdmin(kafka, async (admin) => {
      const { brokers } = await admin.describeCluster();
      const topics = missing.map((topic) => {
        const { replicas, configs } = durabilityOn(brokers.length, keeps[topic]);
        const configEntries = Object.entries(configs).map(([name, value = '']) => ({ name, value }));
        return { topic, numPartitions, replicationFactor: replicas, configEntries };
      });
      await admin.createTopics({ topics, waitForLeaders: false });
    });
  } catch (error) {
    if (!(error instanceof kafkajs.KafkaJSAggregateError)) throw error;
    const refused = (error.errors as unknown as TopicError[]).filter(({ type }) => type !== 'TOPIC_ALREADY_EXISTS');
    throw refusalOf('Kafka did not let these topics be created', refused);
  }
  return missing;
}

export interface Shortfall {
  topic: string;
  problem: string;
}

/** Reading a topic's settings takes an ACL of its own. If that fails, `onUnread` hears why, and the replicas are still judged. */
export function shortfallsOfTopics(
  kafka: Kafka,
  names: readonly string[],
  keeps: Record<string, Keeps>,
  onUnread: (error: unknown, topic: string) => void,
): Promise<Shortfall[]> {
  return withAdmin(kafka, async (admin) => {
    const { brokers } = await admin.describeCluster();
    const { topics } = await admin.fetchTopicMetadata({ topics: [...new Set(names)] });
    const shortfalls: Shortfall[] = [];
    for (const { name: topic, partitions } of topics) {
      const replicas = Math.min(...partitions.map((partition) => partition.replicas.length));
      const configs = await configsOf(admin, topic).catch((error: unknown) => {
        onUnread(error, topic);
        return undefined;
      });
      for (const problem of shortfallsOf({ replicas, configs }, brokers.length, keeps[topic]))
        shortfalls.push({ topic, problem });
    }
    return shortfalls;
  });
}

/** One topic at a time, since kafkajs fails a whole request for one topic that is denied. */
async function configsOf(admin: Admin, name: string): Promise<Record<string, string>> {
  const resources = [{ type: kafkajs.ConfigResourceTypes.TOPIC, name }];
  const described = await admin.describeConfigs({ resources, includeSynonyms: false });
  const entries = described.resources.flatMap(({ configEntries }) => configEntries);
  return Object.fromEntries(entries.map(({ configName, configValue }) => [configName, configValue]));
}
