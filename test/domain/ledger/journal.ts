import { takenAround } from '../../../src/domain/bank/taken-credit.js';
import { FIRST_DAY, type Day } from '../../../src/domain/ledger/days.js';
import { effectOn, type DocumentType, type Entry } from '../../../src/domain/ledger/entry.js';
import { freeReserved, netItem, type Withholding } from '../../../src/domain/ledger/netting.js';
import { postOpenings, type OpeningType } from '../../../src/domain/ledger/opening.js';
import { debtIn, type PartyLedger } from '../../../src/domain/ledger/party-ledger.js';
import type { Plan } from '../../../src/domain/ledger/plan.js';
import {
  applyCredit,
  raiseDebt,
  raiseDueBack,
  receivePayment,
  withhold,
  writeOff,
} from '../../../src/domain/ledger/postings.js';
import { refundCredit, refundDueBack } from '../../../src/domain/ledger/refunds.js';
import { reverseEntries } from '../../../src/domain/ledger/reversal.js';

export const DEVELOPER = 'developer';

/** Keeps in memory what the store keeps, and does no rule's work. Amounts are kopecks, and a debt is named by its deal, or else its ID. */
export class Journal {
  entries: Entry[] = [];
  plans = new Map<string, Plan>();
  /** The IDs of the payments that nobody has confirmed. */
  unconfirmed = new Set<string>();
  /** The IDs of the refunds that are booked from a bank line. */
  inStatements = new Set<string>();
  firstOpenDay = FIRST_DAY;
  private balances = new Map<string, Pick<PartyLedger, 'debts' | 'credits'>>();
  private postings = 0;
  private recorded = new Map<string, Date>();
  /** The debts' IDs, in the order in which they were stored. */
  private stored: string[] = [];

  constructor(public today: Day = '2026-03-10') {}

  /** Returns the new entries. A refusal keeps nothing. */
  post(rules: (ledgerOf: (partyId: string) => PartyLedger) => void): Entry[] {
    const { today, firstOpenDay } = this;
    const posting = ++this.postings;
    const ledgers = new Map<string, PartyLedger>();
    rules((partyId) => {
      const { debts = [], credits = [] } = this.balances.get(partyId) ?? {};
      const copies = { debts: debts.map((debt) => ({ ...debt })), credits: credits.map((credit) => ({ ...credit })) };
      copies.debts.sort(
        (one, other) =>
          one.raisedOn.localeCompare(other.raisedOn) || this.stored.indexOf(one.id) - this.stored.indexOf(other.id),
      );
      const newId = (...facts: unknown[]) => [posting, partyId, ...facts].join('/');
      if (!ledgers.has(partyId))
        ledgers.set(partyId, { partyId, currency: 'RUB', today, firstOpenDay, ...copies, entries: [], newId });
      return ledgers.get(partyId)!;
    });
    for (const ledger of ledgers.values()) {
      applyCredit(ledger, today);
      this.balances.set(ledger.partyId, ledger);
      this.stored = [...new Set([...this.stored, ...ledger.debts.map(({ id }) => id)])];
    }
    const entries = [...ledgers.values()].flatMap((ledger) => ledger.entries);
    this.entries.push(...entries);
    for (const { id } of entries) this.recorded.set(id, new Date(Date.parse(today) + posting));
    return entries;
  }

  debt(dealId: string) {
    for (const [partyId, { debts }] of this.balances) {
      const debt = debts.find((debt) => (debt.dealId ?? debt.id) === dealId);
      if (debt) return { ...debt, partyId };
    }
    throw new Error(`No debt for deal ${dealId}`);
  }

  creditsOf = (partyId: string) => this.balances.get(partyId)?.credits ?? [];

  correct(id: string, dealId: string, partyId: string, amountMinor: bigint, on = this.today) {
    const sum = this.sum('Correction', id, amountMinor, on);
    return this.post((ledgerOf) => {
      raiseDebt(ledgerOf(partyId), { dealId, branch: 'commission', accrualId: `commission of ${dealId}` }, sum);
      raiseDueBack(ledgerOf(DEVELOPER), dealId, sum);
    });
  }

  open(id: string, type: OpeningType, partyId: string, amountMinor: bigint, documentDate: Day) {
    const balance = { id, type, partyId, amountMinor, currency: 'RUB', documentDate, reference: id };
    return this.post((ledgerOf) => postOpenings(ledgerOf(partyId), [balance]));
  }

  pay(id: string, partyId: string, amountMinor: bigint, { on = this.today, deals = [] as string[] } = {}) {
    const payment = { id, debtIds: deals.map((dealId) => this.debt(dealId).id) };
    return this.post((ledgerOf) =>
      receivePayment(ledgerOf(partyId), { ...payment, ...this.sum('Payment', id, amountMinor, on) }),
    );
  }

  writeOff(id: string, dealId: string, amountMinor: bigint, on = this.today) {
    const { partyId, id: debtId } = this.debt(dealId);
    return this.post((ledgerOf) =>
      writeOff(ledgerOf(partyId), { debtId, ...this.sum('WriteOff', id, amountMinor, on) }),
    );
  }

