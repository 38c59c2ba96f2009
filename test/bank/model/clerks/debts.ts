import { commission, line } from '../../../support/deals.js';
import { addDays, NEVER } from '../calendar.js';
import { kopecks, type Office } from '../office.js';
import { roubles } from '../statement.js';
import type { Debt, Party } from '../world.js';

// Debts are raised, written off, disputed and put on plans.

/** The replica knows each party, and both consumers have caught up for good. */
export async function introduceParties({ service, world }: Office) {
  for (const party of world.parties)
    await service.sql(
      `INSERT INTO company_replica (id, status, version, snapshot_version, type, name, slug, inn, sync_source)
       VALUES ($1, 'Active', 1, 1, $2, $3, $4, $4, 'Pin')`,
      [party.id, party === world.developer ? 'Developer' : 'Agency', party.name, party.inn],
    );
  await service.sql(
    `INSERT INTO lineage_watermark (lineage_id, partition, complete_as_of, reported_at)
     VALUES ('rewards.company-replica', 0, $1, $1), ('rewards.deal-cancellations', 0, $1, $1)`,
    [NEVER],
  );
}

/** A deal whose commission has one line, for this agency. */
export async function importDeal(office: Office, party: Party, status: 'Paid' | 'MoneyReceived', amount: number) {
  const { world, random } = office;
  const [dealId, accrualId, itemId] = [random.id(), random.id(), random.id()];
  const lines = [line({ id: itemId, recipientId: party.id, amount: roubles(amount) })];
  const terms = { id: accrualId, tenantId: party.id, developerCompanyId: world.developer.id, amount: roubles(amount) };
  const deal = { dealId, commission: commission(status, { ...terms, lines }) };
  await office.write('clerk', '/v1/imports?fileName=deal.jsonl', Buffer.from(JSON.stringify(deal)));
  return { dealId, accrualId, itemId };
}

export async function agree(office: Office, path: string, body: object) {
  const { id } = await office.write('clerk', path, body);
  await office.write('approver', `/v1/adjustments/${id}/approve`);
}

/** A paid deal is cancelled, and corrected in full. */
export async function raiseDebt(office: Office, party: Party, toWriteOff = false) {
  const { world, random } = office;
  const amount = random.pick([20, 30, 40]) * 100_000;
  const { dealId, accrualId } = await importDeal(office, party, 'Paid', amount);
  await office.service.cancelDeal(dealId, world.developer.id);
  await agree(office, `/v1/accruals/${accrualId}/corrections`, { amount: roubles(amount), reason: 'DealCancelled' });

  type View = { id: string; dealId: string; code: string; outstanding: string };
  const debts = await office.list<View>(`/v1/parties/${party.id}/debts?status=All`);
  const { id, code, outstanding } = debts.find((debt) => debt.dealId === dealId)!;
  const isWrittenOff = toWriteOff && kopecks(outstanding) === amount;
  if (isWrittenOff) await agree(office, `/v1/debts/${id}/write-offs`, { note: 'It does not answer' });
  world.corrections.push({ amount, day: world.today });
  world.debts.push({ id, dealId, code, party, amount, raisedOn: world.today, isWrittenOff });
}

/** Those of a party with an open order, if there is one. */
function debtToChange({ world, random }: Office): Debt {
  const live = world.debts.filter(({ isWrittenOff }) => !isWrittenOff);
  const netted = world.payouts.findLast(({ status, withheld }) => status === 'Open' && withheld > 0);
  return random.pick(live.filter(({ party }) => !netted || party === netted.party).slice(-2));
}

export const DEBTS = {
  raiseDebt: (office) => raiseDebt(office, office.random.pick(office.world.agencies)),
  writeOff: (office) => raiseDebt(office, office.random.pick(office.world.agencies), true),
  async dispute(office) {
    const debt = office.world.debts.find(({ isDisputed }) => isDisputed) ?? debtToChange(office);
    const path = `/v1/debts/${debt.id}/${debt.isDisputed ? 'uphold' : 'dispute'}`;
    if (!(await office.attempt('clerk', path, { note: 'By letter' })).refusal) debt.isDisputed = !debt.isDisputed;
  },
  async agreePlan(office) {
    const debt = debtToChange(office);
    const { outstanding: amount } = await office.read<{ outstanding: string }>(`/v1/debts/${debt.id}`);
    if (kopecks(amount) === 0) return;
    const instalments = [{ dueOn: addDays(office.world.today, 10), amount }];
    await office.write('clerk', `/v1/debts/${debt.id}/plans`, { instalments });
    debt.hasPlan = true;
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
