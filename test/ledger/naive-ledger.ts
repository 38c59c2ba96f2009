// The ledger's rules once more, as plainly as they can be written: one list of moves, and every balance a sum over it.
// It shares no code with the service. Days are numbers, and amounts are kopecks.

export interface Move {
  day: number;
  party: string;
  debit: string;
  credit: string;
  amount: number;
  /** The payment, refund, adjustment or order that made it. */
  document?: string;
  debt?: Debt;
  /** Of a move of what is due back. */
  deal?: string;
  /** The move that brought the credit which this one adds to or takes from. */
  source?: Move;
  /** The debt that a payment names. */
  named?: Debt;
  /** Of a payment that was entered by hand. */
  unconfirmed?: boolean;
  /** The day that was asked for, and when it was recorded. */
  noted?: { asked: number; step: number; today: number };
  /** Of a move that pays for the recovery of a loss. */
  recovers?: boolean;
  undone?: boolean;
  undoes?: Move;
}

export interface Debt {
  party: string;
  /** An opening debt has none, and goes by any other name. */
  dealId: string;
  opening?: boolean;
  raisedOn: number;
  disputed?: boolean;
  plan?: { before: Move[]; settledBefore: number; instalments: [day: number, amount: number][] };
}

export class Refused extends Error {}

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

export class NaiveLedger {
  moves: Move[] = [];
  debts: Debt[] = [];
  /** By the deposit or the order that holds it. */
  reserved: { holder: string; debt: Debt; amount: number; sent?: boolean }[] = [];
  today = 0;
  step = 0;
  firstOpenDay = -Infinity;

  balance(account: string, where: (move: Move) => boolean) {
    const moves = this.moves.filter(where);
    return sum(
      moves.map(({ debit, credit, amount }) => (debit === account ? amount : 0) - (credit === account ? amount : 0)),
    );
  }

  outstanding = (debt: Debt) => this.outstandingOn(debt, Infinity);
  outstandingOn = (debt: Debt, day: number) =>
    this.balance('Receivable', (move) => move.debt === debt && move.day <= day);
  owed = (debt: Debt) =>
    0 - sum(['Corrections', 'Opening'].map((account) => this.balance(account, (move) => move.debt === debt)));
  oldestFirst = () => this.debts.toSorted((one, other) => one.raisedOn - other.raisedOn);
  writtenOff = (debt: Debt) => this.writtenOffOn(debt, Infinity);
  writtenOffOn = (debt: Debt, day: number) => this.balance('Losses', (move) => move.debt === debt && move.day <= day);
  reservedOf = (debt: Debt) => sum(this.reserved.filter((part) => part.debt === debt).map(({ amount }) => amount));
  available = (debt: Debt) => this.outstanding(debt) - this.reservedOf(debt);
  remaining = (source: Move) => this.remainingOn(source, Infinity);
  remainingOn = (source: Move, day: number) =>
    0 - this.balance('Credit', (move) => move.source === source && move.day <= day);
  freeSince = (source: Move, day: number) =>
    Math.max(
      0,
      this.least(day, (each) => this.remainingOn(source, each)),
    );
  sources = (party: string) => this.moves.filter((move) => move.source === move && move.party === party);
  standing = (where: (move: Move) => boolean) =>
    this.moves.filter((move) => !move.undone && !move.undoes && where(move));

  /** This day, or else the first open one, and the later ones on which anything moved. */
  daysFrom(day: number) {
    const first = Math.max(day, this.firstOpenDay);
    const later = this.moves.map((move) => move.day).filter((each) => each > first);
    return [first, ...new Set(later)].sort((one, other) => one - other);
  }

  least = (day: number, balanceOn: (day: number) => number) => Math.min(...this.daysFrom(day).map(balanceOn));

  /** The first day, from this one on, since which the balance has always been at least so much. */
  covered(day: number, amount: number, balanceOn: (day: number) => number) {
    return this.daysFrom(day).find((each) => this.least(each, balanceOn) >= amount)!;
  }

  add(move: Move) {
    const { debit, credit, amount, debt, source } = move;
    move.noted = { asked: move.day, step: this.step, today: this.today };
    move.day = Math.max(move.day, this.firstOpenDay);
    if (credit === 'Receivable') move.day = this.covered(move.day, amount, (day) => this.outstandingOn(debt!, day));
    if (credit === 'Losses') move.day = this.covered(move.day, amount, (day) => this.writtenOffOn(debt!, day));
    if (debit === 'Credit' && credit !== 'Bank')
      move.day = this.covered(move.day, amount, (day) => this.remainingOn(source!, day));
    if (move.credit === 'Credit') move.source ??= move;
    this.moves.push(move);
    return move;
  }

