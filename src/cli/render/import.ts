import type { ConflictView } from '../../contracts/accrual/conflicts.js';
import type { ImportSummary } from '../../contracts/accrual/views.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';

const RESULTS: Record<ImportSummary['sums'][number]['result'], string> = {
  created: 'created',
  replaced: 'replaced',
  notNewer: 'left alone',
  alreadyCancelled: 'already cancelled',
  conflicts: 'in conflict',
};

export const renderImportSums: Render<ImportSummary> = ({ sums, older, conflicting }) => {
  const rows = sums.map(({ status, result, count, amount, currency }) => [
    ...[status, RESULTS[result], count],
    `${amount} ${currency}`,
  ]);
  const conflicts = ['', 'Not applied, and held until they are decided (`rewards conflicts list`):', ...conflicting];
  return [
    '',
    table(['Status in the file', 'Result', 'Accruals', 'Sum'], rows),
    ...(older > 0
      ? ['', `Left out, for a lower version than is stored: ${older}. To mend one, raise its version.`]
      : []),
    ...(conflicting.length > 0 ? conflicts.map(printable) : []),
  ].join('\n');
};

export const renderConflict: Render<ConflictView> = (conflict) => {
  const { status, dealId, branch, stored, record, from, source, proposal, closedBy, closingNote } = conflict;
  const facts = [
    ['Conflict', `${conflict.id}, ${status}`],
    ['About', `the ${branch} of deal ${dealId}`],
    ['From', `${from === 'feed' ? 'message' : 'file'} ${source}, at ${conflict.openedAt}`],
    ...conflict.causes.map((cause) => ['Cause', cause]),
    ...(proposal ? [['Proposal', `${proposal.id}, ${proposal.kind}. ${proposal.waitsFor ?? ''}`]] : []),
    ...(closedBy ? [['Closed by', `${closedBy}: ${closingNote ?? ''}`]] : []),
  ];
  const fields = conflict.fields.map((pair) => [
    pair.stored === pair.record ? '' : '*',
    pair.lineId === null ? pair.field : `line ${pair.lineId} ${pair.field}`,
    pair.stored,
    pair.record,
  ]);
  const heading = ['', 'Field', `Stored (version ${stored.version})`, `Record (version ${record.version})`];
  return `${table([], facts)}\n\n${table(heading, fields)}`;
};
