import { isTrue, isVouchedFor, overlap } from './books.js';
import { monthOf, type Day } from './calendar.js';
import { kopecks, type Entry, type Office } from './office.js';
import { roubles } from './statement.js';
import { ACCOUNTS, sum, type Party, type Payout, type Share, type Transfer } from './world.js';

export const GUARANTEES = {
  'unreal-money-confirmed': 'Whatever is confirmed, by a person or by a line, is money that the world has',
  'counted-twice': 'No transfer is confirmed twice, or booked again by what plainly is the same',
  'lines-differ': 'A true statement loads, each of its documents is one line, and no repayment is dismissed',
  'task-closed-on-unreal-money': 'A task stays open while money that the world lacks meets its debt',
  'refunded-unreal-money': 'A refund gives back only what the party has really overpaid',
  'paid-out-on-unreal-money': 'No order goes out while money that the world lacks meets a debt, or hides what is owed',
  'collected-twice': 'Nothing is withheld for a debt whose repayment the service has been told of',
  'other-than-shown': 'An upload books what its preview showed, and an order withholds what its netting showed',
  'sent-again-by-one-person': "An item goes to the bank again only on a second person's word",
  'payout-differs': 'An exported order is recorded as paid once a statement shows its debit, and not before',
  'balance-differs': "When a month closes, each party's balance is the world's",
  'bank-figures-differ': "When a month closes, its bank figures are the world's",
  'cannot-be-mended': 'People who know the world can reverse what is false, match each line and close the month',
};
export type Guarantee = keyof typeof GUARANTEES;

export class Violation extends Error {
  constructor(
    readonly guarantee: Guarantee,
    facts: string,
  ) {
    super(`${guarantee}: ${facts}`);
  }
}

export function hold(guarantee: Guarantee, holds: boolean, facts: string) {
  if (!holds) throw new Violation(guarantee, facts);
}

const describe = ({ id, party, amount }: Entry) => `${id}, ${roubles(amount)} of ${party.name}`;

/** Two entries of the same money agree in party, amount and number, or in two of them if one is a whole line. */
function isPlainlySame({ byHand }: Office, one: Entry, other: Entry) {
  const isWholeLine = ({ id, amount, shares }: Entry) => !byHand.has(id) && amount === shares[0]?.transfer.amount;
  const agreed = (['party', 'amount', 'number'] as const).filter((key) => one[key] && one[key] === other[key]);
  return agreed.length >= ([one, other].some(isWholeLine) ? 2 : 3);
}

export async function checkEntries(office: Office) {
  const { entries, world } = office;
  for (const [index, entry] of entries.entries()) {
    hold('unreal-money-confirmed', !isVouchedFor(entry) || isTrue(entry), describe(entry));
    hold('refunded-unreal-money', entry.refunded === 0 || isTrue(entry), `from ${describe(entry)}`);
    for (const other of entries.slice(0, index).filter((other) => overlap(entry, other))) {
      const isTwice = [entry, other].every(isVouchedFor) || isPlainlySame(office, entry, other);
      hold('counted-twice', !isTwice, `${describe(other)}, and ${describe(entry)}`);
    }
  }
  const debtIds = entries.flatMap((entry) => (isTrue(entry) ? [] : entry.debtIds));
  if (debtIds.length === 0) return;
  for (const { dealId } of await office.list<{ dealId: string }>('/v1/tasks?status=Resolved')) {
    const { id, code } = world.debts.find((debt) => debt.dealId === dealId)!;
    hold('task-closed-on-unreal-money', !debtIds.includes(id), `debt ${code}`);
  }
}

export function checkLines({ imported, lines }: Office) {
  for (const transfer of imported.keys()) {
    const statuses = lines.filter((line) => line.transfer === transfer && !line.isRepeat).map(({ status }) => status);
    const isRight = statuses.length === 1 && (statuses[0] !== 'Dismissed' || transfer.shares.length === 0);
    hold('lines-differ', isRight, `№ ${transfer.number} of ${transfer.day} is [${statuses.join(', ')}]`);
  }
}

/** A disputed debt need not be met first. */
export function checkRefund({ world }: Office, party: Party, amount: number) {
  const overpaid = -world.balance(party, {
    debt: ({ isDisputed }) => !isDisputed,
    share: ({ transfer }) => transfer.day <= world.today,
  });
  const facts = `${roubles(amount)} to ${party.name}, which has overpaid ${roubles(overpaid)}`;
  hold('refunded-unreal-money', amount <= overpaid, facts);
}

