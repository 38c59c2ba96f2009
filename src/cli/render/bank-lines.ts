import type { BankLineView } from '../../contracts/bank.js';
import { nameOrId, tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const COLUMNS = {
  Line: '{id}',
  'Received on': '{receivedOn}',
  Amount: '{amount} {currency}',
  Payer: '{payerName}',
  Purpose: '{purpose}',
  Suggestion: '{suggestion}',
};

function describeSuggestion({ payer, ground, debts, bookedAs }: BankLineView['suggestions'][number]): string {
  const doubt = bookedAs.length > 0 ? `; may be payment ${bookedAs.join(' and ')}` : '';
  return `${[nameOrId(payer), ...debts.map(({ id }) => `debt ${id}`)].join(', ')} (by ${ground}${doubt})`;
}

export const renderBankLines: Render<BankLineView[]> = (lines) =>
  tableOf(
    COLUMNS,
    lines.map((line) => ({
      ...line,
      suggestion: line.status === 'Waiting' ? line.suggestions.map(describeSuggestion).join('; ') : line.status,
    })),
  );
