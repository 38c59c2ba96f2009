import { headerText, type RawRecord } from '../contracts/envelope.js';
import { sameName } from '../contracts/message-fields.js';
import type { RedriveReport } from '../contracts/recovery.js';
import type { Actor, Change } from '../domain/audit.js';
import { viewMoney } from '../domain/money.js';
import { Refusal } from '../domain/refusal.js';
import { withReader, type Reader } from '../gateways/kafka/reader.js';
import { decodeRecord, type Arrival } from '../ingest/consumer/arrival.js';
import { valueHash } from '../ingest/consumer/dead-letter.js';
import { handleAgain, preview } from '../ingest/consumer/process-record.js';
import { SKIPPED_DUPLICATE, type Handled, type TopicHandler } from '../ingest/topic-handler.js';
import { deadLetterText } from '../messages/dead-letters.js';
import { noteText } from '../messages/notes.js';
import { redriveText } from '../messages/redrives.js';
import { isPayoutSource } from '../operations/accrual/payout-sources.js';
import { auditedAs, existingDeadLetter } from '../operations/dead-letters.js';
import { previewIdOf, requireAsPreviewed } from '../operations/preview.js';
import { dismissDeadLetter } from '../operations/proposal/kinds/dismissal.js';
import { requireConsumerResumed } from '../operations/restore.js';
import { perform, type Work } from '../operations/work.js';
import { appendAudit } from '../store/audit.js';
import { findProposal } from '../store/proposals.js';
import { closeDeadLetters, openDeadLetterOfMessage, type DeadLetter } from '../store/recovery.js';
import { inTime, verdictOf } from './batch.js';
import { auditOfCorrection, corrected, wasRedrivenAs, type Correction } from './correction.js';
import { currentDeadLetter } from './dead-letters.js';
import { differences } from './masking.js';
import { originalRecord } from './original-record.js';
import { handlerNamed, type Recovery } from './recovery.js';

export interface RedriveRequest extends Correction {
  actor: Actor;
  dryRun: boolean;
  /** A dry run's. The redrive is refused if a dry run would now show anything else. */
  previewId?: string | undefined;
  /** The deal or approval that the message is to be about. Needed if the dead letter names another. */
  aggregateId?: string | undefined;
}

const RECORD_GONE = {
  code: 'REWARDS_RECORD_GONE',
  reason: String(deadLetterText.recordGone()),
};

/** Gives one dead letter to its own handler. Nothing is written to the producer's topic. */
export async function redriveOne(recovery: Recovery, id: number, request: RedriveRequest): Promise<RedriveReport> {
  const letter = await currentDeadLetter(recovery, id);
  return withReader(recovery.context.kafka, (reader) => redrive(recovery, reader, letter, request));
}

