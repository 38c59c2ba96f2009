import type { Phrase } from '../../language/phrase.js';
import { importText } from '../../messages/imports.js';
import { nameOrText } from '../../messages/names.js';
import { isPastMoneyGate } from './accrual.js';
import {
  changesBetween,
  lacksLine,
  pathOf,
  receiptOf,
  type AccrualRecord,
  type FieldChange,
  type GivenRecord,
  type PayableRecord,
} from './import-changes.js';
import { firstOfEachField, type Circumstances, type Objection, type Replacement } from './import-circumstances.js';
import { objectionsToJoining, objectionsToOwnDocuments, withOwnDocuments } from './import-documents.js';
import {
  isLeftOut,
  objectionsToLosingShares,
  objectionsToMending,
  objectionsToMovedMoney,
  objectionsToOmissions,
  objectionsToPayingCorrected,
  objectionsToRevival,
} from './import-objections.js';
import { AMOUNT_AND_PAYEE, saysMoreMoved } from './moved-money.js';
import { isDecided, paidTwice, withOwnPayments } from './paid-twice.js';

// The one set of rules for a record of a file or of the feed. Whatever the platform says was paid is never dropped, and
// never taken back by one person.

/** What a file is `refused` for is a conflict in the feed, which has nobody to refuse. */
export type ImportDecision = 'created' | 'replaced' | 'not-newer' | 'already-cancelled' | 'conflict' | 'refused';

export function isLoaded(decision: ImportDecision): boolean {
  return decision === 'created' || decision === 'replaced';
}

/** Our own changes raise `version`, so a record is compared with the last that was loaded. These are null without one. */
export type StoredRecord = AccrualRecord & {
  sourceVersion: number | null;
  sourceDigest: string | null;
  /** When that record was loaded, if it came from a file. */
  filedAt: Date | null;
};

/** `digest` stands for its content. */
export type SourceRecord = GivenRecord & { digest: string };

export interface Verdict<Record extends SourceRecord = SourceRecord> {
  decision: ImportDecision;
  objections: Objection[];
  /** With the version and the documents that its sender could not know. */
  record: Record;
}

export function judgeRecord<Record extends SourceRecord>(
  stored: StoredRecord | null,
  sent: Record,
  circumstances: Circumstances,
): Verdict<Record> {
  if (stored === null) {
    const objections = objectionsToJoining(null, sent, circumstances);
    return { decision: objections.length > 0 ? 'refused' : 'created', objections, record: sent };
  }
  const given = withoutKnownPayments(stored, sent, circumstances);
  const saysMore = reportsPayment(stored, given, circumstances);
  const hasVersion = !given.leftOut.includes('version');
  const version = hasVersion ? given.version : versionOf(stored);
  const record = { ...withOwnDocuments(stored, given, circumstances), version };
  const replacement = { ...circumstances, stored, record };
  const verdict = (decision: ImportDecision, objections: Objection[] = []): Verdict<Record> => ({
    decision,
    objections: firstOfEachField(objections),
    record,
  });
  const isCancelled = stored.status === 'Cancelled';
  const leftAlone = verdict(isCancelled ? 'already-cancelled' : 'not-newer');

  // The platform numbers an accrual that was recorded here in its own way, if it goes on to pay it.
  const isLater = version > versionOf(stored) || (saysMore && stored.sourceVersion === null && hasVersion);
  if (!isLater) {
    // Whoever wrote a file may have made its version up, which must not silence what the platform says afterwards.
    const followsFile = stored.filedAt !== null && record.sentAt !== undefined && record.sentAt > stored.filedAt;
    const isOlder = version < versionOf(stored) && !saysMore && !followsFile;
    if (isOlder || record.digest === stored.sourceDigest) return leftAlone;
    const differences = differencesOf(stored, replacement);
    return differences.length > 0 ? verdict('refused', differences) : leftAlone;
  }
  if (isCancelled && !saysMore) return leftAlone;

  const aboutMoney = [...objectionsToMovedMoney(replacement), ...objectionsToPayingCorrected(replacement)];
  const objections = [
    ...objectionsToOwnDocuments(replacement),
    ...aboutMoney,
    ...objectionsToJoining(stored, record, circumstances),
    ...objectionsToLosingShares(replacement),
    ...(isCancelled ? objectionsToRevival(replacement) : objectionsToMending(replacement)),
  ];
  const omissions = objectionsToOmissions(replacement);
  if (omissions.length > 0) return verdict('refused', [...omissions, ...objections]);
  if (objections.length === 0) return verdict('replaced');
  const hasMoneyMoved = saysMore || isPastMoneyGate(stored.status) || aboutMoney.length > 0;
  return verdict(hasMoneyMoved ? 'conflict' : 'refused', objections);
}

function reportsPayment(stored: StoredRecord, record: GivenRecord, circumstances: Circumstances): boolean {
  return saysMoreMoved(stored, record) || paidTwice(stored, record, circumstances).length > 0;
}

/** A sheet with no newer version brings no news from the platform, so what it marks as paid in no order is our payment. */
function withoutKnownPayments<Record extends SourceRecord>(
  stored: StoredRecord,
  record: Record,
  circumstances: Circumstances,
): Record {
  const hasNews =
    record.sentAt !== undefined ||
    (!record.leftOut.includes('version') && record.version > (stored.sourceVersion ?? 0));
  const isOurs = ({ lineId, itemId }: PayableRecord): boolean =>
    !hasNews && itemId === null && !changesAmountOrPayee(stored, record, lineId);
  const known = paidTwice(stored, record, circumstances).filter((one) => isOurs(one) || isDecided(one, circumstances));
  return withOwnPayments(stored, record, known);
}

function changesAmountOrPayee(stored: AccrualRecord, record: AccrualRecord, id: string | null): boolean {
  return changesBetween(stored, record).some(({ lineId, field }) => lineId === id && AMOUNT_AND_PAYEE.includes(field));
}

function versionOf({ sourceVersion, version }: StoredRecord): number {
  return sourceVersion ?? version;
}

/** What a record that is no later says otherwise, each with both values. */
function differencesOf(stored: StoredRecord, replacement: Replacement): Objection[] {
  const { record, isChangedHere, receipts } = replacement;
  // With no earlier record to compare it with, one may merely be behind the steps that were taken here.
  const mayBeBehind = stored.sourceDigest === null && isChangedHere && !reportsPayment(stored, record, replacement);
  const isBehind = ({ lineId, field }: FieldChange): boolean =>
    mayBeBehind && (lacksLine(record, lineId) || ![...AMOUNT_AND_PAYEE, 'developerCompanyId'].includes(field));
  const advice = importText.raiseVersion({ version: versionOf(stored) });
  const shown = (value: string | null, none: Phrase): Phrase => (value === null ? none : nameOrText(value));
  const differing = (field: string, before: string | null, after: string | null): Objection => ({
    field,
    problem: importText.differs({
      given: shown(after, importText.empty()),
      stored: shown(before, importText.nothing()),
      advice,
    }),
  });
  const differences = changesBetween(stored, record)
    .filter((change) => !isLeftOut(change, replacement) && !isBehind(change))
    .map(({ lineId, field, before, after }) => {
      if (lacksLine(record, lineId))
        return { field: 'lines', problem: importText.lacksLine({ line: String(lineId), advice }) };
      return differing(pathOf(record, lineId, field), before, after);
    });
  const named = receiptOf(record);
  const status = named && named.status !== 'Draft' && receipts.get(named.id)?.status;
  return status && status !== named.status
    ? [...differences, differing('receipt.status', status, named.status)]
    : differences;
}
