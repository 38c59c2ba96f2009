import { expect, test } from '@jest/globals';
import { durabilityOn, shortfallsOf } from '../../../src/gateways/kafka/durability.js';

test.each([
  [1, 1, '1'],
  [2, 2, '1'],
  [3, 3, '2'],
  [9, 3, '2'],
])('on %i brokers a topic gets %i replicas, of which %s must be in sync', (brokers, replicas, inSync) => {
  expect(durabilityOn(brokers)).toEqual({ replicas, configs: { 'min.insync.replicas': inSync } });
  expect(shortfallsOf(durabilityOn(brokers, 'last-of-each-key'), brokers, 'last-of-each-key')).toEqual([]);
});

const DEFAULTS = {
  'min.insync.replicas': '1',
  'cleanup.policy': 'delete',
  'retention.ms': '604800000',
  'retention.bytes': '-1',
};

test("a topic with Kafka's defaults falls short on three brokers, and on one only if it must be compacted", () => {
  const topic = { replicas: 1, configs: DEFAULTS };
  expect(shortfallsOf(topic, 3)).toEqual(['replication factor is 1, not 3', 'min.insync.replicas is 1, not 2']);
  expect(shortfallsOf(topic, 1)).toEqual([]);
  expect(shortfallsOf(topic, 1, 'last-of-each-key')).toEqual(['cleanup.policy is delete, not compact']);
});

test('three replicas need two in sync, also while a broker is down', () => {
  expect(shortfallsOf({ replicas: 3, configs: DEFAULTS }, 2)).toEqual(['min.insync.replicas is 1, not 2']);
});

test.each<[Record<string, string>, string[]]>([
  [{ 'retention.ms': '-1' }, []],
  [{ 'cleanup.policy': 'compact' }, []],
  [{ 'retention.ms': '-1', 'retention.bytes': '1000' }, ['cleanup.policy is delete, not compact']],
  [{ 'cleanup.policy': 'compact,delete' }, ['cleanup.policy is compact,delete, not compact']],
])('a topic of snapshots with %j falls short in: %j', (configs, shortfalls) => {
  expect(shortfallsOf({ replicas: 1, configs: { ...DEFAULTS, ...configs } }, 1, 'last-of-each-key')).toEqual(
    shortfalls,
  );
});

test('a topic whose settings are not known is judged by its replicas', () => {
  expect(shortfallsOf({ replicas: 2, configs: undefined }, 5, 'last-of-each-key')).toEqual([
    'replication factor is 2, not 3',
  ]);
});

test("a topic of dead letters keeps them for a year, and falls short with Kafka's week", () => {
  const made = durabilityOn(1, 'dead-letters');
  expect(made.configs['retention.ms']).toBe(String(365 * 86_400_000));
  for (const configs of [made.configs, { 'retention.ms': '-1' }])
    expect(shortfallsOf({ replicas: 1, configs }, 1, 'dead-letters')).toEqual([]);
  expect(shortfallsOf({ replicas: 1, configs: DEFAULTS }, 1, 'dead-letters')).toEqual([
    'retention.ms is 604800000, under 90 days',
  ]);
});
