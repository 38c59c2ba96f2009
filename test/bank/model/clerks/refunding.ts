import { readEntries, readLines } from '../books.js';
import { addDays } from '../calendar.js';
import { checkRefund } from '../guarantees.js';
import { kopecks, type Office } from '../office.js';
import { roubles } from '../statement.js';
import type { Party } from '../world.js';
import { enter } from './by-hand.js';
import { raiseDebt } from './debts.js';
import { decide } from './lines.js';
import { statementOf, upload } from './statements.js';

// A hurried clerk refunds whatever credit the service allows.

async function credits(office: Office) {
  const debtors = await office.list<{ party: { id: string }; credit: string }>('/v1/debtors?currency=RUB');
  return office.world.parties.flatMap((party) => {
    const credit = kopecks(debtors.find((debtor) => debtor.party.id === party.id)?.credit ?? '0');
    return credit > 0 ? { party, credit } : [];
  });
}

function transferBack(office: Office, party: Party, amount: number, number: string) {
  checkRefund(office, party, amount);
  office.seen.add('refunded');
  const facts = { direction: 'Out', other: party, amount, number, purpose: 'Возврат переплаты' } as const;
  return office.world.transfer(facts, { party, amount });
}

/** The money leaves once the service has taken the refund. */
async function refund(office: Office, party: Party, amount: number) {
  const [number, day] = [office.world.newNumber(), office.world.today];
  const id = await enter(office, { direction: 'Out', party, amount, number, day, shares: [] });
  if (id) office.byHand.get(id)!.shares = transferBack(office, party, amount, number).shares;
}

export const REFUNDING = {
  async refundCredit(office) {
    for (const { party, credit } of await credits(office))
      await refund(office, party, Math.ceil(credit / office.random.pick([1, 2])));
  },
  /** One clerk previews a refund, makes it and forgets to record it. While its line waits, another sees the credit, or a debt takes it. */
  async refundUnrecorded(office) {
    const { world } = office;
    const { party, credit } = (await credits(office))[0] ?? {};
    if (!party || !credit) return;
    const reference = world.newNumber();
    const body = { partyId: party.id, of: 'Credit', amount: roubles(credit), currency: 'RUB', reference };
    if ((await office.attempt('clerk', '/v1/refunds?dryRun=true', { ...body, paidOn: world.today })).refusal) return;
    const transfer = transferBack(office, party, credit, reference);
    world.pass(1);
    if (office.random.chance(0.5)) await raiseDebt(office, party);
    await upload(office, statementOf(office, transfer.day, addDays(world.today, -1)));
    await readEntries(office);
    await refund(office, party, Math.ceil(credit / 2));
    await decide(
      office,
      office.lines.find((line) => line.transfer === transfer)!,
    );
    await readLines(office);
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
