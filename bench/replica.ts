import { Command } from 'commander';
import { execa } from 'execa';
import { randomInt, randomUUID } from 'node:crypto';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { closeContext, openContext } from '../src/app/context.js';
import { readEnvelope, readKeyGuid } from '../src/contracts/envelope.js';
import type { Stack } from '../src/devstack/stack.js';
import { withReader } from '../src/gateways/kafka/reader.js';
import { createTopics } from '../src/gateways/kafka/topics.js';
import type { Context } from '../src/operations/context.js';
import type { RebuildReport } from '../src/recovery/replica/rebuild.js';
import { applyMigrations } from '../src/store/migrate.js';
import { report, runCommand, signedIn } from './command.js';
import { isDecided, median, reportRatio } from './interval.js';
import { say, withServers } from './servers.js';
import { execute } from './sql.js';

const { companies: many } = new Command('node --import tsx bench/replica.ts')
  .description(
    'Times the rebuild of a lost replica, beside a plain read of the topic and a COPY. Build the service first.',
  )
  .option('--companies <number>', 'each with one snapshot, which the inbox has as applied', Number, 200_000)
  .parse()
  .opts<{ companies: number }>();

const few = Math.ceil(many / 10);
const MAX_ROUNDS = 12;
const PARTITIONS = 4;
const RECORDS_PER_REQUEST = 1000;
const OVER_BASELINE = { atMost: 5 };
const GROWTH = { atMost: 1.5 };
const MAX_MEMORY_MB = 400;

/** A topic, and a database whose replica is empty. Each measurement gets a copy of that database. */
interface Sample {
  companies: number;
  name: string;
  topic: string;
  environment: Record<string, string>;
}

interface Round {
  rebuild: number;
  read: number;
  copy: number;
  /** The time for each company, without the command's start, against that of a tenth as many. */
  growth: number;
  peakMb: number;
  peakMbOfFew: number;
}

/** Each company has details of its own, so that nothing is saved by their being alike. */
function snapshotOf(id: string): string {
  const [mark, digits] = [id.slice(0, 8), String(randomInt(1e9, 1e10))];
  const requisites = { LegalName: `ООО «Северный квартал ${mark}»`, Inn: digits, Kpp: digits.slice(1) };
  const details = { Name: `Северный квартал ${mark}`, Slug: `severny-kvartal-${mark}`, Requisites: requisites };
  return JSON.stringify({ CompanyId: id, Type: 'Agency', Status: 'Active', SyncSource: 'Pin', Version: 1, ...details });
}

const AS_ANNOUNCED = `(status, version, name, kpp) = ('Active', 1, 'Северный квартал ' || left(id::text, 8), substr(inn, 2))`;

/** As the consumer would have left it. */
function fillInbox({ db, kafka, topics }: Context): Promise<void> {
  return withReader(kafka, async (reader) => {
    for (const range of await reader.ranges(topics.companies))
      for await (const { records } of reader.pages(topics.companies, range))
        await db.$executeRaw`
          INSERT INTO company_inbox (key, company_id, "offset", partition, applied, version, status, handled_at)
          SELECT *, ${range.partition}::int, true, 1, 'Active', now() FROM unnest(
            ${records.map((record) => readEnvelope(record).messageId)}::text[], ${records.map(readKeyGuid)}::uuid[],
            ${records.map(({ offset }) => BigInt(offset))}::bigint[])`;
  });
}

async function announce({ settings, folder }: Stack, companies: number): Promise<Sample> {
  const name = `companies_${companies}`;
  await execute(settings.DATABASE_URL, `CREATE DATABASE ${name}`);
  const url = new URL(name, settings.DATABASE_URL).href;
  await applyMigrations(url);
  const environment = { ...settings, ...(await signedIn(folder)), KAFKA_TOPIC_PREFIX: `${name}.` };
  const context = openContext({ ...environment, DATABASE_URL: url });
  const topic = context.topics.companies;
  try {
    await createTopics(context.kafka, [topic], PARTITIONS);
    for (let left = companies; left > 0; left -= RECORDS_PER_REQUEST) {
      const ids = Array.from({ length: Math.min(left, RECORDS_PER_REQUEST) }, () => randomUUID());
      await context.publisher.publish(
        ids.map((key) => ({ topic, key, value: snapshotOf(key), headers: { MessageId: randomUUID() } })),
      );
    }
    if (companies > 0) await fillInbox(context);
  } finally {
    await closeContext(context);
  }
  await execute(url, 'VACUUM ANALYZE company_inbox');
  return { companies, name, topic, environment };
}

