import type { AuditView, DealStory } from '../../contracts/cancellation/deal-story.js';
import type { DealTimelineEntry } from '../../contracts/cancellation/timeline.js';
import { companyIn } from '../parts/company.js';
import type { TimelineEntry } from '../parts/timeline.js';
import { describeChange, nameOfAction } from '../words/changes.js';
import { lowered, named, plain, plainActor, plainOutcome, withShortIds, type Code } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { SIGNALS, words } from './deal.words.js';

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
      return ofRun(words.received, entry);
    case 'rerun':
      return ofRun(entry.trigger === 'retry' ? words.retried : words.lateAccrual, entry);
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
  return { at, title, detail: outcomes.join(' · '), by: terms.theService, tone: 'info' };
}

function ofDeadLetter({ at, code, reason }: Of<'rejection'>): TimelineEntry {
  return { at, title: words.rejected, detail: `${named(code)}: ${reason}`, by: terms.theService, tone: 'bad' };
}

function ofSignal({ at, action, operator, refusal }: Of<'signal'>): TimelineEntry {
  return {
    at,
    title: refusal ? words.signalRefused : words.signalAccepted,
    detail: [action && named(action, SIGNALS), refusal].filter(Boolean).join(' · '),
    by: operator ? terms.selfDeclared({ name: operator }) : undefined,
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
    by: actorVerified ? name : terms.selfDeclared({ name }),
    tone: TONES[action],
  };
}

function titleOf({ action, entityType }: AuditView, branchOfTask: Code | undefined): string {
  if (action === 'accrual-imported') return words.imported({ branch: entityType });
  return branchOfTask ? `${plain(branchOfTask)}: ${lowered(nameOfAction(action))}` : nameOfAction(action);
}

/** These lines' reasons start with one of the service's own names. What follows it, and any other reason, was typed. */
function reasonOf({ action, reason }: AuditView): string | undefined {
  if (LINKED.test(action)) return undefined;
  const startsWithName = action.startsWith('task-') || action === 'correction-proposed' || reason === 'DealCancelled';
  return startsWithName
    ? reason?.replace(/^[\w-]+/, (code) => named(code))
    : reason === null
      ? undefined
      : withShortIds(reason);
}
