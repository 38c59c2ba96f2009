import { randomUUID } from 'node:crypto';
import { userInfo } from 'node:os';
import { afterAll, expect, test } from '@jest/globals';
import { commandActor, signedInActor } from '../../src/cli/actor.js';
import { createIssuer } from '../support/api.js';

const issuer = await createIssuer();
const { environment } = issuer;
afterAll(issuer.remove);

test('a command without a token runs as the OS user, self-declared', async () => {
  expect(await commandActor({}, {}, 'tasks:write')).toEqual({
    id: `os:${userInfo().username}`,
    via: 'cli',
    verified: false,
  });
});

test('a command with a token runs as its bearer', async () => {
  const token = `Bearer ${await issuer.token()}\n`;
  expect(await commandActor(environment, { token }, 'tasks:write')).toEqual({
    id: 'ops-17',
    via: 'cli',
    verified: true,
  });
});

test.each([
  [{ permissions: [] }, 'needs the permission tasks:write'],
  [{ companyId: randomUUID() }, 'Only platform users'],
])('a token that does not suffice is refused, not ignored: %j', async (who, cause) => {
  await expect(commandActor(environment, { token: await issuer.token(who) }, 'tasks:write')).rejects.toThrow(cause);
});

test('a command that needs a token says how to make one, on the local stack only', async () => {
  await expect(signedInActor(environment, {}, 'corrections:approve')).rejects.toThrow('rewards token');
  await expect(signedInActor({}, {}, 'corrections:approve')).rejects.toThrow('--token or REWARDS_TOKEN');
});
