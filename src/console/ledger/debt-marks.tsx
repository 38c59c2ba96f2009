import type { JSX } from 'preact';
import type { DebtView } from '../../contracts/compensation/views.js';
import { Badge } from '../parts/badge.js';
import { money } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import { dateAndTime } from '../words/times.js';
import { words } from './debts.words.js';

type Debt = Pick<DebtView, 'dispute' | 'upheld' | 'waiting' | 'currency'>;

/** A debt's dispute or the decision on it, and what is proposed about the debt. */
export function DebtMarks({ of: { dispute, upheld, waiting, currency } }: { of: Debt }): JSX.Element {
  const said = dispute ?? upheld;
  return (
    <>
      {said && (
        <p>
          <Badge tone={dispute ? 'warning' : 'neutral'}>{dispute ? terms.disputed : words.isUpheld}</Badge> {said.note}
          <small>{[said.by, dateAndTime(said.at)].filter(Boolean).join(' · ')}</small>
        </p>
      )}
      {waiting.map(({ id, kind, amount }) => (
        <p key={id}>
          <Badge tone="warning">
            {amount
              ? words.writeOffWaits({ sum: money(amount, currency) })
              : words[kind === 'Plan' ? 'planWaits' : 'reversalWaits']}
          </Badge>
        </p>
      ))}
    </>
  );
}
