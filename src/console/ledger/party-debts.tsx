import type { JSX } from 'preact';
import type { PartyDebtView } from '../../contracts/ledger/parties.js';
import { ActionButton } from '../actions/action-button.js';
import { Badge, Status } from '../parts/badge.js';
import { Table } from '../parts/table.js';
import { Amount, amountColumn, DealLink } from '../parts/values.js';
import { grouped, isZero, money } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { dateAndTime, dayInWords } from '../words/times.js';
import { agreePlan, dispute, recordRepayment, uphold, writeOff } from './debt-actions.js';
import { isRepayable } from './debt-choice.js';
import { words } from './debts.words.js';
import { Instalments } from './instalments.js';

export function PartyDebts({ debts, today }: { debts: PartyDebtView[]; today: string }): JSX.Element {
  return (
    <Table
      label={terms.debts}
      rows={debts}
      columns={[
        {
          heading: NAMES.Debt,
          kind: 'tight',
          cell: ({ code, branch, dealId, reference, raisedOn }) => (
            <>
              <strong>{code}</strong>
              <small>
                {branch && dealId
                  ? words.ofDeal({ accrual: plain(branch), deal: <DealLink id={dealId} /> })
                  : words.ofOpening({ reference: reference ?? '' })}
              </small>
              <small>{dayInWords(raisedOn)}</small>
            </>
          ),
        },
        {
          heading: words.owed,
          kind: 'number',
          cell: (debt) => (
            <>
              <Amount of={debt.owed} currency={debt.currency} />
              {(['repaid', 'writtenOff', 'reserved'] as const).map(
                (part) =>
                  !isZero(debt[part]) && <small key={part}>{words[part]({ amount: grouped(debt[part]) })}</small>,
              )}
            </>
          ),
        },
        amountColumn(terms.outstanding, 'outstanding'),
        { heading: words.terms, cell: (debt) => <Terms of={debt} /> },
        {
          heading: terms.actions,
          cell: (debt) =>
            isRepayable(debt) && (
              <div class="actions">
                <ActionButton action={recordRepayment(debt, today)} />
                {!isZero(debt.outstanding) && (
                  <>
                    <ActionButton action={agreePlan(debt, today)} />
                    <ActionButton action={writeOff(debt)} />
                    <ActionButton action={debt.dispute ? uphold(debt) : dispute(debt)} />
                  </>
                )}
              </div>
            ),
        },
      ]}
    />
  );
}

function Terms({ of: { dispute, plan, dueOn } }: { of: PartyDebtView }): JSX.Element {
  return (
    <>
      {dueOn && <p>{words.dueOn({ day: dayInWords(dueOn) })}</p>}
      {dispute && (
        <p>
          <Badge tone="warning">{terms.disputed}</Badge> {dispute.note}
          <small>{[dispute.by, dateAndTime(dispute.at)].filter(Boolean).join(' · ')}</small>
        </p>
      )}
      {plan && (
        <details>
          <summary>
            {words.instalmentCount({ count: plan.instalments.length })}{' '}
            <Status of={plan.status}>{plan.status === 'Kept' ? words.planKept : undefined}</Status>{' '}
            {!isZero(plan.due) && words.due({ sum: money(plan.due, plan.currency) })}
          </summary>
          <Instalments of={plan} />
        </details>
      )}
    </>
  );
}