  meet(source: Move, debt: Debt, day: number) {
    const amount = Math.min(this.remaining(source), this.available(debt));
    if (amount <= 0) return;
    day = this.covered(day, amount + this.reservedOf(debt), (each) => this.outstandingOn(debt, each));
    this.add({ day, party: debt.party, debit: 'Credit', credit: 'Receivable', amount, debt, source });
  }

  meetAll(day = this.today) {
    for (const party of new Set(this.debts.map((debt) => debt.party)))
      for (const source of this.sources(party))
        for (const debt of this.oldestFirst()) if (debt.party === party && !debt.disputed) this.meet(source, debt, day);
  }

  correct(document: string, dealId: string, party: string, developer: string, amount: number, day = this.today) {
    if (!this.debts.some((debt) => debt.dealId === dealId)) this.debts.push({ party, dealId, raisedOn: day });
    const debt = this.debts.find((debt) => debt.dealId === dealId)!;
    if (this.owed(debt) === 0 || day < debt.raisedOn) debt.raisedOn = day;
    this.add({ day, document, party, debit: 'Receivable', credit: 'Corrections', amount, debt });
    this.add({ day, document, party: developer, debit: 'Corrections', credit: 'DueBack', amount, deal: dealId });
    this.meetAll(day);
  }

  open(document: string, type: 'Debt' | 'Credit' | 'DueBack', party: string, amount: number, day: number) {
    if (type === 'Debt') {
      this.debts.push({ party, dealId: document, opening: true, raisedOn: day });
      this.add({ day, document, party, debit: 'Receivable', credit: 'Opening', amount, debt: this.debts.at(-1) });
    } else this.add({ day, document, party, debit: 'Opening', credit: type, amount });
    this.meetAll(day);
  }

  dueBack = (party: string, deal?: string) =>
    0 - this.balance('DueBack', (move) => move.party === party && (!deal || move.deal === deal));

  pay(document: string, party: string, amount: number, day: number, named?: Debt) {
    const source = this.add({ day, document, party, debit: 'Bank', credit: 'Credit', amount, named });
    if (named) this.meetNamed(source, named);
    this.meetAll(source.day);
    return source;
  }

  /** First what is outstanding of the debt, and then what was written off. */
  meetNamed(source: Move, debt: Debt) {
    const { document, party } = source;
    this.meet(source, debt, source.day);
    const owedOn = (day: number) => Math.max(0, this.outstandingOn(debt, day) - this.reservedOf(debt));
    const restOn = (day: number) => Math.min(this.remainingOn(source, day) - owedOn(day), this.writtenOffOn(debt, day));
    for (const day of this.daysFrom(source.day)) {
      const amount = this.least(day, restOn);
      if (amount <= 0) continue;
      this.add({ day, document, party, debit: 'Receivable', credit: 'Losses', amount, debt });
      this.add({ day, party, debit: 'Credit', credit: 'Receivable', amount, debt, source, recovers: true });
    }
  }

  /** The debts whose reserved parts a payment would otherwise leave to be collected again. */
  neededBy(party: string, amount: number, named?: Debt) {
    const reached = this.debts.filter((debt) => debt.party === party && (debt === named || !debt.disputed));
    if (amount > sum(reached.map(this.available))) return reached;
    return named && amount > this.available(named) ? [named] : [];
  }

  confirm(document: string) {
    for (const move of this.moves) if (move.document === document) move.unconfirmed = false;
  }

  writeOff(document: string, debt: Debt, amount: number, day = this.today) {
    if (amount > this.available(debt)) throw new Refused('REWARDS_EXCEEDS_DEBT');
    this.add({ day, document, party: debt.party, debit: 'Losses', credit: 'Receivable', amount, debt });
  }

