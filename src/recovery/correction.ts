import { readJsonObject, withMessageId, type RawRecord } from '../contracts/envelope.js';
import { EVENT_TYPE, sameName, withEdits, type FieldEdits } from '../contracts/message-fields.js';
import type { DeadLetterDetails, RedriveReport } from '../contracts/recovery.js';
import type { Change } from '../domain/audit.js';
import { invalidRequest } from '../domain/refusal.js';
import type { Arrival } from '../ingest/consumer/arrival.js';
import { valueHash } from '../ingest/consumer/dead-letter.js';
import type { TopicHandler } from '../ingest/topic-handler.js';
import { recognised } from '../language/recognise.js';
import { deadLetterText } from '../messages/dead-letters.js';
import { auditedAs } from '../operations/dead-letters.js';
import { auditOfEntity } from '../store/audit.js';
import type { Queries } from '../store/database.js';
import type { DeadLetter } from '../store/recovery.js';
import { isPublic } from './masking.js';
import { sourceOf } from './original-record.js';

// What a person changes in a rejected message before it is redriven, and how that is remembered.

export interface Correction {
  /** Takes the place of the record's value. */
  payload?: Buffer | undefined;
  /** Changes these fields of the value, and keeps the rest. */
  edits?: FieldEdits | undefined;
  /** Takes the place of a MessageId that the producer had used already. */
  messageId?: string | undefined;
}

/** Nothing, if Kafka has dropped the original and there is no payload. */
export function corrected(
  handler: TopicHandler,
  letter: DeadLetter,
  original: RawRecord | undefined,
  correction: Correction,
): RawRecord | undefined {
  const { payload: given, edits, messageId } = correction;
  if (given && edits) throw invalidRequest(deadLetterText.payloadOrEdits());
  const payload = edits && original ? edited(original, edits) : given;
  if (original) {
    const replacesType = isPublic(handler, EVENT_TYPE) && statesType(correction);
    const headers = original.headers.filter(({ name }) => !replacesType || !sameName(name, EVENT_TYPE));
    const unreadable = given ? undefined : original.unreadable;
    return withMessageId({ ...original, value: payload ?? original.value, headers, unreadable }, messageId);
  }
  if (!payload) return undefined;
  const rebuilt = { ...sourceOf(letter), timestamp: letter.at.getTime(), key: null, value: payload, headers: [] };
  return withMessageId(rebuilt, messageId ?? letter.messageId ?? undefined);
}

function edited(original: RawRecord, edits: FieldEdits): Buffer {
  const json = readJsonObject(original);
  if ('problem' in json) throw invalidRequest(deadLetterText.nothingToEdit({ problem: recognised(json.problem) }));
  return withEdits(json.value, edits);
}

function statesType({ payload, edits = {} }: Correction): boolean {
  const json = payload && readJsonObject({ value: payload });
  return Object.keys(json && 'value' in json ? json.value : edits).some((name) => sameName(name, EVENT_TYPE));
}

const CORRECTED = 'dead-letter-corrected';
const OF_VALUE = 'value.';

/** A payload may be private, so the audit log gets its hash, and its differences as they were shown. */
export function auditOfCorrection(
  letter: DeadLetter,
  { record, messageId, aggregateId }: Arrival,
  differences: RedriveReport['differences'],
): Change[] {
  const ofRecord = [
    { field: 'sha256', before: letter.sha256, after: valueHash(record) },
    { field: 'messageId', before: letter.messageId, after: messageId ?? null },
    { field: 'aggregateId', before: letter.aggregateId, after: aggregateId ?? null },
  ].filter(({ before, after }) => before !== after);
  const ofValue = differences.map((difference) => ({ ...difference, field: OF_VALUE + difference.field }));
  return [...ofRecord, ...ofValue].map((change) => ({ ...auditedAs(CORRECTED, letter), ...change }));
}

type Act = Omit<DeadLetterDetails['history'][number], 'differences'> & {
  corrections: RedriveReport['differences'];
};

/** What people have done with the letter, oldest first. Each request to redrive it has its own corrections. */
async function actsOn(db: Queries, id: number): Promise<Act[]> {
  const acts: Act[] = [];
  for (const line of await auditOfEntity(db, 'dead-letter', String(id))) {
    const { at, actorId, action, reason, parentId, field, before, after } = line;
    if (action === CORRECTED) acts.at(-1)?.corrections.push({ field: field ?? '', before, after });
    else acts.push({ at: at.toISOString(), actor: actorId, action, reason, aggregateId: parentId, corrections: [] });
  }
  return acts;
}

export async function historyOf(db: Queries, id: number): Promise<DeadLetterDetails['history']> {
  return (await actsOn(db, id)).map(({ corrections, ...act }) => ({
    ...act,
    differences: corrections
      .filter(({ field }) => field === 'messageId' || field.startsWith(OF_VALUE))
      .map((one) => ({ ...one, field: one.field === 'messageId' ? 'MessageId' : one.field.slice(OF_VALUE.length) })),
  }));
}

/** Whether the letter's last redrive was of this very record, as it is when a request comes again after a lost answer. */
export async function wasRedrivenAs(db: Queries, letter: DeadLetter, arrival: Arrival): Promise<boolean> {
  const last = (await actsOn(db, letter.id)).findLast(({ action }) => action === 'dead-letter-redrive-requested');
  const asCorrected = (name: 'sha256' | 'messageId'): string | null =>
    last?.corrections.find(({ field }) => field === name)?.after ?? letter[name];
  return (
    asCorrected('sha256') === valueHash(arrival.record) && asCorrected('messageId') === (arrival.messageId ?? null)
  );
}
