import { describe, expect, test } from '@jest/globals';
import {
  notOverridden,
  objectionsToPayout,
  requireNoObjection,
  type PayoutFacts,
  type SourceFacts,
} from '../../../src/domain/accrual/objections.js';
import { NO_DETAILS, type Company } from '../../../src/domain/company/company.js';
import { codeOf, refusalOf } from '../refusal.js';

const FRESH = { status: 'Fresh', asOf: '2026-03-01T07:00:00.000Z', slaSeconds: 300 } as const;
const STALE = { ...FRESH, status: 'Stale' } as const;
const NEVER = { ...FRESH, status: 'Unknown', asOf: null } as const;

const party = (id: string, fields: Partial<Company> = {}) => ({
  id,
  company: { ...NO_DETAILS, id, status: 'Active', version: 1n, snapshotVersion: 1n, awaitedVersion: null, ...fields },
});

const source = (facts: Partial<SourceFacts> = {}) => ({
  sources: [
    { consumer: 'deals', lastSeen: FRESH, gapIds: [], lettersNamingNoDeal: [], isUnread: false, waiting: [], ...facts },
  ],
});
const letters = (...ids: number[]) => ({ openDeadLetters: ids.map((id) => ({ id, consumer: 'deals' })) });
const record = (aggregateIds: string[]) => ({ partition: 1, offset: '4', aggregateIds });
const waiting = (...dealIds: string[]) => source({ waiting: [record(dealIds)] });
const companyWaits = (...ids: string[]) => ({ replicaTail: { isRead: true, waiting: [record(ids)] } });
const UNREAD = { replicaTail: { isRead: false, waiting: [] } };

/** To an agent, who is a person, of an active agency, with nothing in doubt. */
const objections = (facts: Partial<PayoutFacts> = {}) =>
  objectionsToPayout({
    agency: party('agency'),
    recipient: { id: 'anna', company: null },
    replica: FRESH,
    replicaGapIds: [],
    lettersNamingNoCompany: [],
    replicaTail: null,
    dealId: 'deal',
    ...letters(),
    ...source(),
    ...facts,
  });

const suspended = party('agency', { status: 'Suspended' });
const told = (facts: Partial<PayoutFacts>) => objections(facts).map(({ check, code }) => `${check} ${code.slice(8)}`);

