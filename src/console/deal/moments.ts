import type { AuditView, DealStory } from '../../contracts/cancellation/story.js';
import type { SignalSummary } from '../../contracts/compensation/views.js';
import type { Moment } from '../parts/timeline.js';
import { describeChange } from '../words/changes.js';
import { plain } from '../words/names.js';

type Run = Omit<DealStory['reruns'][number], 'trigger'>;

const TONES: Partial<Record<string, Moment['tone']>> = {
  'task-opened': 'warning',
  'task-reopened': 'warning',
  'task-became-overdue': 'bad',
  'approval-refused': 'bad',
  'task-resolved': 'good',
};

/** Messages, reruns, signals and the audit log as one list, newest first. At one instant, a cause comes before its effects. */
export function momentsOf({ messages, reruns, signals, audit }: DealStory): Moment[] {
  return [
    ...messages.map((run) => ofRun('Cancellation received from the CRM', run)),
    ...reruns.map((run) => ofRun(`${plain(run.trigger)} handled`, run)),
    ...signals.map(ofSignal),
    ...audit.map(ofAuditLine),
  ]
    .sort((one, other) => one.at.localeCompare(other.at))
    .reverse();
}

function ofRun(title: string, { handledAt, commission, referral }: Run): Moment {
  const outcomes = [commission, referral].flatMap((outcome) => (outcome ? plain(outcome) : []));
  return { at: handledAt, title, detail: outcomes.join(' · '), by: 'The service', tone: 'info' };
}

function ofSignal({ receivedAt, action, operator, refusal }: SignalSummary): Moment {
  return {
    at: receivedAt,
    title: refusal ? 'Signal refused' : 'Signal accepted',
    detail: [action && plain(action), refusal].filter(Boolean).join(' · '),
    by: operator ? `${operator} (self-declared)` : undefined,
    tone: refusal ? 'bad' : 'info',
  };
}

function ofAuditLine(line: AuditView): Moment {
  const { at, action, entityType, actor, actorVerified } = line;
  const name = actor.startsWith('system:') ? 'The service' : actor;
  return {
    at,
    title: action === 'accrual-imported' ? `${plain(entityType)} imported` : plain(action),
    detail: [describeChange(line), reasonOf(line)].filter(Boolean).join(' · '),
    by: actorVerified ? name : `${name} (self-declared)`,
    tone: TONES[action],
  };
}

/** These lines' reasons start with one of the service's own names. What follows it, and any other reason, was typed. */
function reasonOf({ action, reason }: AuditView): string | undefined {
  const startsWithName = action.startsWith('task-') || action === 'correction-proposed' || reason === 'DealCancelled';
  return startsWithName ? reason?.replace(/^[\w-]+/, plain) : (reason ?? undefined);
}
