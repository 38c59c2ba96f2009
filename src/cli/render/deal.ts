import type { CommissionView, ReferralView } from '../../contracts/accrual/views.js';
import type { AuditView, DealStory } from '../../contracts/cancellation/deal-story.js';
import type { DebtView } from '../../contracts/compensation/views.js';
import type { ProposalView } from '../../contracts/proposal.js';
import type { Branch } from '../../domain/accrual/accrual.js';
import type { Render } from '../client/commands.js';
import { table, type Cell } from '../client/output.js';
import { named } from './company.js';

const LATEST_SHOWN = 200;
const LISTED_APART = ['Reissue', 'Correction', 'Waiver', 'WriteOff'];

/** Of runs, signals and audit lines it shows the latest, and says so if the story may have more. */
export const renderDeal: Render<DealStory> = (story, values) => {
  const latest = Number(values.latest ?? LATEST_SHOWN);
  const recent = (title: string, rows: Cell[][]): string[] =>
    rows.length >= latest
      ? section(`${title} (the latest ${latest}; \`rewards deal timeline\` lists all)`, rows.slice(-latest))
      : section(title, rows);
  const sections = [
    section(
      'In doubt, and paid only by an override',
      story.doubts.map(({ code, cause }) => [code, cause]),
    ),
    section(
      'In conflict with a record, and not paid until that is decided',
      story.conflicts.map(({ id, branch }) => [branch, `rewards conflicts show ${id}`]),
    ),
    section(
      'Cancelled',
      story.cancellations.map(({ cancelledAt, cancelledAgainAt, tenantId }) => [
        cancelledAgainAt === null ? cancelledAt : `${cancelledAt}, and again ${cancelledAgainAt}`,
        `by company ${named(story.companies, tenantId)}`,
      ]),
    ),
    section(
      'Reissues',
      story.reissues.map(({ id, status, dealId, newDealId, proposedBy, decidedBy }) => [
        id,
        status,
        dealId === story.dealId ? `as deal ${newDealId}` : `from deal ${dealId}`,
        `proposed by ${proposedBy}${decidedBy === null ? '' : `, decided by ${decidedBy}`}`,
      ]),
    ),
    section('Commission', story.commission ? commissionRows(story, story.commission) : []),
    section('Referral', story.referral ? referralRows(story, story.referral) : []),
    recent('Runs', runRows(story)),
    section(
      'Tasks',
      story.tasks.map((task) => [
        task.branch,
        task.overdue ? 'Open, overdue' : task.status,
        task.reason,
        task.owner ?? 'no owner',
        task.nextStep ?? task.resolution,
      ]),
    ),
    recent(
      'Signals',
      story.signals.map(({ receivedAt, operator, action, branch, refusal }) => [
        receivedAt,
        operator,
        action,
        branch,
        refusal === null ? 'accepted' : `refused: ${refusal}`,
      ]),
    ),
    section('Corrections', story.corrections.map(adjustmentRow)),
    section('Waivers', story.waivers.map(adjustmentRow)),
    section(
      'Debts',
      story.debts.map((debt) => debtRow(story, debt)),
    ),
    section('Write-offs', story.writeOffs.map(adjustmentRow)),
    section(
      'Other proposals',
      story.proposals
        .filter(({ kind }) => !LISTED_APART.includes(kind))
        .map((proposal) => [proposal.id, proposal.status, peopleOf(proposal), proposal.summary]),
    ),
    recent('Audit log', story.audit.map(auditRow)),
  ].flat();
  return (
    [`Deal ${story.dealId}`, ...(sections.length > 0 ? sections : ['Nothing is known of it.'])].join('\n\n') + '\n'
  );
};

function section(title: string, rows: Cell[][]): string[] {
  return rows.length === 0 ? [] : [`${title}\n${table([], rows).replace(/^/gm, '  ')}`];
}

function accrualRows({ ledgers }: DealStory, branch: Branch, accrual: CommissionView | ReferralView): Cell[][] {
  const since = accrual.cancelledAt ? ` at ${accrual.cancelledAt} (${accrual.cancelReason ?? 'no reason given'})` : '';
  const isHeld =
    accrual.status !== 'Cancelled' && ledgers.some((balance) => balance.branch === branch && balance.onHold);
  return [
    ['ID', accrual.id],
    ['Status', `${accrual.status}${since}, version ${accrual.version}${isHeld ? ', on hold' : ''}`],
    ['Amount', `${accrual.amount} ${accrual.currency}`],
  ];
}

function commissionRows(story: DealStory, accrual: CommissionView): Cell[][] {
  const { lines, receipt } = accrual;
  return [
    ...accrualRows(story, 'commission', accrual),
    ['Agency', named(story.companies, accrual.tenantId)],
    ['Developer', named(story.companies, accrual.developerCompanyId)],
    ...(receipt ? [['Receipt', `${receipt.id}, ${receipt.status}`]] : []),
    ...lines.map(({ id, amount, payable, recipientId, paid, payoutOrderItemId }) => {
      const share = payable === amount ? amount : `${payable} (corrected from ${amount})`;
      const state = payoutState(story, paid, payoutOrderItemId);
      return ['Line', `${id}: ${share} to ${named(story.companies, recipientId)}, ${state}`];
    }),
  ];
}

function referralRows(story: DealStory, accrual: ReferralView): Cell[][] {
  return [
    ...accrualRows(story, 'referral', accrual),
    ['Partner', named(story.companies, accrual.partnerId)],
    ['Payout', payoutState(story, accrual.status === 'Paid', accrual.payoutOrderItemId)],
  ];
}

function payoutState({ payoutOrders }: DealStory, paid: boolean, itemId: string | null): string {
  if (paid) return 'paid';
  const item = payoutOrders.find((candidate) => candidate.itemId === itemId);
  if (!item) return 'not in a payout order';
  return `in payout order ${item.orderId}${item.status === 'Sent' ? ', which is at the bank' : ''}`;
}

function peopleOf({ proposedBy, submittedBy, decidedBy, approvalId }: ProposalView): string {
  const people = [
    `proposed by ${proposedBy ?? `${submittedBy} (self-declared)`}`,
    approvalId && `approval ${approvalId}`,
    decidedBy && `decided by ${decidedBy}`,
  ];
  return people.filter(Boolean).join(', ');
}

function adjustmentRow(proposal: ProposalView): Cell[] {
  const { id, branch, status, amount, currency } = proposal;
  return [id, branch, status, [amount, currency].join(' '), peopleOf(proposal)];
}

function debtRow({ companies }: DealStory, debt: DebtView): Cell[] {
  const { id, recipientId, owed, repaid, writtenOff, outstanding, currency } = debt;
  const balance = `${owed} owed = ${repaid} repaid + ${writtenOff} written off + ${outstanding} outstanding`;
  return [id, named(companies, recipientId), currency, balance];
}

function runRows({ messages, reruns }: DealStory): Cell[][] {
  return [...messages.map((run) => ({ ...run, trigger: `message ${run.messageId}` })), ...reruns]
    .sort((a, b) => a.handledAt.localeCompare(b.handledAt))
    .map(({ handledAt, trigger, commission, referral }) => [handledAt, trigger, commission, referral]);
}

export function auditRow({
  at,
  actor,
  actorVerified,
  via,
  action,
  entityType,
  field,
  before,
  after,
}: AuditView): Cell[] {
  const values = before === null ? after : `${before} -> ${after ?? 'none'}`;
  const change = field === null || values === null ? values : `${field}: ${values}`;
  return [at, `${actor} (${via}${actorVerified ? '' : ', self-declared'})`, `${entityType}: ${action}`, change];
}
