import type { DeadLetterDetails } from '../../contracts/recovery.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';
import { named } from './company.js';

export const renderDeadLetter: Render<DeadLetterDetails> = (details) => {
  const {
    fields,
    facts,
    companies,
    recordKept,
    editable,
    history,
    dismissalWarning: warning,
    proposal,
    ...letter
  } = details;
  const known = Object.entries({ ...letter, ...facts }).filter(([, value]) => value !== null);
  const acts = history.flatMap(({ at, actor, action, reason, aggregateId, differences }) => [
    [at, actor, aggregateId && aggregateId !== letter.aggregateId ? `${action} for ${aggregateId}` : action, reason],
    ...differences.map(({ field, before, after }) => [
      at,
      actor,
      `corrected ${field}`,
      `${before ?? 'none'} → ${after ?? 'none'}`,
    ]),
  ]);
  const parts = [
    table(
      [],
      known.map(([name, value]) => [name, named(companies, String(value))]),
    ),
    fields && table(['Field', 'Value'], Object.entries(fields)),
    acts.length > 0 && table(['When', 'Who', 'Action', 'Reason'], acts),
    proposal && printable(`Proposal ${proposal.id} would dismiss it. ${proposal.waitsFor ?? ''}`),
    warning && `${letter.status === 'Open' ? 'If it is dismissed' : 'Warning'}: ${printable(warning)}`,
    !recordKept && 'Neither topic holds the record any more, so a redrive needs --payload.',
  ];
  return parts.filter(Boolean).join('\n\n');
};
