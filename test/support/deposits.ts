import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import type { Written } from '../../src/contracts/http.js';
import type { DepositView, PlatformTimeline } from '../../src/deposit/contracts/deposit.js';
import type { MasterMidGroupView } from '../../src/deposit/contracts/routing.js';
import { depositWorkflowId } from '../../src/deposit/contracts/workflow.js';
import { SANDBOX, startSandboxProvider } from '../../src/deposit/devstack/sandbox-provider.js';
import type { Principal } from '../../src/domain/access.js';
import { apiClient, createIssuer, type ApiClient } from './api.js';
import type { Variables } from './process.js';
import { createSystem } from './system.js';

export type Deposits = Awaited<ReturnType<typeof startDeposits>>;
export type Merchant = Awaited<ReturnType<Deposits['merchant']>>;

export const DEPOSIT_ROLES = ['--role', 'api', '--role', 'worker'];

const SECRET = 's'.repeat(32);

/** The deposit routes exist only with a provider. This one is never called. */
export const UNUSED_PROVIDER: Variables = {
  REWARDS_PROVIDERS: 'unused',
  REWARDS_CUSTOMER_SECRET: SECRET,
  REWARDS_PROVIDER_UNUSED_URL: 'http://127.0.0.1',
  REWARDS_PROVIDER_UNUSED_API_KEY: SECRET,
  REWARDS_PROVIDER_UNUSED_CALLBACK_SECRET: SECRET,
};

export function rule(kind: string, threshold: string | number, more: object = {}) {
  return { kind, threshold, windowSeconds: 3600, ...more };
}

/** A service with the sandbox provider, and short ways to set up merchants through its API. */
export async function startDeposits(variables: Variables = {}) {
  const issuer = await createIssuer();
  const sandbox = await startSandboxProvider(dirname(issuer.environment.REWARDS_JWKS));
  const system = await createSystem({ ...issuer.environment, ...sandbox.environment, ...variables });
  const service = await system.serve({}, DEPOSIT_ROLES);
  sandbox.callBackTo(service.url);

  const signIn = async (who: Partial<Principal> = {}, url = service.url) => apiClient(url, await issuer.token(who));
  const platform = await signIn();
  const accounts = new Map<string, string>();
  const workflowOf = (depositId: string) =>
    system.context.temporal.client.workflow.getHandle(depositWorkflowId(depositId));

  async function createSubMid(api: ApiClient, path: string, fields: object, rules: object[]) {
    const body = { name: 'Platform', provider: SANDBOX, account: randomUUID(), ...fields };
    const { id } = await api.write<{ id: string }>(path, body);
    accounts.set(id, body.account);
    for (const each of rules) await api.write(`/v1/sub-mids/${id}/velocity-rules`, each);
    return id;
  }

  async function finished(depositId: string) {
    await workflowOf(depositId).result();
    return platform.get<DepositView>(`/v1/deposits/${depositId}`);
  }

  async function merchant() {
    const companyId = randomUUID();
    const api = await signIn({ id: 'merchant-1', companyId });
    const start = async (fields: object = {}, client = api) => {
      const deposit = { amount: '10.00', currency: 'EUR', reference: 'order-1', ...fields };
      const key = { 'idempotency-key': randomUUID() };
      const { status, text, body } = await client.send<Written<DepositView>>('POST', '/v1/deposits', deposit, key);
      if (status !== 201) throw new Error(`POST /v1/deposits answered ${status}: ${text}`);
      return body.result;
    };
    return {
      companyId,
      api,
      /** Created by the platform, so hidden unless `fields` say otherwise. */
      subMid: (fields: object = {}, ...rules: object[]) =>
        createSubMid(platform, '/v1/sub-mids', { companyId, ...fields }, rules),
      ownSubMid: (...rules: object[]) => createSubMid(api, '/v1/sub-mids', { name: 'Own' }, rules),
      /** One list of SUB MIDs for each MASTER MID. */
      route: async (masterMids: string[][], { masterFallback = true, subMidFallback = true } = {}) => {
        const fields = { companyId, name: 'Group', fallback: masterFallback };
        let group = await platform.write<MasterMidGroupView>('/v1/master-mid-groups', fields);
        for (const [priority, members] of masterMids.entries()) {
          const masterMid = {
            name: `Master ${priority}`,
            priority,
            subMidGroup: { fallback: subMidFallback, members },
          };
          group = await platform.write(`/v1/master-mid-groups/${group.id}/master-mids`, masterMid);
        }
        return group;
      },
      /** Creates a deposit, of 10 EUR unless told otherwise. */
      start,
      /** The same, and waits until it has finished. */
      deposit: async (fields: object = {}) => finished((await start(fields)).id),
    };
  }

  return {
    system,
    service,
    sandbox,
    db: system.context.db,
    platform,
    signIn,
    workflowOf,
    finished,
    merchant,
    /** A merchant whose only path is one SUB MID with these rules. */
    async merchantWith(...rules: object[]) {
      const made = await merchant();
      const subMidId = await made.subMid({}, ...rules);
      await made.route([[subMidId]]);
      return { ...made, subMidId };
    },
    aggregator: (...rules: object[]) => createSubMid(platform, '/v1/sub-mid-aggregators', {}, rules),
    /** What the provider was sent through this SUB MID. */
    sentTo: (subMidId: string) =>
      [...sandbox.payments.values()].filter(({ account }) => account === accounts.get(subMidId)),
    timeline: async (depositId: string) =>
      (await platform.get<PlatformTimeline>(`/v1/deposits/${depositId}/platform-timeline`)).events,
    async stop() {
      await system.close();
      await Promise.all([sandbox.stop(), issuer.remove()]);
    },
  };
}
