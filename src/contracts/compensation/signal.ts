import type { z } from 'zod';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { oneOf, writtenObject } from '../field-names.js';
import { typedText } from '../primitives.js';

export const resolveCompensationSignal = writtenObject({
  branch: oneOf(BRANCHES),
  action: oneOf(['retry', 'settled']),
  /** Self-declared: Temporal does not say who sent a signal. */
  operator: typedText(100),
  /** For `settled`: where the money was compensated. */
  reference: typedText(200).nullish(),
});

export type ResolveCompensationSignal = z.output<typeof resolveCompensationSignal>;
