import type { MadePapers, PaperView } from '../../collection/contracts/paper/views.js';
import { tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';

const PROBLEMS = { Party: '{party}', Currency: '{currency}', Problem: '{problem}' };
const SENDINGS = { Sent: '{sentOn}', By: '{way}', Reference: '{reference}', 'Recorded by': '{recordedBy}' };

export const renderMadePapers: Render<MadePapers> = ({ made, unchanged, mailed, problems }) => {
  const counts = `Made: ${made}. Made before: ${unchanged}. Queued for mail: ${mailed}.`;
  return problems.length === 0 ? counts : `${counts}\n\n${tableOf(PROBLEMS, problems)}`;
};

export const renderSendings: Render<PaperView> = ({ sendings }) =>
  sendings.length === 0 ? '' : `\n${tableOf(SENDINGS, sendings)}`;
