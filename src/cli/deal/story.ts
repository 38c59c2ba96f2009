import type { AuditView, CommissionView, DealStory, ReferralView } from '../../contracts/cancellation/story.js';
import { table, type Cell } from '../output.js';

export function renderStory(story: DealStory): string {
  const sections = [
    section(
      'Cancelled',
      story.cancellations.map(({ cancelledAt, tenantId }) => [cancelledAt, `by company ${tenantId}`]),
    ),
    section('Commission', story.commission ? commissionRows(story.commission) : []),
    section('Referral', story.referral ? referralRows(story.referral) : []),
    section('Runs', runRows(story)),
    section(
      'Tasks',
      story.tasks.map((task) => [task.branch, task.status, task.reason, task.nextStep ?? task.resolution]),
    ),
    section(
      'Signals',
      story.signals.map(({ receivedAt, operator, action, branch, refusal }) => [
        receivedAt,
        operator,
        action,
        branch,
        refusal === null ? 'accepted' : `refused: ${refusal}`,
      ]),
    ),
    section('Audit log', story.audit.map(auditRow)),
  ].flat();
  return (
    [`Deal ${story.dealId}`, ...(sections.length > 0 ? sections : ['Nothing is known of it.'])].join('\n\n') + '\n'
  );
}

function section(title: string, rows: Cell[][]): string[] {
  return rows.length === 0 ? [] : [`${title}\n${table([], rows).replace(/^/gm, '  ')}`];
}

function accrualRows(accrual: CommissionView | ReferralView): Cell[][] {
  const since = accrual.cancelledAt ? ` at ${accrual.cancelledAt} (${accrual.cancelReason ?? 'no reason given'})` : '';
  return [
    ['ID', accrual.id],
    ['Status', `${accrual.status}${since}, version ${accrual.version}`],
    ['Amount', `${accrual.amount} ${accrual.currency}`],
  ];
}

function commissionRows(accrual: CommissionView): Cell[][] {
  const { lines, receipt } = accrual;
  return [
    ...accrualRows(accrual),
    ['Agency', accrual.tenantId],
    ['Developer', accrual.developerCompanyId],
    ...(receipt ? [['Receipt', `${receipt.id}, ${receipt.status}`]] : []),
    ...lines.map(({ id, amount, recipientId, paid, payoutOrderItemId }) => [
      'Line',
      `${id}: ${amount} to ${recipientId}, ${payoutState(paid, payoutOrderItemId)}`,
    ]),
  ];
}

function referralRows(accrual: ReferralView): Cell[][] {
  return [
    ...accrualRows(accrual),
    ['Partner', accrual.partnerId],
    ['Payout', payoutState(accrual.status === 'Paid', accrual.payoutOrderItemId)],
  ];
}

function payoutState(paid: boolean, itemId: string | null): string {
  if (paid) return 'paid';
  return itemId === null ? 'not in a payout order' : 'in a payout order';
}

function runRows({ messages, reruns }: DealStory): Cell[][] {
  return [...messages.map((run) => ({ ...run, trigger: `message ${run.messageId}` })), ...reruns]
    .sort((a, b) => a.handledAt.localeCompare(b.handledAt))
    .map(({ handledAt, trigger, commission, referral }) => [handledAt, trigger, commission, referral]);
}

function auditRow({ at, actor, actorVerified, via, action, entityType, before, after }: AuditView): Cell[] {
  const change = before === null ? after : `${before} -> ${after ?? 'none'}`;
  return [at, `${actor} (${via}${actorVerified ? '' : ', self-declared'})`, `${entityType}: ${action}`, change];
}
