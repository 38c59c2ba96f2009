// The oracle of fed deals. It goes by the platform's last record of each accrual, and by whether the deal was cancelled,
// so it holds in whatever order the service met the two.
import type { FedCommission, FedDeal, FedReferral } from '../feed/plan.js';
import { groupBy, type Branch, type Evidence } from './evidence.js';
import { kopecksOf, roubles, type MoneyRecord, type Share } from './money/record.js';

type Seen = Evidence & { money: Pick<MoneyRecord, 'fed'> };
type FedAccrual = FedCommission | FedReferral;

export function payeesOf(accrual: FedAccrual): (Share & { paid: boolean })[] {
  if ('partnerId' in accrual)
    return [{ partyId: accrual.partnerId, kopecks: kopecksOf(accrual.amount), paid: accrual.status === 'Paid' }];
  return accrual.lines.map(({ recipientId, amount, paid }) => ({
    partyId: recipientId,
    kopecks: kopecksOf(amount),
    paid,
  }));
}

export function isCancelledAndPaid({ messages, records }: FedDeal): boolean {
  const { commission, referral } = records.at(-1)!;
  const payees = [commission, referral].flatMap((accrual) => (accrual ? payeesOf(accrual) : []));
  return messages.length > 0 && payees.some(({ paid }) => paid);
}

const hasMoved = ({ status }: FedAccrual) => status === 'MoneyReceived' || status === 'Paid';

function wasEverTaken({ records }: FedDeal, branch: Branch): boolean {
  return records.some(({ commission, referral }) =>
    branch === 'commission' ? commission?.receipt : referral?.payoutOrderItemId,
  );
}

/** Each accrual as the platform last had it, beside what the service stored. */
function fedAccruals({ money, accruals, tasks, conflicts, paidOut, debts }: Seen) {
  const statuses = new Map(accruals.map(({ id, status }) => [id, status]));
  const openTasks = new Set(
    tasks.filter(({ status }) => status === 'Open').map(({ dealId, branch }) => dealId + branch),
  );
  const inConflict = new Set(conflicts.map(({ accrualId }) => accrualId));
  const sums = (shares: Evidence['debts']) => {
    const groups = groupBy(shares, ({ accrualId, partyId }) => accrualId + partyId);
    return (key: string) => (groups.get(key) ?? []).reduce((sum, { kopecks }) => sum + kopecks, 0);
  };
  const [storedAsPaid, owed] = [sums(paidOut), sums(debts)];
  return money.fed.flatMap((deal) =>
    (['commission', 'referral'] as const).flatMap((branch) => {
      const last = deal.records.at(-1)![branch];
      if (!last) return [];
      return {
        ...{ deal, branch, last, name: `the ${branch} of fed deal ${deal.dealId}` },
        isCancelled: deal.messages.length > 0,
        status: statuses.get(last.id) ?? 'absent',
        hasTask: openTasks.has(deal.dealId + branch),
        hasConflict: inConflict.has(last.id),
        payees: payeesOf(last).map(({ partyId, kopecks, paid }) => ({
          partyId,
          paid: paid ? kopecks : 0,
          stored: storedAsPaid(last.id + partyId),
          owed: owed(last.id + partyId),
        })),
      };
    }),
  );
}

/** A task counts only if whoever works on it is shown the payment, in the accrual or in its conflict. */
function platformPaymentDropped(seen: Seen): string[] {
  return fedAccruals(seen)
    .filter(({ isCancelled }) => isCancelled)
    .flatMap(({ name, deal, last, status, payees, hasTask, hasConflict }) => [
      ...payees
        .filter(({ paid, stored, owed }) => owed < paid && !(hasTask && (stored === paid || hasConflict)))
        .map(
          ({ partyId, paid }) =>
            `the platform paid ${roubles(paid)} to ${partyId} for ${name}, and no task or debt has that`,
        ),
      ...(hasMoved(last) && deal.correctedAfter === null && !(hasTask && status === last.status)
        ? [`${name} is ${last.status} on the platform, and is ${status} here, with ${hasTask ? 'a' : 'no'} task`]
        : []),
    ]);
}

function fedAccrualDiffers(seen: Seen): string[] {
  return fedAccruals(seen).flatMap((accrual) => {
    const { name, deal, status, payees, hasTask, hasConflict } = accrual;
    const stored = describe(status, hasTask, hasConflict);
    const allowed = allowedEnds(accrual);
    return [
      ...(allowed.includes(stored) ? [] : [`${name} is [${stored}], and must be [${allowed.join('] or [')}]`]),
      ...payees
        .filter(
          ({ paid, stored, owed }) => (stored !== paid && !hasConflict) || owed > (deal.correctedAfter ? paid : 0),
        )
        .map(({ partyId, ...sums }) => `${partyId} has ${JSON.stringify(sums)} kopecks of ${name}`),
    ];
  });
}

function describe(status: string, hasTask: boolean, hasConflict = false): string {
  return `${status}${hasTask ? ' with a task' : ''}${hasConflict ? ' in conflict' : ''}`;
}

function allowedEnds({ deal, branch, last, isCancelled }: ReturnType<typeof fedAccruals>[number]): string[] {
  const { records, correctedAfter } = deal;
  if (!isCancelled || last.status === 'Cancelled') return [describe(last.status, false)];
  // The platform has paid what the correction kept back, which takes two people to accept.
  if (correctedAfter !== null && correctedAfter < records.length)
    return [describe(records[correctedAfter - 1]![branch]!.status, true, true)];
  if (hasMoved(last)) return [describe(last.status, true)];
  // Whether the cancellation met it in the platform's order or receipt depends on the race.
  return [describe('Cancelled', false), ...(wasEverTaken(deal, branch) ? [describe(last.status, true)] : [])];
}

export const FEED_CHECKS = {
  'platform-payment-dropped': platformPaymentDropped,
  'fed-accrual-differs': fedAccrualDiffers,
};

export type FeedViolationKind = keyof typeof FEED_CHECKS;
