import type { JSX } from 'preact';
import type { DealStory } from '../../contracts/cancellation/deal-story.js';
import type { AccrualBalanceView, TaskSummary } from '../../contracts/compensation/views.js';
import { ActionButton } from '../actions/action-button.js';
import { Badge } from '../parts/badge.js';
import { useSession } from '../shell/session.js';
import { isZero } from '../words/amounts.js';
import { plainOutcome } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { assign, proposeCorrection, proposeWaiver, retry, settle, type NamedTask } from './task-actions.js';
import { words } from './task.words.js';

interface Props {
  task: NamedTask;
  balance: AccrualBalanceView;
  story: DealStory;
}

const RESOLUTIONS: Record<NonNullable<TaskSummary['resolution']>, string> = {
  AccrualCancelled: words.wasCancelled,
  Corrected: words.wasCorrected,
  Settled: words.wasSettled,
  Waived: words.wasWaived,
};

/** What blocks an accrual, what to do next, and the actions that can apply. Their dry runs have the last word. */
export function TaskPanel({ task, balance, story }: Props): JSX.Element {
  const { user } = useSession();
  const status = story[task.branch]?.status;
  const hasMoneyMoved = status === 'Paid' || status === 'MoneyReceived';
  const isMismatch = task.reason === 'tenant-mismatch';
  const hasRest = !isZero(balance.correctable);
  const waiver = (hasMoneyMoved || isMismatch) && hasRest && <ActionButton action={proposeWaiver(task)} />;
  if (task.resolution)
    return (
      <div class="task good">
        <strong>{words.resolved}</strong>
        <p>{RESOLUTIONS[task.resolution]}</p>
        {task.resolution === 'Settled' && balance.onHold && <div class="actions">{waiver}</div>}
      </div>
    );

  return (
    <div class="task warning">
      <div class="spread">
        <strong>
          {task.ready ? words.freeToCancel : plainOutcome(task.reason)}{' '}
          {task.overdue && <Badge tone="bad">{terms.overdue}</Badge>}
        </strong>
        <span class="tight">{task.owner ? words.owner({ name: task.owner }) : words.noOwner}</span>
      </div>
      <p>{task.nextStep}</p>
      <div class="actions">
        {hasMoneyMoved && hasRest && !isMismatch && <ActionButton primary action={proposeCorrection(task, balance)} />}
        {!hasMoneyMoved && <ActionButton primary={task.ready} action={retry(task)} />}
        {waiver}
        <ActionButton action={settle(task)} />
        <ActionButton action={assign(task, user.id)} />
      </div>
    </div>
  );
}
