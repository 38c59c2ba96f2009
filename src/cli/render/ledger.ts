import type { AgeingView, PlanView, StatementView } from '../../contracts/ledger/views.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import { nameOrId } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';

export const renderStatement: Render<StatementView> = ({ party, currency, opening, lines, closing }) => {
  const rows = [
    ['', 'Opening', '', '', opening, ''],
    ...lines.map((line) => [line.postedOn, line.kind, line.debit, line.credit, line.balance, line.reference]),
    ['', 'Closing', '', '', closing, ''],
  ];
  const heading = printable(`${nameOrId(party)}, in ${currency}. A balance above zero is owed to us.`);
  return `${heading}\n${table(['Posted on', 'Kind', 'Debit', 'Credit', 'Balance', 'Reference'], rows)}`;
};

function ageingRow(
  name: string,
  { ages, total, coveredByCredit, net }: Omit<AgeingView['items'][number], 'party'>,
): string[] {
  return [name, ...AGEING_BUCKET_NAMES.map((age) => ages[age]), total, coveredByCredit, net];
}

export const renderAgeing: Render<AgeingView> = (ageing) =>
  table(
    ['Party', ...AGEING_BUCKET_NAMES, 'Total', 'Covered by credit', 'Net'],
    [...ageing.items.map((item) => ageingRow(nameOrId(item.party), item)), ageingRow('Total', ageing)],
  );

function describePlan({ id, status, due, currency, instalments }: PlanView): string {
  const rows = instalments.map(({ dueOn, amount, missed }) => [dueOn, amount, missed ? 'Missed' : '']);
  return `Plan ${id}: ${status}, ${due} ${currency} due\n${table(['Due on', 'Amount', ''], rows)}`;
}

export const renderPlans: Render<PlanView[]> = (plans) => plans.map(describePlan).join('\n');
