import type { JSX } from 'preact';
import type { NewCorrection } from '../../contracts/compensation/requests.js';
import type { AccrualBalanceView, ListedProposal, ProposalView } from '../../contracts/compensation/views.js';
import { action, type Action } from '../actions/action.js';
import { amountField, NOTE, WHY_REJECTED } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { reverse } from '../ledger/transfer-actions.js';
import { money } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { ShareTable } from './share-table.js';
import type { NamedTask } from './task-actions.js';

export const CORRECTION_REASONS: Record<NewCorrection['reason'], string> = {
  DealCancelled: 'Deal cancelled',
  NegotiatedSettlement: 'Negotiated settlement',
  CalculationError: 'Calculation error',
  Other: 'Other',
};

export const proposeCorrection = (task: NamedTask, balance: AccrualBalanceView): Action =>
  action('POST /v1/tasks/{id}/corrections', {
    subject: task.subject,
    label: 'Propose a correction',
    explanation: `Takes back all or a part of the ${task.branch}, once someone else has approved it.`,
    params: { id: task.id },
    fields: {
      amount: {
        ...amountField(balance.currency, balance.correctable),
        hint: `Leave it empty for all that remains: ${money(balance.correctable, balance.currency)}`,
      },
      reason: { label: 'Reason', options: CORRECTION_REASONS },
      note: NOTE,
      approvalId: { label: 'Approval document', hint: 'Only if the approval service is to decide it' },
    },
    pinned: ({ result: { amount } }) => ({ amount }),
    effect: ({ result }) => <ShareTable adjustment={result} />,
    done: 'The correction is proposed.',
  });

export const proposeWaiver = ({ id, branch, subject }: NamedTask): Action =>
  action('POST /v1/tasks/{id}/waivers', {
    subject,
    label: 'Propose a waiver',
    explanation: `Lets the rest of the ${branch} stand and lifts its hold, once someone else has approved it.`,
    params: { id },
    fields: { note: { label: 'Why it may stand' } },
    done: 'The waiver is proposed.',
  });

export function titleOfProposal(proposal: ProposalView): string {
  const of = proposal.kind === 'Reversal' ? plain(proposal.reverses.type).toLowerCase() : proposal.branch;
  return `${plain(proposal.kind)} of the ${of}`;
}

export function decisionsOn(
  proposal: ListedProposal,
): Record<'approve' | 'reject' | 'withdraw' | 'adopt' | 'reverse', Action> {
  const { id, kind, partyId, dealId } = proposal;
  const name = plain(kind).toLowerCase();
  const subject = <MoneySubject what={titleOfProposal(proposal)} sum={proposal} companyId={partyId} dealId={dealId} />;
  const decision = { subject, params: { id }, fields: { note: NOTE } };
  const shares = ({ result }: { result: ProposalView }): JSX.Element => <ShareTable adjustment={result} />;
  return {
    reverse: reverse('adjustment', id, subject),
    approve: action('POST /v1/adjustments/{id}/approve', {
      ...decision,
      label: 'Approve',
      explanation: 'It takes effect at once, and for good.',
      effect: shares,
      done: `The ${name} is approved.`,
    }),
    reject: action('POST /v1/adjustments/{id}/reject', {
      ...decision,
      label: 'Reject',
      explanation: 'A new one can be proposed.',
      fields: { note: WHY_REJECTED },
      done: `The ${name} is rejected.`,
    }),
    withdraw: action('POST /v1/adjustments/{id}/withdraw', {
      ...decision,
      label: 'Withdraw',
      explanation: `Withdraws the ${name} before it is decided.`,
      done: `The ${name} is withdrawn.`,
    }),
    adopt: action('POST /v1/adjustments/{id}/adopt', {
      params: { id },
      label: 'Adopt',
      subject,
      explanation: `Makes you the proposer of this ${name}, which came by signal. Someone else can then approve it.`,
      effect: shares,
      done: `The ${name} is now your proposal.`,
    }),
  };
}
