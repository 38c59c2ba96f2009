import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { claimSettings } from '../../src/app/settings/access.js';
import { PERMISSIONS } from '../../src/domain/access.js';
import { USER_ROLES, type UserRole } from '../../src/domain/roles.js';
import { principalOf } from '../../src/gateways/token-claims.js';

const COMPANY = '181c0000-6393-3630-36a4-08daf4e7c6da';
const WITH_ROLES = { REWARDS_TOKEN_ROLES_CLAIM: 'roles' };

const read = (claims: object, settings = {}) => principalOf({ sub: 'fin-4', ...claims }, claimSettings(settings));
const permissionsOf = (role: UserRole) => PERMISSIONS.filter((name) => USER_ROLES[role].some((held) => held === name));

const page = readFileSync('docs/on-call/sign-in.md', 'utf8');

/** The example under a provider's heading in the manual. */
function documentedSettings(provider: string) {
  const example = /```sh\n([^`]+)\n```/.exec(page.slice(page.indexOf(`## ${provider}`)))![1]!;
  return Object.fromEntries(example.split('\n').map((line) => line.split('=')));
}

/** The claims that the manual's Action for this trigger of Auth0's adds to a token. */
async function addedByAuth0(trigger: string, event: object) {
  const actions: Record<string, (event: object, api: object) => Promise<void>> = {};
  for (const [, code] of page.matchAll(/```js\n([^`]+)```/g)) runInNewContext(code!, { exports: actions });
  const claims: Record<string, unknown> = {};
  const setCustomClaim = (name: string, value: unknown) => (claims[name] = value);
  await actions[trigger]!(event, { accessToken: { setCustomClaim } });
  return claims;
}

test.each([
  ['Microsoft Entra ID', { sub: 'differs-by-application', oid: 'fin-4', roles: ['approver'], scp: 'access' }],
  ['Keycloak', { realm_access: { roles: ['offline_access', 'operator', 'rewards-approver'] }, scope: 'tasks:write' }],
  [
    'Auth0',
    {
      ...(await addedByAuth0('onExecutePostLogin', { authorization: { roles: ['approver'] } })),
      scope: 'openid tasks:write',
    },
  ],
])("the manual's settings for %s read an approver's token", (provider, claims) => {
  expect(read(claims, documentedSettings(provider))).toEqual({
    id: 'fin-4',
    otherIds: 'oid' in claims ? [claims.sub] : undefined,
    companyId: null,
    permissions: permissionsOf('approver'),
  });
});

test("the manual's settings for Auth0 read a service's token, if its application says for whom it acts", async () => {
  const granted = { sub: 'k3Jd@clients', gty: 'client-credentials', permissions: ['accruals:write'] };
  const serviceWith = async (metadata: object) =>
    read(
      { ...granted, ...(await addedByAuth0('onExecuteCredentialsExchange', { client: { metadata } })) },
      documentedSettings('Auth0'),
    );

  expect(await serviceWith({ rewards_acts_for: 'platform' })).toEqual({
    id: 'k3Jd@clients',
    companyId: null,
    permissions: ['accruals:write'],
  });
  expect(await serviceWith({ rewards_acts_for: COMPANY })).toMatchObject({ companyId: COMPANY });
  await expect(serviceWith({})).rejects.toThrow('no https://rewards.example.com/acts_for claim');
});

test.each([
  ['resource_access.rewards.example.com.roles', { resource_access: { 'rewards.example.com': { roles: ['auditor'] } } }],
  ['https://example.com/app.roles', { 'https://example': {}, 'https://example.com/app': { roles: 'auditor' } }],
])('the name %s leads through keys that hold dots', (name, claims) => {
  expect(read(claims, { REWARDS_TOKEN_ROLES_CLAIM: name }).permissions).toEqual(permissionsOf('auditor'));
});

test('roles grant nothing until a setting names their claim', () => {
  const claims = { roles: ['operator'], realm_access: { roles: ['operator'] }, permissions: ['operator'] };
  expect(read({ ...claims, acts_for: 'platform' }).permissions).toEqual([]);
  expect(() => read(claims)).toThrow('acts_for must be');
});

test.each([
  { scope: 'corrections:approve approver' },
  { scp: ['corrections:approve', 'approver'] },
  { aud: ['pin-rewards', 'corrections:approve'], resource: 'corrections:approve' },
  { authorization_details: [{ type: 'permissions', actions: ['corrections:approve'] }] },
])('what a client can ask an issuer for grants nothing: %j', (asked) => {
  expect(read({ acts_for: 'platform', ...asked }).permissions).toEqual([]);
  expect(read({ roles: ['platform'], ...asked }, WITH_ROLES).permissions).toEqual([]);
});

test("roles add to what is granted by name, but give a company's user nothing", () => {
  const claims = { roles: ['auditor'], permissions: ['rates:write'] };
  expect(new Set(read(claims, WITH_ROLES).permissions)).toEqual(new Set([...USER_ROLES.auditor, 'rates:write']));
  expect(read({ ...claims, acts_for: COMPANY }, WITH_ROLES)).toMatchObject({
    companyId: COMPANY,
    permissions: ['rates:write'],
  });
});

test("a service's token may hold its permissions among its roles", () => {
  const settings = { ...WITH_ROLES, REWARDS_TOKEN_PERMISSIONS_CLAIM: 'roles' };
  expect(read({ roles: ['platform', 'accruals:write'] }, settings)).toMatchObject({
    companyId: null,
    permissions: ['accruals:write'],
  });
});

test('a renamed claim is read instead of the usual one, and scope then counts only if it is trusted outright', () => {
  const settings = { REWARDS_TOKEN_ACTS_FOR_CLAIM: 'org.id', REWARDS_TOKEN_PERMISSIONS_CLAIM: 'org.grants' };
  const claims = { org: { id: COMPANY }, acts_for: 'platform', permissions: ['tasks:write'], scope: 'deals:read' };
  expect(read(claims, settings)).toMatchObject({ companyId: COMPANY, permissions: [] });
  expect(read(claims, { ...settings, REWARDS_TOKEN_TRUST_SCOPE: 'true' }).permissions).toEqual(['deals:read']);
});

test.each([
  [{ permissions: ['tasks:read'] }, 'no role of this service in roles, and no acts_for claim'],
  [{ roles: ['constructor', 'Operator'] }, 'no role of this service'],
  [{ roles: 'former operator' }, 'no role of this service'],
  [{ roles: { operator: true } }, 'its claim roles must be a list of names'],
  [{ roles: ['operator'], acts_for: null }, 'acts_for must be'],
  [{ roles: ['operator'], sub: undefined }, 'its claim sub is missing'],
])('a token with %j is refused', (claims, cause) => {
  expect(() => read(claims, WITH_ROLES)).toThrow(cause);
});

test('whoever approves changes nothing else but the close of a month, and no other role approves', () => {
  const writesOf = (role: UserRole) => permissionsOf(role).filter((name) => !name.endsWith(':read'));
  expect(writesOf('approver')).toEqual(['corrections:approve', 'periods:close']);
  expect(writesOf('auditor')).toEqual([]);
  expect(writesOf('on-call')).toEqual(['dead-letters:redrive', 'reconciliation:run', 'shadow:write', 'staff:write']);
  expect(writesOf('operator')).not.toContain('corrections:approve');
});

test('only overrides and the settings of deposits are in no role', () => {
  const inRoles: string[] = Object.values(USER_ROLES).flat();
  expect(PERMISSIONS.filter((name) => !inRoles.includes(name))).toEqual([
    'payouts:override',
    'routing:write',
    'rates:write',
    'velocity:write',
  ]);
});

test.each([
  [{ email: 'fin@example.com' }, 'fin@example.com'],
  [{ email: 'бухгалтер@пример.рф', email_verified: true }, 'бухгалтер@пример.рф'],
  [{ email: 'fin@example.com', email_verified: false }, undefined],
  [{ email: 'fin@example.com', email_verified: 'false' }, undefined],
  [{ email: 'fin@example.com, other@example.com' }, undefined],
  [{ email: ['fin@example.com'] }, undefined],
])('a token with %j is accepted, and gives the address %s', (claims, email) => {
  expect(read({ roles: ['operator'], ...claims }, WITH_ROLES).email).toBe(email);
});
