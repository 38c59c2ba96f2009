import { Refusal } from '../domain/refusal.js';
import type { Keeps } from '../gateways/kafka/durability.js';
import { createTopics, missingTopics } from '../gateways/kafka/topics.js';
import { forOperator } from '../messages/operator.js';
import type { Context } from '../operations/context.js';
import { capabilitiesOf, topicsOf } from './capabilities.js';
import type { Environment } from './settings/read.js';
import { shadowSettings } from './settings/shadow.js';

/** The replica of companies is rebuilt from its topic, which must therefore keep the last record of each. */
export function keepingOf(context: Context, environment: Environment): Record<string, Keeps> {
  const handlers = capabilitiesOf(context, environment).flatMap(({ handlers = [] }) => handlers);
  return {
    ...Object.fromEntries(handlers.map(({ deadLetterTopic }) => [deadLetterTopic, 'dead-letters'] as const)),
    [context.topics.companies]: 'last-of-each-key',
  };
}

/** A shadow run creates only the topics that the platform does not have before it. */
export async function createTopicsOf(context: Context, environment: Environment): Promise<void> {
  const { kafka, topics } = context;
  const needed = topicsOf(capabilitiesOf(context, environment));
  const own = shadowSettings(environment).mode === 'shadow' ? [topics.shadowDlq, topics.accrualFeed] : needed;
  await createTopics(kafka, own, undefined, keepingOf(context, environment));
  const missing = await missingTopics(
    kafka,
    needed.filter((topic) => !own.includes(topic)),
  );
  if (missing.length === 0) return;
  const lines = [
    "Kafka lacks these topics, and a shadow run creates none of the platform's; ask their owners:",
    ...missing,
  ];
  throw new Refusal('conflict', 'REWARDS_NOT_PREPARED', forOperator(lines.join('\n  ')));
}
