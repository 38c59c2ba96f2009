import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { reviewUnmatchedApprovals } from '../../src/operations/compensation/approvals.js';
import { cancelledDeal, propose } from '../compensation/cases.js';
import { snapshotOf } from '../support/companies.js';
import { commission, deal, DEVELOPER } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const system = useSystem({
  variables: { REWARDS_SWEEP_MS: '200', REWARDS_COMPANY_IGNORED_EVENT_TYPES: 'pin.identity.Logo-Changed, pin.other' },
});

const auditOf = (entityId: string) =>
  system.sql('SELECT action, after, reason, deal_id FROM audit_log WHERE entity_id = $1 ORDER BY id', [entityId]);

async function decide(DocumentId: string, ...events: object[]) {
  for (const fields of events)
    await system.send('approvals', DocumentId, {
      DocumentId,
      Status: 'Approved',
      Amount: '10.00',
      ApproverId: 'fin-4',
      ...fields,
    });
  await system.acknowledged('approvals', 'pin-rewards-approvals');
}

describe('a second decision on a correction', () => {
  const contradictions = () => system.service.metric('rewards_approval_contradictions_total');

  test.each([
    ['a rejection after an approval', {}, { Status: 'Rejected' }, 'Approved', ['Rejected']],
    ['a withdrawal after an approval', {}, { Status: 'Cancel' }, 'Approved', ['Cancel']],
    ['an approval of another amount', {}, { Amount: '11.00' }, 'Approved', ['Approved']],
    ['an approval for another deal', {}, { DealId: randomUUID() }, 'Approved', ['Approved']],
    ['an approval after a rejection', { Status: 'Rejected' }, {}, 'Rejected', ['Approved']],
    ['the same approval', {}, {}, 'Approved', []],
    ['a withdrawal after a rejection', { Status: 'Rejected' }, { Status: 'Cancel' }, 'Rejected', []],
  ])('changes nothing, and is audited and counted if it disagrees: %s', async (_, first, second, status, audited) => {
    const given = await cancelledDeal(system, { commission: commission('Paid') });
    const [approvalId, DealId, before] = [randomUUID(), given.dealId, await contradictions()];
    await propose(system, given, { amount: '10', approvalId });

    await decide(approvalId, { DealId, ...first }, { DealId, ...second });

    const { corrections, audit } = await system.story(DealId);
    expect(corrections).toMatchObject([{ status }]);
    expect(audit.filter(({ action }) => action === 'decision-contradicted')).toMatchObject(
      audited.map((after) => ({ after, amount: '10.00', reason: expect.stringContaining(`stays ${status}`) })),
    );
    expect(await contradictions()).toBe(before + audited.length);
  });
});

describe('an approval that finds no correction', () => {
  const DAY_MS = 86_400_000;
  const age = (approvalId: string, by: string) =>
    system.sql('UPDATE approval_event SET received_at = now() - $2::interval WHERE approval_id = $1', [approvalId, by]);
  const actionsOn = async (approvalId: string) => (await auditOf(approvalId)).map(({ action }) => action);

  test('is reported once after a day, and still decides a correction that comes later', async () => {
    const given = await cancelledDeal(system, { commission: commission('Paid') });
    const [late, recent] = [randomUUID(), randomUUID()];
    for (const approvalId of [late, recent]) await decide(approvalId, { DealId: given.dealId });
    await age(recent, '23 hours');
    await age(late, '25 hours');

    await eventually(async () => expect(await system.service.metric('rewards_approvals_unmatched_total')).toBe(1));
    const limits = { reportAfterMs: DAY_MS, dropAfterMs: 90 * DAY_MS };
    await reviewUnmatchedApprovals(system.context, limits, new AbortController().signal);

    expect(await auditOf(late)).toMatchObject([
      { action: 'approval-unmatched', after: 'Approved', deal_id: given.dealId },
    ]);
    expect(await auditOf(recent)).toEqual([]);
    await propose(system, given, { amount: '10', approvalId: late });
    expect((await system.story(given.dealId)).corrections).toMatchObject([{ status: 'Approved' }]);
  });

  test('is dropped after its retention, with a line in the audit log', async () => {
    const approvalId = randomUUID();
    await decide(approvalId, { Status: 'Rejected' });
    await age(approvalId, '91 days');

    await eventually(async () => expect(await actionsOn(approvalId)).toContain('approval-dropped'));

    expect(await actionsOn(approvalId)).toEqual(['approval-unmatched', 'approval-dropped']);
    expect(await system.sql('SELECT FROM approval_event WHERE approval_id = $1', [approvalId])).toEqual([]);
  });
});

