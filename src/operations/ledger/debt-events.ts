import type { DebtState } from '../../contracts/ledger/events.js';
import { outstandingOf, resolutionOf, type DebtBalance } from '../../domain/compensation/debt.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { dueDayOf } from '../../domain/ledger/due-day.js';
import type { Entry } from '../../domain/ledger/entry.js';
import { formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { currentPlanOf, standingOfDebts, type DebtStanding } from '../../store/compensation/debts.js';
import type { Work } from '../work.js';
import { eventAbout, queueEntries, queueOccasions, type WithheldFrom } from './events.js';

// What the recoveries topic tells of a debt. The caller holds the debtor's lock, and has stored the debt and its plan.

type Balance = DebtBalance & { id: string };

export function stateOf(debt: DebtStanding): DebtState {
  return {
    Code: debtCode(debt.number),
    DueOn: dueDayOf(debt, currentPlanOf(debt)),
    Outstanding: formatAmount({ amountMinor: outstandingOf(debt), currency: debt.currency }),
  };
}

/** The fields that every notice about a debt has. */
export async function noticeAboutDebt(
  work: Work,
  debt: Balance & { recipientId: string; currency: string; dealId: string | null },
  amountMinor: bigint,
): Promise<ReturnType<typeof eventAbout> & { DebtId: string; Debt: DebtState }> {
  const { id, recipientId, currency, dealId } = debt;
  const state = stateOf(found((await standingOfDebts(work.tx, [id]))[0], thingText.debt({ debt: id })));
  return { ...eventAbout(recipientId, { amountMinor, currency }, dealId), DebtId: id, Debt: state };
}

export interface Posting {
  /** The debts as they were before it, by ID. */
  debtsBefore: ReadonlyMap<string, DebtBalance>;
  /** By the ID of a `Withheld` entry. */
  withheldFrom?: ReadonlyMap<string, WithheldFrom> | undefined;
}

/** An event for each new entry, and then one for each debt that they have closed, or have closed in another way. */
export async function announcePosting(work: Work, entries: readonly Entry[], posting: Posting): Promise<void> {
  const lastEntryIds = new Map(entries.flatMap(({ id, debtId }) => (debtId === null ? [] : [[debtId, id] as const])));
  const stored = await standingOfDebts(work.tx, [...lastEntryIds.keys()]);
  const debts = new Map(stored.map((debt) => [debt.id, { debt, state: stateOf(debt) }]));
  await queueEntries(work, entries, ({ id, debtId }) => ({
    Debt: debtId === null ? undefined : debts.get(debtId)?.state,
    WithheldFrom: posting.withheldFrom?.get(id),
  }));
  const closings = [...lastEntryIds].flatMap(([DebtId, occasion]) => {
    const { debt, state: Debt } = debts.get(DebtId) ?? {};
    const before = posting.debtsBefore.get(DebtId);
    const Resolution = debt && resolutionOf(debt);
    if (!Debt || !Resolution || (before && resolutionOf(before) === Resolution)) return [];
    const about = eventAbout(debt.recipientId, { amountMinor: debt.owedMinor, currency: debt.currency }, debt.dealId);
    const notice = { EventType: 'pin.rewards.debt-closed', ...about, DebtId, Resolution, Debt } as const;
    return { notice, occasion };
  });
  await queueOccasions(work, closings);
}
