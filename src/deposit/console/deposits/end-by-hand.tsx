import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { action, type Action } from '../../../console/actions/action.js';
import { MoneySubject } from '../../../console/actions/subject.js';
import { call } from '../../../console/api/call.js';
import { useResource } from '../../../console/api/use-resource.js';
import { money } from '../../../console/words/amounts.js';
import { plain } from '../../../console/words/names.js';
import type { AttemptEnding, DepositView } from '../../contracts/deposit.js';

/** Neither answer is chosen beforehand. */
const ENDINGS: Record<AttemptEnding['status'] | '', string> = {
  '': 'Choose…',
  COMPLETED: 'Yes',
  CANCELED: 'No, and it no longer can',
};

const endAttempt = (id: string, deposit: DepositView): Action =>
  action('POST /v1/deposit-attempts/{id}/end', {
    subject: <MoneySubject what={`Deposit ${deposit.reference}`} sum={deposit} companyId={deposit.companyId} />,
    label: 'End by hand',
    explanation: (
      <>
        For a provider that gives no answer. First find out from its staff or its statement what became of payment{' '}
        <span class="id">{id}</span>.
      </>
    ),
    params: { id },
    fields: {
      status: { label: 'Did the money arrive?', options: ENDINGS },
      reason: { label: 'How that is known' },
    },
    effect: ({ status, amount, currency, debtId }) => (
      <p>
        The deposit of {money(amount, currency)} is <strong>{plain(status).toLowerCase()}</strong> for good, and goes to
        no other provider.{' '}
        {debtId && (status === 'COMPLETED' ? 'That much of its debt is repaid.' : 'Its debt stays outstanding.')}
      </p>
    ),
    done: 'The deposit is ended.',
  });

/** Offered while an attempt is with its provider. */
export function EndByHand({ deposit }: { deposit: DepositView }): JSX.Element | null {
  const { data } = useResource(call('GET /v1/deposits/{id}/platform-timeline', { params: { id: deposit.id } }));
  const attempt = data?.attempts.find(({ status }) => status === 'PENDING');
  return attempt ? <ActionButton action={endAttempt(attempt.id, deposit)} /> : null;
}
