import { randomUUID } from 'node:crypto';
import { changedHolderField, editRecord, type Edited } from '../../domain/party/edit.js';
import { emptyRecord, type RecordEdit } from '../../domain/party/party.js';
import { faultyFields, Refusal } from '../../domain/refusal.js';
import { referenceText } from '../../messages/references.js';
import { findCompany } from '../../store/company/replica.js';
import { derivedId } from '../../store/ids.js';
import { currentDetailsOf, endCurrent } from '../../store/party/bank-details.js';
import { findParties } from '../../store/party/known.js';
import { findRecords, lockRecords, saveRecords } from '../../store/party/records.js';
import { requireNoneWaits } from '../proposal/propose.js';
import { reopenPossibleRefunds } from '../bank/reopen.js';
import type { Work } from '../work.js';
import { twinsAfter } from './twins.js';

/** The party may be one that only a deal names, or that is yet to come. */
export async function editParty(work: Work, id: string, edit: RecordEdit): Promise<void> {
  const { tx } = work;
  await lockRecords(tx);
  const stored = (await findRecords(tx, [id])).get(id) ?? emptyRecord(id);
  const edited = editRecord(stored, (await findCompany(tx, id)) ?? undefined, edit);
  if (edited.faults.length > 0)
    throw faultyFields(edited.faults.map(({ field, problem }) => ({ field, fault: problem })));
  const twin = (await twinsAfter(tx, [edited])).get(id);
  if (twin) throw new Refusal('conflict', 'REWARDS_ALREADY_RECORDED', referenceText.innTaken({ party: twin }));
  if (changedHolderField(edited)) await requireNoneWaits(work, { kind: 'BankDetails', partyId: id });
  await saveEdits(work, [edited]);
}

/** Bank details that were approved for another name or INN cease to count. */
export async function saveEdits(work: Work, edits: readonly Edited[]): Promise<void> {
  const { tx, record } = work;
  await saveRecords(
    tx,
    edits.flatMap((edited) => (edited.changes.length > 0 ? edited.record : [])),
  );
  for (const { changes } of edits) record(...changes);

  const renamedIds = edits.filter(changedHolderField).map((edited) => edited.record.id);
  await reopenPossibleRefunds(work, renamedIds);
  const lapsedIds = [...(await currentDetailsOf(tx, renamedIds)).keys()];
  await endCurrent(tx, lapsedIds);
  for (const entityId of lapsedIds)
    record({ action: 'party-edited', entityType: 'party', entityId, field: 'account', after: 'approval lapsed' });
}

/** A company that is added again after a restore gets the ID that it had. A person's INN must not be in theirs. */
export function idOfNewParty({ inn, kpp }: RecordEdit, taken: { has: (id: string) => boolean } = new Set()): string {
  const id = inn?.length === 10 ? derivedId('party', inn, kpp) : undefined;
  return id === undefined || taken.has(id) ? randomUUID() : id;
}

/** For one that the platform has no ID for. */
export async function addParty(work: Work, edit: RecordEdit): Promise<string> {
  await lockRecords(work.tx);
  const id = idOfNewParty(edit, await findParties(work.tx, [idOfNewParty(edit)]));
  await editParty(work, id, edit);
  return id;
}
