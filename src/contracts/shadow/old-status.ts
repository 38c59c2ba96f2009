import { z } from 'zod';
import { fieldText } from '../../messages/fields.js';
import { int64, numberText } from '../envelope.js';
import { currency, guid, missingOr } from '../primitives.js';
import { saying } from '../wording.js';

export const OLD_EVENT_INVALID = 'REWARDS_OLD_EVENT_INVALID';

const NAME = fieldText.statusName();

/** An enum that was sent as its number could mean anything. */
const name = z
  .string({ error: missingOr(NAME) })
  .trim()
  .regex(/^[A-Za-z]\w{0,63}$/, saying(NAME));

const amount = numberText.refine((text) => /^\d{1,14}(\.\d{1,28})?$/.test(text), saying(fieldText.bound()));

export const oldStatus = z.object({ ToStatus: name });

/**
 * What is read of the old system's status event, on either topic. Whatever it leaves out is not compared, and without an
 * `AccrualId` the record's key names the accrual.
 */
export const oldStatusChanged = oldStatus.extend({
  AccrualId: guid.nullish(),
  DealId: guid.nullish(),
  FromStatus: name.nullish(),
  CancelReason: name.nullish(),
  CommissionAmount: amount.nullish(),
  Amount: amount.nullish(),
  Currency: currency.nullish(),
  Version: int64.refine((version) => version >= 0n && version < 2n ** 31n, saying(fieldText.outOfRange())).nullish(),
});
