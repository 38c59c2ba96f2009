import { randomUUID } from 'node:crypto';
import { closeContext, openContext } from '../src/app/context.js';
import type { Stack } from '../src/devstack/stack.js';
import { createTopics } from '../src/gateways/kafka/topics.js';
import type { Context } from '../src/operations/context.js';
import type { RebuildReport } from '../src/recovery/replica/rebuild.js';
import { closeDatabase, openDatabase } from '../src/store/database.js';
import { applyMigrations } from '../src/store/migrate.js';
import { report, runCommand, signedIn } from './command.js';
import { say, withServers } from './servers.js';

// Does the replica's rebuild grow linearly? Build the service, and run: node --import tsx bench/replica.ts

const FEW = 20_000;
const MANY = 200_000;
const ROUNDS = 3;
const PARTITIONS = 4;
const RECORDS_PER_REQUEST = 1000;
const MAX_RATIO = 1.5;

interface Replica {
  companies: number;
  environment: Record<string, string>;
  context: Context;
  runs: { seconds: number; peakMb: number }[];
}

function snapshotOf(id: string): string {
  const requisites = { LegalName: 'ООО «Северный квартал»', Inn: '0000000001', Kpp: '000001001' };
  const details = { Name: 'Северный квартал', Slug: 'severny-kvartal', Requisites: requisites };
  return JSON.stringify({ CompanyId: id, Type: 'Agency', Status: 'Active', SyncSource: 'Pin', Version: 1, ...details });
}

/** A topic with one snapshot of each company, and a database of its own. */
async function announce({ settings, folder }: Stack, companies: number): Promise<Replica> {
  const name = `companies_${companies}`;
  const admin = openDatabase({ url: settings.DATABASE_URL, poolSize: 1 });
  await admin.$executeRawUnsafe(`CREATE DATABASE ${name}`);
  await closeDatabase(admin);
  const url = new URL(name, settings.DATABASE_URL).href;
  await applyMigrations(url);
  const environment = { ...settings, ...(await signedIn(folder)), DATABASE_URL: url, KAFKA_TOPIC_PREFIX: `${name}.` };
  const context = openContext(environment);
  const topic = context.topics.companies;
  await createTopics(context.kafka, [topic], PARTITIONS);
  for (let sent = 0; sent < companies; sent += RECORDS_PER_REQUEST) {
    const ids = Array.from({ length: RECORDS_PER_REQUEST }, () => randomUUID());
    await context.publisher.publish(
      ids.map((key) => ({ topic, key, value: snapshotOf(key), headers: { MessageId: randomUUID() } })),
    );
  }
  return { companies, environment, context, runs: [] };
}

async function rebuildFromNothing({ companies, environment, context, runs }: Replica): Promise<void> {
  await context.db.$executeRaw`TRUNCATE company_replica`;
  const run = await runCommand(['company', 'rebuild', '--json'], environment);
  const { changed } = JSON.parse(run.stdout) as RebuildReport;
  const stored = await context.db.companyReplica.count();
  if (changed !== companies || stored !== companies) throw new Error(`${stored} of ${companies} were restored.`);
  say(`${companies} companies: ${run.seconds.toFixed(1)} s, ${run.peakMb.toFixed(0)} MB`);
  runs.push(run);
}

function medianSeconds({ runs }: Replica): number {
  return runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[Math.floor(runs.length / 2)] ?? NaN;
}

await withServers(async ({ stack }) => {
  await stack.servers.temporal.stop();
  const [none, few, many] = [await announce(stack, 0), await announce(stack, FEW), await announce(stack, MANY)];
  const replicas = [none, few, many];
  try {
    // They take turns, so that whatever else the machine is doing weighs on all alike.
    for (let round = 0; round < ROUNDS; round++) for (const replica of replicas) await rebuildFromNothing(replica);
  } finally {
    await Promise.all(replicas.map(({ context }) => closeContext(context)));
  }
  for (const replica of replicas) {
    report(`${replica.companies} companies, median time`, medianSeconds(replica), 's');
    report(`${replica.companies} companies, peak memory`, Math.max(...replica.runs.map(({ peakMb }) => peakMb)), 'MB');
  }
  const each = (replica: Replica): number => (medianSeconds(replica) - medianSeconds(none)) / replica.companies;
  report(
    `Time for each company, without the start, at ${MANY} against ${FEW}`,
    each(many) / each(few),
    'times',
    MAX_RATIO,
  );
});
