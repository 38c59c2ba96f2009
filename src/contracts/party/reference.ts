import { z } from 'zod';
import { OUR_ID } from '../../domain/party/party.js';
import { isInn, meansUs } from '../../domain/party/reference.js';
import { fieldText } from '../../messages/fields.js';
import { guid, missingOr } from '../primitives.js';
import { saying } from '../wording.js';

export const PARTY_FORMAT = 'guid-or-inn';

const EXPECTED = fieldText.partyIdOrInn();

function reference(read: (text: string) => string): z.ZodString {
  return z
    .string({ error: missingOr(EXPECTED) })
    .overwrite((text) => guid.safeParse(text).data ?? read(text.trim()))
    .refine((text) => isInn(text) || guid.safeParse(text).success, saying(EXPECTED))
    .meta({ format: PARTY_FORMAT });
}

/** A party's ID or its INN, in a request. A route's handler is given the ID. */
export const partyId = reference((text) => text);

/** Where a record is meant, our own organisation's can be. */
export const recordId = reference((text) => (meansUs(text) ? OUR_ID : text)).describe(
  "The party's ID or INN. Our own organisation is us",
);
