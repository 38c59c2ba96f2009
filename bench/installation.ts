import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pRetry from 'p-retry';
import type { Role } from '../src/app/capability.js';
import { closeContext, openContext } from '../src/app/context.js';
import { createPrerequisites } from '../src/app/prerequisites.js';
import { cancellationSettings } from '../src/app/settings/cancellation.js';
import type { OutgoingRecord } from '../src/gateways/kafka/publisher.js';
import { openReader, type Reader } from '../src/gateways/kafka/reader.js';
import { createTopics } from '../src/gateways/kafka/topics.js';
import type { Context } from '../src/operations/context.js';
import { closeDatabase, openDatabase } from '../src/store/database.js';
import type { RivalName } from './contenders/main.js';
import type { Servers } from './servers.js';

export type ContenderName = 'service' | RivalName;

/** One contender on the shared servers, with a database, topics and namespace of its own. */
export interface Installation {
  name: ContenderName;
  usesTemporal: boolean;
  context: Context;
  reader: Reader;
  group: string;
  /** Returns the function that stops the process. `role` and `url` are the service's alone. */
  start: (
    role?: Role,
    settings?: Record<string, string>,
  ) => Promise<{ url: string; pid: number; stop: () => Promise<void> }>;
  send: (records: readonly OutgoingRecord[]) => Promise<void>;
  /** Resolves when the group's committed offsets cover all that was sent. */
  drained: () => Promise<void>;
  close: () => Promise<void>;
}

const RECORDS_PER_REQUEST = 1000;
const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export async function install(
  { stack, commits }: Servers,
  name: ContenderName,
  label: string = name,
  partitions?: number,
): Promise<Installation> {
  const admin = openDatabase({ url: stack.settings.DATABASE_URL, poolSize: 1 });
  await admin.$executeRawUnsafe(`CREATE DATABASE ${label}`);
  await closeDatabase(admin);
  const environment = {
    ...stack.settings,
    DATABASE_URL: new URL(label, stack.settings.DATABASE_URL).href,
    KAFKA_TOPIC_PREFIX: `${label}.`,
    TEMPORAL_NAMESPACE: label,
    REWARDS_PORT: '0',
  };
  const context = openContext(environment);
  if (partitions) await createTopics(context.kafka, [context.topics.dealCancelled], partitions);
  for (const { problem } of await createPrerequisites(context, environment)) if (problem) throw new Error(problem);
  const reader = openReader(context.kafka);
  const { group } = cancellationSettings(environment);
  let sent = 0n;
  let started = 0;

  return {
    name,
    usesTemporal: name !== 'plain' && name !== 'dbos',
    context,
    reader,
    group,
    start: (role, settings) =>
      startProcess(
        name,
        role,
        { ...environment, ...settings },
        join(stack.folder, 'logs', `${label}-${++started}.log`),
      ),
    async send(records) {
      for (let first = 0; first < records.length; first += RECORDS_PER_REQUEST) {
        await context.publisher.publish(records.slice(first, first + RECORDS_PER_REQUEST));
      }
      sent += BigInt(records.length);
    },
    drained: () => commits.reach(group, sent),
    async close() {
      await Promise.all([reader.close(), closeContext(context)]);
    },
  };
}

async function startProcess(
  name: ContenderName,
  role: Role | undefined,
  env: Record<string, string>,
  logPath: string,
): ReturnType<Installation['start']> {
  const args =
    name === 'service'
      ? [pathOf('../dist/cli/main.js'), 'serve', ...(role ? ['--role', role] : [])]
      : ['--import', 'tsx', pathOf('contenders/main.ts'), name];
  const logFile = await open(logPath, 'w');
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', logFile.fd, logFile.fd] });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  await logFile.close();

  const url = await pRetry(
    async () => {
      const output = await readFile(logPath, 'utf8');
      if (!output.includes('service-started')) throw new Error(`${name} did not start:\n${output}`);
      return /"Url":"([^"]+)"/.exec(output)?.[1] ?? '';
    },
    { retries: 600, factor: 1, minTimeout: 100, shouldRetry: () => child.exitCode === null },
  );
  return {
    url,
    pid: child.pid ?? NaN,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
