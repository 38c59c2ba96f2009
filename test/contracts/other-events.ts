import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { collectionSettings } from '../../src/collection/app/collection-settings.js';
import { recordDueDay } from '../../src/collection/operations/start.js';
import { withdrawMistaken } from '../../src/collection/operations/paper/by-person.js';
import { makePaper } from '../../src/collection/operations/paper/make.js';
import { markSent } from '../../src/collection/operations/paper/sending.js';
import { COMPANY_SUSPENDED } from '../../src/contracts/company/events.js';
import { TOPICS, type Topics } from '../../src/contracts/topics.js';
import { addDays } from '../../src/domain/ledger/days.js';
import { withReader } from '../../src/gateways/kafka/reader.js';
import { amendAccrual } from '../../src/operations/accrual/amend.js';
import { importFile } from '../../src/operations/accrual/import/import-file.js';
import { addToPayoutOrder } from '../../src/operations/accrual/payout-items.js';
import { payOrder } from '../../src/operations/accrual/payout.js';
import { storyOf } from '../../src/operations/cancellation/show-deal.js';
import { markOverdueTasks } from '../../src/operations/compensation/overdue.js';
import type { Context } from '../../src/operations/context.js';
import { disputeDebt, upholdDebt } from '../../src/operations/ledger/debts.js';
import { checkPlan } from '../../src/operations/ledger/plans.js';
import { todayOf } from '../../src/operations/ledger/post.js';
import { todayIn } from '../../src/operations/ledger/reports.js';
import { agreePlan } from '../../src/operations/proposal/kinds/plan.js';
import { perform } from '../../src/operations/work.js';
import { booksOf, OVERRIDE } from '../ledger/books.js';
import { snapshotOf } from '../support/companies.js';
import { commission, deal, DEVELOPER, inPayout, inReceipt, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import { OPERATOR, type Installation } from '../support/installation.js';
import type { TopicRecord } from './validator.js';

const DAY_MS = 86_400_000;
/** Kafka's default limit on a batch, less a little. A dead letter's headers take the copy over it. */
const NEARLY_TOO_LARGE = 1_048_588 - 100;

/** A live service has no `shadowDlq`, whose messages are those of any dead-letter topic. */
export const LIVE_TOPICS = (Object.keys(TOPICS) as (keyof Topics)[]).filter((topic) => topic !== 'shadowDlq');

/** All that the topics hold, once the outbox is empty. */
export async function everyRecord({ db, kafka, topics }: Context) {
  await eventually(async () => expect(await db.outboxEvent.count({ where: { publishedAt: null } })).toBe(0));
  const all: (TopicRecord & { position: string })[] = [];
  await withReader(kafka, async (reader) => {
    for (const [topic, name] of LIVE_TOPICS.map((topic) => [topic, topics[topic]] as const))
      for (const range of await reader.ranges(name))
        for await (const { records } of reader.pages(name, range))
          for (const { key, value, headers, partition, offset } of records)
            all.push({
              topic,
              position: [name, partition, offset].join(),
              key: key?.toString() ?? null,
              value: value?.toString() ?? null,
              headers: Object.fromEntries(headers.map((header) => [header.name, header.value?.toString()])),
            });
  });
  return all;
}

/** Has a running service publish the messages and the fields that its demo does not. `file` stores an import's lines. */
export async function causeOtherEvents(context: Context, file: (text: string) => Promise<string>) {
  const system = {
    context,
    story: (dealId) => storyOf(context, dealId),
    load: async (...lines) =>
      importFile(context, OPERATOR, await file(lines.map((line) => JSON.stringify(line)).join('\n'))),
    perform: async (operation, actor = OPERATOR) => (await perform(context, { actor }, operation)).result,
  } as Installation;
  const books = booksOf(system);
  const party = randomUUID();
  const { dealId, debtId, correctionId } = await books.owes(party, '1000');
  await markOverdueTasks(context, dealId, 0);

  const lines = [line({ recipientId: party, amount: '100.00' })];
  const live = deal({
    commission: commission('MoneyReceived', { lines }),
    referral: referral('Approved', { partnerId: party }),
  });
  const amended = deal({ commission: commission('PendingConfirmation'), referral: referral('Pending') });
  await system.load(live, amended);
  for (const { id } of [amended.commission, amended.referral])
    await books.run((work) => amendAccrual(work, id, { amount: '70.10', reason: 'A typo' }));
  const orderId = randomUUID();
  for (const { id } of [lines[0]!, live.referral])
    await books.run((work) => addToPayoutOrder(work, { id, orderId, overrideReason: OVERRIDE }));
  await books.net(orderId, 10);
  await books.run((work) => payOrder(work, orderId, OVERRIDE));
  await context.db.party.create({ data: { id: party, kind: 'Person', name: 'Партнёр' } });
  await books.run(async (work) => {
    const { id } = (await makePaper(work, { kind: 'SetOff', orderId, partyId: party, currency: 'RUB' })) as {
      id: string;
    };
    await markSent(work, id, { way: 'Post', sentOn: todayOf(work) });
    await withdrawMistaken(work, [id], 'A mistake');
  });

  const { outstanding } = (await system.story(dealId)).debts[0]!;
  const due = { dueOn: todayIn(context), reference: 'Letter 7' };
  await books.run((work) => recordDueDay(work, debtId, due, collectionSettings({}).periods));
  const planId = await books.run((work) =>
    agreePlan(work, debtId, { instalments: [{ dueOn: addDays(todayOf(work), 2), amount: outstanding }] }),
  );
  await books.run((work) => disputeDebt(work, debtId, 'By letter'));
  await books.run((work) => upholdDebt(work, debtId, 'By letter'));
  await books.pay(party, '1');
  await books.run((work) => checkPlan({ ...work, now: new Date(Date.now() + 4 * DAY_MS) }, planId));
  await books.approve(await books.proposeReversal('adjustment', correctionId));
  await books.correct(await books.paidDeal({ [party]: '1.00' }));
}

/** Writes what the platform's services would and the demo does not, and to each topic something that is rejected. */
export async function sendOtherMessages({ publisher, topics, db }: Context, inbound: (keyof Topics)[]) {
  const send = (topic: keyof Topics, key: string | null, value: object | string | null, headers = {}) => {
    const text = value === null || typeof value === 'string' ? value : JSON.stringify(value);
    return publisher.publish([{ topic: topics[topic], key, value: text, headers }]);
  };
  const [DealId, CompanyId, lettersBefore] = [randomUUID(), randomUUID(), await db.deadLetter.count()];
  const cancellation = { DealId, TenantId: DEVELOPER, CancelledAt: '2026-03-01T10:00:00+03:00' };
  await send('dealCancelled', DealId, { ...cancellation, PropertyObjectId: randomUUID() });
  const cancelled = { cancelReason: 'Duplicate', cancelledAt: cancellation.CancelledAt };
  const paid = commission('Paid', { lines: [line({ ...inPayout(), paid: true })], ...inReceipt('Registered') });
  for (const accruals of [
    deal({ commission: paid, referral: referral('Approved', inPayout()) }),
    deal({ commission: commission('Cancelled', cancelled), referral: referral('Cancelled', cancelled) }),
  ])
    await send('accrualFeed', accruals.dealId, accruals);
  const Requisites = { LegalName: 'ООО «Тест»', Inn: '0000000003', Kpp: '000001001', Ogrn: '0000000000003' };
  const details = { LogoFileId: randomUUID(), Requisites: { ...Requisites, LegalAddress: 'Москва' } };
  await send('companies', CompanyId, snapshotOf(CompanyId, details));
  await send('companies', CompanyId, { CompanyId, Version: 2 }, { EventType: COMPANY_SUSPENDED });
  await send('companies', CompanyId, null);
  for (const decision of [
    { DocumentId: 'DOC-1', Status: 'Approved', DealId, Amount: '1500.50', ApproverId: 'fin-4' },
    { DocumentId: 'DOC-2', Status: 'Rejected', ApproverId: 'fin-4', RejectReason: 'Not agreed' },
    { DocumentId: 'DOC-3', Status: 'InReview' },
  ])
    await send('approvals', decision.DocumentId, decision);
  for (const topic of inbound) await send(topic, randomUUID(), '{}');
  await send('approvals', null, 'x'.repeat(NEARLY_TOO_LARGE));
  await eventually(async () => expect(await db.deadLetter.count()).toBe(lettersBefore + inbound.length + 1));
}
