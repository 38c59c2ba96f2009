import type { Phrase } from '../../language/phrase.js';
import { importText } from '../../messages/imports.js';
import type { AdjustmentFacts } from '../compensation/accrual-balance.js';
import type { ReceiptStatus } from './accrual.js';
import { lacksLine, pathOf, type AccrualRecord, type FieldChange, type GivenRecord } from './import-changes.js';

// What the rules of import are given, and how they object.

/** What has happened here to an accrual, to its deal, and to the receipts and orders that it names or named. */
export interface Circumstances {
  cancelledBy: readonly string[];
  /** The cancellation has found the accrual, and was forbidden to cancel it. */
  hasTask: boolean;
  /** By any operation but an import. */
  isChangedHere: boolean;
  /** It was voided or reissued, so another accrual may be paid in its place. */
  isReplaced: boolean;
  /** Its corrections and waivers, whatever became of them. */
  adjustments: readonly AdjustmentFacts[];
  /** A receipt or an order is our own once this service has put something into it, or registered or paid it. `developerIds` has one for each commission. */
  receipts: ReadonlyMap<string, { status: ReceiptStatus; isOwn: boolean; developerIds: readonly string[] }>;
  /** Of our own orders, and of their items. */
  ownOrderIds: ReadonlySet<string>;
  /** Its conflicts that people have kept or accepted. */
  decided: readonly { id: string; status: string; record: AccrualRecord }[];
}

export interface Replacement extends Circumstances {
  stored: AccrualRecord;
  record: GivenRecord;
}

/** `field` is a path in the record, such as `lines[0].amount`. */
export interface Objection {
  field: string;
  problem: Phrase;
}

export function objectionTo({ lineId, field }: FieldChange, { stored, record }: Replacement, cause: Phrase): Objection {
  if (lacksLine(record, lineId))
    return { field: 'lines', problem: importText.cannotLoseLine({ line: String(lineId), cause }) };
  if (lacksLine(stored, lineId))
    return { field: 'lines', problem: importText.cannotGainLine({ line: String(lineId), cause }) };
  return { field: pathOf(record, lineId, field), problem: importText.cannotChange({ cause }) };
}

export function firstOfEachField(objections: readonly Objection[]): Objection[] {
  return objections.filter(({ field }, index) => index === objections.findIndex((first) => first.field === field));
}
