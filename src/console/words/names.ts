import type { TaskSummary } from '../../contracts/compensation/views.js';

export const TASK_REASONS: Record<TaskSummary['reason'], string> = {
  'cancel-forbidden-paid': 'Commission paid out',
  'cancel-forbidden-money-received': 'Developer has paid',
  'cancel-forbidden-in-payout': 'Commission in a payout order',
  'cancel-forbidden-in-receipt': 'Commission in a receipt',
  'referral-cancel-forbidden-paid': 'Referral paid out',
  'referral-cancel-forbidden-in-payout': 'Referral in a payout order',
  'tenant-mismatch': 'Cancelled by another company',
};

/** The names that do not read well once they are merely spelt out. */
const PLAIN_NAMES = new Map(
  Object.entries({
    ...TASK_REASONS,
    'accrual-cancelled': 'Commission cancelled',
    'referral-accrual-cancelled': 'Referral cancelled',
    'skipped-no-accrual': 'No commission',
    'skipped-no-referral': 'No referral',
    'skipped-waived': 'Stands, by a waiver',
    'skipped-already-cancelled': 'Commission already cancelled',
    'skipped-referral-already-cancelled': 'Referral already cancelled',
    'skipped-duplicate': 'Handled before',
    'task-ready-changed': 'Task rechecked',
    'bank-line-freed': 'Bank line waits again',
    'payment-linked': 'Payment linked to a bank line',
    'refund-linked': 'Refund linked to a bank line',
    'payment-unlinked': 'Payment unlinked from its bank line',
    'refund-unlinked': 'Refund unlinked from its bank line',
    'payer-ignored': 'Payer ignored in later statements',
    'declared-distinct': 'Said to be other money',
    'bank-check-overridden': "Doubt about the recipient's payments overridden",
    'loss-recovered': 'Write-off recovered',
    LossRecovered: 'Write-off recovered',
    Planned: 'Awaiting approval',
    InApproval: 'With the approval service',
    WriteOff: 'Write-off',
    RefundDue: 'Due back',
    'opening-proposed': 'Opening balances proposed',
    'opening-approved': 'Opening balances approved',
    DueBack: 'Due back',
    Sent: 'At the bank',
    REWARDS_DEAL_EVENT_INVALID: 'Invalid message',
    REWARDS_TENANT_MISMATCH: 'Cancelled by another company',
    eventTenantId: 'Cancelled by',
    accrualDeveloperCompanyId: "The deal's developer",
    true: 'Yes',
    false: 'No',
  }),
);

const WITHDRAWAL = /^(correction|waiver|write-off|reversal|reissue|settlement|dismissal|opening|plan)-cancelled$/;

/** A status, an outcome, an action or a code, as a person would say it. One that is new here is spelt out. */
export function plain(name: string): string {
  return PLAIN_NAMES.get(name) ?? speltOut(name.replace(WITHDRAWAL, '$1-withdrawn'));
}

export function isBlocked(outcome: string): boolean {
  return outcome in TASK_REASONS;
}

/** What a cancellation did with an accrual. "Commission paid out" alone would read as if it had paid. */
export function plainOutcome(outcome: string): string {
  return isBlocked(outcome) ? `Blocked: ${plain(outcome).toLowerCase()}` : plain(outcome);
}

export const THE_SERVICE = 'The service';

export function plainActor(id: string): string {
  return id.startsWith('system:') ? THE_SERVICE : id;
}

function speltOut(name: string): string {
  const words = name
    .replace(/^REWARDS_/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_.]/g, ' ')
    .toLowerCase()
    .replace(/\b(write|sign) off\b/, '$1-off')
    .replace(/\b(sub mid|master mid|eur|id)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Enough of a GUID to tell it from its neighbours. Some are sequential at the start, and some at the end. */
export function shortId(id: string): string {
  return `${id.slice(0, 4)}…${id.slice(-6)}`;
}

export const GUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export function withShortIds(text: string): string {
  return text.replace(GUIDS, shortId);
}
