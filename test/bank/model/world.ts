import type { Random } from '../../chaos/random.js';
import { addDays, type Day } from './calendar.js';

// What really happened, whatever the service has been told. Amounts are in kopecks.

export interface Holder {
  name: string;
  account: string;
  inn?: string;
}

export interface Party extends Holder {
  id: string;
}

export interface Debt {
  id: string;
  dealId: string;
  code: string;
  party: Party;
  amount: number;
  raisedOn: Day;
  /** Whole, on the day when it was raised. */
  isWrittenOff: boolean;
  isDisputed?: boolean;
  hasPlan?: boolean;
}

/** What a transfer repays for one party, or refunds to it. */
export interface Share {
  transfer: Transfer;
  party: Party;
  amount: number;
  debt?: Debt | undefined;
}

export interface Transfer {
  direction: 'In' | 'Out';
  /** Ours. */
  account: string;
  other: Holder;
  number: string;
  date: Day;
  /** When the money moves, which may be after the document's date. */
  day: Day;
  amount: number;
  purpose: string;
  /** None if it is neither a repayment nor a refund. */
  shares: Share[];
  /** A payment demand that moved no money. */
  isUnexecuted?: boolean;
  /** Another transfer has the same payer, number, date and amount. This is sure to tell them apart. */
  twinBy?: 'day' | 'purpose';
  /** It is no repayment, but a clerk could take it for one of this debt. */
  resembles?: Debt;
}

export interface Payout {
  party: Party;
  accrualId: string;
  itemId: string;
  orderId: string;
  amount: number;
  /** As the clerk last saw it, and gives it to the bank. */
  withheld: number;
  status: 'Open' | 'Sent' | 'Paid';
  paidOn?: Day;
  returnedBy?: string;
  /** Of one that went to the bank as a file. */
  debit?: Transfer;
}

/** What a balance counts. Without a filter, all of that kind. */
interface Counted {
  debt?: (debt: Debt) => boolean;
  share?: (share: Share) => boolean;
  payout?: (payout: Payout) => boolean;
  /** The last day whose debts and corrections count. */
  through?: Day;
}

export const ACCOUNTS = {
  main: '40702810100000000777',
  reserve: '40702810100000000778',
  tenge: 'KZ86125KZT5004100100',
};
export const FIRST_DAY = '2025-01-20';

export const sum = (items: { amount: number }[]) => items.reduce((total, { amount }) => total + amount, 0);
export const isRecovery = ({ debt }: Share) => debt?.isWrittenOff === true;

export class World {
  today = FIRST_DAY;
  readonly us: Holder = { name: 'ООО «Платформа»', account: ACCOUNTS.reserve, inn: '7700000009' };
  /** The service knows neither. */
  readonly stranger: Holder = { name: 'ООО «Холдинг»', account: '40702810500000000900', inn: '7700000900' };
  readonly person: Holder = { name: 'Частное лицо', account: '40817810500000000901' };
  readonly agencies: Party[];
  /** It has only debts that are written off. */
  readonly bankrupt: Party;
  readonly developer: Party;
  readonly debts: Debt[] = [];
  /** Each is due back to the developer. */
  readonly corrections: { amount: number; day: Day }[] = [];
  readonly transfers: Transfer[] = [];
  readonly payouts: Payout[] = [];
  private lastNumber = 100;

  constructor(random: Random) {
    const party = (name: string, index: number): Party => ({
      ...{ id: random.id(), name: `ООО «${name}»` },
      ...{ account: `4070281050000000020${index}`, inn: `770000020${index}` },
    });
    this.agencies = ['Север', 'Юг', 'Восток'].map(party);
    this.bankrupt = party('Запад', 3);
    this.developer = party('Застройщик', 4);
  }

  get parties() {
    return [...this.agencies, this.bankrupt, this.developer];
  }

  get shares() {
    return this.transfers.flatMap(({ shares }) => shares);
  }

  pass(days: number) {
    this.today = addDays(this.today, days);
  }

  newNumber() {
    return String(++this.lastNumber);
  }

  transfer(
    facts: Pick<Transfer, 'other' | 'amount' | 'purpose'> & Partial<Omit<Transfer, 'shares'>>,
    ...shares: Omit<Share, 'transfer'>[]
  ) {
    const usual = { direction: 'In', account: ACCOUNTS.main, date: this.today, day: this.today } as const;
    const transfer: Transfer = { ...usual, number: this.newNumber(), ...facts, shares: [] };
    transfer.shares = shares.map((share) => ({ ...share, transfer }));
    this.transfers.push(transfer);
    return transfer;
  }

  /**
   * What the party owes us; below zero, what we owe it. A debt that is written off
   * is not owed, and money for it is not the party's.
   */
  balance(party: Party, counts: Counted = {}) {
    const {
      debt: debtCounts = () => true,
      share: shareCounts = () => true,
      payout: payoutCounts = () => true,
      through = this.today,
    } = counts;
    const debts = this.debts.filter((debt) => debt.party === party && !debt.isWrittenOff && debtCounts(debt));
    const owed =
      party === this.developer
        ? -sum(this.corrections.filter(({ day }) => day <= through))
        : sum(debts.filter(({ raisedOn }) => raisedOn <= through));
    const shares = this.shares.filter((share) => share.party === party && !isRecovery(share) && shareCounts(share));
    const moved = (direction: string) => sum(shares.filter(({ transfer }) => transfer.direction === direction));
    const payouts = this.payouts.filter((payout) => payout.party === party && payoutCounts(payout));
    return owed - moved('In') + moved('Out') - payouts.reduce((total, { withheld }) => total + withheld, 0);
  }
}
