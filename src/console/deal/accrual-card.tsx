import type { JSX } from 'preact';
import type { DealStory } from '../../contracts/cancellation/deal-story.js';
import type { AccrualBalanceView } from '../../contracts/compensation/views.js';
import { AccrualButtons } from '../accruals/accrual-buttons.js';
import { MoneySubject } from '../actions/subject.js';
import { Badge, Status } from '../parts/badge.js';
import { Company, companyIn } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { Card, Empty } from '../parts/page.js';
import { Amount } from '../parts/values.js';
import { isZero } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { words } from './deal.words.js';
import { LineTable, PayoutState, ReceiptState } from './holds.js';
import { TaskPanel } from './task-panel.js';

export function AccrualCard({
  story,
  branch,
}: {
  story: DealStory;
  branch: AccrualBalanceView['branch'];
}): JSX.Element {
  const accrual = story[branch];
  const balance = story.ledgers.find((candidate) => candidate.branch === branch);
  const task = story.tasks.find((candidate) => candidate.branch === branch);
  if (!accrual || !balance)
    return (
      <Card title={plain(branch)}>
        <Empty>{words.noAccrual({ branch })}</Empty>
      </Card>
    );

  const isCommission = 'lines' in accrual;
  const earnerId = isCommission ? accrual.tenantId : accrual.partnerId;
  const subject = <MoneySubject what={plain(branch)} sum={accrual} companyId={earnerId} dealId={story.dealId} />;
  const company = (id: string): JSX.Element => <Company of={companyIn(story.companies, id)} />;
  const figure = (amount: string): JSX.Element | false =>
    !isZero(amount) && <Amount of={amount} currency={accrual.currency} />;
  return (
    <Card
      title={plain(branch)}
      actions={
        <>
          {balance.onHold && accrual.status !== 'Cancelled' && accrual.status !== 'Paid' && (
            <Badge tone="neutral">{words.onHold}</Badge>
          )}
          <Status of={accrual.status} />
        </>
      }
    >
      <Facts
        figures
        of={[
          [words.accrued, <Amount of={accrual.amount} currency={accrual.currency} />],
          [words.undecided, figure(balance.undecided)],
          [NAMES.Corrected, figure(balance.corrected)],
          [words.waived, figure(balance.waived)],
          [terms.owedBack, figure(balance.outstanding)],
        ]}
      />
      {task && <TaskPanel task={{ ...task, subject }} balance={balance} story={story} />}
      <Facts
        of={[
          [isCommission ? terms.agency : terms.partner, company(earnerId)],
          [terms.developer, isCommission && company(accrual.developerCompanyId)],
          [words.receipt, isCommission && accrual.receipt && <ReceiptState commission={accrual} subject={subject} />],
          [
            words.payout,
            !isCommission && (
              <PayoutState story={story} payable={{ ...accrual, paid: accrual.status === 'Paid' }} subject={subject} />
            ),
          ],
          [words.accrualId, <span class="id">{accrual.id}</span>],
        ]}
      />
      {isCommission && accrual.lines.length > 0 && <LineTable story={story} commission={accrual} />}
      <AccrualButtons of={{ ...accrual, branch, dealId: story.dealId, earnerId }} balance={balance} />
    </Card>
  );
}
