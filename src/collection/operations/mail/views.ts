import type { Principal } from '../../../domain/access.js';
import { found } from '../../../domain/refusal.js';
import type { Unworded } from '../../../language/worded.js';
import { companyNamer } from '../../../operations/company/show.js';
import type { Queries } from '../../../store/database.js';
import type { MailView, OwnMailView } from '../../contracts/mail.js';
import { titleOf } from '../../domain/paper/title.js';
import { mailText } from '../../messages/mail.js';
import { findMail, type Mail } from '../../store/mail/mails.js';
import { findMember } from '../../store/mail/staff.js';
import { findPapers } from '../../store/paper/papers.js';
import { whyStopped } from '../stopped.js';
import { choicesOf } from './staff.js';

export async function viewMails(db: Queries, isOn: boolean, mails: Mail[]): Promise<Unworded<MailView>[]> {
  const hold = isOn ? await whyStopped(db) : 'Off';
  const papers = await findPapers(db, { id: { in: mails.map(({ paperId }) => paperId) } });
  const titles = new Map(papers.map((paper) => [paper.id, titleOf(paper)]));
  const named = await companyNamer(
    db,
    mails.map(({ partyId }) => partyId),
  );
  return mails.map(({ id, paperId, partyId, status, address, problem, replyCode, mayRepeat, attempts, ...times }) => ({
    ...{ id, paperId, paper: titles.get(paperId) ?? '', party: named(partyId), status, address, mayRepeat, attempts },
    ...(status === 'Queued'
      ? { problem, replyCode, waitsFor: mailText[hold ?? problem ?? 'leaving']() }
      : { problem: null, replyCode: null, waitsFor: null }),
    queuedAt: times.queuedAt.toISOString(),
    sentAt: times.sentAt?.toISOString() ?? null,
  }));
}

export async function showMail(db: Queries, isOn: boolean, id: string): Promise<Unworded<MailView>> {
  const mail = await findMail(db, id);
  return found((await viewMails(db, isOn, mail ? [mail] : []))[0], mailText.mail({ mail: id }));
}

export async function showOwnMail(
  db: Queries,
  isOn: boolean,
  { id, email }: Principal,
): Promise<Unworded<OwnMailView>> {
  const member = await findMember(db, id);
  const hold = isOn ? await whyStopped(db) : 'Off';
  const cause = hold ?? (email ? member?.problem && 'ownMailFailed' : 'noOwnAddress');
  return { ...choicesOf(member), address: email ?? null, obstacle: cause ? mailText[cause]() : null };
}
