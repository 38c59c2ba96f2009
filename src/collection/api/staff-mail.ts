import { z } from 'zod';
import { readRoute, type Route } from '../../api/route.js';
import { writeRoute } from '../../api/write-route.js';
import { userId } from '../../contracts/access.js';
import type { Queries } from '../../store/database.js';
import { requireAnyPermission } from '../../domain/access.js';
import { mailChoices, ownMailView, staffMemberView, type StaffMemberView } from '../contracts/mail.js';
import { chooseMail, forgetMember, viewMember } from '../operations/mail/staff.js';
import { showOwnMail } from '../operations/mail/views.js';
import { membersSeenSince } from '../store/mail/staff.js';

const staffList = z.object({ items: z.array(staffMemberView) });

async function showStaff(db: Queries): Promise<{ items: StaffMemberView[] }> {
  return { items: (await membersSeenSince(db, new Date(0))).map(viewMember) };
}

export function staffMailRoutes(isOn: boolean): Route[] {
  return [
    readRoute({
      name: 'showOwnMail',
      summary: 'Says which mail the caller gets, and where',
      path: '/v1/me/mail',
      command: {
        usage: 'mail mine',
        columns: {
          Address: ['{address}', 'none'],
          Digest: '{digest}',
          Assignments: '{assignments}',
          Language: '{language}',
        },
        warning: '{obstacle}',
      },
      permission: null,
      response: ownMailView,
      read: ({ context, principal }) => showOwnMail(context.db, isOn, principal),
    }),
    writeRoute({
      name: 'chooseOwnMail',
      summary: "Starts or stops the caller's own mail, or changes its language",
      method: 'PATCH',
      path: '/v1/me/mail',
      command: { usage: 'mail choose', warning: '{obstacle}' },
      refuses: ['PERMISSION_MISSING'],
      permission: null,
      body: mailChoices,
      response: ownMailView,
      act: async (work, { principal, body }) => {
        requireAnyPermission(principal);
        await chooseMail(work, body);
        return 'own-mail';
      },
      render: (tx, _id, { principal }) => showOwnMail(tx, isOn, principal),
    }),
    readRoute({
      name: 'listStaff',
      summary: 'Lists the people whom the service takes for staff, and mails',
      path: '/v1/staff',
      command: {
        usage: 'staff list',
        empty: 'Nobody has signed in since mail was set up.',
        columns: {
          User: '{id}',
          Address: ['{address}', 'none'],
          Digest: '{digest}',
          'Last seen': '{seenAt}',
          Problem: '{problem}',
        },
      },
      permission: 'staff:write',
      response: staffList,
      read: ({ context }) => showStaff(context.db),
    }),
    writeRoute({
      name: 'forgetStaffMember',
      summary: 'Stops the mail of someone who has left, until they sign in again. Answers with those who remain',
      path: '/v1/staff/forget',
      command: { usage: 'staff forget <user>' },
      refuses: ['NOT_FOUND'],
      permission: 'staff:write',
      body: z.object({ userId }),
      response: staffList,
      act: (work, { body }) => forgetMember(work, body.userId).then(() => 'staff'),
      render: showStaff,
    }),
  ];
}
