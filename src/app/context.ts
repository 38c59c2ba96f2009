import { Connection, type ConnectionLike } from '@temporalio/client';
import { openKafka } from '../gateways/kafka/client.js';
import { createPublisher } from '../gateways/kafka/publisher.js';
import { openReader } from '../gateways/kafka/reader.js';
import { temporalOn, type Temporal } from '../gateways/temporal/client.js';
import type { Context } from '../operations/context.js';
import { writeQueue } from '../operations/write-queue.js';
import { closeDatabase, openDatabase } from '../store/database.js';
import { coreSettings } from './settings/core.js';
import { kafkaSettings } from './settings/kafka.js';
import type { Environment } from './settings/read.js';
import { temporalSettings } from './settings/temporal.js';

/** Connects to nothing until it is used. The context takes over `connection`, and closes it. */
export function openContext(environment: Environment, connection?: ConnectionLike): Context {
  const { database, topics, timeZone, limitationYears } = coreSettings(environment);
  const kafka = openKafka(kafkaSettings(environment));
  return {
    db: openDatabase(database),
    writes: writeQueue(database.poolSize),
    kafka,
    openTailReader: () => openReader(kafka, { readUncommitted: true }),
    publisher: createPublisher(kafka),
    temporal: openTemporal(environment, connection),
    topics,
    timeZone,
    limitationYears,
  };
}

/** Without a connection, it makes one that connects when it is first used. */
export function openTemporal(environment: Environment, connection?: ConnectionLike): Temporal {
  const { namespace, taskQueuePrefix, version, ...settings } = temporalSettings(environment);
  const versioned = version !== null;
  return temporalOn(connection ?? Connection.lazy(settings.connection), namespace, taskQueuePrefix, { versioned });
}

export async function closeContext({ db, publisher, temporal }: Context): Promise<void> {
  await Promise.allSettled([closeDatabase(db), publisher.close(), temporal.client.connection.close()]);
}

export async function withContext<T>(environment: Environment, action: (context: Context) => Promise<T>): Promise<T> {
  const context = openContext(environment);
  try {
    return await action(context);
  } finally {
    await closeContext(context);
  }
}
