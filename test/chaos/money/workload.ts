import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { SANDBOX, startSandboxProvider } from '../../../src/deposit/devstack/sandbox-provider.js';
import { ensureLocalKey, localToken } from '../../../src/devstack/access.js';
import { PERMISSIONS } from '../../../src/domain/access.js';
import type { Context } from '../../../src/operations/context.js';
import { ACKNOWLEDGED, emptyRecord, type MoneyRecord } from '../checker/money/record.js';
import type { FedDeal } from '../feed/plan.js';
import { playFedDeal } from '../feed/platform.js';
import { seededRandom } from '../random.js';
import { persistently } from '../writers.js';
import { createApi, USERS, type Api, type Request, type User } from './api.js';
import { ROUTES, type Recovery } from './plan.js';
import { createRecorder, WronglyRefused } from './recorder.js';
import { recover, type Surroundings } from './steps.js';

export type MoneyWorkload = Awaited<ReturnType<typeof startMoneyWorkload>>;
export type Outsiders = Awaited<ReturnType<typeof startOutsiders>>;

const RECOVERIES_AT_ONCE = 12;
const FED_DEALS_AT_ONCE = 50;
const TOKEN_LIFE_MS = 30 * 86_400_000;

/** An issuer of tokens and a payment provider, with the settings that make a service use them. */
export async function startOutsiders(folder: string) {
  const access = await ensureLocalKey(folder);
  const expiresAt = new Date(Date.now() + TOKEN_LIFE_MS);
  const tokens = {} as Record<User, string>;
  for (const id of USERS)
    tokens[id] = await localToken(access, { id, companyId: null, permissions: [...PERMISSIONS] }, expiresAt);
  const provider = await startSandboxProvider(folder);
  const timers = { REWARDS_PROVIDER_POLL_MS: '250', REWARDS_DEPOSIT_SWEEP_MS: '2000' };
  return { tokens, provider, environment: { ...access, ...provider.environment, ...timers }, stop: provider.stop };
}

/** Plays finance, the platform, the approval service and the identity service, against the processes at `urls`. */
export async function startMoneyWorkload(
  context: Context,
  { tokens, provider }: Outsiders,
  urls: () => string[],
  patienceMs: number,
) {
  const api = createApi(urls, tokens, patienceMs);
  const record = emptyRecord();
  const surroundings: Surroundings = {
    api,
    record,
    merchantIds: await createMerchants(api),
    publish: (topic, key, value, headers = {}) =>
      persistently(() => context.publisher.publish([{ topic: context.topics[topic], key, value, headers }])),
    inTurn: pLimit(1),
  };
  const limit = pLimit(RECOVERIES_AT_ONCE);
  const feedLimit = pLimit(FED_DEALS_AT_ONCE);
  const running: Promise<void>[] = [];

  function noteFailure(error: unknown): void {
    if (!(error instanceof WronglyRefused)) record.unfinished.push(String(error));
  }

  function play(recovery: Recovery): Promise<void> {
    record.deals.push(...recovery.deals);
    return (recovery.script ?? recover)({
      ...recovery,
      ...surroundings,
      ...createRecorder(api, record, recovery.random),
    }).catch(noteFailure);
  }

  function playFed(deal: FedDeal): Promise<void> {
    record.fed.push(deal);
    const recorder = createRecorder(api, record, seededRandom(deal.dealId));
    return playFedDeal({ ...surroundings, ...recorder }, deal).catch(noteFailure);
  }

  return {
    api,
    /** Resolves once each has begun. They go on by themselves, through whatever faults come. */
    begin: (recoveries: Recovery[]) =>
      Promise.all(
        recoveries.map(
          (recovery) => new Promise<void>((begun) => void running.push(limit(() => (begun(), play(recovery))))),
        ),
      ),
    /** These too go on by themselves. */
    feed: (deals: FedDeal[]) => void running.push(...deals.map((deal) => feedLimit(playFed, deal))),
    /** Waits for all that have begun. */
    async finish(): Promise<MoneyRecord> {
      await Promise.all(running);
      return { ...record, charges: [...provider.payments.values()] };
    },
    /** For a run that breaks off, which would otherwise wait for a service that is gone. */
    async stop(): Promise<void> {
      limit.clearQueue();
      feedLimit.clearQueue();
      api.stop();
    },
  };
}

async function createMerchants(api: Api): Promise<string[]> {
  async function create(request: Request): Promise<string> {
    const { answer, result } = await api.write(request);
    if (answer !== ACKNOWLEDGED) throw new Error(`${request.path} was refused with ${answer}`);
    return result.id;
  }

  await create({ method: 'PUT', path: '/eur-rates/RUB', body: { rate: '0.0102' } });
  return Promise.all(
    ROUTES.map(async ({ accounts }) => {
      const companyId = randomUUID();
      const members = await Promise.all(
        accounts.map((account) =>
          create({ path: '/sub-mids', body: { companyId, name: account, provider: SANDBOX, account } }),
        ),
      );
      const group = await create({ path: '/master-mid-groups', body: { companyId, name: 'Debts', fallback: true } });
      const body = { name: 'Cards', priority: 1, subMidGroup: { fallback: true, members } };
      await create({ path: `/master-mid-groups/${group}/master-mids`, body });
      return companyId;
    }),
  );
}
