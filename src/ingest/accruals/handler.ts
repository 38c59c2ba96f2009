import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import { ACCRUAL_RECORD_INVALID, FEED_CONSUMER } from '../../contracts/accrual/feed.js';
import { readImportLine, type ImportLine } from '../../contracts/accrual/import-line.js';
import { readGuidField, readKeyGuid, readText, type RawRecord } from '../../contracts/envelope.js';
import type { Actor } from '../../domain/audit.js';
import { found } from '../../domain/refusal.js';
import { deadLetterText } from '../../messages/dead-letters.js';
import { importText } from '../../messages/imports.js';
import { thingText } from '../../messages/things.js';
import { entryOf } from '../../operations/accrual/import/entry.js';
import { areLoaded, loadFed, previewFed, type Fed, type FedEntry } from '../../operations/accrual/import/feed.js';
import { ACCRUAL_FEED } from '../../operations/accrual/lineage.js';
import type { Context } from '../../operations/context.js';
import { isRefusedByConstraint, isUnstorableInput } from '../../store/database.js';
import { feedConsumerMetrics } from '../../telemetry/ingest.js';
import { log } from '../../telemetry/log.js';
import type { Decoded, Handled, Message, TopicHandler } from '../topic-handler.js';

const BATCH = 500;
/** PostgreSQL writes one while this process prepares another. */
const BATCHES_AT_ONCE = 3;

/** A record is known by its version and its content, so the feed needs no inbox: one that comes again changes nothing. */
export function feedHandler(context: Context, group: string): TopicHandler<ImportLine, null> {
  const limit = pLimit(BATCHES_AT_ONCE);
  const batches = new DataLoader((entries: readonly FedEntry[]) => limit(loadFed, context, entries), {
    cache: false,
    maxBatchSize: BATCH,
    batchScheduleFn: setImmediate,
  });

  async function load(message: Message<ImportLine>): Promise<Fed> {
    const entry = fedEntryOf(message);
    if (message.previewed ?? message.editor) return loadAlone(entry, message.editor);
    try {
      return await batches.load(entry);
    } catch (error) {
      // What cannot be stored fails its whole batch, and must stop only its own record.
      if (isUnstorableInput(error) || isRefusedByConstraint(error)) return loadAlone(entry);
      throw error;
    }
  }

  async function loadAlone(entry: FedEntry, editor?: Actor): Promise<Fed> {
    try {
      return found((await limit(loadFed, context, [entry], editor))[0], thingText.answer());
    } catch (error) {
      if (!isRefusedByConstraint(error)) throw error;
      return { faults: [String(importText.refusedByDatabase())], outcomes: [] };
    }
  }

  return {
    name: FEED_CONSUMER,
    topic: context.topics.accrualFeed,
    deadLetterTopic: context.topics.accrualFeedDlq,
    group,
    groupSetting: 'KAFKA_ACCRUALS_GROUP',
    lineageId: ACCRUAL_FEED.lineageId,
    aggregateField: 'DealId',
    invalidCode: ACCRUAL_RECORD_INVALID,
    publicFields: ['dealId'],
    editPermission: 'accruals:import',
    metrics: feedConsumerMetrics,
    concurrency: BATCH * BATCHES_AT_ONCE,
    decode: decodeFeedRecord,
    lookUp: (messages) => Promise.resolve(messages.map(() => ({ hint: null }))),

    async handle(message) {
      const fed = await load(message);
      if (fed.outcomes.some((outcome) => outcome.endsWith('-conflict')))
        log.warn({ MessageId: message.messageId, DealId: message.aggregateId }, 'accrual-in-conflict');
      return handled(fed);
    },

    preview: async (message) => handled(await previewFed(context.db, fedEntryOf(message))),
    areApplied: (messages) => areLoaded(context.db, messages.map(fedEntryOf)),
  };
}

export function decodeFeedRecord(record: RawRecord): Decoded<ImportLine> {
  const text = readText(record);
  const read = 'value' in text ? readImportLine(text.value) : text;
  if ('value' in read) return { aggregateId: read.value.dealId, body: read.value };
  const reason =
    'isJson' in read && !read.isJson ? String(deadLetterText.ofValue({ problem: read.problem })) : String(read.problem);
  const aggregateId = readGuidField(record, 'dealId') ?? readKeyGuid(record);
  return { rejection: { code: ACCRUAL_RECORD_INVALID, reason, aggregateId } };
}

function fedEntryOf({ body, messageId, position, timestamp, previewed, editor }: Message<ImportLine>): FedEntry {
  // What a person has changed in a redrive is that person's word, as a file is.
  const [offset, sentAt] = editor ? [null] : [BigInt(position.offset), new Date(timestamp)];
  const { dealId, commission, referral } = entryOf(body, sentAt);
  return { dealId, commission, referral, source: messageId, offset, previewed: previewed?.outcomes };
}

function handled({ faults, outcomes }: Fed): Handled {
  return faults.length > 0 ? { rejection: { code: ACCRUAL_RECORD_INVALID, reason: faults.join('; ') } } : { outcomes };
}
