import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import { capabilitiesOf, topicsOf } from '../../../src/app/capabilities.js';
import { recoveryOf } from '../../../src/app/recovery.js';
import { kafkaSettings } from '../../../src/app/settings/kafka.js';
import type { Environment } from '../../../src/app/settings/read.js';
import { openKafka, withAdmin, type Kafka } from '../../../src/gateways/kafka/client.js';
import { createTopics } from '../../../src/gateways/kafka/topics.js';
import { placeOfMark } from '../../../src/recovery/restore/audit-mark.js';
import { errorCode } from '../../../src/telemetry/error-code.js';
import { commission, deal, referral } from '../../support/deals.js';
import { eventually } from '../../support/eventually.js';
import type { Service } from '../../support/process.js';
import { createSystem, type System } from '../../support/system.js';
import { CLIENT_SECRET, startGuardedBroker } from './guarded-broker.js';

const { AclOperationTypes, AclPermissionTypes, AclResourceTypes, ResourcePatternTypes } = kafkajs;

type Acl = { resource: string; name: string; operation: string };

const page = readFileSync(new URL('../../../docs/integrator/kafka.md', import.meta.url), 'utf8');
const DOCUMENTED: Acl[] = [...page.matchAll(/^\| (Topic|Group) +\| `(.+?)` +\| (.+?) +\|/gm)].flatMap(
  ([, resource, name, operations]) =>
    operations!.split(', ').map((operation) => ({ resource: resource!, name: name!, operation })),
);

const SHORT_LIFE_SECONDS = 30;

let broker: Awaited<ReturnType<typeof startGuardedBroker>>;
let system: System;
let prefix: string;

beforeAll(async () => {
  broker = await startGuardedBroker({ rewards: SHORT_LIFE_SECONDS, migrator: 3600, lacking: 3600, nobody: 3600 });
  system = await createSystem(broker.asAdministrator);
  prefix = system.environment.KAFKA_TOPIC_PREFIX!;
});

afterAll(async () => {
  await system.close();
  await broker.stop();
});

async function grant(client: string, acls: Acl[], namePrefix = prefix): Promise<void> {
  const acl = acls.map(({ resource, name, operation }) => ({
    principal: `User:${client}`,
    host: '*',
    resourceType: AclResourceTypes[resource.toUpperCase() as keyof typeof AclResourceTypes],
    resourceName: namePrefix + name,
    resourcePatternType: ResourcePatternTypes.LITERAL,
    operation: AclOperationTypes[operation.replace(/\B(?=[A-Z])/, '_').toUpperCase() as keyof typeof AclOperationTypes],
    permissionType: AclPermissionTypes.ALLOW,
  }));
  await withAdmin(system.context.kafka, async (admin) => {
    await admin.createAcls({ acl });
    // The broker learns of them from the controller, in order, a moment later.
    await eventually(async () => expect((await admin.describeAcls(acl.at(-1)!)).resources).toHaveLength(1));
  });
}

const isReady = async ({ url }: Service) => (await fetch(`${url}/readyz`)).ok;

describe('the documented ACLs', () => {
  test('name all that the service reads and writes, and nothing else', () => {
    const capabilities = capabilitiesOf(system.context, system.environment);
    const needed = capabilities.flatMap(({ handlers = [], writes = [] }) => [
      ...writes.flatMap((topic) => [`Topic ${topic} Read`, `Topic ${topic} Write`]),
      ...handlers.flatMap(({ topic, deadLetterTopic, group }) => [
        `Topic ${topic} Read`,
        `Topic ${deadLetterTopic} Read`,
        `Topic ${deadLetterTopic} Write`,
        `Group ${group} Read`,
      ]),
    ]);
    const documented = DOCUMENTED.map(({ resource, name, operation }) => `${resource} ${prefix}${name} ${operation}`);
    needed.push(...topicsOf(capabilities).map((topic) => `Topic ${topic} DescribeConfigs`));
    needed.push(`Group ${placeOfMark(recoveryOf(system.context, system.environment, capabilities)).group} Read`);
    expect(new Set(documented)).toEqual(new Set(needed));
  });

  test('are enough for the service and its commands, also after their first token has expired', async () => {
    await grant('rewards', DOCUMENTED);
    const account = broker.as('rewards');
    const [cancelled, paid] = [
      deal({ commission: commission(), referral: referral() }),
      deal({ commission: commission('Paid') }),
    ];
    await system.load(cancelled, paid);
    const service = await system.serve(account);
    await eventually(async () => expect(await isReady(service)).toBe(true));
    const tokensExpireAt = Date.now() + SHORT_LIFE_SECONDS * 1000;
    const restarts = service.logs({ msg: 'consumer-restarting' }).length;

    await system.cancel(paid.dealId);
    for (const topic of ['dealCancelled', 'companies', 'approvals'] as const) await system.send(topic, null, 'junk');
    await eventually(() => expect(service.logs({ msg: 'dead-lettered' })).toHaveLength(3));
    for (const command of [['migrate'], ['dlq', 'show', '1'], ['reconcile', '--dry-run']])
      expect(await system.rewards(command, account)).toMatchObject({ exitCode: 0 });

    await eventually(() => expect(Date.now()).toBeGreaterThan(tokensExpireAt));
    await system.cancel(cancelled.dealId);

    for (const topic of ['commissionStatus', 'referralStatus', 'recoveries'] as const)
      await eventually(async () => expect(await system.read(topic)).not.toEqual([]));
    expect(await broker.denials('rewards')).toEqual([]);
    expect(service.logs({ msg: 'consumer-restarting' })).toHaveLength(restarts);
    expect(service.output()).not.toContain(CLIENT_SECRET);
    await service.stop();

    await expect(system.rewards(['serve'], { ...account, KAFKA_DEALS_GROUP: 'other' })).resolves.toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('the group other-audit'),
    });

    expect(await system.rewards(['lost-events', '--since', '2026-01-01T00:00:00Z'], account)).toMatchObject({
      exitCode: 0,
    });
  });
});

