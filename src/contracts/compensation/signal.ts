import type { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { userId } from '../access.js';
import { oneOf, writtenObject } from '../field-names.js';
import { approvalId } from './approval-id.js';
import { reference } from './requests.js';

export const resolveCompensationSignal = writtenObject({
  branch: oneOf(BRANCHES),
  action: oneOf(['retry', 'settled', 'correct']),
  /** Self-declared: Temporal does not say who sent a signal. */
  operator: userId,
  /** For `settled`: where the money was compensated. */
  reference: reference.nullish(),
  /** For `correct`: the document in the approval service that will decide it. */
  approvalId: approvalId.nullish(),
});

export type ResolveCompensationSignal = z.output<typeof resolveCompensationSignal>;
