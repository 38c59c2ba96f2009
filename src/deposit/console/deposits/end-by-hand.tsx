import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { action, type Action } from '../../../console/actions/action.js';
import { MoneySubject } from '../../../console/actions/subject.js';
import { call } from '../../../console/api/call.js';
import { useResource } from '../../../console/api/use-resource.js';
import { money } from '../../../console/words/amounts.js';
import { lowered, plain } from '../../../console/words/names.js';
import { terms } from '../../../console/words/terms.words.js';
import type { AttemptEnding, DepositView } from '../../contracts/deposit.js';
import { words } from './deposits.words.js';

/** Neither answer is chosen beforehand. */
const ENDINGS: Record<AttemptEnding['status'] | '', string> = {
  '': words.choose,
  COMPLETED: terms.yes,
  CANCELED: words.neverArrives,
};

const endAttempt = (id: string, deposit: DepositView): Action =>
  action('POST /v1/deposit-attempts/{id}/end', {
    subject: (
      <MoneySubject
        what={words.theDeposit({ reference: deposit.reference })}
        sum={deposit}
        companyId={deposit.companyId}
      />
    ),
    label: words.end,
    explanation: words.endHint({ id: <span class="id">{id}</span> }),
    params: { id },
    fields: {
      status: { label: words.arrived, options: ENDINGS },
      reason: { label: words.howKnown },
    },
    effect: ({ status, amount, currency, debtId }) => (
      <p>
        {words.endsAs({ sum: money(amount, currency), status: lowered(plain(status)) })}{' '}
        {debtId && (status === 'COMPLETED' ? words.debtRepaid : words.debtStays)}
      </p>
    ),
    done: words.ended,
  });

/** Offered while an attempt is with its provider. */
export function EndByHand({ deposit }: { deposit: DepositView }): JSX.Element | null {
  const { data } = useResource(call('GET /v1/deposits/{id}/platform-timeline', { params: { id: deposit.id } }));
  const attempt = data?.attempts.find(({ status }) => status === 'PENDING');
  return attempt ? <ActionButton action={endAttempt(attempt.id, deposit)} /> : null;
}
