import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from '@jest/globals';
import type { Page } from '../../src/contracts/http.js';
import type { DeadLetterView, RedriveReport } from '../../src/contracts/recovery.js';
import { amendAccrual } from '../../src/operations/accrual/amend.js';
import { assessDeal } from '../../src/operations/cancellation/assess.js';
import { commitUnderLock } from '../../src/operations/cancellation/commit.js';
import { proposeCorrection } from '../../src/operations/proposal/kinds/correction.js';
import type { Work } from '../../src/operations/work.js';
import { cancelledDeal } from '../compensation/cases.js';
import { apiClient, createIssuer } from '../support/api.js';
import { snapshotOf } from '../support/companies.js';
import { CANCELLED_AT, commission, deal, DEVELOPER, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
afterAll(issuer.remove);
const system = useSystem({ variables: { ...issuer.environment } });

const MENDED = { CancelledAt: CANCELLED_AT };
const CHANGED = { code: 'REWARDS_CHANGED_SINCE_PREVIEW' };

/** A confirmed commission whose cancellation had no date, and a dry run of its mended redrive. */
async function previewedLetter() {
  const api = apiClient(system.service.url, await issuer.token());
  const given = deal({ commission: commission() });
  await system.load(given);
  await system.cancel(given.dealId, { CancelledAt: null });
  const { id } = (await api.get<Page<DeadLetterView>>(`/v1/dead-letters?aggregateId=${given.dealId}`)).items[0]!;
  const redrive = async (query: string, edits: object = MENDED) =>
    (await api.send<RedriveReport>('POST', `/v1/dead-letters/${id}/redrive?${query}`, { edits })).body;
  const { previewId } = await redrive('dryRun=true');
  return { ...given, api, redrive, confirm: (edits?: object) => redrive(`previewId=${previewId}`, edits) };
}

test('a redrive that does what its preview showed goes through, and confirming it again does nothing', async () => {
  const { dealId, confirm } = await previewedLetter();

  expect(await confirm()).toMatchObject({ result: 'redriven', outcomes: ['accrual-cancelled', 'skipped-no-referral'] });
  expect(await confirm()).toMatchObject({ result: 'already-closed' });
  expect((await system.story(dealId)).commission).toMatchObject({ status: 'Cancelled' });
});

type Given = Awaited<ReturnType<typeof previewedLetter>>;

test.each<[string, (given: Given) => Promise<unknown>]>([
  [
    'its commission has another amount',
    ({ api, commission: { id } }) => api.write(`/v1/accruals/${id}/amend`, { amount: '200000.00', reason: 'A typo' }),
  ],
  [
    'its commission has been paid',
    ({ dealId, commission }) =>
      system.load({ dealId, commission: { ...commission, status: 'Paid', version: 4, lines: [line()] } }),
  ],
  ['its deal has gained a referral', ({ dealId }) => system.load({ dealId, referral: referral() })],
])('a redrive is refused, and leaves no trace, if since its preview %s', async (_, change) => {
  const given = await previewedLetter();
  await change(given);
  const before = await system.story(given.dealId);

  expect(await given.confirm()).toMatchObject(CHANGED);

  expect(await system.story(given.dealId)).toMatchObject({ cancellations: [], audit: before.audit });
  const { previewId } = await given.redrive('dryRun=true');
  expect(await given.redrive(`previewId=${previewId}`)).toMatchObject({ result: 'redriven' });
});

test('a preview confirms no other edits than its own, even of a masked field', async () => {
  const { confirm } = await previewedLetter();

  expect(await confirm({ CancelledAt: '2026-03-02T07:00:00Z' })).toMatchObject(CHANGED);
  expect(await confirm({ ...MENDED, CancelReason: 'Another reason' })).toMatchObject(CHANGED);
});

describe('between its checks and its commit', () => {
  /** Holds a redrive at its first audit line, which follows its checks, until `change` has committed. */
  async function overtaken<T>(redrive: () => Promise<T>, change: (work: Work) => Promise<unknown>) {
    const { answer } = await system.perform(async (work) => {
      await work.tx.$executeRaw`LOCK audit_log IN EXCLUSIVE MODE`;
      const answer = redrive();
      const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'`;
      await eventually(async () => expect(await system.sql(waiting)).not.toEqual([]));
      await change(work);
      return { answer };
    });
    return answer;
  }

  async function letterAbout(aggregateId: string) {
    const api = apiClient(system.service.url, await issuer.token());
    const query = 'SELECT id FROM dead_letter WHERE aggregate_id = $1';
    const path = `/v1/dead-letters/${await eventually(async () => (await system.sql(query, [aggregateId]))[0].id)}`;
    const redrive = async (body: object, query = '') =>
      (await api.send<RedriveReport>('POST', `${path}/redrive?${query}`, body)).body;
    return {
      redrive,
      read: () => api.get<DeadLetterView>(path),
      async preview(body: object) {
        const { previewId } = await redrive(body, 'dryRun=true');
        return () => redrive(body, `previewId=${previewId}`);
      },
    };
  }

  test('a redrive cancels no other amount than its preview showed', async () => {
    const { dealId, commission, confirm, redrive } = await previewedLetter();
    const amend = (work: Work) => amendAccrual(work, commission.id, { amount: '200000.00', reason: 'A typo' });

    expect(await overtaken(confirm, amend)).toMatchObject(CHANGED);

    expect(await system.story(dealId)).toMatchObject({ cancellations: [], commission: { status: 'Confirmed' } });
    const { previewId } = await redrive('dryRun=true');
    expect(await redrive(`previewId=${previewId}`)).toMatchObject({ accruals: [{ amount: '200000.00' }] });
  });

  test('an approval that was previewed as kept approves nothing', async () => {
    const given = await cancelledDeal(system, { commission: commission('Paid') });
    const [approvalId, MessageId] = [randomUUID(), randomUUID()];
    await system.send('approvals', null, { DocumentId: randomUUID(), Status: 'Cancel' }, { MessageId });
    await system.acknowledged('approvals', 'pin-rewards-approvals');
    const event = { DocumentId: approvalId, Status: 'Approved', DealId: given.dealId, Amount: '10.00' };
    await system.send('approvals', approvalId, { ...event, ApproverId: 'fin-4' }, { MessageId });
    const confirm = await (await letterAbout(approvalId)).preview({ messageId: randomUUID() });
    const task = { dealId: given.dealId, branch: 'commission' } as const;
    const submit = (work: Work) => proposeCorrection(work, task, { amount: '10', reason: 'DealCancelled', approvalId });

    expect(await overtaken(confirm, submit)).toMatchObject(CHANGED);

    expect((await system.story(given.dealId)).corrections).toMatchObject([{ status: 'InApproval' }]);
  });

  test("a company's letter stays open when a later snapshot has made it stale", async () => {
    const id = randomUUID();
    await system.send('companies', id, snapshotOf(id, { Slug: 'Bad Slug' }));
    const letter = await letterAbout(id);
    const confirm = await letter.preview({ edits: { Slug: 'good-slug' } });
    async function sendLater() {
      await system.send('companies', id, snapshotOf(id, { Version: 2 }));
      await eventually(async () =>
        expect(await system.sql('SELECT FROM company_replica WHERE id = $1', [id])).toHaveLength(1),
      );
    }

    expect(await overtaken(confirm, sendLater)).toMatchObject(CHANGED);

    expect(await letter.read()).toMatchObject({ status: 'Open' });
  });

  test('a repeat that takes its new MessageId lets nobody alone close the letter of a waived deal', async () => {
    const { dealId } = await cancelledDeal(system, { commission: commission('MoneyReceived') });
    const [proposer, approver] = await Promise.all(
      ['ops-17', 'fin-4'].map(async (id) => apiClient(system.service.url, await issuer.token({ id }))),
    );
    const [task] = (await system.story(dealId)).tasks;
    const waiver = await proposer!.write<{ id: string }>(`/v1/tasks/${task!.id}/waivers`, { note: 'It stands' });
    await approver!.write(`/v1/adjustments/${waiver.id}/approve`);
    await system.cancel(dealId, { CancelledAt: null });
    const [letter, messageId] = [await letterAbout(dealId), randomUUID()];
    const trigger = { kind: 'message', id: messageId, tenantId: DEVELOPER, cancelledAt: CANCELLED_AT } as const;
    const assessed = await assessDeal(system.context, { dealId, trigger });

    await overtaken(
      () => letter.redrive({ edits: { CancelledAt: '2026-03-11T07:00:00Z' }, messageId }),
      (work) => commitUnderLock(work, { dealId, trigger }, assessed),
    );

    expect(await letter.read()).toMatchObject({ status: 'Open', proposal: { kind: 'Dismissal' } });
  });
});
