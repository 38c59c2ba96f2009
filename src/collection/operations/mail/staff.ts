import { PERMISSIONS, type Principal } from '../../../domain/access.js';
import { found } from '../../../domain/refusal.js';
import { LANGUAGES, type Language } from '../../../language/message.js';
import type { Person } from '../../../operations/agenda.js';
import type { Work } from '../../../operations/work.js';
import { deleteAssignmentsBefore } from '../../../store/compensation/assignments.js';
import type { Queries } from '../../../store/database.js';
import type { MailChoices, StaffMemberView } from '../../contracts/mail.js';
import { staffMailText } from '../../messages/staff-mail.js';
import { endPauseUnlessAt, findMember, forgetMembers, saveMember, type StaffMember } from '../../store/mail/staff.js';

// The service has no list of users. It knows of staff what their latest token said.

const DAY_MS = 86_400_000;

export const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

/** Someone who has no permission left, or now acts for a company, is no longer staff. */
export async function noteCaller(db: Queries, caller: Principal, language: Language | undefined): Promise<void> {
  const { id, otherIds = [], permissions, companyId, email: address = null } = caller;
  if (companyId !== null || permissions.length === 0) return forgetMembers(db, { id });
  if (address) await endPauseUnlessAt(db, id, address);
  const seen = { seenAt: new Date(), ...(language && { seenLanguage: language }) };
  await saveMember(db, { id, otherIds, permissions, address, ...seen });
}

export async function chooseMail({ tx, actor, now, record }: Work, choices: MailChoices): Promise<void> {
  const before = choicesOf(await findMember(tx, actor.id));
  const { digest = before.digest, assignments = before.assignments, language = before.language } = choices;
  await saveMember(tx, {
    ...{ id: actor.id, seenAt: now, wantsDigest: digest === 'on', wantsAssignments: assignments === 'on' },
    chosenLanguage: language === 'console' ? null : language,
  });
  const after = { digest, assignments, language };
  const about = { action: 'staff-mail-changed', entityType: 'staff-member', entityId: actor.id };
  for (const field of ['digest', 'assignments', 'language'] as const)
    if (before[field] !== after[field]) record({ ...about, field, before: before[field], after: after[field] });
}

export async function forgetMember({ tx, record }: Work, id: string): Promise<void> {
  found(await findMember(tx, id), staffMailText.member({ user: id }));
  await forgetMembers(tx, { id });
  record({ action: 'staff-member-forgotten', entityType: 'staff-member', entityId: id });
}

/** After a day, the digest has told of an assignment. */
export async function forgetTheAbsent(db: Queries, staffDays: number): Promise<void> {
  await forgetMembers(db, { seenAt: { lt: daysAgo(staffDays) } });
  await deleteAssignmentsBefore(db, daysAgo(1));
}

export function personOf({ id, otherIds, permissions }: StaffMember): Person {
  return { id, otherIds, permissions: PERMISSIONS.filter((name) => permissions.includes(name)) };
}

export function languageOf({ chosenLanguage, seenLanguage }: StaffMember): Language {
  return LANGUAGES.find((language) => language === (chosenLanguage ?? seenLanguage)) ?? 'en';
}

export function choicesOf(member: StaffMember | null): Pick<StaffMemberView, 'digest' | 'assignments' | 'language'> {
  return {
    digest: member?.wantsDigest === false ? 'off' : 'on',
    assignments: member?.wantsAssignments === false ? 'off' : 'on',
    language: LANGUAGES.find((language) => language === member?.chosenLanguage) ?? 'console',
  };
}

export function viewMember(member: StaffMember): StaffMemberView {
  const { id, address, seenAt, problem } = member;
  return { id, address, ...choicesOf(member), seenAt: seenAt.toISOString(), problem };
}
