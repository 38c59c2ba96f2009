import type { DebtState } from '../../contracts/ledger/events.js';
import { outstandingOf, resolutionOf, type DebtBalance } from '../../domain/compensation/debt.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import type { PartyLedger } from '../../domain/ledger/party-ledger.js';
import { dueDayOf } from '../../domain/ledger/due-day.js';
import { formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { currentPlanOf, findDebts, type DebtWithPlan } from '../../store/compensation/debts.js';
import type { Work } from '../work.js';
import { eventAbout, queueEntries, queueEvents, type WithheldFrom } from './events.js';

// What the recoveries topic tells of a debt. The caller holds the debtor's lock, and has stored the debt and its plan.

type Balance = DebtBalance & { id: string };

async function statesOf({ tx }: Work, debts: readonly Balance[], currency: string): Promise<Map<string, DebtState>> {
  if (debts.length === 0) return new Map();
  const ids = debts.map(({ id }) => id);
  const stateOf = (debt: DebtWithPlan): DebtState => ({
    Code: debtCode(debt.number),
    DueOn: dueDayOf(debt, currentPlanOf(debt)),
    Outstanding: formatAmount({ amountMinor: outstandingOf(debt), currency }),
  });
  return new Map((await findDebts(tx, ids)).map((debt) => [debt.id, stateOf(debt)]));
}

/** The fields that every notice about a debt has. */
export async function noticeAboutDebt(
  work: Work,
  debt: Balance & { recipientId: string; currency: string; dealId: string | null },
  amountMinor: bigint,
): Promise<ReturnType<typeof eventAbout> & { DebtId: string; Debt: DebtState }> {
  const { id, recipientId, currency, dealId } = debt;
  const state = found((await statesOf(work, [debt], currency)).get(id), `Debt ${id}`);
  return { ...eventAbout(recipientId, { amountMinor, currency }, dealId), DebtId: id, Debt: state };
}

export interface Posting {
  /** The debts as they were before it, by ID. */
  debtsBefore: ReadonlyMap<string, DebtBalance>;
  /** By the ID of a `Withheld` entry. */
  withheldFrom?: ReadonlyMap<string, WithheldFrom> | undefined;
}

/** An event for each new entry, and then one for each debt that they have closed, or have closed in another way. */
export async function announcePosting(work: Work, ledger: PartyLedger, posting: Posting): Promise<void> {
  const lastEntryIds = new Map(ledger.entries.map(({ id, debtId }) => [debtId, id]));
  const debts = ledger.debts.filter(({ id }) => lastEntryIds.has(id));
  const states = await statesOf(work, debts, ledger.currency);
  await queueEntries(work, ledger.entries, ({ id, debtId }) => ({
    Debt: debtId === null ? undefined : states.get(debtId),
    WithheldFrom: posting.withheldFrom?.get(id),
  }));
  for (const debt of debts) {
    const [Resolution, before] = [resolutionOf(debt), posting.debtsBefore.get(debt.id)];
    if (Resolution === null || (before && resolutionOf(before) === Resolution)) continue;
    const about = eventAbout(ledger.partyId, { amountMinor: debt.owedMinor, currency: ledger.currency }, debt.dealId);
    const own = { DebtId: debt.id, Resolution, Debt: found(states.get(debt.id), `Debt ${debt.id}`) };
    await queueEvents(work, [{ EventType: 'pin.rewards.debt-closed', ...about, ...own }], lastEntryIds.get(debt.id));
  }
}
