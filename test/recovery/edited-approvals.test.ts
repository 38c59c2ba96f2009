import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import type { Permission } from '../../src/domain/access.js';
import { cancelledDeal, propose } from '../compensation/cases.js';
import { apiClient, createIssuer } from '../support/api.js';
import { commission } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
const system = useSystem({ variables: issuer.environment });
afterAll(() => issuer.remove());

const ON_CALL: Permission[] = ['dead-letters:redrive'];

const letterAbout = (id: string): Promise<number> =>
  eventually(async () => (await system.sql('SELECT id FROM dead_letter WHERE aggregate_id = $1', [id]))[0].id);

async function post(letter: number, id: string, permissions: Permission[], body: object) {
  const api = apiClient(system.service.url, await issuer.token({ id, permissions }));
  return api.send('POST', `/v1/dead-letters/${letter}/redrive`, body);
}

/** An approval that was dead-lettered for its amount. Its correction is for ops-17 to submit. */
async function deadLettered() {
  const given = await cancelledDeal(system, { commission: commission('Paid') });
  const approvalId = randomUUID();
  const event = { DocumentId: approvalId, Status: 'Approved', DealId: given.dealId, ApproverId: 'fin-4' };
  await system.send('approvals', approvalId, { ...event, Amount: '10,00' });
  const letter = await letterAbout(approvalId);
  const payload = JSON.stringify({ ...event, Amount: '10.00' });
  return {
    letter,
    payload,
    submit: () => propose(system, given, { amount: '10', approvalId }),
    story: () => system.story(given.dealId),
    resend: () => system.send('approvals', approvalId, JSON.parse(payload)),
  };
}

test.each([
  ['a payload', 'after'],
  ['edits', 'after'],
  ['edits', 'before'],
])('an approval that is redriven with %s %s its correction comes approves nothing', async (how, when) => {
  const { letter, payload, submit, story, resend } = await deadLettered();
  if (when === 'after') await submit();
  const body = how === 'edits' ? { edits: { Amount: '10.00' } } : { payload };
  const outcome = when === 'after' ? 'refused-changed-in-redrive' : 'kept-until-submitted';
  expect((await post(letter, 'fin-5', [...ON_CALL, 'corrections:approve'], body)).body).toMatchObject({
    outcomes: [outcome],
  });
  if (when === 'before') await submit();

  const { corrections, audit } = await story();
  expect(corrections).toMatchObject([
    { status: 'InApproval', waitsFor: expect.stringContaining('changed in a redrive') },
  ]);
  expect(audit.find(({ action }) => action === 'approval-refused')?.reason).toContain('as changed by fin-5');
  await resend();
  await eventually(async () => expect((await story()).corrections).toMatchObject([{ status: 'Approved' }]));
});

test('on call may redrive an approval whose content stays as it was sent', async () => {
  const given = await cancelledDeal(system, { commission: commission('Paid') });
  const [DocumentId, MessageId] = [randomUUID(), randomUUID()];
  await propose(system, given, { amount: '10', approvalId: DocumentId });
  await system.send('approvals', null, { DocumentId: randomUUID(), Status: 'Cancel' }, { MessageId });
  await system.acknowledged('approvals', 'pin-rewards-approvals');
  const event = { DocumentId, Status: 'Approved', DealId: given.dealId, Amount: '10.00', ApproverId: 'fin-4' };
  await system.send('approvals', DocumentId, event, { MessageId });

  const { body } = await post(await letterAbout(DocumentId), 'sre-2', ON_CALL, { messageId: randomUUID() });
  expect(body).toMatchObject({ outcomes: ['correction-approved'] });
});
