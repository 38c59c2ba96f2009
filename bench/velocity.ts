import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkPaths } from '../src/deposit/operations/velocity-check.js';
import { saveRule } from '../src/deposit/store/rules.js';
import { saveSubMid } from '../src/deposit/store/sub-mids.js';
import { startStack } from '../src/devstack/stack.js';
import { closeDatabase, openDatabase, type Database } from '../src/store/database.js';
import { applyMigrations } from '../src/store/migrate.js';

// Does a velocity check slow down as old attempts pile up? Run: node --import tsx bench/velocity.ts

const OLDER_ATTEMPTS = { few: 10_000, many: 1_000_000 };
const ATTEMPTS_IN_WINDOW = 1000;
const WINDOW_SECONDS = 86_400;
const WARM_UP_ROUNDS = 100;
const ROUNDS = 500;
const MAX_RATIO = 2;
const ROWS_PER_INSERT = 25_000;
/** Autovacuum waits until a fifth of a table has changed. */
const SHARE_SINCE_VACUUM = 0.15;

const RULES = [
  { kind: 'CountAttempts', scope: 'overall' },
  { kind: 'CountSuccessful', scope: 'userId' },
  { kind: 'SumSuccessful', scope: 'email' },
  { kind: 'CountFailed', scope: 'ip' },
  { kind: 'SumFailed', scope: 'country' },
] as const;

const now = new Date();
const subMid = { id: randomUUID(), name: 'bench' };
const deposit = { userIdKey: '1', emailKey: '1', ipKey: '1', countryKey: '1', eurCents: 1000n };

/**
 * All on the SUB MID that is checked, from 100 customers in 10 countries, evenly spread; a seventh of them failed.
 * With `viaPending` the others are stored in flight and then completed, which leaves dead rows as the service does.
 */
async function addAttempts(
  db: Database,
  count: number,
  { fromDaysAgo, toDaysAgo, viaPending }: { fromDaysAgo: number; toDaysAgo: number; viaPending: boolean },
): Promise<void> {
  for (let first = 1; first <= count; first += ROWS_PER_INSERT) {
    await db.$executeRaw`
      WITH made AS (
        SELECT n, gen_random_uuid() AS id,
          (CASE WHEN n % 7 = 0 THEN 'FAILED' WHEN ${viaPending} THEN 'PENDING' ELSE 'COMPLETED' END)::deposit_status AS status,
          ${now}::timestamptz - interval '1 day' * (${fromDaysAgo}::float - ${(fromDaysAgo - toDaysAgo) / count}::float * n) AS at
        FROM generate_series(${first}::int, ${Math.min(count, first + ROWS_PER_INSERT - 1)}::int) n
      ), deposits AS (
        INSERT INTO deposit (id, company_id, reference, amount_minor, currency, eur_rate, eur_cents, status, created_at, finished_at)
        SELECT id, ${subMid.id}::uuid, 'bench', 1000, 'EUR', 1, 1000, 'COMPLETED', at, at FROM made
      )
      INSERT INTO deposit_attempt (id, deposit_id, sub_mid_id, started_at, ended_at, status, eur_cents, user_id_key, email_key, ip_key, country_key)
      SELECT id, id, ${subMid.id}::uuid, at, CASE WHEN status <> 'PENDING' THEN at END, status, 1000,
        n % 100, n % 100, n % 100, n % 10
      FROM made`;
    if (viaPending)
      await db.$executeRaw`UPDATE deposit_attempt SET status = 'COMPLETED', ended_at = started_at WHERE status = 'PENDING'`;
  }
}

async function filledDatabase(admin: Database, serverUrl: string, olderAttempts: number): Promise<Database> {
  const name = `older_${olderAttempts}`;
  await admin.$executeRawUnsafe(`CREATE DATABASE ${name}`);
  const url = new URL(name, serverUrl).href;
  await applyMigrations(url);
  const db = openDatabase({ url, poolSize: 1 });

  const setup = { provider: 'bench', account: 'bench', createdBy: 'bench', createdByMerchant: false };
  await saveSubMid(db, { ...subMid, ...setup, companyId: null, enabled: true, hidden: true, locked: false });
  const limit = { subMidId: subMid.id, threshold: 10n ** 9n, windowSeconds: WINDOW_SECONDS, enabled: true };
  for (const rule of RULES) await saveRule(db, { id: randomUUID(), ...rule, ...limit, locked: false });
  const sinceVacuum = olderAttempts * SHARE_SINCE_VACUUM;
  await addAttempts(db, olderAttempts - sinceVacuum, { fromDaysAgo: 365, toDaysAgo: 55, viaPending: false });
  await db.$executeRaw`VACUUM deposit_attempt`;
  await addAttempts(db, sinceVacuum, { fromDaysAgo: 55, toDaysAgo: 1, viaPending: true });
  await addAttempts(db, ATTEMPTS_IN_WINDOW, { fromDaysAgo: 1, toDaysAgo: 0, viaPending: true });
  await db.$executeRaw`ANALYZE deposit_attempt`;
  return db;
}

async function timeCheckMs(db: Database): Promise<number> {
  const path = {
    masterMid: subMid,
    subMid,
    candidateIds: [subMid.id],
    heldBack: { subMids: false, masterMids: false },
  };
  const start = performance.now();
  const [check] = await checkPaths(db, [path], deposit, now);
  const elapsedMs = performance.now() - start;
  const counted = check?.evaluations.find(({ rule }) => rule.scope === 'overall')?.used;
  if (counted !== BigInt(ATTEMPTS_IN_WINDOW)) throw new Error(`The check counted ${String(counted)} attempts.`);
  return elapsedMs;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

async function compare(serverUrl: string): Promise<void> {
  const admin = openDatabase({ url: serverUrl, poolSize: 1 });
  const few = await filledDatabase(admin, serverUrl, OLDER_ATTEMPTS.few);
  const many = await filledDatabase(admin, serverUrl, OLDER_ATTEMPTS.many);

  // The two take turns, so that whatever else the machine is doing weighs on both alike.
  const rounds: { fewMs: number; manyMs: number }[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    rounds.push({ fewMs: await timeCheckMs(few), manyMs: await timeCheckMs(many) });
  await Promise.all([admin, few, many].map(closeDatabase));

  const fewMs = median(rounds.slice(WARM_UP_ROUNDS).map((round) => round.fewMs));
  const manyMs = median(rounds.slice(WARM_UP_ROUNDS).map((round) => round.manyMs));
  console.log(`Median check with ${OLDER_ATTEMPTS.few} older attempts: ${fewMs.toFixed(2)} ms`);
  console.log(`Median check with ${OLDER_ATTEMPTS.many} older attempts: ${manyMs.toFixed(2)} ms`);
  console.log(`Ratio: ${(manyMs / fewMs).toFixed(2)} (target: at most ${MAX_RATIO})`);
  process.exitCode = manyMs / fewMs <= MAX_RATIO ? 0 : 1;
}

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  await Promise.all([stack.servers.kafka.stop(), stack.servers.temporal.stop()]);
  await compare(stack.settings.DATABASE_URL);
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
