import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { addDays } from '../../src/domain/ledger/days.js';
import { shortId } from '../../src/console/words/names.js';
import type { SearchResult } from '../../src/contracts/cancellation/deal-story.js';
import type { CompanyMatch } from '../../src/contracts/company/views.js';
import type { DebtView } from '../../src/contracts/compensation/views.js';
import type { Page } from '../../src/contracts/http.js';
import type { DeadLetterView } from '../../src/contracts/recovery.js';
import type { RestoreView } from '../../src/contracts/restore.js';
import type { SubMidView } from '../../src/deposit/contracts/routing.js';
import type { RuleView } from '../../src/deposit/contracts/velocity.js';
import { showCompany } from '../../src/operations/company/show.js';
import { proposeSettlement } from '../../src/operations/proposal/kinds/settlement.js';
import { approve, cancelledDeal, commitCancel, propose } from '../compensation/cases.js';
import { booksOf } from '../ledger/books.js';
import { activeAgency, snapshotOf } from '../support/companies.js';
import { commission, deal, inReceipt, line, referral } from '../support/deals.js';
import { eventually } from '../support/eventually.js';
import {
  button,
  confirm,
  confirmAndRead,
  expectAccessible,
  loseNextAnswer,
  pickCompany,
  preview,
  see,
  textOf,
} from './browser.js';
import { useConsole } from './use-console.js';

const { system, signIn, apiFor } = await useConsole();
const books = booksOf(system);

async function cancelledBy(developerCompanyId: string, ...amounts: string[]) {
  const deals = amounts.map((amount) =>
    deal({ commission: commission('Paid', { developerCompanyId, amount, lines: [line({ amount })] }) }),
  );
  await system.load(...deals);
  for (const { dealId } of deals) await commitCancel(system, dealId, developerCompanyId);
  return deals.map(({ dealId }) => dealId);
}

// It comes first, because the other tests' agencies are unknown too.
test("dismissing a company's letter warns, and data health goes on showing that it cannot be paid", async () => {
  const id = await activeAgency(system);
  await system.send('companies', id, snapshotOf(id, { Slug: 'Bad Slug', Version: 2 }));
  await system.acknowledged('companies', 'pin-rewards-identity-companies');
  const letter = (await (await apiFor()).get<Page<DeadLetterView>>(`/v1/dead-letters?aggregateId=${id}`)).items[0]!.id;

  const page = await signIn(`/dead-letters/${letter}`);
  const warning = 'stays unknown, and every payout to it is refused';
  expect(await preview(page, 'Dismiss', { 'Why it needs no handling': 'Noise' })).toContain(warning);
  await confirm(page);
  await see(page, warning);

  await page.goto(`${system.service.url}/#/health`);
  const companies = page.getByRole('region', { name: 'Unknown companies' }).first();
  await see(companies, '1 company cannot be paid.');
  expect(await preview(page, 'Reconcile now')).toContain('Unknown companies: 1 for a person');
  await confirm(page);
  await see(page.getByRole('region', { name: 'Last reconciliation' }), 'Needs attention');
  await expectAccessible(page);

  await companies.getByRole('link', { name: `Correct and redrive dead letter ${letter}` }).click();
  await see(page, warning);
});