describe("Kafka's reason is told", () => {
  test('by migrate and serve for topics that are hidden, and by migrate for those it may not create', async () => {
    const account = { ...broker.as('migrator'), KAFKA_TOPIC_PREFIX: 'new.' };
    const topic = 'new.pin.crm.deal-cancelled.v1';
    for (const command of ['migrate', 'serve']) {
      expect(await system.rewards([command], account)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining(`${topic}: TOPIC_AUTHORIZATION_FAILED`),
      });
    }

    await grant('migrator', DOCUMENTED, 'new.');
    expect(await system.rewards(['migrate'], account)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(`${topic}: TOPIC_AUTHORIZATION_FAILED (Authorization failed.)`),
    });
    expect(await broker.denials('migrator')).not.toEqual([]);

    const topics = DOCUMENTED.filter(({ resource }) => resource === 'Topic');
    await grant(
      'migrator',
      topics.map((acl) => ({ ...acl, operation: 'Create' })),
      'new.',
    );
    expect(await system.rewards(['migrate'], account)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining(topic),
    });
  });

  test("in the broker's words when it objects to the topic itself, and as a code in a log", async () => {
    await createTopics(system.context.kafka, ['one.name']);
    const refusal = await createTopics(system.context.kafka, ['one_name']).catch((error: unknown) => error);

    expect(String(refusal)).toMatch(/one_name: INVALID_TOPIC_EXCEPTION \(.*collides with existing topic: one.name/);
    expect(errorCode(refusal)).toContain('INVALID_TOPIC_EXCEPTION');
  });

  test('in the log of a service that lacks an ACL, which goes on once it is granted', async () => {
    const withheld = DOCUMENTED.filter(
      ({ name, operation }) =>
        ['pin-rewards-approvals', 'pin.identity.companies.v1'].includes(name) ||
        (name === 'pin.rewards.crm-deals-dlq.v1' && operation === 'Write'),
    );
    const describeOnly = { resource: 'Topic', name: 'pin.identity.companies.v1', operation: 'Describe' };
    await grant('lacking', [...DOCUMENTED.filter((acl) => !withheld.includes(acl)), describeOnly]);
    const service = await system.serve({ ...broker.as('lacking'), REWARDS_BACKOFF_MAX_MS: '1000' });
    await system.send('dealCancelled', null, 'more junk');

    for (const [Consumer, msg, code] of [
      ['approvals', 'consumer-restarting', 'GROUP_AUTHORIZATION_FAILED'],
      ['companies', 'consumer-restarting', 'TOPIC_AUTHORIZATION_FAILED'],
      ['deals', 'partition-paused', 'TOPIC_AUTHORIZATION_FAILED'],
    ] as const) {
      await eventually(() => expect(JSON.stringify(service.logs({ Consumer, msg }))).toContain(code));
    }
    expect(await isReady(service)).toBe(false);
    expect(service.logs({ msg: 'topics-unchecked' })).toMatchObject([
      { Topic: system.context.topics.companies, err: { code: expect.stringContaining('TOPIC_AUTHORIZATION_FAILED') } },
    ]);

    await grant('lacking', withheld);
    await system.acknowledged();
    await eventually(async () => expect(await isReady(service)).toBe(true));
    await service.stop();
  });
});

describe('a token', () => {
  const client = (changes: Environment = {}) => openKafka(kafkaSettings({ ...broker.as('nobody'), ...changes }));
  const signIn = (kafka: Kafka) => withAdmin(kafka, (admin) => admin.listTopics()).then(() => 'signed in', errorCode);

  test.each([
    [{ KAFKA_OAUTH_CLIENT_SECRET: 'mistyped' }, 'KafkaTokenNotIssued/invalid_client'],
    [{ KAFKA_OAUTH_AUDIENCE: 'another' }, 'KafkaTokenRefused/invalid_token'],
  ])('that fails with %j is named as the cause, and serve does not wait for it', async (changes, code) => {
    expect(await signIn(client(changes))).toContain(code);
    expect(await system.rewards(['serve'], { ...broker.as('nobody'), ...changes })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(code),
    });
  });

  test('serves many connections, and outlasts an outage of its provider until it expires', async () => {
    const { provider } = broker;
    const kafka = client();
    const before = provider.issued.length;
    expect(await Promise.all([kafka, kafka, kafka].map(signIn))).toEqual(Array(3).fill('signed in'));
    expect(provider.issued).toHaveLength(before + 1);

    const now = Date.now.bind(Date);
    const clock = jest.spyOn(Date, 'now');
    provider.isDown = true;
    try {
      clock.mockImplementation(() => now() + 45 * 60_000);
      expect(await signIn(kafka)).toBe('signed in');
      clock.mockImplementation(() => now() + 61 * 60_000);
      expect(await signIn(kafka)).toContain('KafkaTokenNotIssued');
    } finally {
      provider.isDown = false;
      clock.mockRestore();
    }
  });
});
