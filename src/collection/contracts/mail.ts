import { z } from 'zod';
import { namedCompany } from '../../contracts/compensation/views.js';
import { oneOf } from '../../contracts/field-names.js';
import { pageQuery } from '../../contracts/http.js';
import { partyId } from '../../contracts/party/reference.js';
import { time } from '../../contracts/primitives.js';
import { nameSchemas } from '../../contracts/schema-names.js';
import { worded } from '../../contracts/wording.js';
import { LANGUAGES } from '../../language/message.js';
import { MAIL_PROBLEMS, MAIL_STATUSES } from '../domain/mail/attempts.js';

export const mailView = z.object({
  id: z.string().describe('Also the left part of its Message-ID'),
  paperId: z.string(),
  paper: z.string().describe("The paper's title"),
  party: namedCompany,
  status: z.enum(MAIL_STATUSES),
  address: z.string().nullable().describe('Of the last attempt'),
  problem: z.enum(MAIL_PROBLEMS).nullable().describe('What last stopped a queued mail'),
  replyCode: z.int().nullable().describe("The mail server's"),
  waitsFor: worded.nullable().describe('Why a queued mail has not left, and what would help'),
  mayRepeat: z.boolean().describe('The party may have had it before, and it says so'),
  attempts: z.int(),
  queuedAt: time,
  sentAt: time.nullable().describe('When the mail server took it'),
});
export type MailView = z.output<typeof mailView>;

export const mailQuery = pageQuery.extend({
  partyId: partyId.optional(),
  status: oneOf(MAIL_STATUSES).optional(),
});
export type MailQuery = z.output<typeof mailQuery>;

const choices = z.object({
  digest: z.enum(['on', 'off']).describe('One mail a day, if something waits'),
  assignments: z.enum(['on', 'off']).describe('A link at once, when someone assigns them a task'),
  language: z.enum([...LANGUAGES, 'console']).describe('With console, the one in which they last used that'),
});

export const mailChoices = choices.partial();
export type MailChoices = z.output<typeof mailChoices>;

export const staffMemberView = choices.extend({
  id: z.string(),
  address: z.string().nullable().describe('From their latest token'),
  seenAt: time,
  problem: z.enum(MAIL_PROBLEMS).nullable().describe('What stopped their last mail'),
});
export type StaffMemberView = z.output<typeof staffMemberView>;

export const ownMailView = choices.extend({
  address: z.string().nullable().describe("From the caller's token"),
  obstacle: worded.nullable().describe('Why no mail reaches them'),
});
export type OwnMailView = z.output<typeof ownMailView>;

nameSchemas({ mailView, mailChoices, staffMemberView, ownMailView });
