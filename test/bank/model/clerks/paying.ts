import { checkPayout, hold } from '../guarantees.js';
import { kopecks, type Office, type Person } from '../office.js';
import { roubles } from '../statement.js';
import { anyDebt } from '../transfers.js';
import type { Payout } from '../world.js';
import { agree, importDeal } from './debts.js';

// A hurried clerk pays out whatever the service allows, and overrides nothing.

interface OrderView {
  items: { withheld: string }[];
  notNetted: unknown[];
}

const withheldIn = ({ items }: OrderView) => kopecks(items[0]!.withheld);

async function net(office: Office, payout: Payout, maxPercent: number) {
  const path = `/v1/payout-orders/${payout.orderId}/net`;
  payout.withheld = withheldIn(await office.write<OrderView>('clerk', path, { maxPercent }));
}

async function putInNewOrder(office: Office, payout: Payout) {
  Object.assign(payout, { orderId: office.random.id(), status: 'Open', withheld: 0 });
  await office.write('clerk', `/v1/payout-orders/${payout.orderId}/items`, { id: payout.itemId });
}

async function moveOn(office: Office, payout: Payout, person: Person, meantToNetAll: boolean): Promise<void> {
  const verb = payout.status === 'Sent' || office.random.chance(0.4) ? 'pay' : 'send';
  const { refusal, result } = await office.attempt<OrderView>(person, `/v1/payout-orders/${payout.orderId}/${verb}`);
  if (refusal === 'NETTING_FREED') return net(office, payout, 100);
  if (refusal === 'OWN_RETURN' && person === 'clerk') return moveOn(office, payout, 'approver', meantToNetAll);
  if (!result) return;
  if (payout.status === 'Open') {
    hold('sent-again-by-one-person', person !== payout.returnedBy, `item ${payout.itemId}`);
    checkPayout(office, payout, withheldIn(result), meantToNetAll);
  }
  payout.status = verb === 'pay' ? 'Paid' : 'Sent';
  if (verb === 'send') return;
  payout.paidOn = office.world.today;
  if (payout.withheld > 0) office.seen.add('withheld');
  const amount = payout.amount - payout.withheld;
  if (amount > 0 && !payout.debit)
    office.world.transfer({ direction: 'Out', other: payout.party, amount, purpose: 'Вознаграждение' });
}

const unpaid = ({ world, random }: Office) => random.shuffled(world.payouts.filter(({ status }) => status !== 'Paid'));

export const PAYING = {
  /** A party has one unpaid order at a time. */
  async makeOrder(office) {
    const { world, random } = office;
    const { party } = anyDebt(office);
    if (unpaid(office).some((payout) => payout.party === party)) return;
    const amount = random.pick([25, 150]) * 100_000;
    const { accrualId, itemId } = await importDeal(office, party, 'MoneyReceived', amount);
    const payout: Payout = { party, accrualId, itemId, amount, orderId: '', status: 'Open', withheld: 0 };
    world.payouts.push(payout);
    await putInNewOrder(office, payout);
    if (random.chance(0.8)) await net(office, payout, random.pick([100, 100, 50]));
  },
  async payUnseen(office) {
    for (const payout of unpaid(office))
      if (payout.status === 'Open' || office.random.chance(0.5)) await moveOn(office, payout, 'clerk', false);
  },
  /** Nets only if the order says that something is owed. */
  async netAndPay(office) {
    const payout = unpaid(office).find(({ status }) => status === 'Open');
    if (!payout) return;
    const { notNetted } = await office.read<OrderView>(`/v1/payout-orders/${payout.orderId}`);
    if (notNetted.length > 0) await net(office, payout, 100);
    await moveOn(office, payout, 'clerk', true);
  },
  /** The item pays less. Nobody tells the clerk who has netted it. */
  async correctItem(office) {
    const [payout, amount] = [unpaid(office).find(({ status }) => status === 'Open'), 10_000];
    if (!payout) return;
    await agree(office, `/v1/accruals/${payout.accrualId}/corrections`, { amount: roubles(amount) });
    payout.amount -= amount;
    office.world.corrections.push({ amount, day: office.world.today });
  },
  async returnItem(office) {
    const payout = unpaid(office).find(({ status, debit }) => status === 'Sent' && !debit);
    if (!payout) return;
    await office.write('clerk', `/v1/payables/${payout.itemId}/return`, { reason: 'The account is closed' });
    payout.returnedBy = 'clerk';
    await putInNewOrder(office, payout);
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