test("all of a developer's tasks are corrected with one confirmation, and approved with one by someone else", async () => {
  const developer = await activeAgency(system, randomUUID(), {
    Name: 'Stonebridge',
    Requisites: { Inn: '7704000044' },
  });
  const [first] = await cancelledBy(developer, '100.00', '200.00', '300.00');
  await cancelledDeal(system, {
    commission: commission('Confirmed', { developerCompanyId: developer, ...inReceipt() }),
  });
  const [strangers] = await cancelledBy(randomUUID(), '999.00');

  const page = await signIn('/tasks');
  await pickCompany(page, 'Company', '7704000044', 'Stonebridge');
  await see(page, '4 tasks in all');
  await button(page, 'Select all that match').click();
  expect(await preview(page, 'Propose corrections')).toContain('3 would be done, for 600.00 RUB. 1 would be refused');
  await expectAccessible(page);
  const [late] = await cancelledBy(developer, '400.00');
  await loseNextAnswer(page);
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Confirming again is safe');
  expect(await confirmAndRead(page)).toContain('3 done, for 600.00 RUB.');
  for (const dealId of [late, strangers]) expect((await system.story(dealId!)).corrections).toEqual([]);

  await page.getByRole('link', { name: 'Approvals' }).click();
  await page.getByLabel('Select this page').check();
  expect(await preview(page, 'Approve selected')).toContain('0 would be done. 3 would be refused');
  expect(await button(page, 'Confirm').isDisabled()).toBe(true);

  const approver = await signIn(`/approvals?companyId=${developer}`, { id: 'fin-4' });
  await approver.getByLabel('Select this page').check();
  await approver.getByLabel(/Correction of the commission 200.00/).uncheck();
  await expectAccessible(approver);
  await preview(approver, 'Approve selected');
  const asksBeforeLeaving = () =>
    approver.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  let whileWriting;
  await approver.setViewportSize({ width: 1280, height: 500 });
  await approver.route('**/v1/bulk/**', async (route) => {
    const showsProgress = await approver.getByRole('progressbar').evaluate((bar) => {
      const { left, bottom } = bar.getBoundingClientRect();
      return document.elementFromPoint(left + 20, bottom - 2) === bar;
    });
    whileWriting = { showsProgress, asks: await asksBeforeLeaving() };
    await route.continue();
  });
  expect(await confirmAndRead(approver)).toContain('2 done, for 400.00 RUB.');
  expect([whileWriting, await asksBeforeLeaving()]).toEqual([{ showsProgress: true, asks: true }, false]);
  await see(approver, '0 selected');
  expect((await system.story(first!)).corrections).toMatchObject([
    { status: 'Approved', proposedBy: 'ops-17', decidedBy: 'fin-4' },
  ]);
});

test('a settlement, a dismissal, a long plan and a reissue wait in one queue, and one confirmation approves them', async () => {
  const agency = await activeAgency(system, randomUUID(), { Name: 'Maple Court' });
  const ofAgency = (status: string) => commission(status, { tenantId: agency });
  const api = await apiFor();
  const settled = await cancelledDeal(system, { commission: ofAgency('Paid') });
  await api.write(`/v1/tasks/${(await system.story(settled.dealId)).tasks[0]!.id}/settle`, { reference: 'Зачёт 12' });
  const mistaken = await cancelledDeal(system, { commission: ofAgency('Confirmed'), referral: referral() });
  await api.write(`/v1/deals/${mistaken.dealId}/reissues`, { newDealId: randomUUID(), note: 'The wrong flat' });
  const doubted = deal({ commission: ofAgency('Confirmed') });
  await system.load(doubted);
  await system.cancel(doubted.dealId, { CancelledAt: 'yesterday' });
  const [letter] = (await api.get<Page<DeadLetterView>>(`/v1/dead-letters?aggregateId=${doubted.dealId}`)).items;
  const { debtId } = await books.owes(agency, '900.00');

  const page = await signIn(`/dead-letters/${letter!.id}`);
  expect(await preview(page, 'Dismiss', { 'Why it needs no handling': 'A test' })).toContain('This makes a proposal');
  await confirm(page);
  await see(page.getByRole('status'), 'It is proposed.');
  await see(page.getByRole('row', { name: `Dismissal of dead letter ${letter!.id}` }), 'Awaiting approval');
  await page.goto(`${system.service.url}/#/debtors/${agency}`);
  const Instalments = `${addDays(new Date().toISOString().slice(0, 10), 400)} 900`;
  expect(await preview(page, 'Agree instalments', { Instalments })).toContain('This makes a proposal');
  await confirm(page);
  await see(page.getByRole('row', { name: 'Plan of 1 instalment' }), 'Awaiting approval');

  const approver = await signIn(`/approvals?companyId=${agency}`, { id: 'fin-4' });
  await expectAccessible(approver);
  const row = (name: string) => approver.getByRole('row', { name });
  expect(await textOf(row('Settlement of the commission'))).toMatch(
    new RegExp(`compensated elsewhere.* Зачёт 12 .* Maple Court ${shortId(settled.dealId)} 150 000.00 RUB ops-17`),
  );
  expect(await textOf(row('Reissue of the commission and the referral'))).toContain('150 000.00 RUB 5 000.50 RUB');
  await approver.getByLabel('Select this page').check();
  expect(await preview(approver, 'Approve selected')).toContain('a referral of 5 000.50 RUB');
  expect(await confirmAndRead(approver)).toContain('4 done');
  expect((await system.story(settled.dealId)).tasks).toMatchObject([{ resolution: 'Settled' }]);
  expect(await api.get(`/v1/dead-letters/${letter!.id}`)).toMatchObject({ status: 'Dismissed' });
  expect(await api.get(`/v1/debts/${debtId}/plans`)).toMatchObject({
    items: [{ instalments: [{ amount: '900.00' }] }],
  });
});

