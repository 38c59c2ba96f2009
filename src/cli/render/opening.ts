import type { LoadedOpenings } from '../../contracts/ledger/opening.js';
import { tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const SUM = { Type: '{type}', Rows: '{count}', Sum: '{amount} {currency}' };

export const renderOpeningSums: Render<LoadedOpenings> = ({ sums, proposalId, dryRun }) => {
  if (proposalId === null) return 'No row is new, so nothing is proposed.';
  const next = dryRun ? [] : ['Nothing is posted until someone else approves it.', `Proposal: ${proposalId}`];
  return [tableOf(SUM, sums), ...next].join('\n');
};
