import { z } from 'zod';
import { typedText } from '../../contracts/primitives.js';
import { saying } from '../../contracts/wording.js';
import { depositText } from '../messages/deposits.js';

/** Forms send what was not filled in as an empty string or null. */
function attribute(schema: z.ZodType<string, string>): z.ZodType<string | undefined, string | null | undefined> {
  return z
    .string()
    .trim()
    .nullish()
    .transform((text) => (text === '' || text === null ? undefined : text))
    .pipe(schema.optional());
}

export const customer = z
  .strictObject({
    userId: attribute(typedText(200)),
    email: attribute(typedText(320).regex(/^\S+@[^\s@]+$/, saying(depositText.email()))),
    ip: attribute(z.union([z.ipv4(), z.ipv6()], saying(depositText.ip()))),
    country: attribute(z.string().regex(/^[a-z]{2}$/i, saying(depositText.country()))),
  })
  .partial();
export type Customer = z.output<typeof customer>;
