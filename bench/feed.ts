import { Command } from 'commander';
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { withContext } from '../src/app/context.js';
import { feedRecordOf } from '../src/contracts/accrual/feed.js';
import { migrate } from '../src/devstack/local-service.js';
import { startStack } from '../src/devstack/stack.js';
import type { Context } from '../src/operations/context.js';
import { report, runCommand, signedIn, withApi, withRole } from './command.js';
import { isDecided, median, reportRatio } from './interval.js';
import { execute } from './sql.js';
import { importLines, makeDeals } from './workload.js';

const { deals, mostRounds } = new Command('node --import tsx bench/feed.ts')
  .description('Times a backlog of the accrual feed beside an import of JSON Lines. Build the service first.')
  .option(
    '--deals <number>',
    'each with a commission and a referral; the long run has ten times as many',
    Number,
    20_000,
  )
  .option('--most-rounds <number>', 'while the ratio is undecided', Number, 12)
  .parse()
  .opts<{ deals: number; mostRounds: number }>();

const SENT_AT_ONCE = 1000;
const FEED_OVER_IMPORT = { atLeast: 0.5 };

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });

async function newInstallation(): Promise<Record<string, string> & { REWARDS_TOKEN: string }> {
  const name = `feed_${randomUUID().slice(0, 8)}`;
  await execute(stack.settings.DATABASE_URL, `CREATE DATABASE ${name}`);
  const DATABASE_URL = new URL(name, stack.settings.DATABASE_URL).href;
  const names = {
    DATABASE_URL,
    KAFKA_TOPIC_PREFIX: `${name}.`,
    KAFKA_DEALS_GROUP: name,
    TEMPORAL_TASK_QUEUE_PREFIX: name,
  };
  return { ...stack.settings, ...names, ...(await signedIn(folder)) };
}

/** Deals a second. */
async function measureImport(): Promise<number> {
  const file = join(folder, 'accruals.jsonl');
  await pipeline(importLines(makeDeals('heavy', deals)), createWriteStream(file));
  const { stdout, seconds } = await withApi(await newInstallation(), (client) =>
    runCommand(['import', file, '--json'], client),
  );
  if (!stdout.includes(`"created":${deals * 2},`)) throw new Error(`The import printed ${stdout}`);
  return deals / seconds;
}

async function fill({ publisher, topics }: Context, count: number): Promise<void> {
  for (let sent = 0; sent < count; sent += SENT_AT_ONCE) {
    const lines = [...importLines(makeDeals('heavy', Math.min(SENT_AT_ONCE, count - sent)))];
    await publisher.publish(lines.map((line) => feedRecordOf(topics, JSON.parse(line) as { dealId: string })));
  }
}

/** From the first stored accrual to the last, so the wait for the consumer's group is left out. */
async function drain({ db }: Context, count: number): Promise<{ rate: number }> {
  while ((await db.referralAccrual.findFirst()) === null) await sleep(20);
  const [startedAt, storedBefore] = [performance.now(), await db.referralAccrual.count()];
  let [stored, storedAt] = [storedBefore, startedAt];
  while (stored < count) {
    if (performance.now() - storedAt > 60_000) throw new Error(`The feed has stopped after ${stored} records`);
    await sleep(100);
    const now = await db.referralAccrual.count();
    if (now > stored) [stored, storedAt] = [now, performance.now()];
  }
  return { rate: (count - storedBefore) / ((storedAt - startedAt) / 1000) };
}

async function measureFeed(count: number): Promise<{ rate: number; peakMb: number }> {
  const environment = await newInstallation();
  await migrate(environment);
  return withContext(environment, async (context) => {
    await fill(context, count);
    return withRole('ingest', environment, () => drain(context, count));
  });
}

try {
  const rounds: { imported: number; rate: number; peakMb: number }[] = [];
  const ratios = (): number[] => rounds.map(({ imported, rate }) => rate / imported);
  while (rounds.length < mostRounds && !isDecided(FEED_OVER_IMPORT, ratios()))
    rounds.push({ imported: await measureImport(), ...(await measureFeed(deals)) });
  const usual = (figure: keyof (typeof rounds)[number]): number => median(rounds.map((round) => round[figure]));
  const long = await measureFeed(deals * 10);
  report(`Importing ${deals} deals`, usual('imported'), 'a second');
  report(`Feeding ${deals}`, usual('rate'), 'a second');
  report(`Feeding ${deals * 10}`, long.rate, 'a second');
  reportRatio("The feed's rate over the import's", ratios(), FEED_OVER_IMPORT);
  report(`Peak memory with ${deals}`, usual('peakMb'), 'MB');
  report(`Peak memory with ${deals * 10}`, long.peakMb, 'MB', Math.round(usual('peakMb') * 1.2));
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
