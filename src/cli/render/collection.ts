import type { CollectedDebtView, CollectionView } from '../../collection/contracts/collection.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';

const HOLDS: Record<NonNullable<CollectedDebtView['hold']>, string> = {
  NotStarted: 'nobody has started its collection',
  Disputed: 'it is disputed',
  PastLastDay: 'its last day to sue is over',
  KeptPlan: 'its plan is kept',
  WaitingLine: 'a waiting bank line may pay it',
  Reserved: 'a netted order or a deposit covers it',
};

const STOPPED = {
  Shadow: 'No letter is issued in shadow.',
  Restore: 'No letter is issued until the restore is finished.',
};

function describeNext({ hold, next, maySueFrom }: CollectedDebtView): string {
  if (hold) return `Nothing: ${HOLDS[hold]}`;
  if (!next) return `A suit, from ${maySueFrom ?? ''}`;
  if (next.paperId) return `${next.step} waits to be sent`;
  return `${next.step} on ${next.on}${next.missing.length > 0 ? `, which needs ${next.missing.join(', ')}` : ''}`;
}

export const renderCollection: Render<CollectionView> = ({ partyId, stopped, pause, debts }) => {
  const rows = debts.map((debt) => {
    const last = debt.sent.at(-1);
    const sent = last ? `${last.step} on ${last.sentOn}` : null;
    return [
      debt.id,
      debt.code,
      `${debt.outstanding} ${debt.currency}`,
      debt.dueOn,
      debt.lastDayToSue,
      sent,
      describeNext(debt),
    ];
  });
  const acknowledgements = debts.flatMap(({ code, acknowledgements }) =>
    acknowledgements.map(({ id, acknowledgedOn, reference }) => [id, code, acknowledgedOn, reference]),
  );
  return [
    `Collection from ${partyId}`,
    stopped && STOPPED[stopped],
    pause && printable(`Paused until ${pause.until} by ${pause.by}: ${pause.reason}`),
    rows.length > 0
      ? table(['Debt', 'Code', 'Outstanding', 'Due on', 'Last day to sue', 'Last sent', 'Next'], rows)
      : 'Nothing is outstanding.',
    acknowledgements.length > 0 && table(['Acknowledgement', 'Code', 'Day', 'Reference'], acknowledgements),
  ]
    .filter(Boolean)
    .join('\n\n');
};