async function redrive(
  recovery: Recovery,
  reader: Reader,
  letter: DeadLetter,
  request: RedriveRequest,
): Promise<RedriveReport> {
  const { id, messageId, aggregateId } = letter;
  const { dryRun } = request;
  const operator = request.actor.id;
  const untried = {
    id,
    messageId,
    aggregateId,
    outcomes: [],
    rejection: null,
    dryRun,
    operator,
    closedBy: null,
    dismissalId: null,
    accruals: [],
    differences: [],
  };
  const handler = handlerNamed(recovery, letter.consumer);
  const original = await originalRecord(reader, handler, letter);
  const record = corrected(handler, letter, original, request);
  // A dismissal may have been a mistake. What has gone through must not run again with another payload.
  if (letter.status === 'Redriven' || letter.status === 'Handled') {
    const isCorrected = record && (request.payload ?? request.edits ?? request.messageId);
    if (isCorrected && !(await wasRedrivenAs(recovery.context.db, letter, decodeRecord(handler, record))))
      throw new Refusal('conflict', 'REWARDS_DEAD_LETTER_CLOSED', redriveText.correctionTooLate({ letter: id }));
    return { ...untried, result: 'already-closed', closedBy: letter.closedBy };
  }
  if (!record) return comparedWithPreview({ ...untried, result: 'rejected', rejection: RECORD_GONE }, letter, request);
  const isRetyped = original && headerText(original, 'eventtype') !== headerText(record, 'eventtype');
  const isChanged = valueHash(record) !== letter.sha256 || isRetyped === true;
  const arrival = isChanged ? decodeEdited(handler, record, request.actor) : decodeRecord(handler, record);
  if ((isChanged || request.messageId) && !('rejection' in arrival))
    await handler.requireCorrectable?.(original, record);
  if ('message' in arrival) requireMeantAggregate(handler, letter, arrival.message.aggregateId, request.aggregateId);
  const stored = ('message' in arrival ? await handler.accrualsOf?.(arrival.message) : undefined) ?? [];
  const accruals = stored.map(({ branch, ...money }) => ({ branch, ...viewMoney(money) }));
  const isEdited = (field: string): boolean =>
    request.payload !== undefined || Object.keys(request.edits ?? {}).some((name) => sameName(name, field));
  const reportOf = (handled: Handled): RedriveReport => ({
    ...untried,
    result: 'rejection' in handled ? 'rejected' : 'redriven',
    accruals,
    differences: differences(handler, original, record, isEdited),
    ...verdictOf(arrival, handled, dryRun),
  });
  const foreseen = comparedWithPreview(reportOf(await preview(handler, arrival)), letter, request);
  const attempt = { handler, letter, arrival, accruals, differences: foreseen.differences };
  if (!foreseen.rejection)
    await requireNoHiddenDismissal(recovery, attempt, foreseen.outcomes.includes(SKIPPED_DUPLICATE));
  await requireConsumerResumed(recovery.context.db, handler);
  if (dryRun) return foreseen;
  if (request.previewId !== undefined && 'message' in arrival) {
    const versions = stored.map(({ id, version }) => ({ id, version }));
    arrival.message.previewed = { outcomes: foreseen.outcomes, accruals: versions };
  }
  const report = reportOf(await handleAudited(recovery, attempt, request.actor));
  if (report.rejection || (await existingDeadLetter(recovery.context.db, id)).status !== 'Open') return report;
  const dismissal = await findProposal(recovery.context.db, { deadLetterId: id, status: 'Planned' });
  return { ...report, dismissalId: dismissal?.id ?? null };
}

/** The ID covers the caller's own changes, which the report may mask, and nothing private that the producer sent. */
function comparedWithPreview(
  report: RedriveReport,
  { id, status }: DeadLetter,
  request: RedriveRequest,
): RedriveReport {
  const { messageId, aggregateId, outcomes, rejection, accruals } = report;
  const changes = [request.payload?.toString(), Object.entries(request.edits ?? {}).sort()];
  const previewId = previewIdOf([], [id, status, changes, messageId, aggregateId, outcomes, rejection, accruals]);
  requireAsPreviewed(request.previewId, previewId);
  return request.dryRun ? { ...report, previewId } : report;
}

/** Changed content is the redriver's word, and no longer the producer's. */
function decodeEdited(handler: TopicHandler, record: RawRecord, editor: Actor): Arrival {
  const arrival = decodeRecord(handler, record);
  return 'message' in arrival ? { ...arrival, message: { ...arrival.message, editor } } : arrival;
}

/**
 * A message that goes through closes every letter with its MessageId, besides its own. One that was changed into a repeat
 * would so leave a deal payable, as a dismissal does, whichever letter it came from.
 */
async function requireNoHiddenDismissal(
  { context }: Recovery,
  { handler, letter, arrival }: Attempt,
  isDuplicate: boolean,
): Promise<void> {
  if (!('message' in arrival)) return;
  const { messageId, editor } = arrival.message;
  const isRenamed = messageId !== letter.messageId;
  const owner = isRenamed && (await openDeadLetterOfMessage(context.db, letter.consumer, messageId));
  if (owner) {
    const message = deadLetterText.idOfOpenLetter({ message: messageId, letter: owner.id });
    throw new Refusal('conflict', 'REWARDS_REDRIVE_NAMES_ANOTHER', message);
  }
  const isMadeADuplicate = isRenamed && isDuplicate && isPayoutSource(letter.consumer);
  if (!isMadeADuplicate && !((editor ?? isRenamed) && (await handler.isWaivedRepeat?.(arrival.message)))) return;
  const message = deadLetterText.onlyARepeat({ letter: letter.id });
  throw new Refusal('forbidden', 'REWARDS_TWO_PEOPLE_NEEDED', message);
}

