import { detailsOf } from '../../statements.js';
import { readLines } from '../books.js';
import { latest } from '../calendar.js';
import { checkPayout, hold } from '../guarantees.js';
import { kopecks, type Office } from '../office.js';
import { ACCOUNTS } from '../world.js';
import { agree } from './debts.js';

// A clerk gives the bank an order's file, and leaves the rest to the statements.

export async function giveBankDetails(office: Office) {
  const { agencies, us } = office.world;
  const api = await office.service.apiFor('clerk');
  await api.write('/v1/parties/us/record', { name: us.name, inn: '0000000057' }, 'PATCH');
  for (const { id } of agencies) await api.write(`/v1/parties/${id}/record`, { vatRate: '22' }, 'PATCH');
  for (const { id, account } of [{ id: 'us', account: ACCOUNTS.main }, ...agencies])
    await agree(office, `/v1/parties/${id}/bank-details`, detailsOf(account));
}

/** An order is paid once its debit is imported, and not before. A waiting line of its amount may be its return. */
export async function followDebits(office: Office) {
  for (const payout of office.world.payouts) {
    const { debit, orderId } = payout;
    if (!debit || payout.status !== 'Sent') continue;
    const isPaid = (await office.read<{ status: string }>(`/v1/payout-orders/${orderId}`)).status === 'Paid';
    const isImported = office.imported.has(debit);
    if (isImported && !isPaid) await readLines(office);
    const isHeld = office.lines.some(
      ({ status, transfer }) => status === 'Waiting' && transfer.direction === 'In' && transfer.amount === debit.amount,
    );
    hold('payout-differs', isPaid ? isImported : !isImported || isHeld, `order ${orderId}, № ${debit.number}`);
    if (!isPaid) continue;
    Object.assign(payout, { status: 'Paid', paidOn: latest(debit.day, office.firstOpenDay) });
    office.seen.add('paid by statement');
  }
}

export const PAYMENT_FILES = {
  async exportOrder(office) {
    const { world } = office;
    const payout = world.payouts.find(({ status, returnedBy }) => status === 'Open' && !returnedBy);
    if (!payout) return;
    const path = `/v1/payout-orders/${payout.orderId}/payment-file`;
    if ((await office.attempt('clerk', path)).refusal) return;
    const { text } = await (await office.service.apiFor('clerk')).send('GET', `${path}.txt`);
    // Only its digits are legible as UTF-8. A document begins with its number, its date and its sum.
    const [, number, sum] = /=(\d{6})\r\n.*\r\n.*=([\d.]+)\r\n/.exec(text)!;
    checkPayout(office, payout, payout.amount - kopecks(sum!), false);
    payout.status = 'Sent';
    const facts = { number: number!, other: payout.party, amount: kopecks(sum!), purpose: 'Вознаграждение' };
    payout.debit = world.transfer({ direction: 'Out', ...facts });
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
