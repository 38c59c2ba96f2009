import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { OnceApproved } from '../proposals/once-approved.js';
import { describeWithAmount, nameOfAction, type Change } from '../words/changes.js';
import type { Action } from './action.js';
import { words } from './actions.words.js';
import { Whose } from './subject.js';

const LINES_SHOWN = 10;
/** The dialog names what these lines give only by ID. */
const SHOWN_ABOVE = 'declared-distinct';

/** Some writes make a proposal in place of the change that was asked for. */
export function proposalIn(answer: unknown): ProposalView | null | undefined {
  return (answer as { result?: { proposal?: ProposalView | null } }).result?.proposal;
}

export function Effect({ action, answer }: { action: Action; answer: unknown }): JSX.Element {
  const { changes } = answer as { changes?: Change[] };
  const proposal = proposalIn(answer);
  return (
    <section class="effect" aria-label={words.effect}>
      <h3>{words.ifYouConfirm}</h3>
      {changes?.length === 0 && <p>{words.noChange}</p>}
      {changes && changes.length > 0 && (
        <ul>
          {[...new Set(changes.map((change) => change.action))]
            .filter((name) => name !== SHOWN_ABOVE)
            .map((name) => (
              <li key={name}>
                <strong>{nameOfAction(name)}</strong>
                <Lines of={changes.filter((change) => change.action === name)} />
              </li>
            ))}
        </ul>
      )}
      {proposal && (
        <>
          <p>
            <strong>{words.makesProposal}</strong>
          </p>
          <OnceApproved of={proposal} />
        </>
      )}
      {action.effect?.(answer)}
    </section>
  );
}

function Lines({ of: changes }: { of: Change[] }): JSX.Element {
  return (
    <>
      {changes.slice(0, LINES_SHOWN).map((change, index) => (
        <div key={index} class="muted">
          {describeWithAmount(change)}
          <Whose companyId={change.companyId} />
        </div>
      ))}
      {changes.length > LINES_SHOWN && (
        <div class="muted">{words.andMore({ count: changes.length - LINES_SHOWN })}</div>
      )}
    </>
  );
}
