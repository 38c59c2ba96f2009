import type { Step } from '../../bank/model/run.js';
import type { Violation } from '../checker/guarantees.js';
import type { FaultKind } from '../faults.js';

/** `find` is text as esbuild writes it. It must occur exactly once among the built modules, in whichever file. */
export type Patch = [find: string, replacement: string];

export interface Sabotage {
  patches: Patch[];
  /** What the database would stop it with. They are dropped, so that only the checker can notice. */
  guards: { kind: 'trigger' | 'constraint'; name: string; table: string }[];
  /** Without these it does no harm. */
  faults: FaultKind[];
  /** The steps of the bank model's clerks, if it takes them to show. */
  clerks?: Step[];
  caughtAs: Violation['kind'];
}

export const SABOTAGES = {
  'cancel-nothing': {
    patches: [
      ['return "accrual-cancelled"', 'return "cancel-forbidden-in-payout"'],
      ['return "referral-accrual-cancelled"', 'return "referral-cancel-forbidden-in-payout"'],
    ],
    guards: [],
    faults: [],
    caughtAs: 'wrong-outcome',
  },
  'ignore-tenant': {
    patches: [['accrual.developerCompanyId !== cancellingTenantId', 'false']],
    guards: [],
    faults: [],
    caughtAs: 'untouched-deal-changed',
  },
  'ignore-money-gate': {
    patches: [
      ['return "cancel-forbidden-money-received"', '{}'],
      ['return "cancel-forbidden-paid"', '{}'],
      ['return "referral-cancel-forbidden-paid"', '{}'],
    ],
    guards: [
      { kind: 'trigger', name: 'commission_money_gate', table: 'commission_accrual' },
      { kind: 'trigger', name: 'referral_money_gate', table: 'referral_accrual' },
    ],
    faults: [],
    caughtAs: 'cancelled-past-money-gate',
  },
  'skip-deal-lock': {
    patches: [['ON CONFLICT (id) DO UPDATE SET id = excluded.id WHERE false', 'ON CONFLICT (id) DO NOTHING']],
    guards: [
      { kind: 'trigger', name: 'cancelled_commission_is_free', table: 'commission_accrual' },
      { kind: 'constraint', name: 'referral_accrual_cancelled_is_free', table: 'referral_accrual' },
    ],
    faults: [],
    caughtAs: 'cancelled-in-order-or-receipt',
  },
  'commit-offset-early': {
    patches: [['first()?.offset ?? ', '']],
    guards: [],
    faults: ['kill-while-inbox-locked'],
    caughtAs: 'lost-input',
  },
  'drop-event': {
    patches: [['publisher.publish(records)', 'publisher.publish(records.slice(1))']],
    guards: [],
    faults: [],
    caughtAs: 'transition-without-event',
  },
  'drop-late-payment': {
    patches: [['if (isCancelled && !saysMore) return leftAlone', 'if (isCancelled) return leftAlone']],
    guards: [],
    faults: [],
    caughtAs: 'platform-payment-dropped',
  },
  'allow-own-approval': {
    patches: [['isSamePerson(proposal.proposedBy, actor.id)', 'false']],
    guards: [{ kind: 'constraint', name: 'proposal_takes_two_people', table: 'proposal' }],
    faults: [],
    caughtAs: 'wrong-answer',
  },
  'drop-approval-events': {
    patches: [['await receiveApproval(context, received(message), message.previewed?.outcomes)', 'null']],
    guards: [],
    faults: [],
    caughtAs: 'write-unfinished',
  },
  'roll-back-payments': {
    patches: [
      [
        'if (dryRun) throw new DryRunEnded',
        'if (dryRun || changes[0]?.action === "payment-received") throw new DryRunEnded',
      ],
    ],
    guards: [],
    faults: [],
    caughtAs: 'acknowledged-write-lost',
  },
  'ignore-idempotency-key': {
    patches: [['if (key === void 0) return { resourceId', 'if (true) return { resourceId']],
    guards: [],
    faults: [],
    caughtAs: 'write-posted-twice',
  },
  'post-rejected-correction': {
    patches: [['const isApproval = decision.status === "Approved"', 'const isApproval = true']],
    guards: [],
    faults: [],
    caughtAs: 'refused-write-posted',
  },
  'drop-odd-kopeck': {
    patches: [['share.amountMinor += 1n', '{}']],
    guards: [{ kind: 'trigger', name: 'correction_fits', table: 'proposal' }],
    faults: [],
    caughtAs: 'money-unaccounted',
  },
  'post-into-closed-month': {
    patches: [['const firstOpenDay = lastClosed === null ?', 'const firstOpenDay = true ?']],
    guards: [{ kind: 'trigger', name: 'entry_is_postable', table: 'ledger_entry' }],
    faults: [],
    caughtAs: 'closed-month-changed',
  },
  'trust-typed-payments': {
    patches: [['document.documentType === "Deposit" ? SYSTEM_ACTOR_ID : null', 'SYSTEM_ACTOR_ID']],
    guards: [],
    faults: [],
    caughtAs: 'unconfirmed-money-trusted',
  },
  'fall-back-when-unsure': {
    patches: [
      ['"provider-outcome-unknown");\n    return "UNKNOWN"', '"provider-outcome-unknown");\n    return "FAILED"'],
    ],
    guards: [],
    faults: [],
    caughtAs: 'deposit-differs-from-provider',
  },
  'drop-entry-event': {
    patches: [['queueEntries(work, entries, ({', 'queueEntries(work, entries.slice(1), ({']],
    guards: [],
    faults: [],
    caughtAs: 'entry-and-event-differ',
  },
  'apply-stale-company': {
    patches: [['version < current.version || isRepeat', 'isRepeat']],
    guards: [],
    faults: [],
    caughtAs: 'wrong-company',
  },
  'repeat-silently': {
    patches: [['mail.mayRepeat || mail.handedAt !== null ||', 'mail.mayRepeat ||']],
    guards: [],
    faults: ['kill-while-mailing'],
    caughtAs: 'letter-repeated-unmarked',
  },
  'resolve-unconfirmed-task': {
    patches: [['balance.unconfirmedPaymentId ?? balance.conflictId', 'balance.conflictId']],
    guards: [],
    faults: [],
    clerks: ['invent'],
    caughtAs: 'books-differ-from-bank',
  },
} satisfies Record<string, Sabotage>;

export type SabotageName = keyof typeof SABOTAGES;

export const SABOTAGE_NAMES = Object.keys(SABOTAGES) as SabotageName[];
