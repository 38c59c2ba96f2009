import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withContext } from '../src/app/context.js';
import { MAX_BULK_ITEMS } from '../src/contracts/compensation/bulk.js';
import { migrate } from '../src/devstack/local-service.js';
import { startStack } from '../src/devstack/stack.js';
import { MAX_WITHHOLDINGS } from '../src/domain/ledger/netting.js';
import { applyMigrations } from '../src/store/migrate.js';
import { clientOf, measureBulk, measureQueue } from './approvals.js';
import { signedIn, withRole } from './command.js';
import { meterOf, ownCpuSeconds } from './cost.js';
import { addHistory, partyId } from './ledger-history.js';
import { measurePostings } from './ledger-postings.js';
import { metricOf } from './measure.js';

// What do the largest writes cost, and do others wait for them? Run: npm run build && node --import tsx bench/postings.ts
// The targets are for the default sizes. The corrections are spread evenly over the agencies.

const { values } = parseArgs({
  options: {
    debts: { type: 'string', default: String(MAX_WITHHOLDINGS) },
    corrections: { type: 'string', default: String(MAX_BULK_ITEMS) },
    // The `api` role alone keeps its heap small, and pays for that in CPU.
    role: { type: 'string', multiple: true, default: ['api,ingest', 'api'] },
    agencies: { type: 'string', default: '100' },
  },
});
const debts = Number(values.debts);
const bulk = { corrections: Number(values.corrections), agencies: Number(values.agencies) };
const YEAR = new Date().getFullYear() - 1;

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  const environment = { ...stack.settings, ...(await signedIn(folder)) };
  await migrate(environment);
  await withContext(environment, async (context) => {
    const empty = { ...environment, DATABASE_URL: new URL('postings', environment.DATABASE_URL).href };
    await context.db.$executeRaw`CREATE DATABASE postings`;
    await applyMigrations(empty.DATABASE_URL);
    await withContext(empty, (postings) => measurePostings(postings, meterOf(folder, ownCpuSeconds), YEAR, debts));

    await addHistory(context.db, YEAR, debts * 4 * values.role.length, values.role.length, debts * values.role.length);
    for (const [party, roles] of values.role.entries()) {
      console.log(`With the roles ${roles}:`);
      await withRole(roles, environment, async ({ REWARDS_URL: url = '' }) => {
        const post = await clientOf(url, environment);
        const meter = meterOf(folder, () => metricOf(url, 'process_cpu_seconds_total'));
        await measureBulk(context, post, meter, bulk);
        await measureQueue(context, post, meter, { debtorId: partyId(party), debts });
        return {};
      });
    }
  });
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
