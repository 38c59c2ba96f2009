import type { Position, RawRecord } from '../contracts/envelope.js';
import type { Reader } from '../gateways/kafka/reader.js';
import { originalHeaders, valueHash } from '../ingest/consumer/dead-letter.js';
import type { TopicHandler } from '../ingest/topic-handler.js';
import type { DeadLetter } from '../store/recovery.js';

export function sourceOf(letter: DeadLetter): Position {
  return { topic: letter.sourceTopic, partition: letter.sourcePartition, offset: String(letter.sourceOffset) };
}

/**
 * The record as its producer wrote it: from the dead-letter topic or, if that holds no whole copy, from the source.
 * The hash makes sure that it is this record, and not someone else's at the same offset of a recreated topic.
 */
export async function originalRecord(
  reader: Reader,
  handler: TopicHandler,
  letter: DeadLetter,
): Promise<RawRecord | undefined> {
  const copy = await reader.recordAt({
    topic: letter.dlqTopic ?? handler.deadLetterTopic,
    partition: letter.dlqPartition,
    offset: String(letter.dlqOffset),
  });
  if (copy && valueHash(copy) === letter.sha256)
    return { ...copy, ...sourceOf(letter), headers: originalHeaders(copy) };
  const source = await reader.recordAt(sourceOf(letter));
  return source && valueHash(source) === letter.sha256 ? source : undefined;
}
