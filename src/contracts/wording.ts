import { z } from 'zod';
import type { FieldFault } from '../domain/refusal.js';
import { LANGUAGES } from '../language/message.js';
import { Phrase } from '../language/phrase.js';
import type { Worded } from '../language/worded.js';
import { fieldText } from '../messages/fields.js';

/** A text of an answer that is in the caller's language. An operation gives a `Phrase`, and the API words it. */
export const worded = z.string() as unknown as z.ZodType<Worded, Phrase>;

/** For a download, because a link cannot carry a header. */
export const languageQuery = z.object({
  language: z.enum(LANGUAGES).optional().describe('Of its headings and words, in place of Accept-Language'),
});

/** Gives a check its fault, which may depend on the input. zod keeps the English, and the phrase goes along with it. */
export function saying(fault: Phrase | ((issue: z.core.$ZodRawIssue) => Phrase | undefined)): {
  error: (issue: z.core.$ZodRawIssue) => string | undefined;
} {
  return {
    error: (issue) => {
      const phrase = fault instanceof Phrase ? fault : fault(issue);
      return phrase && Object.assign(issue, { phrase }).phrase.toString();
    },
  };
}

/** The same, for `addIssue`. */
export function issueSaying(phrase: Phrase): { code: 'custom'; message: string; phrase: Phrase } {
  return { code: 'custom', message: phrase.toString(), phrase };
}

/** Names each faulty field and its cause. Quotes no value, so it is safe to log. */
export function faultsIn({ issues }: z.ZodError): FieldFault[] {
  return issues.map((issue) => ({
    field: z.core.toDotPath(issue.path),
    fault: 'phrase' in issue && issue.phrase instanceof Phrase ? issue.phrase : inZodsWords(issue),
  }));
}

/** The API passes on zod's own sentence, and a person gets ours. */
function inZodsWords(issue: z.core.$ZodIssue): Phrase {
  const said = issue.message;
  if (issue.code === 'too_big' && issue.origin === 'string')
    return fieldText.zodTooLong({ said, max: Number(issue.maximum) });
  if (issue.code === 'too_big' && issue.origin === 'array')
    return fieldText.zodTooMany({ said, max: Number(issue.maximum) });
  if (issue.code === 'too_small' && issue.origin !== 'number' && issue.minimum === 1)
    return fieldText.zodEmpty({ said });
  return fieldText.zodInvalid({ said });
}