test('a stored sign-off waits as a confirmation, which cannot be withdrawn, and whose rejection opens its task', async () => {
  const task = await cancelledDeal(system, { commission: commission('Paid') });
  const id = await system.perform((work) => proposeSettlement(work, task, 'Зачёт 3'));
  await approve(system, id);
  // As the migration stores one that came by signal.
  const { db } = system.context;
  const settlement = await db.proposal.findUniqueOrThrow({ where: { id } });
  const waiting = {
    kind: 'Confirmation',
    status: 'Planned',
    proposedBy: null,
    decidedBy: null,
    decidedAt: null,
  } as const;
  await db.proposal.create({ data: { ...settlement, ...waiting, id: randomUUID() } });

  const page = await signIn('/approvals?kind=Confirmation', { id: 'fin-4' });
  const row = page.getByRole('row', { name: 'Confirmation of a settlement' });
  await row.waitFor();
  expect(await row.getByRole('button').allInnerTexts()).toEqual(['Adopt', 'Reject']);
  expect(await preview(row, 'Reject', { 'Why it is rejected': 'No such offset' })).toContain('Task reopened');
  await confirm(page);
  expect((await system.story(task.dealId)).tasks).toMatchObject([{ status: 'Open' }]);
});

test('a correction whose approval event was kept says why it waits, and is approved once it is adopted', async () => {
  const task = await cancelledDeal(system, { commission: commission('Paid') });
  const DocumentId = randomUUID();
  await propose(system, task, { approvalId: DocumentId }, { id: 'ops-3', via: 'signal', verified: false });
  const event = { DocumentId, Status: 'Approved', DealId: task.dealId, Amount: '150000.00', ApproverId: 'fin-4' };
  await system.send('approvals', DocumentId, event);

  const page = await signIn(`/deals/${task.dealId}`);
  await see(page.getByRole('table', { name: 'Proposals' }), 'Its approval has come, and waits for a proposer.');
  for (const name of ['My work', 'Approvals']) await page.getByRole('link', { name, exact: true }).click();
  expect(await preview(page.getByRole('row', { name: DocumentId }), 'Adopt')).toContain('Correction approved');
  await confirm(page);
  expect((await system.story(task.dealId)).corrections).toMatchObject([{ status: 'Approved', decidedBy: 'fin-4' }]);
});

test('tasks are sorted and filtered by amount, the total follows the age, and Back returns to the page', async () => {
  const developer = randomUUID();
  const deals = await cancelledBy(developer, ...Array.from({ length: 52 }, (_, index) => `${index + 1}000.00`));
  await system.sql("UPDATE compensation_task SET opened_at = now() - interval '2 days' WHERE deal_id = $1", [deals[4]]);
  const page = await signIn(`/tasks?companyId=${developer}`);
  const firstRow = page.getByRole('table', { name: 'Tasks' }).getByRole('row').nth(1);

  await page.getByLabel('Sort').selectOption('largest');
  await see(firstRow, /^52\s000.00/);
  await button(page, 'Next').click();
  await see(firstRow, /^2\s000.00/);
  await firstRow.getByRole('link', { name: /^Deal / }).click();
  await see(page, 'Timeline');
  await page.goBack();
  await see(firstRow, /^2\s000.00/);
  await see(page, 'Page 2');

  await page.getByLabel('Amount from').fill('4 000');
  await page.keyboard.press('Tab');
  await see(page, '49 tasks in all');
  await page.getByLabel('Amount up to').fill('6 000,00');
  await page.keyboard.press('Enter');
  await see(page, /^3 tasks in all · 15\s000.00/);
  await page.getByRole('link', { name: '1 to 3 days' }).click();
  await see(page, /^1 task in all · 5\s000.00/);
});

