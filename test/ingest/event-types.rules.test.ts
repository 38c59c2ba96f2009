import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { decodeCancellation } from '../../src/ingest/deals/decode.js';

const DealId = randomUUID();
const LISTED = ['DealTerminated', 'crm.deal-voided.v1', '1'];

function decode(header?: string, field?: unknown) {
  const value = { DealId, TenantId: randomUUID(), CancelledAt: '2026-03-01T10:00:00Z', EventType: field };
  const headers = header === undefined ? [] : [{ name: 'EventType', value: Buffer.from(header) }];
  const position = { topic: 'deals', partition: 0, offset: '0', timestamp: Date.parse(value.CancelledAt) };
  return decodeCancellation({ ...position, key: null, value: Buffer.from(JSON.stringify(value)), headers }, LISTED);
}

const CANCELS = { aggregateId: DealId, body: { DealId } };
const HOLDS = {
  rejection: { aggregateId: DealId, reason: expect.stringMatching(/^EventType .*is not that of a cancellation$/) },
};

test('a rejection names the type, unless that may be free text', () => {
  expect([decode('DealCancellationDenied'), decode('Ivanov asked')]).toMatchObject([
    { rejection: { reason: 'EventType DealCancellationDenied is not that of a cancellation' } },
    { rejection: { reason: 'EventType is not that of a cancellation' } },
  ]);
});

describe('as a header or as a field', () => {
  test.each([
    undefined,
    'pin.crm.deal-cancelled',
    'pin.crm.deal-cancelled.v1',
    'PIN_CRM_DEAL_CANCELED',
    'deal.cancelled',
    'DealCanceled',
    'DealCancelledEventV2',
    'DealCancelledV2Event',
    'СделкаОтменена',
    'сделка отменена',
    'Pin.Crm.Events:DealCanceledIntegrationEvent',
    'urn:message:Pin.Crm.V1:DealCancelled',
    'Pin.Crm.Events+DealCancelled, Pin.Crm, Version=1.0.0.0, Culture=neutral, PublicKeyToken=null',
    'Pin.Crm.DealTerminatedEvent',
    'CRM.DealVoided',
    '1',
  ])('the type %s cancels', (type) => {
    expect([decode(type), decode(undefined, type)]).toMatchObject([CANCELS, CANCELS]);
  });

  test.each([
    'DealCancellationDenied',
    'pin.crm.viewing-cancelled',
    'pin.crm.viewing.cancelled',
    'pin.insurance.deal-cancelled',
    'CancelDeal',
    'Cancelled',
    'SubDealCancelled',
    'not-deal-cancelled',
    'DealUncancelled',
    'DealCancelledByMistake',
    'Pin.Crm.DealCancelled.Denied',
    'MassTransit.Fault`1[[Pin.Crm.DealCancelled, Pin.Crm]]',
    'ОтменаСделкиОтклонена',
    'ПоказОтменен',
    'DealTerminatedInPart',
    'Event',
    '-1',
    '1.1',
  ])('the type %s is rejected in the name of its deal', (type) => {
    expect([decode(type), decode(undefined, type)]).toMatchObject([HOLDS, HOLDS]);
  });
});

test('a header and a field must both be of a cancellation', () => {
  expect([decode('DealCancelled', 'DealWon'), decode('DealWon', 'DealCancelled')]).toMatchObject([HOLDS, HOLDS]);
  expect(decode('DealCancelled', 1)).toMatchObject(CANCELS);
});
