import { z } from 'zod';
import { VERDICTS } from '../../domain/compensation/approval.js';
import { fieldText } from '../../messages/fields.js';
import { numberText } from '../envelope.js';
import { spelledAs } from '../field-names.js';
import { guid, missingOr, typedText } from '../primitives.js';
import { saying } from '../wording.js';

/** A document's ID in the approval service. One that is a GUID may be spelt in any way; any other must match exactly. */
export const approvalId = typedText(200).overwrite((text) => guid.safeParse(text).data ?? text);

export const APPROVAL_EVENT_INVALID = 'REWARDS_APPROVAL_EVENT_INVALID';
const MAX_REASON_LENGTH = 500;

/** Read first: an event in any other status is ignored, whatever else it holds. A number could stand for any status. */
export const approvalStatus = z.object({
  Status: z
    .string({ error: missingOr(fieldText.word()) })
    .regex(/\p{L}/u, saying(fieldText.word()))
    .transform((status) => VERDICTS.find((verdict) => verdict === spelledAs(VERDICTS, status))),
});

const anyDecision = z.object({ DocumentId: numberText.pipe(approvalId) });

/** What is logged of an ignored event. A status that is not one word may be free text, and is left out. */
export const undecided = z.object({
  DocumentId: anyDecision.shape.DocumentId.optional().catch(undefined),
  Status: numberText
    .pipe(z.string().regex(/^\w{1,40}$/))
    .optional()
    .catch(undefined),
});

/** A .NET producer sends "not set" as an empty string or an empty GUID. */
const approver = numberText
  .nullish()
  .transform((id) => (!id || /^[-{}()0\s]*$/.test(id) ? null : id))
  .pipe(typedText(200).nullable());

export const approved = anyDecision.extend({
  DealId: guid,
  Amount: numberText.pipe(
    z
      .string()
      .trim()
      .regex(/^\d{1,30}(\.\d{1,30})?$/, saying(fieldText.decimal()))
      .meta({ format: 'decimal' }),
  ),
  ApproverId: approver,
});

/** Turning a correction down moves no money, so a fault outside `DocumentId` does not stop it. */
export const declined = anyDecision.extend({
  ApproverId: approver.catch(null),
  RejectReason: z
    .string()
    .transform(
      (text) =>
        text
          .slice(0, MAX_REASON_LENGTH)
          .replace(/[\p{Cc}\p{Cs}]+/gu, ' ')
          .trim() || null,
    )
    .catch(null),
});
