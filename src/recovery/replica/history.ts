import { deletedCompany, highestOf, isDeleted } from '../../domain/company/company.js';
import { afterRejection, applyEvent } from '../../domain/company/events.js';
import type { History } from '../../domain/company/restore.js';
import { externalSort } from '../../gateways/files/external-sort.js';
import { entriesOfTopic, type CompanyTopic, type Entry } from './entries.js';

export interface TopicHistory extends History {
  /** The offset of its last record in each partition that has one. */
  lastOffsets: Map<number, bigint>;
}

/** A few tens of megabytes. */
const ENTRIES_IN_MEMORY = 20_000;
const PAGE = 400;

/**
 * Every company's history, in pages, ordered by ID. The topic is read once, and sorted by company on disk, so memory
 * is flat. Pages are empty while it reads, so that the caller can stop it.
 */
export async function* topicHistories(
  source: CompanyTopic,
  capacity = ENTRIES_IN_MEMORY,
): AsyncGenerator<TopicHistory[]> {
  const pageSize = Math.min(PAGE, capacity);
  const histories: TopicHistory[] = [];
  for await (const entries of externalSort(entriesOfTopic(source), byCompanyAndPosition, capacity)) {
    for (const entry of entries) {
      const earlier = histories.at(-1)?.id === entry.id ? histories.pop() : undefined;
      histories.push(withEntry(earlier, entry));
    }
    // The last company's entries may go on in the next page.
    while (histories.length > pageSize) yield histories.splice(0, pageSize);
    if (entries.length === 0) yield [];
  }
  yield histories;
}

function byCompanyAndPosition(a: Entry, b: Entry): number {
  if (a.id !== b.id) return a.id < b.id ? -1 : 1;
  return a.partition - b.partition || Number(a.offset - b.offset);
}

function withEntry(earlier: TopicHistory | undefined, entry: Entry): TopicHistory {
  const { id, partition, offset, event, isHandled, wasApplied, isRepeat } = entry;
  const history = earlier ?? { id, company: null, allHandled: true, wasSkipped: false, lastOffsets: new Map() };
  history.lastOffsets.set(partition, offset);
  const { company } = history;
  if (event.kind === 'rejected') return withRejection(history, event.version);
  // A repeat does count when the topic has dropped the original.
  if (isRepeat && earlier) return history;

  // An earlier release brought a company back whatever its version. Where the last one is not known, that stands.
  const wasBroughtBack = wasApplied && company !== null && isDeleted(company) && company.version === 0n;
  const applied = applyEvent(wasBroughtBack ? null : company, event);
  if ('problem' in applied) return withRejection(history, 'version' in event ? event.version : undefined);
  const next = { ...history, allHandled: history.allHandled && isHandled };
  if (!('company' in applied)) return next;
  if (event.kind === 'suspension') return { ...next, company: applied.company };
  if (event.kind === 'snapshot') return { ...next, company: applied.company, wasSkipped: isHandled && !wasApplied };
  const deletedAt = highestOf(applied.company.version, entry.versionBefore);
  return { ...next, company: deletedCompany(id, deletedAt), deletedAt };
}

function withRejection(history: TopicHistory, version: bigint | undefined): TopicHistory {
  return { ...history, company: history.company && afterRejection(history.company, version) };
}
