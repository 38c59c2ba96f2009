import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import type { OutgoingRecord } from '../../src/gateways/kafka/publisher.js';
import { CANCELLED_AT, cancellationOf, commission, deal, DEVELOPER } from '../support/deals.js';
import { programs, servers } from '../support/servers.js';
import { useSystem } from '../support/system.js';

const system = useSystem();

/** How a record for this deal differs from the clean one. */
type Form = (dealId: string) => Partial<OutgoingRecord>;

const json = (dealId: string, fields: object = {}): string => JSON.stringify(cancellationOf(dealId, fields));
const withFields =
  (fields: object): Form =>
  (dealId) => ({ value: json(dealId, fields) });
const withDealId =
  (spell: (dealId: string) => string): Form =>
  (dealId) => ({ value: json(spell(dealId)) });
const withNames =
  (spell: (name: string) => string): Form =>
  (dealId) => ({ value: json(dealId).replace(/"\w+":/g, spell) });
const withHeaders =
  (...headers: [string, string | null][]): Form =>
  () => ({
    headers: headers.map(([name, text]) => ({ name, value: text === null ? null : Buffer.from(text, 'latin1') })),
  });

const KNOWN_MESSAGE_ID = randomUUID();
const EMPTY = '00000000-0000-0000-0000-000000000000';

const AS_CLEAN: Record<string, Form> = {
  'camelCase fields': withNames((name) => name.replace(/\w/, (first) => first.toLowerCase())),
  'upper-case fields': withNames((name) => name.toUpperCase()),
  'unknown fields': withFields({ Buyer: { Phones: ['+79990001234'] }, Price: 1e30 }),
  'indentation and a BOM': (id) => ({
    value: `\uFEFF${JSON.stringify(cancellationOf(id), null, '\t').replaceAll('\n', '\r\n')}`,
  }),
  'an upper-case GUID': withDealId((id) => id.toUpperCase()),
  'a braced GUID': withDealId((id) => `{${id}}`),
  'a GUID without hyphens': withDealId((id) => id.replaceAll('-', '')),
  'a braced, upper-case TenantId that is not RFC 4122': withFields({ TenantId: `{${DEVELOPER.toUpperCase()}}` }),
  'a time in UTC': withFields({ CancelledAt: '2026-03-01T07:00:00Z' }),
  'a time with seven fraction digits': withFields({ CancelledAt: '2026-03-01T12:45:00.0009999+05:45' }),
  'a time on the day before': withFields({ CancelledAt: '2026-02-28T23:00:00.0-08:00' }),
  'a quoted key': (id) => ({ key: `"${id}"` }),
  'a binary key': () => ({ key: Buffer.alloc(4) }),
  "another deal's key": () => ({ key: randomUUID() }),
  'no key': () => ({ key: null }),
  'lower-case header names': withHeaders(
    ['messageid', `{${KNOWN_MESSAGE_ID.toUpperCase()}}`],
    ['contractversion', '1'],
  ),
  'repeated and null headers': withHeaders(['CorrelationId', 'a'], ['CorrelationId', 'b'], ['MessageId', null]),
  'oddly named headers': withHeaders(['constructor', 'a'], ['__proto__', 'b'], ['', 'c'], ['\xff', null]),
  'unprintable headers': withHeaders(
    ['MessageId', '\x00\xff\x01'],
    ['CorrelationId', 'a\x00'],
    ['traceparent', '\x1b'],
  ),
  'a very long MessageId': withHeaders(['MessageId', 'x'.repeat(100_000)]),
  'a MessageId of zeros': withHeaders(['MessageId', EMPTY]),
  'a MessageId of zeros, once more': withHeaders(['MessageId', EMPTY]),
  'no headers': withHeaders(),
  'missing trace-only fields': withFields({ PropertyObjectId: undefined, CancelReason: undefined }),
  'malformed trace-only fields': withFields({ PropertyObjectId: 7, CancelReason: ['\0'], CancelledByUserId: 'admin' }),
  'another ContractVersion': withHeaders(['ContractVersion', '2']),
};

