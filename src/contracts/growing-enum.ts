import { z } from 'zod';

/**
 * One of a list that grows from release to release. Its JSON Schema lists the names without requiring one of them, so that
 * a new name breaks neither a consumer's validator nor its generated types.
 */
export function growingEnum<const Name extends string>(
  title: string,
  names: readonly Name[],
): z.ZodEnum<{ [Each in Name]: Each }> {
  return z.enum(names).meta({ title, 'x-extensible-enum': names });
}
