import type { JSX } from 'preact';
import type { ProposalView } from '../../contracts/proposal.js';
import { CompanyById } from '../parts/company.js';
import { OnceApproved } from '../proposals/once-approved.js';
import { isPlatform, useSession } from '../shell/session.js';
import { grouped } from '../words/amounts.js';
import { describeWithAmount, type Change } from '../words/changes.js';
import { plain } from '../words/names.js';
import type { Action } from './action.js';

const LINES_SHOWN = 10;

/** Some writes make a proposal in place of the change that was asked for. */
export function proposalIn(answer: unknown): ProposalView | null | undefined {
  return (answer as { result?: { proposal?: ProposalView | null } }).result?.proposal;
}

export function Effect({ action, answer }: { action: Action; answer: unknown }): JSX.Element {
  const { changes } = answer as { changes?: Change[] };
  const proposal = proposalIn(answer);
  return (
    <section class="effect" aria-label="Effect">
      <h3>If you confirm</h3>
      {changes?.length === 0 && <p>Nothing would change.</p>}
      {changes && changes.length > 0 && (
        <ul>
          {[...new Set(changes.map((change) => change.action))].map((name) => (
            <li key={name}>
              <strong>{plain(name)}</strong>
              <Lines of={changes.filter((change) => change.action === name)} />
            </li>
          ))}
        </ul>
      )}
      {proposal && (
        <>
          <p>
            <strong>This makes a proposal, which someone else must approve.</strong>
          </p>
          <OnceApproved of={proposal} />
        </>
      )}
      {action.effect?.(answer)}
    </section>
  );
}

function Lines({ of: changes }: { of: Change[] }): JSX.Element {
  // A company's user is shown only what is their own.
  const namesCompanies = isPlatform(useSession());
  return (
    <>
      {changes.slice(0, LINES_SHOWN).map((change, index) => (
        <div key={index} class="muted">
          {describeWithAmount(change)}
          {namesCompanies && change.companyId && (
            <>
              {' · '}
              <CompanyById id={change.companyId} />
            </>
          )}
        </div>
      ))}
      {changes.length > LINES_SHOWN && <div class="muted">And {grouped(changes.length - LINES_SHOWN)} more</div>}
    </>
  );
}
