import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readEnvelope } from '../../src/contracts/envelope.js';
import {
  deletedCompany,
  effectiveStatus,
  isKnown,
  NO_DETAILS,
  type Company,
} from '../../src/domain/company/company.js';
import { afterRejection, applyEvent, type CompanyEvent } from '../../src/domain/company/events.js';
import { restoredCompany } from '../../src/domain/company/restore.js';
import { completeAsOf, freshnessOf } from '../../src/domain/lineage.js';
import { decodeCompanyRecord } from '../../src/ingest/companies/decode.js';
import { DEVELOPER as ID } from '../support/deals.js';

const VALID = {
  CompanyId: ID,
  Type: 'Agency',
  Status: 'Active',
  Name: 'A',
  Slug: 'abc',
  SyncSource: 'Pin',
  Version: 1,
};

function decode(value: object | string, key?: string) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const record = {
    topic: 't',
    partition: 0,
    offset: '0',
    timestamp: 0,
    key: key ? Buffer.from(key) : null,
    headers: [],
  };
  return decodeCompanyRecord({ ...record, value: Buffer.from(text) }, readEnvelope(record));
}

function snapshot(version: number, status = 'Active', details = {}): CompanyEvent {
  const known = { ...NO_DETAILS, type: 'Agency', syncSource: 'Pin', name: `v${version}`, slug: 'abc', ...details };
  return { kind: 'snapshot', id: ID, version: BigInt(version), status, details: known };
}

const suspension = (version: number): CompanyEvent => ({ kind: 'suspension', id: ID, version: BigInt(version) });

const TOMBSTONE: CompanyEvent = { kind: 'tombstone', id: ID };

function after(events: CompanyEvent[], start: Company | null = null) {
  return events.reduce((company, event) => {
    const applied = applyEvent(company, event);
    return 'company' in applied ? applied.company : company;
  }, start)!;
}

describe("the contract's limits", () => {
  test.each<[string, object]>([
    ['Name is longer than 256', { Name: 'я'.repeat(257) }],
    ['Name is missing', { Name: null }],
    ['Name is empty', { Name: ' ' }],
    ['Name contains a character', { Name: 'a\0b' }],
    ['Slug must be', { Slug: 'ab' }],
    ['Slug must be', { Slug: 'Upper' }],
    ['Slug must be', { Slug: 'a'.repeat(65) }],
    ['LogoFileId must be a GUID', { LogoFileId: 'logo.png' }],
    ['Requisites.Inn must be', { Requisites: { Inn: '12345678901' } }],
    ['Requisites.Kpp must be', { Requisites: { Kpp: '12345678' } }],
    ['Requisites.Ogrn must be', { Requisites: { Ogrn: '12345678901234' } }],
    ['Requisites.LegalName is longer', { Requisites: { LegalName: 'x'.repeat(513) } }],
    ['Requisites.LegalAddress is longer', { Requisites: { LegalAddress: 'x'.repeat(513) } }],
    ['Version must be 1 or more', { Version: 0 }],
    ['Version must be a whole', { Version: 1.5 }],
    ['Version must be a whole', { Version: '9223372036854775808' }],
    ['Status is missing', { Status: undefined }],
  ])('%s', (reason, fault) => {
    expect(decode({ ...VALID, ...fault })).toMatchObject({
      rejection: { aggregateId: ID, reason: expect.stringContaining(reason) },
    });
  });

  test('values at the limits pass', () => {
    const Requisites = { LegalName: 'я'.repeat(512), Inn: '123456789012', Ogrn: '123456789012345' };
    expect(decode({ ...VALID, Name: 'я'.repeat(256), Slug: 'a'.repeat(64), Requisites })).toHaveProperty('body');
  });

  test("a .NET producer's spellings read as the clean event", () => {
    const sent = `\uFEFF{"companyId":"{${ID.toUpperCase()}}","type":"agency","status":"ACTIVE","name":"A","slug":"abc",
      "logoFileId":"00000000-0000-0000-0000-000000000000","requisites":null,"syncSource":"pin","version":"1","new":1}`;
    expect(decode(sent)).toEqual(decode(VALID));
  });

  test.each(['{00000000-0000-0000-0000-000000000000}', '0'.repeat(32)])('a logo of %s is no logo', (LogoFileId) => {
    expect(decode({ ...VALID, LogoFileId })).toEqual(decode(VALID));
  });
});

