import type { JSX } from 'preact';
import type { NamedCompany, TaskView } from '../../contracts/compensation/views.js';
import type { Query } from '../api/call.js';
import type { Selection } from '../bulk/use-selection.js';
import { Badge } from '../parts/badge.js';
import { Company } from '../parts/company.js';
import { Table } from '../parts/table.js';
import { Amount, DEAL_COLUMN } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { isZero, money } from '../words/amounts.js';
import { plain, shortId } from '../words/names.js';
import { roughly } from '../words/times.js';

interface Props {
  tasks: TaskView[];
  query: Query;
  selection: Selection | undefined;
}

export function TaskTable({ tasks, query, selection }: Props): JSX.Element {
  const filterBy = (company: NamedCompany): JSX.Element => (
    <a class="quiet" href={linkTo('/tasks', { ...query, companyId: company.id })}>
      <Company of={company} />
    </a>
  );
  return (
    <div class="queue">
      <Table
        label="Tasks"
        rows={tasks}
        columns={[
          selection?.column(tasks, ({ branch, dealId }) => `the ${branch} of deal ${shortId(dealId)}`) ?? false,
          {
            heading: 'Company',
            cell: ({ company, developer }) => (
              <>
                <strong>{filterBy(company)}</strong>
                {developer && <small>{filterBy(developer)}</small>}
              </>
            ),
          },
          DEAL_COLUMN,
          {
            heading: 'Amount',
            kind: 'number',
            cell: ({ amount, outstanding, currency }) => (
              <>
                <Amount of={amount} currency={currency} />
                {!isZero(outstanding) && <small>{money(outstanding, currency)} owed</small>}
              </>
            ),
          },
          { heading: 'Reason', cell: ({ reason }) => plain(reason) },
          {
            heading: 'Age',
            kind: 'tight',
            cell: ({ ageSeconds, overdue, resolution }) => (
              <>
                {roughly(ageSeconds)} {overdue && <small class="late">Overdue</small>}
                {resolution && <small>when resolved</small>}
              </>
            ),
          },
          { heading: 'Owner', kind: 'tight', cell: ({ owner }) => owner ?? <span class="muted">Nobody</span> },
          {
            heading: 'Next step',
            cell: ({ nextStep, resolution }) =>
              nextStep ?? (resolution && <Badge tone="good">{plain(resolution)}</Badge>),
          },
        ]}
      />
    </div>
  );
}
