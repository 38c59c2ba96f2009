import type { JSX } from 'preact';
import type { PartyDebtView } from '../../contracts/ledger/parties.js';
import { ActionButton } from '../actions/action-button.js';
import { Badge, Status } from '../parts/badge.js';
import { Table } from '../parts/table.js';
import { Amount, amountColumn, DealLink } from '../parts/values.js';
import { counted, grouped, isZero, money } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { dateAndTime, dayInWords } from '../words/times.js';
import { agreePlan, dispute, recordRepayment, uphold, writeOff } from './debt-actions.js';
import { isRepayable } from './debt-choice.js';
import { Instalments } from './instalments.js';

export function PartyDebts({ debts, today }: { debts: PartyDebtView[]; today: string }): JSX.Element {
  return (
    <Table
      label="Debts"
      rows={debts}
      columns={[
        {
          heading: 'Debt',
          kind: 'tight',
          cell: ({ code, branch, dealId, reference, raisedOn }) => (
            <>
              <strong>{code}</strong>
              <small>
                {branch && dealId ? (
                  <>
                    {plain(branch)} of <DealLink id={dealId} />
                  </>
                ) : (
                  `Opening: ${reference ?? ''}`
                )}
              </small>
              <small>{dayInWords(raisedOn)}</small>
            </>
          ),
        },
        {
          heading: 'Owed',
          kind: 'number',
          cell: (debt) => (
            <>
              <Amount of={debt.owed} currency={debt.currency} />
              {(['repaid', 'writtenOff', 'reserved'] as const).map(
                (part) =>
                  !isZero(debt[part]) && (
                    <small key={part}>
                      {grouped(debt[part])} {plain(part).toLowerCase()}
                    </small>
                  ),
              )}
            </>
          ),
        },
        amountColumn('Outstanding', 'outstanding'),
        { heading: 'Terms', cell: (debt) => <Terms of={debt} /> },
        {
          heading: 'Actions',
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

function Terms({ of: { dispute, plan } }: { of: PartyDebtView }): JSX.Element {
  return (
    <>
      {dispute && (
        <p>
          <Badge tone="warning">Disputed</Badge> {dispute.note}
          <small>{[dispute.by, dateAndTime(dispute.at)].filter(Boolean).join(' · ')}</small>
        </p>
      )}
      {plan && (
        <details>
          <summary>
            {counted(plan.instalments.length, 'instalment')} <Status of={plan.status} />{' '}
            {!isZero(plan.due) && `${money(plan.due, plan.currency)} due`}
          </summary>
          <Instalments of={plan} />
        </details>
      )}
    </>
  );
}
