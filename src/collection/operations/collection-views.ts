import { outstandingOf } from '../../domain/compensation/debt.js';
import { addDays, dayOf, latestOf, type Day } from '../../domain/ledger/days.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { dueDayOf } from '../../domain/ledger/due-day.js';
import { formatAmount } from '../../domain/money.js';
import { companyNamer } from '../../operations/company/show.js';
import { currentPlanOf, type DebtWithPlan } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import type { AcknowledgementView, CollectedDebtView, CollectionView, LastDayView } from '../contracts/collection.js';
import { KIND_OF } from '../domain/letters.js';
import { missingDetails } from '../domain/paper/details.js';
import { askedBy, holdOf, nextStepOf, type Periods } from '../domain/steps.js';
import { standingAcknowledgements, type Acknowledgement } from '../store/acknowledgements.js';
import { waitingLetters } from '../store/letters.js';
import { findPause } from '../store/pauses.js';
import { readDebtor, type Reading, type StoredDebt } from './debtor.js';
import { readKnown } from './paper/grounds.js';
import { whyStopped } from './stopped.js';

const DAY_MS = 86_400_000;

function viewDays(debt: DebtWithPlan): Omit<LastDayView, 'party' | 'daysLeft'> {
  const { id, dealId, currency } = debt;
  return {
    ...{ id, code: debtCode(debt.number), dealId, currency },
    outstanding: formatAmount({ amountMinor: outstandingOf(debt), currency }),
    dueOn: dueDayOf(debt, currentPlanOf(debt)),
    lastDayToSue: dayOf(debt.lastDayToSue),
  };
}

export async function lastDayViewer(
  db: Queries,
  debts: DebtWithPlan[],
  today: Day,
): Promise<(debt: DebtWithPlan) => LastDayView> {
  const nameCompany = await companyNamer(
    db,
    debts.map(({ recipientId }) => recipientId),
  );
  return (debt) => ({
    ...viewDays(debt),
    party: nameCompany(debt.recipientId),
    daysLeft: (debt.lastDayToSue.getTime() - Date.parse(today)) / DAY_MS,
  });
}

export function viewAcknowledgement({
  acknowledgedOn,
  recordedAt,
  withdrawnAt,
  ...fields
}: Acknowledgement): AcknowledgementView {
  return {
    ...fields,
    acknowledgedOn: dayOf(acknowledgedOn),
    recordedAt: recordedAt.toISOString(),
    withdrawnAt: withdrawnAt?.toISOString() ?? null,
  };
}

export async function showCollection(reading: Reading, partyId: string, periods: Periods): Promise<CollectionView> {
  const { tx } = reading;
  const { today, debts, pausedUntil } = await readDebtor(reading, partyId);
  const pause = await findPause(tx, partyId, today);
  const waiting = await waitingLetters(tx, partyId);
  const acknowledgements = await standingAcknowledgements(
    tx,
    debts.map(({ id }) => id),
  );
  const known = await readKnown(tx, partyId);
  const firstDay = pausedUntil === null ? today : addDays(pausedUntil, 1);

  const viewNext = (debt: StoredDebt): CollectedDebtView['next'] => {
    const next = nextStepOf(debt, firstDay, periods);
    if (next === null) return null;
    const { step } = next;
    const letter = waiting.find(({ lines }) => lines.some((line) => line.debtId === debt.id && line.step === step));
    const missing = missingDetails(KIND_OF[step], known);
    return { step, on: latestOf(next.on, firstDay), paperId: letter?.id ?? null, missing };
  };
  const view = (debt: StoredDebt): CollectedDebtView => {
    const hold = holdOf(debt, today);
    const claim = debt.sent.findLast(({ step, dueOn }) => step === 'Claim' && dueOn === askedBy(debt));
    return {
      ...viewDays(debt.row),
      hold,
      next: hold === null ? viewNext(debt) : null,
      sent: debt.sent.map(({ step, sentOn, letterId }) => ({ step, sentOn, paperId: letterId })),
      maySueFrom: claim ? addDays(claim.sentOn, claim.payWithinDays) : null,
      acknowledgements: acknowledgements.filter(({ debtId }) => debtId === debt.id).map(viewAcknowledgement),
    };
  };
  return {
    partyId,
    today,
    stopped: await whyStopped(tx),
    pause: pause && {
      until: dayOf(pause.until),
      reason: pause.reason,
      by: pause.pausedBy,
      at: pause.pausedAt.toISOString(),
    },
    debts: debts.map(view),
  };
}
