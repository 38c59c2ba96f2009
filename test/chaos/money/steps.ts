// What finance does in one recovery. The steps come one after another, so each has exactly one right answer, and
// the writes that a step makes at once give the same balances in either order. A payout or a close that a payment has
// beaten is made again.
import { randomUUID } from 'node:crypto';
import { expectedBooks } from '../checker/money/oracle.js';
import { ACKNOWLEDGED, roubles, type Closing, type MoneyRecord } from '../checker/money/record.js';
import type { Api } from './api.js';
import { amountBetween, MONTHS, OPEN_DAY, ROUTES, type Recovery } from './plan.js';
import { WronglyRefused, type Made, type Recorder, type Write } from './recorder.js';
import * as request from './requests.js';

type Topic = 'dealCancelled' | 'companies' | 'approvals' | 'accrualFeed';

/** What all recoveries share. */
export interface Surroundings {
  api: Api;
  record: MoneyRecord;
  /** One for each of `ROUTES`. */
  merchantIds: string[];
  publish: (topic: Topic, key: string, value: string | null, headers?: Record<string, string>) => Promise<unknown>;
  /** Lets one close run at a time. */
  inTurn: (close: () => Promise<void>) => Promise<void>;
}

export type Scene = Recovery & Surroundings & Recorder;
type Page = { items: { id: string }[] };

export async function recover(scene: Scene): Promise<void> {
  const { random, api, agentId } = scene;
  await cancelDeal(scene);
  const correction = await correctCommission(scene);
  const debtId = await api.waitFor(`/debts?recipientId=${agentId}`, ({ items }: Page) => items[0]?.id);
  const steps = [correctReferralByEvent, bookPayments, refundStranger, netPayout, closeMonth, collectDeposit];
  for (const step of random.shuffled(steps)) await step(scene, debtId);
  if (scene.index % 2 === 0) await writeOffAndRefund(scene, debtId);
  else await proposeAndApprove(scene, request.reversal('adjustments', correction));
}

export async function cancelDeal({ deals, publish, api, commission }: Scene): Promise<void> {
  for (const { dealId, value, messageId } of deals.flatMap(({ messages }) => messages))
    await publish('dealCancelled', dealId, value, { MessageId: messageId });
  await api.waitFor(`/deals/${commission.dealId}`, (story: { cancellations: object[] }) => story.cancellations[0]);
}

/** It takes at least half, so the agent owes at least 10,000 roubles. */
export async function correctCommission({ commission, index, random, accepted, refused, raced }: Scene): Promise<Made> {
  const kept = index % 3 === 2 ? 0 : random.below(commission.kopecks / 2);
  await refused(request.correction(commission, commission.kopecks + 1), 'EXCEEDS_ACCRUAL');
  const correction = await accepted(request.correction(commission, commission.kopecks - kept));
  await refused(request.approval(correction, 'proposer'), 'OWN_APPROVAL');
  await raced(request.approval(correction), 'ALREADY_DECIDED');
  return correction;
}

async function correctReferralByEvent(scene: Scene): Promise<void> {
  const { referral, random } = scene;
  const kopecks = amountBetween(random, 1000, 10_000);
  const approved = { Status: 'Approved', DealId: referral.dealId, Amount: roubles(kopecks), ApproverId: 'approver' };
  const faults = [{ Amount: roubles(kopecks + 1) }, { DealId: scene.commission.dealId }, { ApproverId: 'proposer' }];
  const unfit = { ...approved, ...random.pick(faults) };
  const rejected = { Status: 'Rejected' };

  await decideByEvents(scene, kopecks, [unfit, rejected, approved], 'Rejected');
  const correction = await decideByEvents(scene, kopecks, [approved, approved, rejected], ACKNOWLEDGED);
  if (random.chance(0.5)) await proposeAndApprove(scene, request.reversal('adjustments', correction));
}

