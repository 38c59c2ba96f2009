import type { Environment } from '../../app/settings/read.js';
import type { Page } from '../../contracts/http.js';
import { DEMO_AGENCY, type Demo } from '../../devstack/demo/demo.js';
import { signIn } from '../../devstack/demo/session.js';
import { SANDBOX } from './sandbox-provider.js';

const HOUR_SECONDS = 3600;
const DAY_SECONDS = 24 * HOUR_SECONDS;

/** Together with the rules below, these complete, fall back, are declined, stay in flight and are rejected by velocity. */
const DEPOSITS = [
  { reference: 'order-1001', amount: '20.00', currency: 'USD', userId: 'payer-1' },
  { reference: 'order-1002', amount: '45000.00', currency: 'RUB', userId: 'payer-1' },
  { reference: 'order-1003', amount: '30000.00', currency: 'RUB', userId: 'payer-1' },
  { reference: 'sandbox:reject', amount: '150.00', currency: 'EUR', userId: 'payer-2' },
  { reference: 'sandbox:hold', amount: '600.00', currency: 'EUR', userId: 'payer-3' },
  { reference: 'order-1006', amount: '9000.00', currency: 'EUR', userId: 'payer-4' },
];

/** Gives a merchant routing, rules and deposits, through the API. A stack that has routing keeps what it has. */
export async function seedDepositDemo(url: string, environment: Environment, companyId: string): Promise<void> {
  const platform = await signIn(url, environment, 'ops-17', null);
  const merchant = await signIn(url, environment, 'merchant-1', companyId);
  if ((await platform.send<Page<unknown>>('GET', '/v1/master-mid-groups')).items.length > 0) return;

  await platform.write('/v1/eur-rates/USD', { rate: '0.9505' }, 'PUT');
  await platform.write('/v1/eur-rates/RUB', { rate: '0.0102' }, 'PUT');

  const atSandbox = (name: string): object => ({ name: `${name} (sandbox)`, provider: SANDBOX, account: name });
  const own = await merchant.write('/v1/sub-mids', atSandbox('Own cards'));
  const reserve = await platform.write('/v1/sub-mids', { ...atSandbox('Reserve cards'), companyId });
  const shared = await platform.write('/v1/sub-mid-aggregators', atSandbox('Shared pool'));

  const rulesOf =
    (user: typeof platform, subMidId: string) =>
    (kind: string, scope: string, threshold: string, windowSeconds: number): Promise<string> =>
      user.write(`/v1/sub-mids/${subMidId}/velocity-rules`, { kind, scope, threshold, windowSeconds });
  const [limitOwn, limitReserve, limitShared] = [
    rulesOf(merchant, own),
    rulesOf(platform, reserve),
    rulesOf(platform, shared),
  ];
  await limitOwn('CountAttempts', 'userId', '2', HOUR_SECONDS);
  const daily = await limitOwn('SumSuccessful', 'overall', '1500', DAY_SECONDS);
  await limitReserve('CountFailed', 'overall', '5', DAY_SECONDS);
  await limitReserve('SumFailed', 'email', '1000', 7 * DAY_SECONDS);
  await limitShared('CountSuccessful', 'overall', '100', DAY_SECONDS);
  await limitShared('SumSuccessful', 'userId', '5000', 30 * DAY_SECONDS);

  const group = await platform.write('/v1/master-mid-groups', { companyId, name: 'Repayments', fallback: true });
  for (const masterMid of [
    { name: 'Cards', priority: 1, subMidGroup: { fallback: true, members: [own, reserve] } },
    { name: 'Overflow', priority: 2, subMidGroup: { fallback: false, members: [shared] } },
  ])
    await platform.write(`/v1/master-mid-groups/${group}/master-mids`, masterMid);
  await merchant.write(`/v1/velocity-rules/${daily}`, { threshold: '2000' }, 'PATCH');

  for (const { userId, ...deposit } of DEPOSITS)
    await merchant.write('/v1/deposits', { ...deposit, customer: { userId, email: `${userId}@example.com` } });
}

export const depositDemo: Demo = async ({ service }) => {
  await seedDepositDemo(service.url, service.environment, DEMO_AGENCY);
  return { suggestions: [{ purpose: 'Get a token for the API, where some deposits await', args: 'token' }] };
};
