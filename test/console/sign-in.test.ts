import { expect, test } from '@jest/globals';
import { fastify } from 'fastify';
import type { Page } from 'playwright-core';
import { identifyCallers } from '../../src/api/authentication.js';
import { consoleRoute } from '../../src/api/console/routes.js';
import { useContracts } from '../../src/api/input.js';
import { consoleSettings } from '../../src/app/settings/console.js';
import type { SessionView } from '../../src/contracts/console.js';
import { apiClient, createIssuer } from '../support/api.js';
import { button, expectAccessible, see } from './browser.js';
import { ROLES_CLAIM } from './oidc-provider.js';
import { useSingleSignOn } from './use-single-sign-on.js';

const { open, system, provider, serve, signIn } = await useSingleSignOn();

const cookiesOf = (page: Page) => page.context().cookies(system.service.url);

test('a user signs in at the provider, comes back to the page they asked for, and signs out', async () => {
  provider.next.claims = { acts_for: 'platform', permissions: ['tasks:read', 'lineage:read'] };
  const page = await signIn('#/health');

  await see(page, 'Lineage and freshness');
  await see(page.getByRole('banner'), 'fin-4');
  expect(await page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual([
    'Today',
    'Tasks',
    'Approvals',
    'Conflicts',
    'Data health',
  ]);
  const cookies = await cookiesOf(page);
  expect(cookies).toMatchObject([{ name: 'rewards-session', httpOnly: true, sameSite: 'Strict' }]);
  expect(provider.seen.secretIn).toBe('header');
  expect(system.service.output()).not.toContain(cookies[0]!.value);

  await button(page, 'Sign out').click();
  await see(page, 'Continue with single sign-on');
  expect(await cookiesOf(page)).toEqual([]);
  await expectAccessible(page);
});

test.each([
  ['the answer is to another sign-in', { answer: { state: 'another' } }, 'did not confirm the sign-in'],
  ['the code is from another sign-in', { request: { nonce: 'another' } }, 'did not confirm the sign-in'],
  ['the code is unknown', { answer: { code: 'unknown' } }, 'did not confirm the sign-in'],
  ['the user has no role of ours', { claims: { [ROLES_CLAIM]: ['sales'] } }, 'not one that this service accepts'],
  ['the provider is not told the audience', { request: { audience: '' } }, 'not one that this service accepts'],
])('nobody is signed in when %s', async (_case, next, message) => {
  Object.assign(provider.next, next);
  const page = await signIn();

  await see(page.getByRole('alert'), message);
  expect(await cookiesOf(page)).toEqual([]);
});

test('a client may send its secret in the body', async () => {
  const other = await serve({ REWARDS_OIDC_CLIENT_AUTH: 'client_secret_post' });
  const page = await signIn('', other.url);

  await see(page.getByRole('banner'), 'fin-4');
  expect(provider.seen.secretIn).toBe('body');
  await other.stop();
});

test('a token that is longer than any cookie signs in', async () => {
  provider.next.claims.groups = 'g'.repeat(6000);
  await see((await signIn()).getByRole('banner'), 'fin-4');
});

test('a callback that this browser did not ask for signs nobody in', async () => {
  await see(await open(`${system.service.url}/session/callback?code=a&state=b`), 'began in another browser');
});

test('links do not sign in where there is a provider', async () => {
  const { status } = await apiClient(system.service.url).send(
    'POST',
    '/session',
    { token: 'any' },
    { 'sec-fetch-site': 'same-origin' },
  );
  expect(status).toBe(404);
});

test('behind https, the cookie travels only encrypted, and one that a sibling host planted is ignored', async () => {
  const issuer = await createIssuer();
  const address = { REWARDS_CONSOLE_URL: 'https://rewards.example.com' };
  const settings = consoleSettings({ ...system.environment, ...issuer.environment, ...address });
  const token = await issuer.token();
  await issuer.remove();
  const api = fastify();
  useContracts(api);
  await identifyCallers(api, settings.verify, 100);
  consoleRoute(settings)(api, system.context);
  const { send } = apiClient(await api.listen({ host: '127.0.0.1', port: 0 }));
  const cookieSetBy = async (method: string, body?: object) =>
    (await send(method, '/session', body, { 'sec-fetch-site': 'same-origin' })).headers.get('set-cookie')?.split('; ');
  const userOf = async (cookie: string) =>
    (await send<SessionView>('GET', '/session', undefined, { cookie })).body.user;
  const name = '__Host-rewards-session';

  try {
    const attributes = ['Path=/', 'HttpOnly', 'Secure', 'SameSite=Strict'];
    const [cookie = '', ...given] = (await cookieSetBy('POST', { token }))!;
    expect([cookie, ...given]).toEqual([expect.stringMatching(`^${name}=[\\w-]{43}$`), ...attributes]);
    expect(await userOf(cookie)).toMatchObject({ id: 'ops-17' });
    expect(await userOf(cookie.replace('__Host-', ''))).toBeNull();
    expect(await userOf(`${name}=${token}`)).toBeNull();
    expect(await cookieSetBy('DELETE')).toEqual(expect.arrayContaining([`${name}=`, 'Max-Age=0', ...attributes]));
  } finally {
    await api.close();
  }
});

test('the sign-in page says when the provider is down', async () => {
  await provider.stop();
  await see((await signIn()).getByRole('alert'), 'cannot be reached');
});