describe('a payout', () => {
  test.each<[string, Partial<PayoutFacts>]>([
    ['to an agent of an active agency', {}],
    ["while another deal's cancellation waits", waiting('another')],
    ["while another company's record waits", companyWaits('another')],
    ['of a referral to a person, while a record that names no company waits', { agency: null, ...companyWaits() }],
    ['to an active company', { recipient: party('broker') }],
    ['of a referral to a person, whatever the replica lacks', { agency: null, replica: STALE, replicaGapIds: [3] }],
  ])('%s goes ahead', (_, facts) => {
    expect(told(facts)).toEqual([]);
  });

  test.each<[string, Partial<PayoutFacts>, string]>([
    ['the agency is suspended', { agency: suspended }, 'agency COMPANY_NOT_ACTIVE'],
    [
      'a suspended agency is its own recipient',
      { agency: suspended, recipient: suspended },
      'agency COMPANY_NOT_ACTIVE',
    ],
    ['the agency is of a new type', { agency: party('agency', { type: 'Bank' }) }, 'agency COMPANY_NOT_ACTIVE'],
    ['the replica lacks the agency', { agency: { id: 'agency', company: null } }, 'agency COMPANY_UNKNOWN'],
    ["the agency's event was rejected", { agency: party('agency', { awaitedVersion: 2n }) }, 'agency COMPANY_UNKNOWN'],
    [
      'the recipient is archived',
      { recipient: party('broker', { status: 'Archived' }) },
      'recipient COMPANY_NOT_ACTIVE',
    ],
    ['the replica is stale', { replica: STALE }, 'agency COMPANY_REPLICA_STALE'],
    ['the replica has never caught up', { replica: NEVER }, 'agency COMPANY_REPLICA_STALE'],
    ["the agency's record waits", companyWaits('agency'), 'agency COMPANY_REPLICA_STALE'],
    ["the recipient's first record waits", companyWaits('anna'), 'recipient COMPANY_REPLICA_STALE'],
    ['a record that names no company waits', companyWaits(), 'agency COMPANY_REPLICA_STALE'],
    ['the companies topic could not be read', UNREAD, 'agency COMPANY_REPLICA_STALE'],
    ['the replica has a gap', { replicaGapIds: [3] }, 'agency COMPANY_REPLICA_STALE'],
    [
      "a referral's partner is known from a stale replica",
      { agency: null, recipient: party('partner'), replica: STALE },
      'recipient COMPANY_REPLICA_STALE',
    ],
    ['a dead letter names the deal', letters(9), 'cancellation DEAL_IN_DOUBT'],
    ['its cancellation is stuck', waiting('another', 'deal'), 'cancellation CANCELLATION_DELAYED'],
    ['a record that names no deal waits', waiting(), 'cancellation CANCELLATION_DELAYED'],
    ['a dead letter names no deal', source({ lettersNamingNoDeal: [9] }), 'cancellation DEAL_IN_DOUBT'],
    ['the topic could not be read', source({ isUnread: true }), 'cancellation CANCELLATIONS_BEHIND'],
    ['the consumer has stopped', source({ lastSeen: STALE }), 'cancellation CANCELLATIONS_BEHIND'],
    ['the consumer has never run', source({ lastSeen: NEVER }), 'cancellation CANCELLATIONS_BEHIND'],
    ['Kafka has removed unread cancellations', source({ gapIds: [2] }), 'cancellation CANCELLATIONS_LOST'],
  ])('is held when %s', (_, facts, objection) => {
    expect(told(facts)).toEqual([objection]);
  });
});

describe('an override', () => {
  test.each<[string, Partial<PayoutFacts>, Partial<PayoutFacts>]>([
    ['another dead letter', letters(9), letters(9, 10)],
    ['a gap with the same number', letters(9), source({ gapIds: [9] })],
    ['a later suspension', { agency: suspended }, { agency: party('agency', { status: 'Suspended', version: 3n }) }],
    ['a topic that cannot be read', source({ lastSeen: STALE }), source({ lastSeen: STALE, isUnread: true })],
    ['another consumer', source({ lastSeen: NEVER }), source({ lastSeen: NEVER, consumer: 'accruals' })],
    [
      'a later outage',
      source({ lastSeen: STALE }),
      source({ lastSeen: { ...STALE, asOf: '2026-03-02T07:00:00.000Z' } }),
    ],
  ])('covers what was seen, and not %s', (_, seen, later) => {
    expect(notOverridden(objections(seen), objections(seen))).toEqual([]);
    expect(notOverridden(objections(later), objections(seen))).toEqual(objections(later).slice(-1));
  });
});

test('an order is refused with each cause once, and all the items that it holds', () => {
  const items = [{}, { agency: suspended }, { agency: suspended, ...letters(9) }].map((facts, index) => ({
    id: `line-${index}`,
    dealId: `d${index}`,
    objections: objections(facts),
  }));

  expect(codeOf(() => requireNoObjection(items.slice(0, 1)))).toBe('allowed');
  expect(refusalOf(() => requireNoObjection(items))).toMatchObject({
    code: 'REWARDS_COMPANY_NOT_ACTIVE',
    message:
      'line-1 (deal d1), line-2 (deal d2) cannot be paid: the agency agency counts as Suspended. ' +
      'line-2 (deal d2) cannot be paid: the deal may have been cancelled: dead letter 9 names it, and is still open. ' +
      'A platform operator can override this, with a reason.',
  });
});