/** The events may come before their correction, and may come twice. Their answer is the status that it gets. */
async function decideByEvents(scene: Scene, kopecks: number, events: object[], expected: string): Promise<Made> {
  const { referral, random, api, publish, accepted, note } = scene;
  const proposal = request.correction(referral, kopecks, true);
  const { document } = proposal;
  const sendEvents = async () => {
    for (const event of events) {
      const [value, headers] = [JSON.stringify({ DocumentId: document, ...event }), { MessageId: randomUUID() }];
      for (let sends = 1 + random.below(2); sends > 0; sends--) await publish('approvals', document, value, headers);
    }
  };
  const areEarly = random.chance(0.3);
  if (areEarly) await sendEvents();
  const correction = await accepted(proposal);
  if (!areEarly) await sendEvents();

  const decision = ({ status }: { status: string }) => status !== 'InApproval' && status;
  const status = await api.waitFor(`/adjustments/${correction.id}`, decision);
  const answer = status === 'Approved' ? ACKNOWLEDGED : status;
  note({ document, terms: { kind: 'approval-event' } }, expected, [{ answer, result: null, retried: false }]);
  if (answer !== expected) throw new WronglyRefused();
  return correction;
}

/** Together they may be less than the agency owes, or more. Nobody confirms the second. */
async function bookPayments(scene: Scene): Promise<void> {
  const [payment] = await all([
    scene.accepted(agencyPayment(scene)),
    scene.raced(agencyPayment(scene), 'ALREADY_BOOKED'),
  ]);
  await proposeAndApprove(scene, request.reversal('payments', payment));
  await scene.refused(request.reversal('payments', payment), 'ALREADY_REVERSED');
  await scene.refused(request.confirmation('payments', payment), 'ALREADY_REVERSED');
}

/** Someone who owes nothing pays, and gets a part of it back once a second person has confirmed that. */
async function refundStranger(scene: Scene): Promise<void> {
  const { random, accepted, refused, raced } = scene;
  const [partyId, kopecks] = [random.id(), amountBetween(random, 100, 5000)];
  const refundOf = (kopecks: number) => request.refund('Credit', { partyId, kopecks }, OPEN_DAY);
  const payment = await accepted(request.payment({ partyId, kopecks }, OPEN_DAY));
  await refused(request.confirmation('payments', payment, 'proposer'), 'OWN_APPROVAL');
  await refused(refundOf(1), 'PAYMENT_UNCONFIRMED');
  await raced(request.confirmation('payments', payment), 'ALREADY_DECIDED');
  await refused(refundOf(kopecks + 1), 'EXCEEDS_DUE');
  const refund = await accepted(refundOf(1 + random.below(kopecks)));
  await accepted(request.confirmation('refunds', refund));
  if (random.chance(0.5)) await refused(request.reversal('payments', payment), 'REFUNDED_SINCE');
  else await proposeAndApprove(scene, request.reversal('refunds', refund));
}

async function netPayout(scene: Scene): Promise<void> {
  const { line, random, api, agencyId, accepted, refused } = scene;
  const orderId = random.id();
  await announceAgency(scene, 1, 'Active');
  await announceAgency(scene, 3, 'Suspended');
  await api.waitFor(`/companies/${agencyId}`, ({ version }: { version: number }) => version === 3);
  await refused(request.orderItem(orderId, line, { override: false }), 'COMPANY_NOT_ACTIVE');
  await announceAgency(scene, 4, 'Active');
  // This one comes late, and must change nothing.
  await announceAgency(scene, 2, 'Active');

  await accepted(request.orderItem(orderId, line, { override: true }));
  await payBesidePayment(scene, orderId);
}

/** A payment comes after the netting: before the payout, or at the same moment. The oracle says if it frees the order. */
async function payBesidePayment(scene: Scene, orderId: string): Promise<void> {
  const { line, random, ownWrites, accepted, refused, raced, unlessBeaten } = scene;
  const net = () => accepted(request.netting(orderId, line, 1 + random.below(100)));
  const [payout, payment] = [request.payout(orderId), agencyPayment(scene)];
  await net();
  const [paid] = await all([random.chance(0.5) && unlessBeaten(payout, 'NETTING_FREED'), accepted(payment)]);
  if (paid) return void (await refused(payout, 'ALREADY_PAID'));
  if (expectedBooks({ writes: ownWrites, charges: [] }).toNetAgain.has(orderId)) {
    await refused(payout, 'NETTING_FREED');
    await net();
  }
  await raced(payout, 'ALREADY_PAID');
}

