import { z } from 'zod';
import { FIRST_DAY } from '../../domain/ledger/days.js';
import { missingOr } from '../primitives.js';

export const day = z.iso
  .date({ abort: true, error: missingOr('must be a day such as 2026-03-01') })
  .refine((text) => text >= FIRST_DAY, `is before ${FIRST_DAY}`);

/** Of what takes effect once it is approved. */
export const documentDate = day.optional().describe('The day on its paper. Without it, the day of its approval');
