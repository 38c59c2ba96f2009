import type { Kafka } from '../../gateways/kafka/client.js';
import { membersReading } from '../../gateways/kafka/group.js';
import { withReader } from '../../gateways/kafka/reader.js';
import { insertGap } from '../../store/gaps.js';
import { watermarksOf } from '../../store/lineage.js';
import { checkpointsOf } from '../../store/restore/checkpoints.js';
import { recordsLost } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import type { Ingester } from './dead-letter.js';

// Retention can remove records before they are read, and a person can move the group past them. The consumer goes on only
// once the gap is stored.

type Parts = Ingester & { kafka: Kafka };

/** Takes, by partition, the offset that the consumer would read next. */
export async function storeGaps(parts: Parts, wanted: ReadonlyMap<number, bigint>): Promise<void> {
  for (const { partition, start } of await withReader(parts.kafka, (reader) => reader.ranges(parts.handler.topic)))
    await storeGap(parts, partition, wanted.get(partition) ?? start, start);
}

async function storeGap(
  { context, handler }: Parts,
  partition: number,
  firstOffset: bigint,
  nextOffset: bigint,
): Promise<void> {
  if (firstOffset >= nextOffset) return;
  const { name: consumer, topic } = handler;
  const gap = { consumer, topic, partition, firstOffset, nextOffset, detectedAt: new Date() };
  const lost = Number(await insertGap(context.db, gap));
  if (lost === 0) return;
  recordsLost.inc({ consumer }, lost);
  log.error({ Consumer: consumer, Partition: partition, NextOffset: String(nextOffset), Lost: lost }, 'records-lost');
}

/** The consumer stores each position before it commits it, with metadata. A later offset without any is someone else's. */
export async function storeGapsOfMovedOffsets(parts: Parts): Promise<void> {
  const { kafka, context, handler } = parts;
  // Only an empty group can be moved, so its first member has looked. In a rolling upgrade, that may be of an earlier release.
  if ((await membersReading(kafka, handler.group, handler.topic)).length > 0) return;
  const commits = await withReader(kafka, (reader) => reader.commits(handler.group, handler.topic));
  const checkpoints = await checkpointsOf(context.db, handler.name);
  // An earlier release stored no checkpoints, and committed no metadata.
  if (checkpoints.size === 0) return;
  const reached = [...checkpoints.values(), ...(await watermarksOf(context.db, handler.lineageId))];
  for (const { partition, offset } of commits.filter(({ metadata }) => metadata === '')) {
    const positions = reached.flatMap((one) => (one.partition === partition ? (one.position ?? []) : []));
    await storeGap(
      parts,
      partition,
      positions.reduce((furthest, one) => (one > furthest ? one : furthest), 0n),
      offset,
    );
  }
}

/** Kafka also forgets the offsets of a group that has long been idle. The stored watermarks then say where it stood. */
export async function storeGapsOfExpiredOffsets(parts: Parts): Promise<void> {
  const { kafka, context, handler } = parts;
  const watermarks = await watermarksOf(context.db, handler.lineageId);
  if (watermarks.length === 0) return;
  const committed = await withReader(kafka, (reader) => reader.committed(handler.group, handler.topic));
  const forgotten = watermarks.flatMap(({ partition, position }) =>
    position !== null && (committed.get(partition) ?? -1n) < 0n ? [[partition, position] as const] : [],
  );
  if (forgotten.length > 0) await storeGaps(parts, new Map(forgotten));
}