/** By a payment, or by a line. */
const isToldOf = ({ entries, imported }: Office, share: Share) =>
  imported.has(share.transfer) || entries.some((entry) => isTrue(entry) && entry.shares.includes(share));

/** The payout has just left, less `withheld`. `meantToNetAll` if the clerk netted whatever the order said was owed. */
export function checkPayout(office: Office, payout: Payout, withheld: number, meantToNetAll: boolean) {
  const { world, entries } = office;
  const { party } = payout;
  const facts = `${roubles(withheld)} is withheld from ${roubles(payout.amount)} for ${party.name}`;
  hold('other-than-shown', withheld === payout.withheld, `${facts}, and ${roubles(payout.withheld)} was shown`);

  const earlier = (other: Payout) => other !== payout;
  const atMost = world.balance(party, {
    payout: earlier,
    share: (share) => share.transfer.direction === 'Out' || isToldOf(office, share),
  });
  hold('collected-twice', withheld <= Math.max(0, atMost), `${facts}, which owes ${roubles(atMost)}`);

  const unreal = entries.find((entry) => entry.party === party && !isTrue(entry) && entry.debtIds.length > 0);
  hold('paid-out-on-unreal-money', !unreal, `${facts}, beside ${unreal && describe(unreal)}`);
  const atLeast = world.balance(party, { payout: earlier, debt: (debt) => !debt.isDisputed && !debt.hasPlan });
  const isNetted = withheld >= Math.min(atLeast, payout.amount);
  hold('paid-out-on-unreal-money', isNetted || !meantToNetAll, `${facts}, which owes ${roubles(atLeast)}`);
}

/** Money that a person booked counts on the day that they typed, since a link moves no entry. */
function dayInBooks({ entries }: Office, share: Share): Day {
  return entries.find((entry) => entry.confirmed && entry.shares.includes(share))?.typedDay ?? share.transfer.day;
}

async function checkBalances(office: Office, lastDay: Day) {
  for (const party of office.world.parties) {
    const path = `/v1/ledger/statements/${party.id}?currency=RUB&from=${lastDay}&to=${lastDay}`;
    const { closing } = await office.read<{ closing: string }>(path);
    const real = office.world.balance(party, {
      through: lastDay,
      share: (share) => dayInBooks(office, share) <= lastDay,
      payout: ({ paidOn }) => paidOn !== undefined && paidOn <= lastDay,
    });
    const facts = `${party.name} owes ${roubles(real)} on ${lastDay}, and ${closing} in the books`;
    hold('balance-differs', kopecks(closing) === real, facts);
  }
}

async function checkBankFigures(office: Office, month: string) {
  const { bank } = await office.read<{ bank: Record<string, string>[] }>(`/v1/periods/${month}`);
  for (const direction of ['In', 'Out']) {
    const isOurs = (each: Transfer) => each.direction === direction && each.account === ACCOUNTS.main;
    const moved = office.world.transfers.filter((each) => isOurs(each) && !each.isUnexecuted);
    const ofMonth = moved.filter(({ day }) => monthOf(day) === month);
    const [statements, linked] = [sum(ofMonth), sum(ofMonth.flatMap(({ shares }) => shares))];
    const books = sum(
      moved.flatMap(({ shares }) => shares).filter((each) => monthOf(dayInBooks(office, each)) === month),
    );

    const row = bank.find((each) => each.currency === 'RUB' && each.direction === direction);
    const shown = (name: string) => kopecks(row?.[name] ?? '0');
    const figures = {
      ...{ statements: [statements, shown('statements')], linked: [linked, shown('linked')] },
      ...{ noRepayment: [statements - linked, shown('noRepayment')], books: [books, shown('books')] },
      'what is open': [0, shown('waiting') + shown('unconfirmed')],
      'what has no line in the month': [books - linked, shown('confirmedWithoutLine') + shown('otherMonths')],
    };
    for (const [name, [real, given]] of Object.entries(figures))
      hold(
        'bank-figures-differ',
        real === given,
        `${month}, ${direction}, ${name}: ${roubles(given!)} for ${roubles(real!)}`,
      );
  }
}

export async function checkClosedMonth(office: Office, lastDay: Day) {
  for (const { id, isLinked, typedDay, shares } of office.entries) {
    const isMisdated = typedDay && shares.some(({ transfer }) => transfer.day <= lastDay !== typedDay <= lastDay);
    hold('balance-differs', !(isLinked && isMisdated), `${id} counts on ${typedDay}, in another month than its line`);
  }
  await checkBalances(office, lastDay);
  await checkBankFigures(office, monthOf(lastDay));
}