  /** Of what is due back to the developer, or else of the party's credit. */
  refund(id: string, partyId: string, amountMinor: bigint, on = this.today, dealIds: string[] = []) {
    const sum = this.sum('Refund', id, amountMinor, on);
    const deals = dealIds.map((dealId) => ({ dealId, dueMinor: this.dueBack(dealId) }));
    const unconfirmed = this.standing().filter((entry) => entry.partyId === partyId && this.unconfirmed.has(entry.id));
    const applied = takenAround(this.appliedCredit(), { partyId, currency: 'RUB', movedOn: on });
    const linkId = this.inStatements.has(id) ? `line of ${id}` : undefined;
    return this.post((ledgerOf) =>
      partyId === DEVELOPER
        ? refundDueBack(ledgerOf(partyId), this.dueBack(), sum, deals)
        : refundCredit(ledgerOf(partyId), { ...sum, linkId }, { unconfirmed, applied }),
    );
  }

  setDisputed(dealId: string, isDisputed: boolean) {
    const { partyId, id } = this.debt(dealId);
    return this.post((ledgerOf) => void (debtIn(ledgerOf(partyId), id).isDisputed = isDisputed));
  }

  net(itemId: string, partyId: string, amountMinor: bigint, maxPercent = 100) {
    let withholdings: Withholding[] = [];
    this.post((ledgerOf) => {
      withholdings = netItem(ledgerOf(partyId), { itemId, amountMinor }, maxPercent, (id) => this.plans.get(id));
    });
    return withholdings;
  }

  free(partyId: string, withholdings: Withholding[]) {
    return this.post((ledgerOf) => withholdings.forEach((each) => freeReserved(ledgerOf(partyId), each)));
  }

  payOrder(partyId: string, withholdings: Withholding[], on = this.today) {
    return this.post((ledgerOf) => {
      for (const { itemId, debtId, amountMinor } of withholdings)
        withhold(ledgerOf(partyId), { debtId, ...this.sum('PayoutOrder', itemId, amountMinor, on) });
    });
  }

  reverse(documentId: string, on = this.today) {
    const standing = this.standing();
    const own = standing.filter((entry) => entry.documentId === documentId && entry.kind !== 'CreditApplied');
    const later = standing.filter(({ debit, credit }) => credit === 'Receivable' || debit === 'Credit');
    const dueBack = [this.dueBack(), this.dueBack(own[0]?.dealId)];
    const freed = this.freed().filter(({ creditId }) => creditId === documentId);
    return this.post((ledgerOf) => {
      for (const partyId of new Set(own.map((entry) => entry.partyId))) {
        const ofParty = own.filter((entry) => entry.partyId === partyId);
        reverseEntries(ledgerOf(partyId), `reversal of ${documentId}`, { own: ofParty, later, freed, dueBack }, on);
      }
    });
  }

  /** Newest first. */
  private standing() {
    const reversed = new Set(this.entries.map(({ reversesId }) => reversesId));
    return this.entries.filter(({ id, kind }) => kind !== 'Reversal' && !reversed.has(id)).reverse();
  }

  private freed() {
    return this.entries.toReversed().flatMap(({ reversesId, postedOn }) => {
      const entry = this.entries.find(({ id }) => id === reversesId);
      return entry?.kind === 'CreditApplied' && entry.postedOn < postedOn ? { ...entry, undoneOn: postedOn } : [];
    });
  }

  private appliedCredit() {
    const recorded = (entry: Entry) => ({ ...entry, recordedAt: this.recorded.get(entry.id)! });
    const applications = this.standing().filter(({ kind }) => kind === 'CreditApplied');
    return applications.map((entry) => {
      const before = this.entries[this.entries.indexOf(entry) - 1];
      return {
        ...recorded(entry),
        origin: recorded(this.entries.find(({ id }) => id === entry.creditId)!),
        raisedOn: this.debt(entry.dealId ?? entry.debtId!).raisedOn,
        recovery: before?.kind === 'LossRecovered' ? before : undefined,
      };
    });
  }

  private dueBack(dealId?: string | null) {
    const entries = this.entries.filter((entry) => entry.partyId === DEVELOPER && (!dealId || entry.dealId === dealId));
    return entries.reduce((due, entry) => due - effectOn(['DueBack'], entry), 0n);
  }

  private sum(documentType: DocumentType, documentId: string, amountMinor: bigint, documentDate = this.today) {
    return { amountMinor, document: { documentType, documentId, documentDate, reference: documentId } };
  }
}

/** As an accountant writes them: `Bank/Credit 700`, debit first, with the deal if there is one. */
export const lines = (entries: Entry[]) =>
  entries.map(({ debit, credit, amountMinor, dealId }) => `${debit}/${credit} ${amountMinor} ${dealId ?? ''}`.trim());

export const days = (entries: Entry[]) => entries.map(({ postedOn }) => postedOn);
