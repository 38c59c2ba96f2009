import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { ActionButton } from '../actions/action-button.js';
import { action, type Action } from '../actions/action.js';
import { NOTE, WHY_REJECTED } from '../actions/fields.js';
import { MoneySubject, Whose } from '../actions/subject.js';
import { words as debtWords } from '../ledger/debts.words.js';
import { reverse } from '../ledger/transfer-actions.js';
import { WholeRecord } from '../parties/whole-record.js';
import { Badge } from '../parts/badge.js';
import { useSession } from '../shell/session.js';
import { lowered, plain } from '../words/names.js';
import { sumsOf, titleOf } from '../words/proposals.js';
import { terms } from '../words/terms.words.js';
import { OnceApproved } from './once-approved.js';
import { words } from './proposals.words.js';

const REVERSIBLE: ProposalView['kind'][] = ['Correction', 'Waiver', 'WriteOff'];

/** What the user can do with a proposal of any kind. */
export function Decisions({ of: proposal }: { of: ProposalView }): JSX.Element {
  const { kind, status, proposedBy, reversedBy } = proposal;
  const { user } = useSession();
  const actions = actionsOn(proposal);
  const isUndecided = status === 'Planned' || status === 'InApproval';
  const isAdopted = proposedBy !== null;
  const isOthers = status === 'Planned' && proposedBy !== user.id;
  return (
    <>
      {isUndecided && !isAdopted && <ActionButton primary action={actions.adopt} />}
      {isOthers && isAdopted && <ActionButton primary action={actions.approve} />}
      {isOthers && (isAdopted || kind === 'Confirmation') && <ActionButton action={actions.reject} />}
      {isUndecided && kind !== 'Confirmation' && <ActionButton action={actions.withdraw} />}
      {status === 'Approved' &&
        REVERSIBLE.includes(kind) &&
        !reversedBy &&
        (proposal.waitingReversal ? (
          <Badge tone="warning">{debtWords.reversalWaits}</Badge>
        ) : (
          <ActionButton action={actions.reverse} />
        ))}
    </>
  );
}

function actionsOn(proposal: ProposalView): Record<'adopt' | 'approve' | 'reject' | 'withdraw' | 'reverse', Action> {
  const { id, kind } = proposal;
  const name = { kind: lowered(plain(kind)) };
  const subject = <Subject of={proposal} />;
  const about = { subject, params: { id } };
  const effect = ({ result }: { result: ProposalView }): JSX.Element => <OnceApproved of={result} />;
  return {
    adopt: action('POST /v1/adjustments/{id}/adopt', {
      ...about,
      label: words.adopt,
      explanation: words.adoptHint(name),
      effect,
      done: words.adopted(name),
    }),
    approve: action('POST /v1/adjustments/{id}/approve', {
      ...about,
      label: words.approve,
      explanation: words.approveHint,
      fields: { note: NOTE },
      effect: (preview) => (
        <>
          {effect(preview)}
          {kind === 'BankDetails' && proposal.partyId && <WholeRecord id={proposal.partyId} />}
        </>
      ),
      done: words.approved(name),
    }),
    reject: action('POST /v1/adjustments/{id}/reject', {
      ...about,
      label: words.reject,
      explanation: kind === 'Confirmation' ? words.taskReopens : words.rejectHint,
      fields: { note: WHY_REJECTED },
      done: words.rejected(name),
    }),
    withdraw: action('POST /v1/adjustments/{id}/withdraw', {
      ...about,
      label: terms.withdraw,
      explanation: words.withdrawHint(name),
      fields: { note: NOTE },
      done: words.withdrawn(name),
    }),
    reverse: reverse('adjustment', id, subject),
  };
}

function Subject({ of: proposal }: { of: ProposalView }): JSX.Element {
  const [title, sums] = [titleOf(proposal), sumsOf(proposal)];
  return (
    <>
      {sums.length === 0 && title}
      {sums.length === 0 && <Whose companyId={proposal.partyId} />}
      {sums.map((sum, index) => (
        <span key={index} class="line">
          <MoneySubject
            what={index === 0 ? title : words.and}
            sum={sum}
            companyId={sum.partyId}
            dealId={proposal.dealId}
          />
        </span>
      ))}
    </>
  );
}