describe('a company event of another type', () => {
  const handled = () => system.acknowledged('companies', 'pin-rewards-identity-companies');
  const unexpected = () => system.service.metric('rewards_company_unexpected_events_total');

  test('is audited and counted, unless the settings call its type harmless', async () => {
    const id = randomUUID();
    const messageId = await system.send('companies', id, snapshotOf(id), { EventType: 'pin.identity.company-blocked' });
    await system.send('companies', id, snapshotOf(id), { EventType: 'pin.identity.logo-changed' });
    await handled();

    expect(await auditOf(id)).toMatchObject([
      {
        action: 'company-event-unexpected',
        after: 'pin.identity.company-blocked',
        reason: expect.stringContaining(messageId),
      },
    ]);
    expect(await unexpected()).toBe(1);
  });

  test('is audited under its position if it names no company, and not again on a replay', async () => {
    await system.send('companies', null, 'not JSON', { EventType: 'pin.identity.merged' });
    await handled();
    const lines = () => system.sql("SELECT * FROM audit_log WHERE action = 'company-event-unexpected' ORDER BY id");
    const before = await lines();
    expect(before.at(-1)).toMatchObject({
      entity_type: 'record',
      entity_id: expect.stringContaining(system.context.topics.companies),
    });

    const replay = await system.rewards(['replay', '--consumer', 'companies', '--from-offset', '0']);

    expect(replay).toMatchObject({ exitCode: 0 });
    expect(await lines()).toEqual(before);
  });
});

describe('a dead letter', () => {
  const letterOf = (dealId: string) =>
    system.sql('SELECT code, reason FROM dead_letter WHERE aggregate_id = $1', [dealId]);
  const logged = (DealId: string) =>
    eventually(() => {
      const lines = system.service.logs({ msg: 'dead-lettered', DealId });
      expect(lines).toHaveLength(1);
      return lines[0];
    });

  test("of an invalid message warns of its ContractVersion, and is logged with the developer's ID", async () => {
    const DealId = randomUUID();
    await system.cancel(DealId, { CancelledAt: 'yesterday' }, { ContractVersion: '2' });

    const warning = /^CancelledAt .* \(its ContractVersion is 2, not 1\)$/;
    expect(await letterOf(DealId)).toMatchObject([{ reason: expect.stringMatching(warning) }]);
    const copy = (await system.read('dealsDlq')).find(({ key }) => key === DealId);
    expect(copy?.headers['x-dlq-reason']).toMatch(warning);
    expect(await logged(DealId)).toMatchObject({ DeveloperCompanyId: DEVELOPER });
    expect(system.service.logs({ msg: 'contract-version-mismatch', DealId })).toMatchObject([
      { ContractVersion: '2', DeveloperCompanyId: DEVELOPER },
    ]);
  });

  test("of another company's cancellation is logged with the ID that it gave, and has no such warning", async () => {
    const [given, TenantId] = [deal({ commission: commission('Confirmed') }), randomUUID()];
    await system.load(given);
    await system.cancel(given.dealId, { TenantId });

    expect(await letterOf(given.dealId)).toMatchObject([{ reason: expect.not.stringContaining('ContractVersion') }]);
    expect(await logged(given.dealId)).toMatchObject({ DeveloperCompanyId: TenantId });
  });
});
