import type { JSX } from 'preact';
import type { PaymentView } from '../../contracts/ledger/views.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Table } from '../parts/table.js';
import { amountColumnIn } from '../parts/values.js';
import { may, useSession } from '../shell/session.js';
import { isZero, money } from '../words/amounts.js';
import { monthInWords } from '../words/times.js';

// What the previews of payments and refunds say, beside their audit lines.

export const UNCONFIRMED = <p>It stays unconfirmed until a bank line is linked to it, or someone else confirms it.</p>;

export function PaymentEffect({ of: payment }: { of: PaymentView }): JSX.Element {
  const { allocations, recovered, credit, currency, inClosedMonth, paidOn } = payment;
  return (
    <>
      {allocations.length > 0 && (
        <Table
          label="Debts that it meets"
          rows={allocations}
          columns={[
            { heading: 'Meets the debt', cell: ({ code }) => code },
            amountColumnIn(currency, 'With', 'amount'),
          ]}
        />
      )}
      {!isZero(recovered) && (
        <p>
          Recovered of what was written off: <strong>{money(recovered, currency)}</strong>
        </p>
      )}
      {!isZero(credit) && (
        <p>
          Left as credit: <strong>{money(credit, currency)}</strong>
        </p>
      )}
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
  return (
    <p class="late">Its day is in {monthInWords(day)}, which is closed, so it is posted in the first open month.</p>
  );
}
