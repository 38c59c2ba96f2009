import type { JSX } from 'preact';
import type { PaymentView, RefundView } from '../../contracts/ledger/views.js';
import { ActionButton } from '../actions/action-button.js';
import { action, type Action } from '../actions/action.js';
import { NOTE } from '../actions/fields.js';
import { MoneySubject } from '../actions/subject.js';
import { Badge } from '../parts/badge.js';
import { Mention } from '../parts/mention.js';
import { useSession } from '../shell/session.js';
import { plain } from '../words/names.js';
import { paperOf, type TransferName } from '../words/transfers.js';
import { words as debtWords } from './debts.words.js';
import { reverse } from './transfer-actions.js';
import { words } from './transfers.words.js';

export type Transfer = PaymentView | RefundView;

export const partyOf = (transfer: Transfer): string => ('payerId' in transfer ? transfer.payerId : transfer.partyId);

export const nameOf = (transfer: Transfer): TransferName => ('payerId' in transfer ? 'payment' : 'refund');

/** What the user can do with a payment or a refund. */
export function TransferButtons({ of: transfer }: { of: Transfer }): JSX.Element {
  const { id, reversedBy, waitingReversal, confirmed, recordedBy } = transfer;
  const { user } = useSession();
  if (reversedBy) return <Badge tone="neutral">{words.reversed}</Badge>;
  const what = `${plain('payerId' in transfer ? 'Payment' : 'Refund')} ${paperOf(transfer)}`;
  const subject = <MoneySubject what={what} sum={transfer} companyId={partyOf(transfer)} />;
  return (
    <>
      {!confirmed && recordedBy !== user.id && <ActionButton primary action={confirm(transfer, subject)} />}
      {waitingReversal ? (
        <Badge tone="warning">{debtWords.reversalWaits}</Badge>
      ) : (
        <ActionButton action={reverse(nameOf(transfer), id, subject)} />
      )}
    </>
  );
}

function confirm(transfer: Transfer, subject: Action['subject']): Action {
  const name = nameOf(transfer);
  return action(`POST /v1/${name}s/{id}/confirm`, {
    label: words.confirm({ transfer: name }),
    subject,
    explanation: words.confirmHint,
    params: { id: transfer.id },
    fields: { note: NOTE },
    effect: () =>
      transfer.similarLines.map(({ id, status }) => (
        <p key={id} class="late">
          {status === 'Matched'
            ? words.likeBookedLine({ line: <Mention of={{ noun: 'bank line', id }} />, transfer: name })
            : words.likeLine({ line: <Mention of={{ noun: 'bank line', id }} /> })}
        </p>
      )),
    done: words.confirmed({ transfer: name }),
  });
}
