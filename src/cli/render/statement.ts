import type { StatementView } from '../../contracts/ledger/views.js';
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
