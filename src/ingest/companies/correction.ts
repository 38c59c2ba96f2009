import { readStanding } from '../../contracts/company/events.js';
import type { RawRecord } from '../../contracts/envelope.js';
import { Refusal } from '../../domain/refusal.js';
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
  if (!original) throw refusal('Kafka no longer holds the record, so the correction cannot be compared with it.');
  if (valueHash(original) !== valueHash(corrected)) requireSameStanding(original, corrected);
  const id = companyNamedBy(corrected);
  // The replica awaits no version for such a record, so the correction would pass for the company's last word.
  if (id && (await hasUnversionedRejectionAfter(db, id, rejectionKeyOf(original))))
    throw refusal(`A later record of company ${id} could not be read, and may have suspended it.`);
}

function requireSameStanding(original: RawRecord, corrected: RawRecord): void {
  const [sent, given] = [readStanding(original), readStanding(corrected)];
  if ('problem' in sent) throw refusal(`The record does not say how its company stands: ${sent.problem}.`);
  if ('problem' in given) throw refusal(`The correction does not say how its company stands: ${given.problem}.`);
  const fields = Object.keys(sent.value) as (keyof typeof sent.value)[];
  const changed = fields.filter((field) => sent.value[field] !== given.value[field]);
  if (changed.length > 0) throw refusal(`A redrive cannot change a company's ${changed.join(' or ')}.`);
}

function refusal(cause: string): Refusal {
  const message = `${cause} Have the identity service send the company again, and then dismiss the dead letter.`;
  return new Refusal('conflict', 'REWARDS_NOT_CORRECTABLE', message);
}