test('a dialog names its deal, and closes when its page goes', async () => {
  const [one, other] = (await cancelledBy(randomUUID(), '10.00', '20.00')) as [string, string];
  const page = await signIn(`/deals/${one}`);
  await page.goto(`${system.service.url}/#/deals/${other}`);
  await see(page, other);
  await preview(page, 'Propose a correction');
  expect(await textOf(page.locator('#action-subject'))).toMatch(
    new RegExp(`^Commission: 20.00 RUB · .* · deal ${shortId(other)}$`),
  );

  await page.goBack();

  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await see(page, one);
});

test('a waiver is refused if its amount is no longer the one shown, and a deal whose waiver stands says so', async () => {
  const task = await cancelledDeal(system, { commission: commission('Paid') });
  const page = await signIn(`/deals/${task.dealId}`);
  await preview(page, 'Propose a waiver', { 'Why it may stand': 'Agreed' });
  await approve(system, await propose(system, task, { amount: '50000' }));
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Something has changed since the preview');
  await button(page, 'Preview').click();
  await confirm(page);
  await approve(system, (await system.story(task.dealId)).waivers[0]!.id);
  await see(page, 'Stands, by a waiver of the cancellation of');
});

test('with three debtors, every line and dialog says who, and an error names no ID', async () => {
  const names = ['Alder', 'Birch', 'Cedar'];
  const parties: string[] = [];
  for (const Name of names) parties.push(await activeAgency(system, randomUUID(), { Name }));
  const task = await books.paidDeal(Object.fromEntries(parties.map((id) => [id, '100.00'])));
  await propose(system, task);
  const page = await signIn('/approvals?kind=Correction&companyId=' + task.commission.tenantId, {
    id: 'fin-4',
    permissions: ['tasks:read', 'corrections:approve'],
  });
  const effect = await preview(page, 'Approve');
  for (const name of names) expect(effect).toContain(`Amount: 100.00 RUB · ${name}`);
  await confirm(page);

  const deal = await signIn(`/deals/${task.dealId}`);
  const birch = deal.getByRole('table', { name: 'Debts' }).getByRole('row', { name: 'Birch' });
  await button(birch, 'Write off').click();
  await deal.getByLabel('Amount').fill('101');
  await deal.getByLabel('Why it will not').fill('Insolvent');
  await button(deal, 'Preview').click();
  expect(await textOf(deal.getByRole('alert'))).toMatch(/^(?!.*[\da-f]{8}-).*this debt/i);
  await button(deal, 'Cancel').click();
  await preview(birch, 'Record a repayment', { Amount: '10', 'Bank reference': 'PO-Birch' });
  await confirm(deal);
  await see(deal.getByRole('listitem').filter({ hasText: 'Repayment recorded' }), 'Birch');
  const timeline = await textOf(deal.getByRole('region', { name: 'Timeline' }));
  for (const name of names) expect(timeline).toContain(`Debt raised · ${name}`);
});

test('a search finds released orders and receipts, bank references, debt codes and shortened IDs', async () => {
  const api = await apiFor();
  const search = (id: string) => api.get<SearchResult>(`/v1/search?id=${encodeURIComponent(id)}`);
  const party = randomUUID();
  const { dealId, debtId } = await books.owes(party, '10.00');
  const paymentId = await books.pay(party, '4.00', { reference: 'PO-5512' });
  const { code } = await api.get<DebtView>(`/v1/debts/${debtId}`);
  const { orderId, ids } = await books.order([party, '5.00']);
  await api.write(`/v1/payables/${ids[0]}/release`);
  const receipted = deal({ commission: commission('Confirmed', inReceipt()) });
  await system.load(receipted);
  await api.write(`/v1/commissions/${receipted.commission.id}/release`);

  expect(await search(orderId)).toMatchObject({
    matches: [{ kind: 'order' }],
    documents: [{ kind: 'order', id: orderId }],
  });
  expect((await search((receipted.commission as never as ReturnType<typeof inReceipt>).receipt.id)).matches).toEqual([
    { kind: 'receipt', dealId: receipted.dealId },
  ]);
  expect(await search('po-5512')).toEqual({
    matches: [{ kind: 'reference', dealId }],
    documents: [{ kind: 'payment', id: paymentId, partyId: party }],
  });
  expect((await search(code.toLowerCase())).matches).toEqual([{ kind: 'debt', dealId }]);
  expect((await search(shortId(dealId).replace('…', '...').toUpperCase())).matches).toEqual([{ kind: 'deal', dealId }]);
  const instalments = [{ dueOn: addDays(new Date().toISOString().slice(0, 10), 30), amount: '6.00' }];
  const plan = await api.write<{ id: string }>(`/v1/debts/${debtId}/plans`, { instalments });
  expect((await search(shortId(plan.id))).matches).toEqual([{ kind: 'plan', dealId }]);
  expect((await search(shortId(party))).documents).toEqual([{ kind: 'party', id: party, partyId: party }]);

  const page = await signIn(`/deals?id=${shortId(orderId)}`);
  await page.getByRole('link', { name: `Order ${shortId(orderId)}` }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: `Order ${shortId(orderId)}` }).click();
  await see(page, 'This order has no items.');
});

