import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DEPOSIT_STATUSES, type DepositStatus } from '../../src/deposit/domain/deposit.js';
import { VELOCITY_KINDS, VELOCITY_SCOPES, type CustomerKeys, type Rule } from '../../src/deposit/domain/velocity.js';
import { usageOf } from '../../src/deposit/operations/usage.js';
import { checkPaths } from '../../src/deposit/operations/velocity-check.js';
import { closeDatabase, openDatabase, type Database } from '../../src/store/database.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';

const NOW = Date.UTC(2026, 2, 1);

interface Attempt {
  /** It started `tookMs` before that long ago and, unless it is in flight, ended then. */
  ageMs: number;
  tookMs: number;
  status: DepositStatus;
  eurCents: bigint;
  customer: CustomerKeys;
}

// Few values of each, so that boundaries, ties and shared customers come up all the time.
const key = fc.constantFrom('a', 'a', 'a', 'b', null);
const customers = fc.record({ userIdKey: key, emailKey: key, ipKey: key, countryKey: key });
const cents = fc.bigInt(1n, 4n);
const attempts = fc.record({
  ageMs: fc.tuple(fc.nat(3), fc.constantFrom(-1, 0, 1)).map(([seconds, ms]) => Math.max(0, seconds * 1000 + ms)),
  tookMs: fc.constantFrom(0, 0, 1, 1000),
  status: fc.constantFrom(...DEPOSIT_STATUSES),
  eurCents: cents,
  customer: customers,
});
const limits = fc.record({
  kind: fc.constantFrom(...VELOCITY_KINDS),
  scope: fc.constantFrom(...VELOCITY_SCOPES),
  threshold: fc.bigInt(1n, 8n),
  windowSeconds: fc.integer({ min: 1, max: 3 }),
});

/** The documented rules, by looking at every attempt. It shares no code with the service. */
function modelUsed(
  history: Attempt[],
  { kind, scope, windowSeconds }: Rule,
  customer: CustomerKeys,
  laterMs = 0,
): bigint {
  let used = 0n;
  for (const attempt of history) {
    const failed = attempt.status !== 'PENDING' && attempt.status !== 'COMPLETED';
    const ageMs = attempt.ageMs + laterMs + (kind === 'CountAttempts' ? attempt.tookMs : 0);
    const holdsItsPlace = attempt.status === 'PENDING' && kind.endsWith('Successful');
    if (ageMs >= windowSeconds * 1000 && !holdsItsPlace) continue;
    if (scope !== 'overall' && attempt.customer[`${scope}Key`] !== customer[`${scope}Key`]) continue;
    if ((kind.endsWith('Successful') && failed) || (kind.endsWith('Failed') && !failed)) continue;
    used += kind.startsWith('Sum') ? attempt.eurCents : 1n;
  }
  return used;
}

function modelCapacityReturnsAt(history: Attempt[], rule: Rule, customer: CustomerKeys): string | null {
  const usedNow = modelUsed(history, rule, customer);
  for (let laterMs = 1; usedNow > 0n && laterMs <= rule.windowSeconds * 1000; laterMs++) {
    const used = modelUsed(history, rule, customer, laterMs);
    if (used < usedNow && used < rule.threshold) return new Date(NOW + laterMs).toISOString();
  }
  return null;
}

let database: TestDatabase;
let db: Database;

beforeAll(async () => {
  database = await createDatabase();
  db = openDatabase({ url: database.url, poolSize: 1 });
});

afterAll(async () => {
  await closeDatabase(db);
  await database.drop();
});

/** Each history gets a SUB MID of its own, among the earlier ones, which it must not count. */
async function store(history: Attempt[], ruleLimits: Omit<Rule, 'id' | 'subMidId'>[]): Promise<string> {
  const [subMidId, companyId] = [randomUUID(), randomUUID()];
  const setup = { name: 'a', provider: 'a', account: 'a', createdBy: 'ops-17', createdByMerchant: false };
  const rows = history.map(({ ageMs, tookMs, status, eurCents, customer }) => {
    const id = randomUUID();
    const times = {
      startedAt: new Date(NOW - ageMs - tookMs),
      endedAt: status === 'PENDING' ? null : new Date(NOW - ageMs),
    };
    return { id, depositId: id, subMidId, ...times, status, eurCents, ...customer };
  });
  const deposit = { companyId, reference: 'a', amountMinor: 1n, currency: 'EUR', eurRate: 1, eurCents: 1n };
  await db.subMid.create({ data: { id: subMidId, companyId, enabled: true, hidden: true, ...setup } });
  await db.velocityRule.createMany({
    data: ruleLimits.map((limit) => ({ id: randomUUID(), subMidId, enabled: true, ...limit })),
  });
  await db.deposit.createMany({
    data: rows.map(({ id, startedAt }) => ({ id, ...deposit, status: 'PENDING', createdAt: startedAt })),
  });
  await db.depositAttempt.createMany({ data: rows });
  return subMidId;
}

test('checks and usage agree with a brute-force model of the windows', async () => {
  const verdictsSeen = new Set<string>();
  const now = new Date(NOW);
  const histories = fc.array(attempts, { maxLength: 30, size: 'max' });
  const ruleSets = fc.array(limits, { minLength: 5, maxLength: 5 });

  const agrees = fc.asyncProperty(histories, ruleSets, customers, cents, async (history, rules, customer, eurCents) => {
    const subMid = { id: await store(history, rules), name: 'a' };
    const [check] = await checkPaths(db, [{ masterMid: subMid, subMid }], { ...customer, eurCents }, now);
    expect(check?.evaluations).toHaveLength(rules.length);

    for (const { rule, used, verdict } of check!.evaluations) {
      verdictsSeen.add(`${rule.kind} ${verdict}`);
      const customerKey = rule.scope === 'overall' ? null : customer[`${rule.scope}Key`];
      if (rule.scope !== 'overall' && customerKey === null) {
        expect(verdict).toBe('attribute-missing');
        continue;
      }
      const expected = modelUsed(history, rule, customer);
      const fits = expected + (rule.kind.startsWith('Sum') ? eurCents : 1n) <= rule.threshold;
      expect({ used, verdict }).toEqual({ used: expected, verdict: fits ? 'passed' : 'exceeded' });
      const { capacityReturnsAt } = await usageOf(db, { rule, customerKey, now });
      expect(capacityReturnsAt).toBe(modelCapacityReturnsAt(history, rule, customer));
    }
  });

  await fc.assert(agrees, { seed: 20_260_301, numRuns: 100 });
  expect(verdictsSeen.size).toBe(VELOCITY_KINDS.length * 3);
});
