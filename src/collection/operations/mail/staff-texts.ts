import type { AgendaView } from '../../../contracts/agenda.js';
import { word, type Reader, type Value } from '../../../language/phrase.js';
import type { Unworded } from '../../../language/worded.js';
import type { Assignment } from '../../../store/compensation/assignments.js';
import { staffMailText as text } from '../../messages/staff-mail.js';

// Staff's mail holds counts and links, and no name or amount: a mailbox is read without signing in.

export type Paragraph = (Value | { page: string })[];

export interface StaffMail {
  subject: Value;
  paragraphs: Paragraph[];
}

const TASKS_LINKED = 20;

/** Null if nothing waits. */
export function digestOf({ today, items }: Unworded<AgendaView>): StaffMail | null {
  const paragraphs = items
    .filter(({ count }) => count > 0)
    .map(({ title, count, page, partyIds }) => [
      text.queue({ title, count }),
      ...(partyIds.length > 0 ? partyIds.map((id) => ({ page: `/debtors/${id}` })) : [{ page }]),
    ]);
  return paragraphs.length === 0 ? null : { subject: text.digestSubject({ today: { day: today } }), paragraphs };
}

export function noticeOf(assignments: readonly Assignment[]): StaffMail {
  const linked = assignments.slice(0, TASKS_LINKED);
  const paragraphs: Paragraph[] = [...new Set(linked.map(({ assignedBy }) => assignedBy))].map((user) => [
    text.assignedBy({ user }),
    ...linked.filter(({ assignedBy }) => assignedBy === user).map(({ dealId }) => ({ page: `/deals/${dealId}` })),
  ]);
  const [next, ...later] = assignments.slice(TASKS_LINKED);
  if (next)
    paragraphs.push([
      text.andMore({ count: later.length + 1 }),
      { page: `/tasks?owner=${encodeURIComponent(next.owner)}` },
    ]);
  return { subject: text.assignedSubject({ count: assignments.length }), paragraphs };
}

export function inWordsFor(
  reader: Reader,
  consoleUrl: URL,
  { subject, paragraphs }: StaffMail,
  mayRepeat: boolean,
): Record<'subject' | 'text', string> {
  const lineOf = (line: Paragraph[number]): string =>
    typeof line === 'object' && 'page' in line ? `${consoleUrl.origin}/#${line.page}` : word(reader, line);
  const all: Paragraph[] = [
    ...(mayRepeat ? [[text.mayRepeat()]] : []),
    ...paragraphs,
    [text.howToStop(), { page: '/my-mail' }],
  ];
  return { subject: word(reader, subject), text: all.map((lines) => `${lines.map(lineOf).join('\n')}\n`).join('\n') };
}