test.each(['(', '.*', '\\', '[a', '%', "'", 'ß', '😀'])(
  'a search for the company %s takes it as text',
  async (sign) => {
    const id = await activeAgency(system, randomUUID(), { Name: `Знак ${sign} Ltd` });
    const { items } = await (
      await apiFor()
    ).get<{ items: CompanyMatch[] }>(`/v1/companies?search=${encodeURIComponent(`зНАК ${sign} l`)}`);
    expect(items.map((match) => match.id)).toEqual([id]);
  },
);

test("a company's message is mended field by field, keeps what is masked, and shows who dismissed it", async () => {
  const [id, Name] = [randomUUID(), 'Д'.repeat(180)];
  const Requisites = { LegalName: 'ООО «Тайна»', Inn: 7705000055, Kpp: '770101001', Ogrn: '' };
  const message = JSON.stringify(snapshotOf(id, { Name, Slug: 'Bad Slug', Requisites })).replace(
    '"Version":1',
    '"Version":9007199254740993',
  );
  await system.send('companies', id, message);
  await system.acknowledged('companies', 'pin-rewards-identity-companies');
  const colleague = await apiFor({ id: 'ops-3' });
  const [letter] = (await colleague.get<Page<DeadLetterView>>(`/v1/dead-letters?aggregateId=${id}`)).items;
  await colleague.write(`/v1/dead-letters/${letter!.id}/dismiss`, { reason: 'A test company' });

  const page = await signIn(`/dead-letters/${letter!.id}`);
  const effect = await preview(page, 'Redrive', {
    Slug: 'good-slug',
    'Requisites.Inn': '7705000055',
    'Requisites.Ogrn': 'null',
  });
  expect(effect).toMatch(
    /Becomes Slug Bad Slug good-slug Requisites.Inn \*\*\* \*\*\* Requisites.Ogrn \*\*\* none \w+/,
  );
  expect(await page.content()).not.toContain('Тайна');
  await expectAccessible(page);
  await loseNextAnswer(page);
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Confirming again is safe');
  await confirm(page);

  expect(await showCompany(system.context.db, id)).toMatchObject({
    ...{ name: Name, slug: 'good-slug', version: '9007199254740993' },
    requisites: { legalName: 'ООО «Тайна»', inn: '7705000055', kpp: '770101001' },
  });
  await see(page.getByRole('region', { name: 'History' }), 'Dead letter redriven');
  expect(await textOf(page.getByRole('region', { name: 'History' }))).toContain('dismissed A test company ops-3');
});

test("a deal's long timeline comes a page at a time", async () => {
  const { dealId } = await cancelledDeal(system, { commission: commission('Paid') });
  for (let repeat = 0; repeat < 50; repeat++) await commitCancel(system, dealId);

  const page = await signIn(`/deals/${dealId}`);
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await see(timeline, 'Cancellation received from the CRM');
  expect(await timeline.getByRole('listitem').count()).toBe(50);
  expect(await timeline.getByText('Commission imported').count()).toBe(0);

  await button(timeline, 'Next').click();
  await see(timeline, 'Commission imported');
  await expectAccessible(page);
});

