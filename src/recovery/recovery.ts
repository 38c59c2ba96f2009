import { Refusal } from '../domain/refusal.js';
import type { ConsumerSettings, TopicHandler } from '../ingest/topic-handler.js';
import { deadLetterText } from '../messages/dead-letters.js';
import type { Context } from '../operations/context.js';

/** What listing, redriving and replaying work with. */
export interface Recovery {
  context: Context;
  handlers: readonly TopicHandler[];
  settings: ConsumerSettings;
}

export function handlerNamed({ handlers }: Pick<Recovery, 'handlers'>, name: string): TopicHandler {
  const handler = handlers.find((candidate) => candidate.name === name);
  if (handler) return handler;
  const known = handlers.map((candidate) => candidate.name).join(', ');
  throw new Refusal('invalid', 'REWARDS_CONSUMER_UNKNOWN', deadLetterText.noSuchConsumer({ consumers: known }));
}
