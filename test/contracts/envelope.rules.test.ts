import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { z } from 'zod';
import {
  int64,
  MAX_NESTING,
  MAX_VALUE_BYTES,
  messageIdOf,
  numberText,
  outgoingHeaders,
  readEnvelope,
  readValue,
} from '../../src/contracts/envelope.js';
import { guid } from '../../src/contracts/primitives.js';

const ID = '181c0000-6393-3630-36a4-08daf4e7c6da';
const TRACE = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';
const seeded = { seed: 20_260_301, numRuns: 300 };

const schema = z.object({ DealId: guid, Terms: z.object({ Amount: numberText, Version: int64 }).array().optional() });
const read = (text: string | Buffer | null) => readValue({ value: text === null ? null : Buffer.from(text) }, schema);
const envelopeOf = (...headers: [string, string | Buffer | null][]) =>
  readEnvelope({
    headers: headers.map(([name, value]) => ({ name, value: value === null ? null : Buffer.from(value) })),
  });
const nested = (levels: number): string => `{"DealId":"${ID}","X":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;

describe('a value', () => {
  test('keeps every digit of amounts and 64-bit numbers', () => {
    expect(read(`{"dealid":"${ID}","TERMS":[{"amount":90071992547409.930,"version":9223372036854775807}]}`)).toEqual({
      value: { DealId: ID, Terms: [{ Amount: '90071992547409.930', Version: 9_223_372_036_854_775_807n }] },
    });
  });

  test.each([
    ['at the size limit', `{"DealId":"${ID}"}`.padEnd(MAX_VALUE_BYTES)],
    ['at the nesting limit', nested(MAX_NESTING)],
    ['with a field given twice', `{"DealId":"x","DealId":"y","dealId":"${ID}"}`],
    ['with fields named like built-ins', `{"__proto__":{"DealId":1},"constructor":1,"DealId":"${ID}"}`],
    ['with text in another encoding', Buffer.from(`{"DealId":"${ID}","Reason":"\xc8\xe2\xe0\xed"}`, 'latin1')],
  ])('%s is read', (_, text) => {
    expect(read(text)).toEqual({ value: { DealId: ID } });
  });

  test.each([
    [null, 'the value is null'],
    ['', 'the value is not JSON'],
    ['{"DealId":"Иванов', 'the value is not JSON'],
    ['[]', 'the value is not a JSON object'],
    ['17', 'the value is not a JSON object'],
    [`{"DealId":"${ID}"}`.padEnd(MAX_VALUE_BYTES + 1), 'the value is over 256 KiB'],
    [nested(MAX_NESTING + 1), 'the value is nested deeper than 64 levels'],
    [nested(100_000), 'the value is nested deeper than 64 levels'],
    [`{"__proto__":{"DealId":"${ID}"}}`, 'DealId is missing'],
    [
      `{"DealId":"${ID}","Terms":[{"Amount":1,"Version":9223372036854775808}]}`,
      'Terms[0].Version must be a whole 64-bit number',
    ],
    [`{"DealId":"${ID}","Terms":[{"Amount":1,"Version":1.5}]}`, 'Terms[0].Version must be a whole 64-bit number'],
  ])('fault %# is named', (text, problem) => {
    expect(read(text)).toEqual({ problem });
  });

  test('reads the same in any letter case, indentation and company of unknown fields, with or without a BOM', () => {
    const spelt = (name: string) => fc.mixedCase(fc.constant(name));
    const form = fc.record({
      names: fc.tuple(spelt('DealId'), spelt('Terms'), spelt('Amount'), spelt('Version')),
      id: fc.constantFrom(ID, `{${ID}}`, ID.replaceAll('-', '')).chain(spelt),
      unknown: fc.dictionary(
        fc.string().map((name) => `x${name}`),
        fc.jsonValue({ maxDepth: 3 }),
      ),
      indent: fc.nat(4),
      bom: fc.constantFrom('', '\uFEFF'),
    });
    const property = fc.property(form, ({ names: [dealId, terms, amount, version], id, unknown, indent, bom }) => {
      const json = { ...unknown, [dealId]: id, [terms]: [{ [amount]: '1.50', [version]: 7, ...unknown }] };
      expect(read(bom + JSON.stringify(json, null, indent))).toEqual({
        value: { DealId: ID, Terms: [{ Amount: '1.50', Version: 7n }] },
      });
    });
    fc.assert(property, seeded);
  });

  test('never throws, and never quotes what it was sent', () => {
    const damaged = fc
      .tuple(fc.jsonValue({ maxDepth: 2 }), fc.nat(80), fc.string({ unit: 'binary', maxLength: 2 }))
      .map(([terms, at, noise]) => {
        const text = JSON.stringify({ DealId: 'Иванов', Terms: terms });
        return text.slice(0, at) + noise + text.slice(at);
      });
    const property = fc.property(
      fc.oneof(
        damaged,
        fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      ),
      (text) => {
        expect(read(text)).toEqual({ problem: expect.stringMatching(/^(the value|DealId) [ -~]+$/) });
      },
    );
    fc.assert(property, seeded);
  });
});

describe('headers', () => {
  test('that we write are read back', () => {
    const sent = { messageId: ID, eventType: 'e', aggregateId: ID, correlationId: 'c-1', traceparent: TRACE };
    const headers = outgoingHeaders({ ...sent, aggregateType: 'Deal', occurredAt: new Date(0) });
    expect(envelopeOf(...Object.entries(headers))).toEqual({
      ...sent,
      contractVersion: '1',
      occurredAt: '1970-01-01T00:00:00.000Z',
    });
  });

  test.each([ID.toUpperCase(), `{${ID}}`, `"${ID}"`, ` ${ID.replaceAll('-', '')}\n`])(
    'MessageId %j is the plain GUID',
    (text) => {
      expect(envelopeOf(['MessageId', 'earlier'], ['messageid', text], ['MESSAGEID', null]).messageId).toBe(ID);
    },
  );

  test.each(['', ' ', '""', 'null', '00000000-0000-0000-0000-000000000000', Buffer.alloc(16)])(
    'MessageId %j was never set, so the position serves',
    (text) => {
      const position = { topic: 'deals', partition: 2, offset: '17' };
      expect(messageIdOf(envelopeOf(['MessageId', text]), position, ID)).toBe(`deals:2:17:${ID}`);
    },
  );

  test("MassTransit's activity ID stands in for a missing or broken traceparent", () => {
    expect(envelopeOf(['traceparent', '00-junk'], ['MT-Activity-Id', TRACE]).traceparent).toBe(TRACE);
  });

  test('of any bytes come out short and printable', () => {
    const name = fc.constantFrom(
      'MessageId',
      'EventType',
      'ContractVersion',
      'OccurredAt',
      'CorrelationId',
      'traceparent',
    );
    const value = fc.oneof(
      fc.string({ maxLength: 300, size: 'max' }),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    );
    const property = fc.property(fc.array(fc.tuple(name, value)), (headers) => {
      for (const text of Object.values(envelopeOf(...headers))) expect(text ?? 'absent').toMatch(/^[ -~]{1,200}$/);
    });
    fc.assert(property, seeded);
  });

  test('unprintable MessageIds stay apart', () => {
    const [first, again, other] = [1, 1, 2].map(
      (byte) => envelopeOf(['MessageId', Buffer.from([255, byte])]).messageId,
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });
});
