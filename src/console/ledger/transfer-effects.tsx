import type { JSX } from 'preact';
import type { PaymentView } from '../../contracts/ledger/views.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Table } from '../parts/table.js';
import { amountColumnIn } from '../parts/values.js';
import { may, useSession } from '../shell/session.js';
import { isZero, money } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { monthInWords } from '../words/times.js';
import { words } from './transfers.words.js';

// What the previews of payments and refunds say, beside their audit lines.

export const UNCONFIRMED = <p>{words.staysUnconfirmed}</p>;

export function PaymentEffect({ of: payment }: { of: PaymentView }): JSX.Element {
  const { allocations, recovered, credit, currency, inClosedMonth, paidOn } = payment;
  return (
    <>
      {allocations.length > 0 && (
        <Table
          label={words.debtsMet}
          rows={allocations}
          columns={[
            { heading: words.meetsDebt, cell: ({ code }) => code },
            amountColumnIn(currency, words.meetsWith, 'amount'),
            amountColumnIn(currency, words.leavesOutstanding, 'outstanding'),
          ]}
        />
      )}
      {!isZero(recovered) && <p>{words.recovered({ sum: money(recovered, currency) })}</p>}
      {!isZero(credit) && <p>{terms.leftAsCredit({ sum: money(credit, currency) })}</p>}
      {inClosedMonth && closedNote(paidOn)}
      {UNCONFIRMED}
    </>
  );
}

/** For an answer that does not say so itself. */
export function IfInClosedMonth({ day }: { day: string }): JSX.Element | null {
  const ledger = call('GET /v1/ledger');
  const closedThrough = useResource(may(useSession(), ledger.endpoint) ? ledger : undefined).data?.closedThrough;
  return closedThrough && day <= closedThrough ? closedNote(day) : null;
}

function closedNote(day: string): JSX.Element {
  return <p class="late">{words.inClosedMonth({ month: monthInWords(day) })}</p>;
}
