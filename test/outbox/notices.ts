import { randomUUID } from 'node:crypto';

/** One of each type that format 2 had, as it wrote them: about one party, with the fields in the order in which they are sent. */
export function everyNotice(PartyId: string) {
  const [DealId, TaskId, DebtId] = [randomUUID(), randomUUID(), randomUUID()];
  const rubles = { PartyId, Amount: '1500.05', Currency: 'RUB', DealId };
  const yen = { PartyId, Amount: '1500', Currency: 'JPY', DealId: null };
  const dinars = { PartyId, Amount: '0.050', Currency: 'KWD', DealId };
  const proposal = { AdjustmentId: randomUUID(), Kind: 'Reversal', SubmittedBy: 'Анна "О\'Нил" \\ 7' } as const;
  const reversal = { CorrectionId: randomUUID(), ReversalId: randomUUID(), AccrualId: randomUUID() };
  return [
    { EventType: 'pin.rewards.task-opened', ...rubles, TaskId, Reason: 'cancel-forbidden-paid' },
    { EventType: 'pin.rewards.task-overdue', ...dinars, TaskId, Reason: 'cancel-forbidden-paid' },
    { EventType: 'pin.rewards.adjustment-awaiting-approval', ...yen, ...proposal },
    { EventType: 'pin.rewards.correction-reversed', ...rubles, ...reversal },
    { EventType: 'pin.rewards.debt-disputed', ...rubles, DebtId },
    { EventType: 'pin.rewards.debt-upheld', ...rubles, Amount: '0.00', DebtId },
    { EventType: 'pin.rewards.instalment-missed', ...rubles, DebtId, PlanId: randomUUID(), DueOn: '2026-03-31' },
  ] as const;
}