async function inCopyOf<T>({ settings }: Stack, { name }: Sample, action: (url: string) => Promise<T>): Promise<T> {
  await execute(settings.DATABASE_URL, `CREATE DATABASE ${name}_copy TEMPLATE ${name} STRATEGY FILE_COPY`);
  try {
    return await action(new URL(`${name}_copy`, settings.DATABASE_URL).href);
  } finally {
    await execute(settings.DATABASE_URL, `DROP DATABASE ${name}_copy WITH (FORCE)`);
  }
}

/** Leaves the restored rows in `dump`. */
function rebuild(stack: Stack, sample: Sample, dump: string): Promise<{ seconds: number; peakMb: number }> {
  return inCopyOf(stack, sample, async (url) => {
    const run = await runCommand(['company', 'rebuild', '--json'], { ...sample.environment, DATABASE_URL: url });
    const { changed } = JSON.parse(run.stdout) as RebuildReport;
    await execute(url, `COPY company_replica TO '${dump}'`);
    const { rows } = await execute(url, `SELECT FROM company_replica WHERE ${AS_ANNOUNCED}`);
    if (changed !== sample.companies || rows !== changed)
      throw new Error(`${String(rows)} of ${sample.companies} were restored.`);
    return run;
  });
}

async function plainRead({ settings }: Stack, { topic, companies }: Sample): Promise<number> {
  const script = ['--import', 'tsx', join(import.meta.dirname, 'plain-read.ts')];
  return Number((await execa(process.execPath, [...script, settings.KAFKA_BROKERS, topic, String(companies)])).stdout);
}

async function measureRound(
  stack: Stack,
  samples: Record<'none' | 'few' | 'many', Sample>,
  dump: string,
): Promise<Round> {
  const start = await rebuild(stack, samples.none, dump);
  const small = await rebuild(stack, samples.few, dump);
  const large = await rebuild(stack, samples.many, dump);
  const read = await plainRead(stack, samples.many);
  const { seconds: copy } = await inCopyOf(stack, samples.many, (url) =>
    execute(url, `COPY company_replica FROM '${dump}'`),
  );
  say(`Rebuild ${large.seconds.toFixed(1)} s, read ${read.toFixed(1)} s, COPY ${copy.toFixed(1)} s`);
  const growth = (large.seconds - start.seconds) / many / ((small.seconds - start.seconds) / few);
  return { rebuild: large.seconds, read, copy, growth, peakMb: large.peakMb, peakMbOfFew: small.peakMb };
}

await withServers(async ({ stack }) => {
  await stack.servers.temporal.stop();
  const samples = {
    none: await announce(stack, 0),
    few: await announce(stack, few),
    many: await announce(stack, many),
  };
  const rounds: Round[] = [];
  const all = (figure: keyof Round): number[] => rounds.map((round) => round[figure]);
  const ratios = (): number[] => rounds.map(({ rebuild, read, copy }) => rebuild / (read + copy));
  const dumps = await mkdtemp(join(tmpdir(), 'rewards-copy-'));
  try {
    await chmod(dumps, 0o777);
    while (rounds.length < MAX_ROUNDS && !(isDecided(OVER_BASELINE, ratios()) && isDecided(GROWTH, all('growth'))))
      rounds.push(await measureRound(stack, samples, join(dumps, 'company_replica')));
  } finally {
    await rm(dumps, { recursive: true });
  }
  report(`Rebuilding ${many} companies`, median(all('rebuild')), 's');
  report('A plain read of the topic', median(all('read')), 's');
  report('COPY', median(all('copy')), 's');
  report(`Peak memory for ${few}`, Math.max(...all('peakMbOfFew')), 'MB');
  report(`Peak memory for ${many}`, Math.max(...all('peakMb')), 'MB', MAX_MEMORY_MB);
  reportRatio('Rebuild ÷ (read + COPY)', ratios(), OVER_BASELINE);
  reportRatio(`Time for each company, without the start, at ${many} ÷ at ${few}`, all('growth'), GROWTH);
});