test("a rule's edit sends only what changed, against what was previewed, and the platform locks what it sets", async () => {
  const user = { id: 'merchant-1', companyId: randomUUID() };
  const merchant = await apiFor(user);
  const { id } = await merchant.write<SubMidView>('/v1/sub-mids', {
    name: 'Own cards',
    provider: 'sandbox',
    account: 'a',
  });
  const page = await signIn('/limits');
  await preview(page, 'Add a rule', { Threshold: '5' });
  await confirm(page);
  const ruleNow = async () => (await merchant.get<Page<RuleView>>('/v1/velocity-rules')).items[0]!;
  const path = `/v1/velocity-rules/${(await ruleNow()).id}`;
  for (const change of [{ enabled: false }, { threshold: 99 }, { locked: false }])
    expect((await merchant.send('PATCH', path, change)).body).toMatchObject({ status: 403, code: 'REWARDS_LOCKED' });

  await preview(page, 'Edit', { Threshold: '7' });
  await (await apiFor({ id: 'ops-3' })).write(path, { windowSeconds: 3600 }, 'PATCH');
  await button(page, 'Confirm').click();
  await see(page.getByRole('dialog'), 'Something has changed since the preview');
  await button(page, 'Preview').click();
  await see(page.getByRole('region', { name: 'Effect' }), '7 in 1 hour');
  await confirm(page);
  expect(await ruleNow()).toMatchObject({ threshold: '7', windowSeconds: 3600, locked: true });

  await (await apiFor()).write(path, { locked: false }, 'PATCH');
  await page.reload();
  await preview(page, 'Edit', { Threshold: '8' });
  await confirm(page);
  expect(await ruleNow()).toMatchObject({ threshold: '8', locked: false });

  await see(page.getByRole('table', { name: 'Rules of' }), '8');
  await preview(page, 'Edit', { Threshold: '9' });
  await page.getByLabel('Who may change').selectOption('true');
  await button(page, 'Preview').click();
  await confirm(page);
  expect(await ruleNow()).toMatchObject({ threshold: '9', locked: true });

  await button(page, 'Edit').click();
  await page.getByLabel('Window length').fill('99999');
  await button(page, 'Preview').click();
  await see(page.getByRole('alert'), '“Window length” must be at most 366 days.');
  await button(page, 'Cancel').click();
  for (const action of ['Switch off', 'Switch the SUB MID off']) {
    await preview(page, action);
    await confirm(page);
  }
  expect((await merchant.send('PATCH', `/v1/sub-mids/${id}`, { enabled: true })).body.code).toBe('REWARDS_LOCKED');
  const own = await signIn('/limits', user);
  await see(own, 'Switched off: it limits nothing');
  await see(own, 'Locked by the platform');
  expect(await own.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Add a rule']);

  for (const [action, code] of [
    ['Unlock', undefined],
    ['Lock', 'REWARDS_LOCKED'],
  ]) {
    await preview(page, action!);
    await confirm(page);
    expect((await merchant.send('PATCH', `/v1/sub-mids/${id}?dryRun=true`, { enabled: true })).body.code).toBe(code);
  }
  await preview(page, 'Switch the SUB MID on');
  await confirm(page);
  expect(await merchant.write(`/v1/sub-mids/${id}`, { enabled: false }, 'PATCH')).toMatchObject({ locked: false });
  await merchant.write('/v1/sub-mids', { name: 'Idle', provider: 'sandbox', account: 'b', enabled: false });
  await own.reload();
  await see(own.getByRole('region', { name: 'Idle' }), 'takes no deposit');
});

test('every page warns during a restore, which a person resumes and finishes with a reason', async () => {
  await system.sql('DELETE FROM continuity');
  expect(await system.rewards(['restore', 'run'])).toMatchObject({ exitCode: 0 });
  const api = await apiFor();
  const caughtUp = () =>
    eventually(async () => expect((await api.get<RestoreView>('/v1/restore')).restore?.consumersBehind).toEqual([]));
  const page = await signIn('/orders');
  await page.getByRole('link', { name: 'the restore' }).click();
  await see(page.getByRole('region', { name: 'Restore' }), 'Prepared');
  await expectAccessible(page);

  for (const action of ['Resume cancellations', 'Finish the restore']) {
    await caughtUp();
    await preview(page, action, { 'What was entered again': 'Nothing was lost' });
    await confirm(page);
  }

  await page.getByRole('link', { name: 'the restore' }).waitFor({ state: 'detached' });
  expect(await system.sql("SELECT reason FROM audit_log WHERE action = 'restore-finished'")).toEqual([
    { reason: 'Nothing was lost' },
  ]);
});

test('an outage names the server that is down, and signs nobody out', async () => {
  const page = await signIn('/orders');
  await see(page, 'Newest first');
  await system.database.refuseConnections(async () => {
    await page.getByRole('link', { name: 'My work' }).click();
    await see(page.getByRole('alert'), 'The service cannot reach its database.');
  });
  await button(page, 'Try again').first().click();
  await see(page, 'What needs you');
});