  refund(document: string, party: string, of: string, amount: number, day: number, deals: string[] = []) {
    if (amount > -this.balance(of, (move) => move.party === party)) throw new Refused('REWARDS_EXCEEDS_DUE');
    const unconfirmed = this.standing((move) => move.party === party && move.unconfirmed === true);
    if (amount + sum(unconfirmed.map((move) => move.amount)) > -this.balance(of, (move) => move.party === party))
      throw new Refused('REWARDS_PAYMENT_UNCONFIRMED');
    if (of === 'DueBack') return this.refundDeals(document, party, amount, day, deals);
    const takenBack = this.takeBack(party, amount, day);
    const newestFirst = this.sources(party).sort((one, other) => other.noted!.asked - one.noted!.asked);
    for (const since of [day, Infinity])
      for (const source of since === day ? newestFirst : newestFirst.toReversed()) {
        const part = source.unconfirmed ? 0 : Math.min(amount, this.freeSince(source, since));
        if (part > 0) this.add({ day, document, party, debit: of, credit: 'Bank', amount: part, source });
        amount -= part;
      }
    for (const { debt, day } of takenBack.toReversed())
      for (const other of this.sources(party)) this.meet(other, debt!, day);
  }

  /** Confirmed money that stood as credit leaves the debts that took it, until so much of it is free on the day. */
  takeBack(party: string, amount: number, day: number) {
    const confirmed = this.sources(party).filter((source) => !source.unconfirmed);
    const lacking = () => amount - sum(confirmed.map((source) => this.freeSince(source, day)));
    const hadCome = ({ source }: Move) => confirmed.includes(source!) && source!.noted!.asked <= day;
    const met = this.standing((move) => move.debit === 'Credit' && move.credit === 'Receivable' && hadCome(move));
    const taken = (met as Required<Move>[]).reverse().filter(({ noted, source, debt, day: metOn }) => {
      const cameFirst = metOn > source.day || debt.raisedOn > source.noted!.asked;
      const waited = cameFirst && (debt !== (source.named ?? source.debt) || metOn >= day);
      return (waited || noted.step > source.noted!.step) && Math.max(metOn, noted.today) >= day - 45;
    });
    const kept: Move[] = taken.filter(({ debt, recovers }) => debt.disputed || recovers);
    const [before, takenBack] = [[...this.moves], [] as Move[]];
    for (const move of taken)
      if (lacking() > 0 && !kept.includes(move)) takenBack.push(this.undo(move, move.day).undoes!);
    if (lacking() <= 0 || lacking() > sum(kept.map((move) => move.amount))) return takenBack;
    this.moves = before;
    for (const move of takenBack) move.undone = false;
    throw new Refused('REWARDS_EXCEEDS_DUE');
  }

  /** The moves that undid credit's meeting of a debt on a later day, newest first. */
  freed = () =>
    this.moves
      .filter(({ undoes, day }) => undoes?.debit === 'Credit' && undoes.credit === 'Receivable' && undoes.day < day)
      .reverse();

  unapply(move: Move) {
    const { party, amount, debt, source } = move;
    const day = Math.max(move.undoes!.day, this.firstOpenDay);
    if (day >= move.day) return;
    this.add({ day, party, debit: 'Receivable', credit: 'Credit', amount, debt, source, undone: true });
    this.add({ day: move.day, party, debit: 'Credit', credit: 'Receivable', amount, debt, source, undone: true });
  }

  refundDeals(document: string, party: string, amount: number, day: number, deals: string[]) {
    const parts: { amount: number; deal?: string }[] = deals.length === 0 ? [{ amount }] : [];
    for (const deal of deals) {
      if (sum(parts.map((part) => part.amount)) === amount) throw new Refused('REWARDS_REQUEST_INVALID');
      const part = Math.min(amount - sum(parts.map((part) => part.amount)), this.dueBack(party, deal));
      if (part === 0) throw new Refused('REWARDS_EXCEEDS_DUE');
      parts.push({ amount: part, deal });
    }
    if (sum(parts.map((part) => part.amount)) < amount) throw new Refused('REWARDS_EXCEEDS_DUE');
    for (const part of parts) this.add({ day, document, party, debit: 'DueBack', credit: 'Bank', ...part });
  }

  undo(move: Move, asked: number) {
    move.undone = true;
    const day = Math.max(asked, move.day);
    const credit = move.debit === 'Payouts' ? 'Credit' : move.debit;
    const { plan } = move.debt ?? {};
    if (plan && ['Corrections', 'Opening'].includes(move.credit)) move.debt!.plan = undefined;
    if (plan && move.credit === 'Losses' && plan.before.includes(move)) plan.settledBefore += move.amount;
    if (plan && move.credit === 'Receivable' && plan.before.includes(move)) plan.settledBefore -= move.amount;
    const undoing = this.add({
      ...move,
      day,
      debit: move.credit,
      credit,
      document: undefined,
      undone: false,
      undoes: move,
    });
    undoing.noted!.asked = asked;
    return undoing;
  }