const INVALID: Record<string, [Form, cause: string]> = {
  'no DealId': [withFields({ DealId: undefined }), 'DealId is missing'],
  'a DealId of zeros': [withFields({ DealId: EMPTY }), 'DealId is all zeros'],
  'a null TenantId': [withFields({ TenantId: null }), 'TenantId is missing'],
  'a TenantId of zeros': [withFields({ TenantId: EMPTY }), 'TenantId is all zeros'],
  'no CancelledAt': [withFields({ CancelledAt: undefined }), 'CancelledAt is missing'],
  'a time in year 0001': [withFields({ CancelledAt: '0001-01-01T00:00:00+00:00' }), 'CancelledAt is in year 0001'],
  'a time without an offset': [withFields({ CancelledAt: '2026-03-01T10:00:00' }), 'with an offset'],
  'a day that does not exist': [withFields({ CancelledAt: '2026-02-30T10:00:00Z' }), 'CancelledAt must be'],
  'a null value': [() => ({ value: null }), 'the value is null'],
  'text that is not JSON': [() => ({ value: 'Иванов' }), 'the value is not JSON'],
  'an array': [(id) => ({ value: `[${json(id)}]` }), 'not a JSON object'],
  'a value over 256 KiB': [withFields({ CancelReason: 'x'.repeat(256 * 1024) }), 'over 256 KiB'],
  'endless nesting': [() => ({ value: '{"a":'.repeat(40_000) }), 'nested deeper'],
  "another deal's MessageId": [withHeaders(['MessageId', KNOWN_MESSAGE_ID]), 'MessageId'],
};

const CODECS = ['gzip', 'snappy', 'lz4', 'zstd'];

const deals = new Map(
  [...Object.keys(AS_CLEAN), ...Object.keys(INVALID), ...CODECS].map((name) => [
    name,
    deal({ commission: commission() }),
  ]),
);
const dealIdOf = (name: string): string => deals.get(name)!.dealId;
const storyOf = (name: string) => system.story(dealIdOf(name));

function recordOf(name: string, form: Form): OutgoingRecord {
  const id = dealIdOf(name);
  const clean = { key: id, value: json(id), headers: { MessageId: randomUUID(), ContractVersion: '1' } };
  return { topic: system.context.topics.dealCancelled, ...clean, ...form(id) };
}

let deadLetters: Awaited<ReturnType<typeof system.read>>;

beforeAll(async () => {
  const { publisher, topics } = system.context;
  await system.load(...deals.values());
  await publisher.publish(Object.entries(AS_CLEAN).map(([name, form]) => recordOf(name, form)));
  for (const codec of CODECS) {
    const input = json(dealIdOf(codec), { CancelReason: 'compressible '.repeat(50) });
    await execa(
      programs.kcat,
      ['-P', '-b', servers.kafkaBrokers, '-t', topics.dealCancelled, '-X', `compression.codec=${codec}`],
      { input },
    );
  }
  await system.acknowledged();
  await publisher.publish(Object.entries(INVALID).map(([name, [form]]) => recordOf(name, form)));
  await system.acknowledged();
  deadLetters = await system.read('dealsDlq');
});

describe('a cancellation is processed', () => {
  test.each([...Object.keys(AS_CLEAN), ...CODECS])('with %s', async (name) => {
    expect(await storyOf(name)).toMatchObject({
      commission: { status: 'Cancelled', version: 4, cancelledAt: CANCELLED_AT },
      messages: [{ commission: 'accrual-cancelled', referral: 'skipped-no-referral' }],
    });
  });

  test('under its MessageId as a plain GUID, or else under its position and deal', async () => {
    expect((await storyOf('lower-case header names')).messages).toMatchObject([{ messageId: KNOWN_MESSAGE_ID }]);
    const DealId = dealIdOf('no headers');
    const { Partition, Offset } = system.service.logs({ msg: 'consumed', DealId })[0]!;
    const messageId = [system.context.topics.dealCancelled, Partition, Offset, DealId].join(':');
    expect((await storyOf('no headers')).messages).toMatchObject([{ messageId }]);
  });

  test('with a warning and a count, if its ContractVersion is another', async () => {
    const DealId = dealIdOf('another ContractVersion');
    expect(system.service.logs({ msg: 'contract-version-mismatch' })).toMatchObject([{ level: 'warn', DealId }]);
    expect(await system.service.metric('rewards_contract_mismatch_total')).toBe(1);
  });
});

describe('a cancellation is dead-lettered, and changes nothing,', () => {
  test.each(Object.keys(INVALID))('with %s', async (name) => {
    expect(deadLetters.filter(({ key }) => key === dealIdOf(name))).toMatchObject([
      {
        headers: {
          'x-dlq-error-code': 'REWARDS_DEAL_EVENT_INVALID',
          'x-dlq-reason': expect.stringContaining(INVALID[name]![1]),
          'x-source-topic': system.context.topics.dealCancelled,
        },
      },
    ]);
    expect(await storyOf(name)).toMatchObject({ commission: { status: 'Confirmed', version: 3 }, messages: [] });
  });

  test('and none of them pauses a partition', async () => {
    expect(await system.service.metric('rewards_crm_deals_dlq_total')).toBe(Object.keys(INVALID).length);
    expect(system.service.logs({ msg: 'partition-paused' })).toEqual([]);
  });
});
