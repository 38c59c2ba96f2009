import { readStanding } from '../../contracts/company/events.js';
import type { RawRecord } from '../../contracts/envelope.js';
import { recognisedFaults } from '../../contracts/stored-text.js';
import { Refusal } from '../../domain/refusal.js';
import type { Phrase } from '../../language/phrase.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import { hasUnversionedRejectionAfter } from '../../store/company/inbox.js';
import type { Queries } from '../../store/database.js';
import { valueHash } from '../consumer/dead-letter.js';
import { companyNamedBy } from './decode.js';
import { rejectionKeyOf } from './delivery.js';

/** Only the identity service says whether a company may be paid. A person may mend the other fields of what it sent. */
export async function requireHarmlessCorrection(
  db: Queries,
  original: RawRecord | undefined,
  corrected: RawRecord,
): Promise<void> {
  if (!original) throw refusal(deadLetterText.originalGone());
  if (valueHash(original) !== valueHash(corrected)) requireSameStanding(original, corrected);
  const id = companyNamedBy(corrected);
  // The replica awaits no version for such a record, so the correction would pass for the company's last word.
  if (id && (await hasUnversionedRejectionAfter(db, id, rejectionKeyOf(original))))
    throw refusal(deadLetterText.laterRecordUnread({ party: id }));
}

function requireSameStanding(original: RawRecord, corrected: RawRecord): void {
  const [sent, given] = [readStanding(original), readStanding(corrected)];
  if ('problem' in sent) throw refusal(deadLetterText.noStanding({ problem: recognisedFaults(sent.problem) }));
  if ('problem' in given)
    throw refusal(deadLetterText.noStandingInCorrection({ problem: recognisedFaults(given.problem) }));
  const fields = Object.keys(sent.value) as (keyof typeof sent.value)[];
  const changed = fields.filter((field) => sent.value[field] !== given.value[field]);
  if (changed.length > 0) throw refusal(deadLetterText.standingChanged({ fields: changed.join(' or ') }));
}

function refusal(cause: Phrase): Refusal {
  const message = deadLetterText.resendCompany({ cause });
  return new Refusal('conflict', 'REWARDS_NOT_CORRECTABLE', message);
}
