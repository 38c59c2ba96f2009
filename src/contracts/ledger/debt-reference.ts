import { z } from 'zod';
import { debtNumbersIn } from '../../domain/ledger/debt-code.js';
import { referenceText } from '../../messages/references.js';
import { guid, missingOr } from '../primitives.js';
import { saying } from '../wording.js';

export const DEBT_FORMAT = 'guid-or-debt-code';

const EXPECTED = referenceText.debtIdOrCode();

/** A debt's ID or its code, in a request. A route's handler is given the ID. */
export const debtId = z
  .string({ error: missingOr(EXPECTED) })
  .overwrite((text) => guid.safeParse(text).data ?? text.trim())
  .refine((text) => guid.safeParse(text).success || debtNumbersIn(text).length === 1, saying(EXPECTED))
  .meta({ format: DEBT_FORMAT });

export const debtParams = z.object({ id: debtId });
