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
import { terms } from '../words/terms.words.js';
import { roughly } from '../words/times.js';
import { words } from './tasks.words.js';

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
        label={words.title}
        rows={tasks}
        columns={[
          selection?.column(tasks, ({ branch, dealId }) => words.accrualOfDeal({ branch, id: shortId(dealId) })) ??
            false,
          {
            heading: terms.company,
            cell: ({ company, developer }) => (
              <>
                <strong>{filterBy(company)}</strong>
                {developer && <small>{filterBy(developer)}</small>}
              </>
            ),
          },
          DEAL_COLUMN,
          {
            heading: terms.amount,
            kind: 'number',
            cell: ({ amount, outstanding, currency }) => (
              <>
                <Amount of={amount} currency={currency} />
                {!isZero(outstanding) && <small>{words.owed({ sum: money(outstanding, currency) })}</small>}
              </>
            ),
          },
          { heading: terms.reason, cell: ({ reason }) => plain(reason) },
          {
            heading: words.age,
            kind: 'tight',
            cell: ({ ageSeconds, overdue, resolution }) => (
              <>
                {roughly(ageSeconds)} {overdue && <small class="late">{terms.overdue}</small>}
                {resolution && <small>{words.whenResolved}</small>}
              </>
            ),
          },
          {
            heading: terms.owner,
            kind: 'tight',
            cell: ({ owner }) => owner ?? <span class="muted">{words.nobody}</span>,
          },
          {
            heading: terms.nextStep,
            cell: ({ nextStep, resolution }) =>
              nextStep ?? (resolution && <Badge tone="good">{plain(resolution)}</Badge>),
          },
        ]}
      />
    </div>
  );
}