/** A payload pasted from another message would act on the wrong deal for good, and close the right one's dead letter. */
function requireMeantAggregate(
  { aggregateField }: TopicHandler,
  letter: DeadLetter,
  inMessage: string,
  named: string | undefined,
): void {
  const meant = named ?? letter.aggregateId ?? inMessage;
  if (inMessage === meant) return;
  const message =
    named === undefined
      ? deadLetterText.aboutAnother({ letter: letter.id, meant, field: aggregateField, found: inMessage })
      : deadLetterText.namedAnother({ meant, field: aggregateField, found: inMessage });
  throw new Refusal('conflict', 'REWARDS_REDRIVE_NAMES_ANOTHER', message);
}

interface Attempt extends Pick<RedriveReport, 'accruals' | 'differences'> {
  handler: TopicHandler;
  letter: DeadLetter;
  arrival: Arrival;
}

/** The request is audited before the handler runs, so that a crash leaves no change without its author. */
async function handleAudited({ context, settings }: Recovery, attempt: Attempt, actor: Actor): Promise<Handled> {
  const { handler, letter, arrival } = attempt;
  await appendAudit(context.db, actor, new Date(), requestedChanges(attempt));
  const handled = await inTime(settings, (signal) => handleAgain(handler, arrival, signal));
  await perform(context, { actor }, async (work) => {
    const { tx, now, record } = work;
    if ('rejection' in handled) {
      record({ ...auditedAs('dead-letter-rejected-again', letter), reason: handled.rejection.code });
      return;
    }
    const outcomes = handled.outcomes.join(', ');
    const redriven = asRedriven(attempt);
    if (await staysOpen(work, attempt)) {
      record({ ...auditedAs('dead-letter-redriven', redriven), reason: outcomes });
      return;
    }
    const closing = { status: 'Redriven', closedAt: now, closedBy: actor.id, closingNote: outcomes } as const;
    await closeDeadLetters(tx, { ids: [letter.id], from: ['Open', 'Handled', 'Dismissed'] }, closing);
    const change = { field: 'status', before: letter.status, after: 'Redriven', reason: outcomes };
    record({ ...auditedAs('dead-letter-redriven', redriven), ...change });
  });
  return handled;
}

/**
 * A letter goes on holding each deal but the one that it went through for, until a second person approves its dismissal.
 * If its message was changed, it holds that one too, unless the cancellation's own commit has closed it.
 */
async function staysOpen(work: Work, { letter, arrival }: Attempt): Promise<boolean> {
  if (!('message' in arrival)) return false;
  const { aggregateId, messageId, editor } = arrival.message;
  const isChanged = editor !== undefined || messageId !== letter.messageId;
  const mayHold = isPayoutSource(letter.consumer) && (isChanged || letter.dealIds.join() !== aggregateId);
  if (!mayHold || (await existingDeadLetter(work.tx, letter.id)).status !== 'Open') return false;
  if (!(await findProposal(work.tx, { deadLetterId: letter.id, status: 'Planned' })))
    await dismissDeadLetter(work, letter.id, String(noteText.redrivenAs({ deal: aggregateId })));
  return true;
}

function asRedriven({ letter, arrival }: Attempt): DeadLetter {
  return 'message' in arrival ? { ...letter, aggregateId: arrival.message.aggregateId } : letter;
}

function requestedChanges(attempt: Attempt): Change[] {
  const { letter, arrival, accruals, differences } = attempt;
  const amounts = accruals.map(({ branch, amount, currency }) => `${branch} ${amount} ${currency}`);
  const after = amounts.length > 0 ? `Deal ${arrival.aggregateId ?? ''}: ${amounts.join(', ')}` : null;
  return [
    { ...auditedAs('dead-letter-redrive-requested', asRedriven(attempt)), after },
    ...auditOfCorrection(letter, arrival, differences),
  ];
}
