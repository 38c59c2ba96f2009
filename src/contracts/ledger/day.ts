import { z } from 'zod';
import { FIRST_DAY } from '../../domain/ledger/days.js';
import { fieldText } from '../../messages/fields.js';
import { missingOr } from '../primitives.js';
import { saying } from '../wording.js';

export const day = z.iso
  .date({ abort: true, error: missingOr(fieldText.day()) })
  .refine((text) => text >= FIRST_DAY, saying(fieldText.before({ day: { day: FIRST_DAY } })));

/** Of what takes effect once it is approved. */
export const documentDate = day.optional().describe('The day on its paper. Without it, the day of its approval');
