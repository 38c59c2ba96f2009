import type { SearchResult } from '../../contracts/cancellation/deal-story.js';
import type { DealTimelineEntry } from '../../contracts/cancellation/timeline.js';
import type { Page } from '../../contracts/http.js';
import { tableOf } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { PATH } from '../client/operations.js';
import { table, type Cell } from '../client/output.js';
import { auditRow } from './deal.js';

export const renderTimeline: Render<Page<DealTimelineEntry>> = ({ items, nextCursor }, values) => {
  const page = items.length > 0 ? table(['At', 'By', 'What', 'Detail'], items.map(rowOf)) : 'No entries.';
  const older = `rewards deal timeline ${values[PATH] as string} --limit ${items.length} --cursor ${nextCursor ?? ''}`;
  return nextCursor === null ? page : `${page}\n\nOlder entries: ${older}`;
};

function rowOf(entry: DealTimelineEntry): Cell[] {
  const listed = (...parts: (string | null)[]): string => parts.filter(Boolean).join(', ');
  switch (entry.kind) {
    case 'message':
      return [entry.at, null, `message ${entry.messageId}`, listed(entry.commission, entry.referral)];
    case 'rerun':
      return [entry.at, null, entry.trigger, listed(entry.commission, entry.referral)];
    case 'rejection':
      return [entry.at, null, `dead letter ${entry.deadLetterId}`, `${entry.code}: ${entry.reason}`];
    case 'signal': {
      const { at, operator, action, branch, refusal } = entry;
      const what = refusal === null ? 'signal accepted' : 'signal refused';
      return [at, operator && `${operator} (self-declared)`, what, listed(action, branch, refusal)];
    }
    case 'audit':
      return auditRow(entry);
  }
}

const MATCH = { Found: '{kind}', ID: '{id}', Deal: '{dealId}', Party: '{partyId}' };

export const renderSearch: Render<SearchResult> = ({ matches, documents }) =>
  matches.length + documents.length > 0 ? tableOf(MATCH, [...matches, ...documents]) : 'Nothing matches.';