  reverse(document: string, day = this.today) {
    const own = this.standing((move) => move.document === document);
    if (own.length === 0) throw new Refused('REWARDS_ALREADY_REVERSED');
    const first: Move[] = [];
    for (const { debit, credit, debt, amount, source, party, deal } of own.toReversed()) {
      if (credit === 'Credit')
        first.push(...this.standing((move) => move.debit === 'Credit' && move.source === source));
      if (credit === 'DueBack' && amount > Math.min(this.dueBack(party), this.dueBack(party, deal)))
        throw new Refused('REWARDS_REFUNDED_SINCE');
      if (debit === 'Losses' && amount > this.writtenOff(debt!)) throw new Refused('REWARDS_RECOVERED_SINCE');
      if (debit !== 'Receivable' || credit === 'Losses') continue;
      let lacking = amount - this.available(debt!);
      const writeOffs = this.standing((move) => move.debit === 'Losses' && move.debt === debt);
      if (lacking > 0 && writeOffs.length > 0) throw new Refused('REWARDS_WRITTEN_OFF_SINCE');
      const recoveries = this.standing((move) => move.credit === 'Receivable' && move.debt === debt);
      while (lacking > 0 && recoveries.length > 0) {
        first.push(recoveries.pop()!);
        lacking -= first.at(-1)!.amount;
      }
      if (lacking > 0) throw new Refused('REWARDS_DEBT_RESERVED');
    }
    if (first.some(({ credit }) => credit === 'Bank')) throw new Refused('REWARDS_REFUNDED_SINCE');
    if ([own[0]!.debit, own[0]!.credit].some((account) => ['Bank', 'Opening'].includes(account))) {
      // A transfer or an opening balance is undone on its own days. A loss comes back only once its debt is owed again.
      const freed = this.freed().filter(({ source }) => own.includes(source!));
      for (const move of first) this.undo(move, move.noted!.asked);
      for (const move of freed) this.unapply(move);
      for (const move of own.toReversed()) this.undo(move, move.day);
      for (const { debt, party } of own.filter(({ credit }) => credit === 'Losses'))
        for (const other of this.sources(party)) if (other.named === debt) this.meetNamed(other, debt!);
      for (const source of this.sources(own[0]!.party))
        if (source.named && own.some((move) => move.credit === 'Bank' && move.source === source))
          this.meetNamed(source, source.named);
      return this.meetAll(this.firstOpenDay);
    }
    const last = first.map((move) => this.undo(move, day)).at(-1);
    for (const move of own) this.undo(move, day);
    if (last && own[0]!.debit === 'Receivable') this.meet(last.source!, last.debt!, day);
    this.meetAll(day);
  }

  nettable(debt: Debt) {
    if (debt.disputed) return 0;
    const { settledBefore = 0, instalments = [] } = debt.plan ?? {};
    const settled = this.owed(debt) - this.outstanding(debt) - settledBefore;
    const unpaidBy = (day: number) =>
      Math.min(
        sum(instalments.filter(([due]) => due <= day).map(([, amount]) => amount)) - settled,
        this.outstanding(debt),
      );
    const isKept = debt.plan && unpaidBy(this.today - 1) <= 0 && unpaidBy(Infinity) > 0;
    return isKept ? Math.max(0, unpaidBy(this.today) - this.reservedOf(debt)) : this.available(debt);
  }

  /** The day of the first instalment that is not met. */
  dueOn(debt: Debt) {
    if (!debt.plan || this.outstanding(debt) === 0) return undefined;
    let settled = this.owed(debt) - this.outstanding(debt) - debt.plan.settledBefore;
    return debt.plan.instalments.find(([, amount]) => (settled -= amount) < 0)?.[0];
  }

  free(holder: string) {
    const freed = this.reserved.filter((part) => part.holder === holder);
    this.reserved = this.reserved.filter((part) => part.holder !== holder);
    return freed;
  }

  net(holder: string, party: string, item: number, percent: number) {
    this.free(holder);
    this.meetAll();
    let rest = Math.floor((item * percent) / 100);
    for (const debt of this.oldestFirst().filter((debt) => debt.party === party)) {
      const amount = Math.min(rest, this.nettable(debt));
      if (amount > 0) this.reserved.push({ holder, debt, amount });
      rest -= amount;
    }
  }

  payOrder(holder: string, day = this.today) {
    for (const { debt, amount } of this.free(holder))
      this.add({ day, party: debt.party, debit: 'Payouts', credit: 'Receivable', amount, debt });
  }
}