async function announceAgency({ agencyId: id, record, publish }: Scene, version: number, status: string) {
  const details = { Type: 'Agency', Status: status, Name: 'Agency', Slug: id, SyncSource: 'Pin' };
  const [type, fields] = status === 'Suspended' ? ['suspended', {}] : ['upserted', details];
  const value = JSON.stringify({ CompanyId: id, Version: version, ...fields });
  await publish('companies', id, value, { MessageId: randomUUID(), EventType: `pin.identity.company-${type}` });
  record.companyEvents.push({ id, version, status });
}

/** One payment of that month holds it open until it is confirmed, one races the close, and one comes too late. */
async function closeMonth(scene: Scene): Promise<void> {
  const { closesMonth, inTurn, record, accepted, refused, unlessBeaten } = scene;
  if (!closesMonth) return;
  await inTurn(async () => {
    const close = request.close(MONTHS[record.closings.length]!);
    const pay = () => accepted(agencyPayment(scene, 1000, `${close.document}-15`));
    const confirm = (payment: Made) => accepted(request.confirmation('payments', payment));
    const early = await pay();
    await refused(close, 'PERIOD_UNRECONCILED');
    await confirm(early);

    const [racing, closed] = await all([pay(), unlessBeaten<Closing>(close, 'PERIOD_UNRECONCILED')]);
    await confirm(racing);
    const { month, entries, balances } = closed ?? (await accepted<Closing>(close));
    record.closings.push({ month, entries, balances });

    await confirm(await pay());
    await proposeAndApprove(scene, request.reversal('payments', early));
    await refused(close, 'PERIOD_CLOSED');
  });
}

async function collectDeposit(scene: Scene, debtId: string): Promise<void> {
  const { index, merchantIds, agentId: partyId, random, api, accepted, refused } = scene;
  const route = index % ROUTES.length;
  const deposit = (kopecks: number) =>
    request.deposit(merchantIds[route]!, debtId, { partyId, kopecks }, ROUTES[route]!.end);
  await refused(deposit(scene.commission.kopecks), 'EXCEEDS_DEBT');
  // Nothing but its key tells a repeated deposit from a second one.
  const { id } = await accepted(deposit(amountBetween(random, 100, 3000)), true);
  await api.waitFor(`/deposits/${id}`, ({ status }: { status: string }) => status !== 'PENDING');
}

/**
 * The agent pays more than it ever owed, which recovers the loss if it names the debt. The developer gets back less than
 * this correction made due.
 */
async function writeOffAndRefund(scene: Scene, debtId: string): Promise<void> {
  const { index, agentId, commission, random, accepted, refused } = scene;
  const share = (partyId: string) => ({ partyId, kopecks: amountBetween(random, 100, 3000) });
  const paid = { partyId: agentId, kopecks: commission.kopecks };
  const recovers = index % 4 === 0;
  const writeOff = await proposeAndApprove(scene, request.writeOff(debtId, share(agentId)));
  await refused(request.payment(paid, OPEN_DAY), 'DEBT_WRITTEN_OFF');
  const payment = await accepted(request.payment(paid, OPEN_DAY, recovers ? { debtId } : { distinctFrom: [debtId] }));
  await accepted(request.confirmation('payments', payment));
  await accepted(request.refund('DueBack', share(commission.developerId), OPEN_DAY));
  if (recovers) await refused(request.reversal('adjustments', writeOff), 'RECOVERED_SINCE');
  if (random.chance(0.5)) return;
  if (recovers) await proposeAndApprove(scene, request.reversal('payments', payment));
  await proposeAndApprove(scene, request.reversal('adjustments', writeOff));
}

async function proposeAndApprove({ accepted }: Scene, write: Write): Promise<Made> {
  const proposal = await accepted(write);
  await accepted(request.approval(proposal));
  return proposal;
}

function agencyPayment(scene: Scene, mostRoubles = 50_000, paidOn = OPEN_DAY): Write {
  const kopecks = amountBetween(scene.random, 1, mostRoubles);
  return request.payment({ partyId: scene.agencyId, kopecks }, paidOn);
}

/** Unlike `Promise.all`, it leaves no write on its way when another fails. */
async function all<Writes extends (Promise<unknown> | false)[] | []>(writes: Writes) {
  await Promise.allSettled(writes);
  return Promise.all(writes);
}
