import type { JSX } from 'preact';
import type { PartyDebtView } from '../../contracts/ledger/parties.js';
import { ActionButton } from '../actions/action-button.js';
import { Status } from '../parts/badge.js';
import { Table } from '../parts/table.js';
import { Amount, amountColumn, DealLink } from '../parts/values.js';
import { grouped, isZero, lessAll, money } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { agreePlan, dispute, recordRepayment, uphold, writeOff } from './debt-actions.js';
import { isRepayable } from './debt-choice.js';
import { DebtMarks } from './debt-marks.js';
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
                <ActionButton action={recordRepayment(debt)} />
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

function Terms({ of: debt }: { of: PartyDebtView }): JSX.Element {
  return (
    <>
      {debt.dueOn && <p>{words.dueOn({ day: dayInWords(debt.dueOn) })}</p>}
      <DebtMarks of={debt} />
      {debt.plan && <Plan of={debt.plan} />}
    </>
  );
}

function Plan({ of: plan }: { of: NonNullable<PartyDebtView['plan']> }): JSX.Element {
  const { status, instalments, due, arrears, currency } = plan;
  const dueToday = lessAll(due, [arrears]);
  return (
    <details>
      <summary>
        {words.instalmentCount({ count: instalments.length })}{' '}
        <Status of={status}>{status === 'Kept' ? words.planKept : undefined}</Status>
        {!isZero(arrears) && <small class="late">{words.overdue({ sum: money(arrears, currency) })}</small>}
        {!isZero(dueToday) && <small>{words.dueToday({ sum: money(dueToday, currency) })}</small>}
      </summary>
      <Instalments of={plan} />
    </details>
  );
}