describe('events', () => {
  test('in whatever order and however often they come, the highest version decides the status', () => {
    const events = [snapshot(1), suspension(2), snapshot(3, 'Archived'), suspension(4), snapshot(5, 'Pending')];
    const statuses = ['Active', 'Suspended', 'Archived', 'Suspended', 'Pending'];
    const picks = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1 });
    const property = fc.property(picks, (indexes) => {
      expect(after(indexes.map((index) => events[index]!)).status).toBe(statuses[Math.max(...indexes)]);
    });
    fc.assert(property, { seed: 4 });
  });

  test("a snapshot of a suspension's own version brings the name, and does not lift it", () => {
    expect(after([suspension(2), snapshot(2)])).toMatchObject({ name: 'v2', status: 'Suspended' });
  });

  test.each([{ type: 'Bank' }, { syncSource: 'Crm' }])('an active company with %j counts as suspended', (details) => {
    expect(effectiveStatus(after([snapshot(1, 'Active', details)]))).toBe('Suspended');
  });

  test('after a rejected version 3, neither version 2 nor a suspension makes the company known', () => {
    const unknown = afterRejection(after([snapshot(1)]), 3n);
    expect(isKnown(after([snapshot(1), snapshot(2), suspension(4)], unknown))).toBe(false);
    expect(isKnown(after([snapshot(3)], unknown))).toBe(true);
  });

  test('after a rejection with no readable version, the current snapshot sent again will do', () => {
    const unknown = afterRejection(after([snapshot(2)]));
    expect([unknown, after([snapshot(1)], unknown), after([snapshot(2)], unknown)].map(isKnown)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('a rejected event that is already superseded changes nothing', () => {
    expect(isKnown(afterRejection(after([snapshot(5)]), 4n))).toBe(true);
  });
});

describe('a deleted company', () => {
  const deleted = after([snapshot(1, 'Active', { inn: '0000000001' }), suspension(2), TOMBSTONE]);

  test('keeps its ID and its last version, and nothing else', () => {
    const kept = Object.entries(deleted).filter(([, value]) => value !== null);
    expect(Object.fromEntries(kept)).toEqual({ id: ID, version: 2n, status: 'Deleted' });
    expect(effectiveStatus(deleted)).toBe('Deleted');
  });

  test('comes back only with a higher version', () => {
    expect(after([snapshot(1), snapshot(2), suspension(2), TOMBSTONE], deleted)).toEqual(deleted);
    expect(after([snapshot(3)], deleted)).toEqual(after([snapshot(3)]));
  });

  test('counts a rejected event as its last version', () => {
    expect(after([TOMBSTONE, snapshot(3)], afterRejection(after([snapshot(1)]), 3n))).toEqual(deletedCompany(ID, 3n));
  });

  test('stays deleted if no version of it is known', () => {
    expect(after([TOMBSTONE, snapshot(9)])).toEqual(deletedCompany(ID, 0n));
  });

  test('is not one whose snapshot gives that word as its status', () => {
    expect(effectiveStatus(after([snapshot(1, 'Deleted')]))).toBe('Suspended');
  });
});

describe('restoring from the topic', () => {
  const [v1, v2] = [after([snapshot(1)]), after([snapshot(2)])];
  const told = (company: Company | null, more = {}) => ({ id: ID, company, allHandled: true, ...more });
  const applied = (version: bigint, status: string | null = null) => ({
    lastApplied: { version, status },
    highestSeen: version,
  });
  const deleted = { lastApplied: { version: null, status: null }, deletedAt: 1n };
  const gone = deletedCompany(ID, 1n);
  const unhandled = { allHandled: false };
  const suspended = (company: Company | null) => after([suspension(3)], company);
  const broker = after([snapshot(2, 'Active', { type: 'Broker' })]);

  test.each<[string, ...Parameters<typeof restoredCompany>, Company | null]>([
    ['a version that no event brought is put back', v2, told(v1), applied(1n), v1],
    ['a corrected dead letter is kept', v2, told(v1), applied(2n), v2],
    ['it is kept under a later suspension too', suspended(v2), told(suspended(v1)), applied(3n), suspended(v2)],
    ['a lost one leaves the company unknown', null, told(v1), applied(2n), { ...v1, awaitedVersion: 2n }],
    [
      'so does a rejection that the topic has dropped',
      v1,
      told(v1),
      { ...applied(1n), highestSeen: 2n },
      { ...v1, awaitedVersion: 2n },
    ],
    ['a tombstone deletes', v1, told(gone, { deletedAt: 1n }), deleted, gone],
    ['a tombstone that the topic has dropped still holds', null, told(v1), deleted, gone],
    ['what the consumer has yet to reach is applied', gone, told(v2, unhandled), deleted, v2],
    ['unless it is no newer than the deletion', gone, told(v1, unhandled), deleted, gone],
    ['a company may come back as another Type', v1, told(broker, { ...unhandled, deletedAt: 1n }), applied(1n), broker],
    ['without a deletion, its Type stays', v1, told(broker, unhandled), applied(1n), v1],
    ['a Type that no event brought is put back', broker, told(v2), applied(2n), v2],
    [
      'a lone snapshot does not lift a suspension of its version',
      null,
      told(v2),
      applied(2n, 'Suspended'),
      { ...v2, status: 'Suspended' },
    ],
    ['a lone suspension keeps the details', v1, told(suspended(null)), applied(3n), suspended(v1)],
    [
      'and undoes a version that no event brought',
      { ...v1, version: 99n },
      told(suspended(null)),
      applied(3n),
      suspended(v1),
    ],
  ])('%s', (_, replica, history, consumed, expected) => {
    expect(restoredCompany(replica, history, consumed)).toEqual(expected);
  });
});

test.each<[(number | null)[], string]>([
  [[0, 300], 'Fresh'],
  [[0, 301], 'Stale'],
  [[0, null], 'Unknown'],
  [[], 'Unknown'],
])('partitions last complete %j seconds ago are %s', (ages, status) => {
  const now = new Date('2026-03-01T10:00:00Z');
  const partitions = ages.map((age) => ({ completeAsOf: age === null ? null : new Date(+now - age * 1000) }));
  expect(freshnessOf(completeAsOf(partitions), 300, now).status).toBe(status);
});

describe('a record that is cut short', () => {
  const OTHER = 'c41e77aa-0b3d-4f59-b6e1-92d8f0a3c533';
  const cut = (id: string) => `{"ParentCompanyId":"${OTHER}","CompanyId":"${id}","Status":"Susp`;

  test.each<[string, string, string | undefined, string | undefined]>([
    ['after its CompanyId names that company', cut(ID), 'identity-7', ID],
    ['in capitals and without dashes does too', cut(ID).replaceAll('-', '').toUpperCase(), undefined, ID],
    ['before its CompanyId names the company of its key', '{"Stat', ID, ID],
    ['inside its CompanyId names none', `{"CompanyId":"${ID.slice(0, 18)}`, 'identity-7', undefined],
    ['under the key of another company names none', cut(ID), OTHER, undefined],
    ['with two companies names none', `[{"CompanyId":"${OTHER}"},${cut(ID)}`, undefined, undefined],
  ])('%s', (_, value, key, aggregateId) => {
    expect(decode(value, key)).toEqual({
      rejection: { code: expect.any(String), reason: 'the value is not JSON', aggregateId },
    });
  });
});
