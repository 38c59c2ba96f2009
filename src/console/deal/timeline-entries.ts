import type { AuditView, DealStory } from '../../contracts/cancellation/deal-story.js';
import type { DealTimelineEntry } from '../../contracts/cancellation/timeline.js';
import { companyIn } from '../parts/company.js';
import type { TimelineEntry } from '../parts/timeline.js';
import { describeChange } from '../words/changes.js';
import { plain, plainActor, plainOutcome, THE_SERVICE, withShortIds } from '../words/names.js';

type Of<Kind> = Extract<DealTimelineEntry, { kind: Kind }>;

const TONES: Partial<Record<string, TimelineEntry['tone']>> = {
  'task-opened': 'warning',
  'task-reopened': 'warning',
  'waiver-lapsed': 'warning',
  'approval-kept': 'warning',
  // Only logs of format versions 1 and 2 have it.
  'sign-off-requested': 'warning',
  'task-became-overdue': 'bad',
  'approval-refused': 'bad',
  'decision-contradicted': 'bad',
  'approval-unmatched': 'bad',
  'task-resolved': 'good',
};

/** Their reasons are IDs by which the service links its records. */
const LINKED =
  /^(deal-put-on-hold|deal-cancelled-again|waiver-lapsed|(referral-)?accrual-cancelled|debt-.*|reservation-released)$/;

export function describeEntry(entry: DealTimelineEntry, story: DealStory): TimelineEntry {
  switch (entry.kind) {
    case 'message':
      return ofRun('Cancellation received from the CRM', entry);
    case 'rerun':
      return ofRun(`${plain(entry.trigger)} handled`, entry);
    case 'rejection':
      return ofDeadLetter(entry);
    case 'signal':
      return ofSignal(entry);
    case 'audit':
      return ofAuditLine(entry, story);
  }
}

function ofRun(title: string, { at, commission, referral }: Of<'message' | 'rerun'>): TimelineEntry {
  const outcomes = [commission, referral].flatMap((outcome) => (outcome ? plainOutcome(outcome) : []));
  return { at, title, detail: outcomes.join(' · '), by: THE_SERVICE, tone: 'info' };
}

function ofDeadLetter({ at, code, reason }: Of<'rejection'>): TimelineEntry {
  return { at, title: 'Cancellation rejected', detail: `${plain(code)}: ${reason}`, by: THE_SERVICE, tone: 'bad' };
}

function ofSignal({ at, action, operator, refusal }: Of<'signal'>): TimelineEntry {
  return {
    at,
    title: refusal ? 'Signal refused' : 'Signal accepted',
    detail: [action && plain(action), refusal].filter(Boolean).join(' · '),
    by: operator ? `${operator} (self-declared)` : undefined,
    tone: refusal ? 'bad' : 'info',
  };
}

function ofAuditLine(line: AuditView, { tasks, companies, debts }: DealStory): TimelineEntry {
  const { at, action, entityId, actor, actorVerified } = line;
  // Lines of format version 1 name only the debt.
  const partyId = debts.find(({ id }) => id === entityId)?.recipientId ?? line.companyId;
  // A name here could carry no mark of its age.
  const names = companies.freshness.status === 'Fresh' ? companies.names : {};
  const name = plainActor(actor);
  return {
    at,
    title: titleOf(line, tasks.find(({ id }) => id === entityId)?.branch),
    detail: [describeChange(line, names), reasonOf(line)].filter(Boolean).join(' · '),
    about: partyId === null ? undefined : companyIn(companies, partyId),
    by: actorVerified ? name : `${name} (self-declared)`,
    tone: TONES[action],
  };
}

function titleOf({ action, entityType }: AuditView, branchOfTask: string | undefined): string {
  if (action === 'accrual-imported') return `${plain(entityType)} imported`;
  return branchOfTask ? `${plain(branchOfTask)}: ${plain(action).toLowerCase()}` : plain(action);
}

/** These lines' reasons start with one of the service's own names. What follows it, and any other reason, was typed. */
function reasonOf({ action, reason }: AuditView): string | undefined {
  if (LINKED.test(action)) return undefined;
  const startsWithName = action.startsWith('task-') || action === 'correction-proposed' || reason === 'DealCancelled';
  return startsWithName ? reason?.replace(/^[\w-]+/, plain) : reason === null ? undefined : withShortIds(reason);
}
