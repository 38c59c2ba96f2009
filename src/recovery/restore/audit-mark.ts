import { z } from 'zod';
import { DEALS_CONSUMER } from '../../contracts/cancellation/deal-cancelled.js';
import type { Reader } from '../../gateways/kafka/reader.js';
import { restoreText } from '../../messages/restores.js';
import { lastNumbers, type Numbers } from '../../store/restore/numbers.js';
import { hasAuditLine, newestAuditLine, type AuditLine } from '../../store/restore/restores.js';
import { handlerNamed, type Recovery } from '../recovery.js';

// What people do moves no offset, and some of it publishes no event, but all of it is audited. So Kafka is told of the
// newest audit line, in the metadata of an offset of a group that has no members. No line is ever deleted.

export interface AuditMark extends AuditLine {
  numbers: Numbers;
}

const number = z.string().transform((text) => BigInt(text));
const auditMark = z.object({ id: number, at: z.coerce.date(), numbers: z.record(z.string(), number) });

const PARTITION = 0;

export function placeOfMark(recovery: Pick<Recovery, 'handlers'>): { group: string; topic: string } {
  const { group, topic } = handlerNamed(recovery, DEALS_CONSUMER);
  return { group: `${group}-audit`, topic };
}

export async function readMark(recovery: Recovery, reader: Reader): Promise<AuditMark | null> {
  const { group, topic } = placeOfMark(recovery);
  const metadata = (await reader.commits(group, topic)).find(({ partition }) => partition === PARTITION)?.metadata;
  return metadata ? auditMark.parse(JSON.parse(metadata)) : null;
}

export async function writeMark(recovery: Recovery, reader: Reader): Promise<void> {
  const { db } = recovery.context;
  const { group, topic } = placeOfMark(recovery);
  const line = await newestAuditLine(db);
  if (line === null) return;
  const mark: AuditMark = { ...line, numbers: await lastNumbers(db) };
  const metadata = JSON.stringify(mark, (_key, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
  // At the ends, so that whatever watches every group's lag finds little.
  const ends = (await reader.ranges(topic)).map(({ partition, end: offset }) => ({
    partition,
    offset,
    metadata: partition === PARTITION ? metadata : '',
  }));
  await reader.setCommits(group, topic, ends);
}

export function clearMark(recovery: Recovery, reader: Reader): Promise<void> {
  const { group, topic } = placeOfMark(recovery);
  return reader.setCommits(group, topic, [{ partition: PARTITION, offset: 0n, metadata: '' }]);
}

/** What shows a loss, in words. */
export async function lossOfAudit({ context }: Recovery, mark: AuditMark | null): Promise<string | undefined> {
  if (mark === null || (await hasAuditLine(context.db, mark))) return undefined;
  return String(restoreText.lostAuditLine({ at: mark.at }));
}
