import { systemActor } from '../../domain/audit.js';
import { stagesThatStop, waitsFor } from '../../domain/restore.js';
import type { Kafka } from '../../gateways/kafka/client.js';
import { withReader, type Reader } from '../../gateways/kafka/reader.js';
import { nameOrText } from '../../messages/names.js';
import { restoreText } from '../../messages/restores.js';
import { noticeLoss, noticeRecovery } from '../../operations/restore.js';
import type { Queries } from '../../store/database.js';
import { advanceCheckpoints, checkpointsOf, insertFirstCheckpoints } from '../../store/restore/checkpoints.js';
import { findStoredRestore } from '../../store/restore/restores.js';
import type { ConsumerSettings, TopicHandler } from '../topic-handler.js';
import type { Ingester } from './dead-letter.js';
import { bounded, sleep } from './waiting.js';

// Each commit of an offset is numbered in PostgreSQL first, and carries the number as its metadata. A number that Kafka
// has and PostgreSQL lacks proves that handled records were lost. An offset that someone else has set carries none.

/** By partition. */
type Numbers = Map<number, bigint>;

/** The consumer has to stay out of its group for a restore, which it may have just noticed. */
export class RestoreUnderWay extends Error {
  override readonly name = 'RestoreUnderWay';
}

export interface Checkpoints {
  /** Throws `RestoreUnderWay` if the consumer has to wait. */
  verify: () => Promise<void>;
  /** Stores where each new partition starts, in case its first commit is lost. */
  begin: () => Promise<void>;
  /** Looks for a restore every few seconds until the signal fires, since a quiet consumer commits nothing. It never fails. */
  watch: (signal: AbortSignal) => Promise<void>;
  /** Returns the metadata for each position's commit, or throws `RestoreUnderWay`. */
  advance: (positions: ReadonlyMap<number, bigint>) => Promise<Map<number, string>>;
  /** Someone else may have committed since. */
  forget: () => void;
}

const PREFIX = 'checkpoint ';
const METADATA = new RegExp(`^${PREFIX}(\\d+)$`);

export async function committedNumbers(reader: Reader, { group, topic }: TopicHandler): Promise<Numbers> {
  const commits = await reader.commits(group, topic);
  return new Map(commits.map(({ partition, metadata }) => [partition, BigInt(METADATA.exec(metadata)?.[1] ?? 0)]));
}

/** What shows a loss, in words. The numbers must have been read before this call. */
export async function lossOfRecords(db: Queries, { name }: TopicHandler, known: Numbers): Promise<string | undefined> {
  const reached = [...known];
  const stored = await checkpointsOf(db, name);
  const lost = reached.find(([partition, number]) => number > (stored.get(partition)?.number ?? 0n));
  return lost && String(restoreText.lostRecords({ consumer: nameOrText(name), partition: lost[0] }));
}

/** `onRestore` hears of every `RestoreUnderWay`, before it is thrown. */
export function createCheckpoints(
  { kafka, context: { db }, handler, settings }: Ingester & { kafka: Kafka; settings: ConsumerSettings },
  onRestore: (error: RestoreUnderWay) => void,
): Checkpoints {
  let known: Numbers | undefined;
  const knownNumbers = async (): Promise<Numbers> =>
    (known ??= await withReader(kafka, (reader) => committedNumbers(reader, handler)));

  function leave(): never {
    const error = new RestoreUnderWay();
    onRestore(error);
    throw error;
  }

  async function verify(): Promise<void> {
    if (waitsFor(await findStoredRestore(db), handler)) leave();
    const loss = await lossOfRecords(db, handler, await knownNumbers());
    if (loss === undefined) return noticeRecovery(db);
    await noticeLoss(db, systemActor('message'), loss);
    leave();
  }

  return {
    verify,
    async begin() {
      const positions = await withReader(kafka, async (reader) => {
        const committed = await reader.committed(handler.group, handler.topic);
        return (await reader.ranges(handler.topic)).map(({ partition, start }) => {
          const offset = committed.get(partition) ?? -1n;
          return { partition, position: offset < 0n ? start : offset };
        });
      });
      await insertFirstCheckpoints(db, handler.name, positions);
    },
    async watch(signal) {
      while (!signal.aborted) {
        await sleep(settings.progressEveryMs, signal);
        // The report of progress logs an outage. One that hangs must not keep the consumer from stopping.
        await bounded(settings.waitMs, signal, verify).catch(() => undefined);
      }
    },
    async advance(positions) {
      const numbers = await knownNumbers();
      const given = [...positions].map(([partition, position]) => ({
        partition,
        position,
        known: numbers.get(partition) ?? 0n,
      }));
      const advanced = await advanceCheckpoints(db, handler.name, given, stagesThatStop(handler));
      for (const [partition, number] of advanced) numbers.set(partition, number);
      if (advanced.size < positions.size) await verify().then(leave);
      return new Map([...advanced].map(([partition, number]) => [partition, `${PREFIX}${number}`]));
    },
    forget: () => (known = undefined),
  };
}
