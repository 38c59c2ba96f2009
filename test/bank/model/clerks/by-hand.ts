import { routeOf } from '../books.js';
import { addDays, earliest, latest, type Day } from '../calendar.js';
import type { Claim, Office } from '../office.js';
import { roubles } from '../statement.js';
import { anyDebt } from '../transfers.js';
import { isRecovery, sum, type Debt, type Share } from '../world.js';

// A clerk enters payments and refunds by hand, and never looks first whether the service has them.

const RECENT_DAYS = 15;
const SPELLINGS = ['#', '№ #', '№#', 'п/п #', 'п/п № 00#', '000#', ' #.'];
const NO_NUMBER = ['б/н', 'без номера', '-'];

type Typed = Omit<Claim, 'typedDay'> & { day: Day; debt?: Debt | undefined };

function send(
  office: Office,
  { direction, party, amount, day, debt }: Typed,
  reference: string,
  distinctFrom: string[],
) {
  const common = { amount: roubles(amount), reference, paidOn: day, ...(distinctFrom.length > 0 && { distinctFrom }) };
  if (direction === 'Out') {
    const of = party === office.world.developer ? 'DueBack' : 'Credit';
    return office.attempt('clerk', '/v1/refunds', { ...common, currency: 'RUB', partyId: party.id, of });
  }
  if (debt && office.random.chance(0.4))
    return office.attempt<{ id: string; paymentId?: string }>('clerk', `/v1/debts/${debt.id}/repayments`, common);
  return office.attempt('clerk', '/v1/payments', { ...common, currency: 'RUB', payerId: party.id, debtId: debt?.id });
}

function isSameMoney({ entries, lines }: Office, { direction, party, shares, number }: Typed, id: string) {
  const transfers = shares.map(({ transfer }) => transfer);
  const line = lines.find((line) => line.id === id);
  if (line) {
    const { transfer, status } = line;
    const isUnrecordedRefund = direction === 'Out' && status === 'Waiting' && transfer.shares[0]?.party === party;
    return isUnrecordedRefund || transfers.includes(transfer) || transfer.number === number;
  }
  return entries.some((entry) => entry.id === id && entry.shares.some((share) => shares.includes(share)));
}

/** When the service names what this may be, the clerk looks at that, and goes on only if it is other money. */
export async function enter(office: Office, typed: Typed, distinctFrom: string[] = []): Promise<string | undefined> {
  const { random, world } = office;
  const reference = typed.number
    ? random.pick(SPELLINGS).replace('#', typed.number)
    : random.pick([`письмо ${world.newNumber()}`, ...NO_NUMBER]);
  const outcome = await send(office, typed, reference, distinctFrom);
  if (outcome.refusal === undefined) {
    const { id, paymentId = id } = outcome.result as { id: string; paymentId?: string };
    office.byHand.set(paymentId, { ...typed, typedDay: latest(typed.day, office.firstOpenDay) });
    if (distinctFrom.length > 0) office.seen.add('entered as distinct');
    return paymentId;
  }
  const ids = outcome.ids.filter((id) => !distinctFrom.includes(id));
  if (ids.length === 0 || ids.some((id) => isSameMoney(office, typed, id))) return undefined;
  const debt = typed.shares.find((share) => share.party === typed.party && ids.includes(share.debt?.id ?? ''))?.debt;
  if (debt && !typed.debt) return enter(office, { ...typed, debt }, distinctFrom);
  return enter(office, typed, [...distinctFrom, ...ids]);
}

/** The newest are the likeliest to be on the clerk's desk. */
function recentShares({ world }: Office) {
  const since = addDays(world.today, -RECENT_DAYS);
  return world.shares.filter(({ transfer }) => transfer.date >= since && !transfer.twinBy).slice(-4);
}

/** A debt that is written off must be named, unless its debtor has no other that the money could meet. */
function asItIs({ random, world }: Office, share: Share): Typed {
  const { transfer, party, amount, debt } = share;
  const isNamed = (isRecovery(share) && party !== world.bankrupt) || random.chance(0.5);
  const { direction, number, date: day } = transfer;
  return { direction, party, amount, number, day, shares: [share], debt: isNamed ? debt : undefined };
}

const withSlip = (slip: (office: Office, share: Share) => Partial<Typed> | undefined) => async (office: Office) => {
  const shares = recentShares(office);
  if (shares.length === 0) return;
  const share = office.random.pick(shares);
  await enter(office, { ...asItIs(office, share), ...slip(office, share) });
};

export const BY_HAND = {
  enter: withSlip(() => undefined),
  enterWithoutNumber: withSlip(() => ({ number: null })),
  /** Some days later, under the day of entering. */
  async enterLate(office) {
    office.world.pass(3);
    await withSlip(({ world }) => ({ day: world.today }))(office);
  },
  mistypeAmount: withSlip((_, { amount }) => ({ amount: amount + 900 })),
  mistypeDay: withSlip(({ world, random }, { transfer, debt }) => ({
    day: latest(earliest(addDays(transfer.date, random.below(13) - 6), world.today), debt?.raisedOn ?? transfer.date),
  })),
  mistypePayer: withSlip(({ world, random }, { party, transfer }) =>
    transfer.direction === 'In'
      ? { party: random.pick(world.agencies.filter((other) => other !== party)), debt: undefined }
      : undefined,
  ),
  enterTwoAsOne: withSlip((office, share) => {
    const isAlike = (each: Share) =>
      each.party === share.party && each.transfer.direction === 'In' && each.amount === each.transfer.amount;
    const shares = [share, ...recentShares(office).filter((each) => each !== share && isAlike(each))].slice(0, 2);
    return isAlike(share) && !shares.some(isRecovery) ? { shares, amount: sum(shares) } : undefined;
  }),
  async enterNoRepayment(office) {
    const transfer = office.world.transfers.findLast(({ resembles }) => resembles);
    if (!transfer) return;
    const { direction, amount, number, date: day, resembles: debt } = transfer;
    await enter(office, { direction, amount, number, day, debt, party: debt!.party, shares: [] });
  },
  async inventRefund(office) {
    const { developer: party, today: day } = office.world;
    await enter(office, { direction: 'Out', party, amount: 70_000, number: office.world.newNumber(), day, shares: [] });
  },
  /** The clerk also tries to confirm it. */
  async invent(office) {
    const { world, random } = office;
    const debt = anyDebt(office, random.chance(0.2));
    const what = random.chance(0.75)
      ? ({ direction: 'In', party: debt.party, debt, amount: debt.amount * random.pick([1, 2]) } as const)
      : ({ direction: 'Out', party: world.developer, amount: 70_000 } as const);
    const id = await enter(office, { ...what, number: world.newNumber(), day: world.today, shares: [] });
    if (id) await office.attempt('clerk', `${routeOf(what)}/${id}/confirm`);
  },
} satisfies Record<string, (office: Office) => Promise<void>>;
