import { z } from 'zod';
import { PERMISSIONS } from '../domain/access.js';
import { fieldText } from '../messages/fields.js';
import { guid, typedText } from './primitives.js';
import { nameSchemas } from './schema-names.js';
import { saying } from './wording.js';

export const PLATFORM = 'platform';

export const userId = typedText(200).refine((id) => !id.startsWith('system:'), saying(fieldText.reserved()));

export const actsFor = z.union(
  [z.literal(PLATFORM), guid],
  saying(fieldText.platformOrCompany({ platform: PLATFORM })),
);

/** Issuers write these as a list, or as one string with spaces. */
export const grantedNames = z
  .union([z.array(z.string()), z.string().transform((text) => text.split(' '))], saying(fieldText.listOfNames()))
  .optional();

export const principalView = z.object({
  id: z.string(),
  companyId: z.string().nullable().describe('Null for a platform user'),
  permissions: z.array(z.enum(PERMISSIONS)),
});

nameSchemas({ principalView });
