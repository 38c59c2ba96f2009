import { z } from 'zod';
import { atField } from '../domain/refusal.js';
import { asIs, joined, word, wordingsOf, type Phrase, type Reader } from '../language/phrase.js';
import { recognise, recogniseNote } from '../language/recognise.js';
import { inWords } from '../language/worded.js';
import { accrualPath } from '../messages/accrual-fields.js';
import { deadLetterText } from '../messages/dead-letters.js';
import { noteText } from '../messages/notes.js';

const NOTES = wordingsOf(noteText);
const OF_ACCRUAL = /^(commission|referral)\./;
const NEXT_FIELD = /; (?=[A-Z][\w.]* |(?:commission|referral)\.|dealId )/;

/** A sentence, or faults as `describeProblems` lists them. A record's fields keep the names by which it is mended. */
export function recognisedFaults(text: string): Phrase {
  const [, reason, version = '', expected = ''] = /^(.*) \(its ContractVersion is (.*), not (\d+)\)$/.exec(text) ?? [];
  if (reason) return deadLetterText.ofOtherVersion({ reason: recognisedFaults(reason), version, expected });
  const each = text.split(NEXT_FIELD).map((one) => {
    const [, field = '', rest = ''] = /^(\S+) (.*)$/.exec(one) ?? [];
    const fault = recognise(rest);
    if (fault && OF_ACCRUAL.test(field)) return atField(accrualPath(field), fault);
    return recognise(one) ?? (fault ? atField(field, fault) : asIs(one));
  });
  return joined(each, '; ');
}

/** What is not one of the service's own notes stays as it was typed. */
export function recognisedNote(text: string): Phrase {
  return OF_ACCRUAL.test(text) ? recognisedFaults(text) : (recogniseNote(text, NOTES) ?? asIs(text));
}

/** zod tells a field nothing of the call that parses it. Parsing does not wait, so no two answers share this. */
let current: Reader | undefined;

/** Text that the service has stored in English. */
export const storedText = z.string().overwrite((text) => (current ? word(current, recognisedFaults(text)) : text));

/** A reason, a note or a reference, which either a person or the service wrote. */
export const storedNote = z.string().overwrite((text) => (current ? word(current, recognisedNote(text)) : text));

/** Words an answer for its reader. Parsing drops what the contract does not name, so no other column slips out. */
export function answerFor(reader: Reader | undefined, contract: z.ZodType, answer: unknown): unknown {
  current = reader;
  try {
    return contract.parse(inWords(reader, answer));
  } finally {
    current = undefined;
  }
}
