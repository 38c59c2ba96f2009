import type { PayoutOrderView } from '../../contracts/accrual/views.js';
import type { AgeingView, PlanView, StatementView } from '../../contracts/ledger/views.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import { describeTotals, nameOrId, tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';
import { tableOfDocuments } from './payment-file.js';

export const renderStatement: Render<StatementView> = ({ party, currency, opening, lines, closing }) => {
  const rows = [
    ['', 'Opening', '', '', opening, ''],
    ...lines.map((line) => [line.postedOn, line.kind, line.debit, line.credit, line.balance, line.reference]),
    ['', 'Closing', '', '', closing, ''],
  ];
  const heading = printable(`${nameOrId(party)}, in ${currency}. A balance above zero is owed to us.`);
  return `${heading}\n${table(['Posted on', 'Kind', 'Debit', 'Credit', 'Balance', 'Reference'], rows)}`;
};

function ageingRow(name: string, { ages, total }: Pick<AgeingView, 'ages' | 'total'>): string[] {
  return [name, ...AGEING_BUCKET_NAMES.map((age) => ages[age]), total];
}

export const renderAgeing: Render<AgeingView> = (ageing) =>
  table(
    ['Party', ...AGEING_BUCKET_NAMES, 'Total'],
    [...ageing.items.map((item) => ageingRow(nameOrId(item.party), item)), ageingRow('Total', ageing)],
  );

function describePlan({ id, status, due, currency, instalments }: PlanView): string {
  const rows = instalments.map(({ dueOn, amount, missed }) => [dueOn, amount, missed ? 'Missed' : '']);
  return `Plan ${id}: ${status}, ${due} ${currency} due\n${table(['Due on', 'Amount', ''], rows)}`;
}

export const renderPlans: Render<PlanView[]> = (plans) => plans.map(describePlan).join('\n');

const ORDER_ITEM = {
  Item: '{id}',
  Deal: '{dealId}',
  Recipient: '{recipientId}',
  Amount: '{amount} {currency}',
  Withheld: '{withheld}',
  Payable: '{payable}',
  'Blocked by': '{causes}',
};

export const renderNotNetted: Render<PayoutOrderView> = ({ notNetted }) =>
  notNetted
    .map(({ recipientId, amount, currency }) => `${recipientId} owes ${amount} ${currency} that is not netted.`)
    .join('\n');

export const renderPayoutOrder: Render<PayoutOrderView> = ({ id, status, totals, items, documents }) => {
  const rows = items.map((item) => ({ ...item, causes: item.blockedBy.map(({ cause }) => cause).join(' ') }));
  const heading = `Payout order ${id}: ${status}, ${describeTotals(totals)}`;
  const table = rows.length > 0 ? tableOf(ORDER_ITEM, rows) : 'It has no items.';
  return [heading, table, tableOfDocuments(documents)].filter(Boolean).join('\n\n');
};
