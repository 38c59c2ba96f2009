import type { Context } from '../../operations/context.js';
import { noteMessage } from '../../operations/shadow/observe.js';
import type { TopicHandler } from '../topic-handler.js';

/** The same handler, with its dead letters kept from the platform, and each cancellation's place noted before it is handled. */
export function inShadow({ db, topics }: Context, handler: TopicHandler): TopicHandler {
  const apart = { ...handler, deadLetterTopic: topics.shadowDlq };
  if (handler.topic !== topics.dealCancelled) return apart;
  return {
    ...apart,
    // One at a time, so that each event can be told from the messages that came after it.
    handleTogether: undefined,
    async handle(message, hint, signal) {
      await noteMessage(db, message.aggregateId, message.position);
      return handler.handle(message, hint, signal);
    },
  };
}
