import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import type { Decision } from '../../src/domain/compensation/adjustment.js';
import { recordRepayment } from '../../src/operations/ledger/by-hand.js';
import { openBooks } from '../../src/operations/ledger/time-zone.js';
import { adopt, decide } from '../../src/operations/proposal/decide.js';
import { listProposals } from '../../src/operations/proposal/views.js';
import { perform, type Work } from '../../src/operations/work.js';
import { applyMigrations } from '../../src/store/migrate.js';
import { propose, refusal } from '../compensation/cases.js';
import { booksOf } from '../ledger/books.js';
import { usePostgres } from '../support/installation.js';
import { createDatabase } from '../support/servers.js';
import { inEnglish } from '../support/english.js';

// What waited for a second person in format 2 still gets one.

const database = await createDatabase({ migrated: false });
beforeAll(async () => {
  const client = new pg.Client(database.url);
  await client.connect();
  await client.query(readFileSync(new URL('databases/format-2/dump.sql', import.meta.url), 'utf8'));
  await client.end();
  await applyMigrations(database.url);
});
const system = usePostgres({ DATABASE_URL: database.url });
beforeAll(() => openBooks(system.context, true));
afterAll(() => database.drop());

const dealOf = (number: number) => `d0000000-0000-4000-8000-000000000${number}`;
const as = (id: string, operation: (work: Work) => Promise<void>) =>
  perform(system.context, { actor: { id, via: 'api', verified: true } }, operation);
const decideAs = (user: string, id: string, decision: Decision) =>
  as(user, (work) => decide(work, id, decision, 'Checked'));
const waiting = (filter: object = {}) =>
  listProposals(system.context.db, { status: 'Planned', ...filter }, undefined, 200).then(inEnglish);
const confirmationOf = async (deal: number) => (await waiting({ kind: 'Confirmation', dealId: dealOf(deal) }))[0]!;

test('whoever did the act of a sign-off cannot end it in any way', async () => {
  const confirmations = await waiting({ kind: 'Confirmation' });
  expect(confirmations).toHaveLength(8);
  for (const { id, submittedBy } of confirmations) {
    await expect(decideAs(submittedBy, id, 'Rejected')).rejects.toMatchObject(refusal('REWARDS_OWN_APPROVAL'));
    await expect(decideAs(submittedBy, id, 'Cancelled')).rejects.toMatchObject(refusal('REWARDS_NOT_WITHDRAWABLE'));
  }
  const { id } = await confirmationOf(102);
  await expect(decideAs('fin-4', id, 'Approved')).rejects.toMatchObject(refusal('REWARDS_NOT_ADOPTED'));
  await as('ops-17', (work) => adopt(work, id));
  await expect(decideAs('ops-23', id, 'Approved')).rejects.toMatchObject(refusal('REWARDS_OWN_APPROVAL'));
});

test('rejecting the sign-off of a settlement opens its task, which can then be corrected', async () => {
  await decideAs('fin-4', (await confirmationOf(101)).id, 'Rejected');
  expect((await system.story(dealOf(101))).tasks).toMatchObject([{ status: 'Open', resolution: null }]);
  await propose(system, { dealId: dealOf(101), branch: 'commission' });
});

test('rejecting the sign-off of a correction opens its task, though all has been repaid', async () => {
  const [debt] = (await system.story(dealOf(104))).debts;
  const repayment = { amount: '100000', reference: 'PP-104' };
  await booksOf(system).confirm(await system.perform((work) => recordRepayment(work, debt!.id, repayment)));
  expect((await system.story(dealOf(104))).tasks).toMatchObject([{ resolution: 'Corrected' }]);
  await decideAs('fin-4', (await confirmationOf(104)).id, 'Rejected');
  expect((await system.story(dealOf(104))).tasks).toMatchObject([
    { status: 'Open', nextStep: expect.stringContaining('was not confirmed') },
  ]);
});

test('an approval that was kept for its correction decides it only if it names an approver', async () => {
  for (const deal of [140, 141])
    await propose(system, { dealId: dealOf(deal), branch: 'commission' }, { approvalId: `DOC-${deal}` });
  expect((await system.story(dealOf(140))).corrections.at(-1)).toMatchObject({
    status: 'Approved',
    decidedBy: 'fin-9',
  });
  expect((await system.story(dealOf(141))).corrections).toMatchObject([{ status: 'InApproval' }]);
});

test('every proposal that waits is approved by a second person and not by the first, and the ledger holds', async () => {
  const proposals = await waiting();
  const kinds = ['Confirmation', 'Correction', 'Reissue', 'Reversal', 'Waiver', 'WriteOff'];
  expect([...new Set(proposals.map(({ kind }) => kind))].sort()).toEqual(kinds);
  for (const { id, proposedBy } of proposals) {
    if (proposedBy === null) await as('ops-17', (work) => adopt(work, id));
    await expect(decideAs(proposedBy ?? 'ops-17', id, 'Approved')).rejects.toMatchObject(
      refusal('REWARDS_OWN_APPROVAL'),
    );
    await decideAs('fin-5', id, 'Approved');
  }

  expect(await waiting()).toEqual([]);
  expect(await system.story(dealOf(102))).toMatchObject({ tasks: [{ resolution: 'Settled' }] });
  expect(await system.story(dealOf(215))).toMatchObject({ commission: { status: 'Confirmed', amount: '100000.00' } });
  expect(await system.story(dealOf(121))).toMatchObject({ debts: [{ repaid: '0.00' }] });
  expect(await system.story(dealOf(123))).toMatchObject({ debts: [{ owed: '0.00' }] });
  expect(await booksOf(system).differences()).toEqual([]);
});
