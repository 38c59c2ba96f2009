import { z } from 'zod';
import { oneOf } from '../../../contracts/field-names.js';
import { day } from '../../../contracts/ledger/day.js';
import { partyId } from '../../../contracts/party/reference.js';
import { currency, guid, trueOrFalse, typedText } from '../../../contracts/primitives.js';
import { saying } from '../../../contracts/wording.js';
import { PAPER_KINDS, PAPER_STATUSES, SENDING_WAYS } from '../../domain/paper/paper.js';
import { paperText } from '../../messages/papers.js';

const MAX_AT_ONCE = 200;

export const paperId = z
  .string()
  .overwrite((text) => guid.safeParse(text).data ?? text.replace(/^[\s№#]+|\s+$/g, ''))
  .refine((text) => /^\d{1,18}$/.test(text) || guid.safeParse(text).success, saying(paperText.idOrNumber()))
  .describe("The paper's number or its ID");

const subject = {
  partyId: partyId.optional(),
  currency: currency.optional(),
  orderId: guid.optional().describe('Of set-off notices: the payout order'),
  from: day.optional().describe("Of acts: the period's first day"),
  to: day.optional().describe("Of acts: the period's last day"),
};

export const paperFilter = z.object({
  status: oneOf(PAPER_STATUSES).optional(),
  kind: oneOf(PAPER_KINDS).optional(),
  ...subject,
});
export type PaperFilter = z.output<typeof paperFilter>;

export const papersToMake = z.object({
  kind: oneOf(PAPER_KINDS).describe('Collection makes the letters, so of those it takes the ones that wait'),
  ...subject,
  mail: trueOrFalse.default(false).describe('Mails each that has not been sent'),
});
export type PapersToMake = z.output<typeof papersToMake>;

export const sending = z.object({
  way: oneOf(SENDING_WAYS).describe('Mail sends it now. The others record that you have sent it'),
  sentOn: day.optional().describe('Without it, today'),
  reference: typedText(200).optional().describe('A tracking number, or who took it'),
});
export type SendingRequest = z.output<typeof sending>;

const ids = z.array(paperId).min(1).max(MAX_AT_ONCE);

export const sendingOfMany = sending.omit({ reference: true }).extend({ ids });

export const withdrawal = z.object({ reason: typedText(500) });

export const withdrawalOfMany = withdrawal.extend({ ids });
