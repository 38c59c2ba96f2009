import type { JSX } from 'preact';
import type { DealStory } from '../../contracts/cancellation/deal-story.js';
import { ActionButton } from '../actions/action-button.js';
import { recordRepayment, writeOff } from '../ledger/debt-actions.js';
import { isRepayable } from '../ledger/debt-choice.js';
import { DebtMarks } from '../ledger/debt-marks.js';
import { words as debtWords } from '../ledger/debts.words.js';
import { companyIn, PartyLink } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { isZero } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { words } from './deal.words.js';

export function DebtTable({ story: { debts, companies } }: { story: DealStory }): JSX.Element {
  return (
    <Table
      label={terms.debts}
      rows={debts}
      columns={[
        {
          heading: terms.recipient,
          cell: ({ recipientId, code, outstanding, dueOn, lastDayToSue, ...debt }) => (
            <>
              <PartyLink to={companyIn(companies, recipientId)} currency={debt.currency} />
              <small>{code}</small>
              {dueOn && <small>{debtWords.dueOn({ day: dayInWords(dueOn) })}</small>}
              {!isZero(outstanding) && <small>{debtWords.lastDayToSue({ day: dayInWords(lastDayToSue) })}</small>}
              <DebtMarks of={debt} />
            </>
          ),
        },
        amountColumn(terms.owed, 'owed'),
        amountColumn(words.repaid, 'repaid'),
        amountColumn(terms.writtenOff, 'writtenOff'),
        debts.some(({ reserved }) => !isZero(reserved)) && amountColumn(words.reserved, 'reserved'),
        amountColumn(terms.outstanding, 'outstanding'),
      ]}
      actions={(debt) =>
        isRepayable(debt) && (
          <>
            <ActionButton action={recordRepayment(debt)} />
            {!isZero(debt.outstanding) && <ActionButton action={writeOff(debt)} />}
          </>
        )
      }
    />
  );
}
