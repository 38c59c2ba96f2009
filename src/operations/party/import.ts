import { hash } from 'node:crypto';
import { PARTIES, type PartyColumn } from '../../contracts/party/columns.js';
import type { ImportedParties } from '../../contracts/party/views.js';
import type { Actor } from '../../domain/audit.js';
import { changedHolderField, editRecord, givenByReplica, type Edited } from '../../domain/party/edit.js';
import { areSameDetails, emptyRecord, type BankDetails } from '../../domain/party/party.js';
import { importRefusal } from '../../domain/refusal.js';
import type { GivenFile } from '../../gateways/files/text.js';
import type { Phrase } from '../../language/phrase.js';
import { partyText } from '../../messages/parties.js';
import { referenceText } from '../../messages/references.js';
import { findCompanies } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { currentDetailsOf, proposedDetailsOf } from '../../store/party/bank-details.js';
import { findRecords, lockRecords } from '../../store/party/records.js';
import type { Context } from '../context.js';
import { requireAsPreviewed } from '../preview.js';
import { proposeBankDetails } from '../proposal/kinds/bank-details.js';
import type { CellFault } from '../sheet/header.js';
import { readTable, requireNoFaults } from '../sheet/table.js';
import { perform } from '../work.js';
import { saveEdits } from './edit.js';
import { identifyRows } from './sheet-parties.js';
import { columnOf, NEW, readPartyRow, type PartyRow } from './sheet-row.js';
import { twinsAfter } from './twins.js';

export const MAX_PARTY_ROWS = 10_000;
/** Each is made by itself, and this many can be decided at once. */
const MAX_PROPOSALS = 1000;
const TIMEOUT_MS = 600_000;

interface Options {
  ignoredColumns?: readonly string[] | undefined;
  dryRun: boolean;
  previewId?: string | undefined;
}

interface Plan extends Edited {
  row: PartyRow;
  isNew: boolean;
  isNamedByReplica: boolean;
  toPropose: BankDetails | null;
}

/** Loads all of a spreadsheet, or none of it. A blank cell changes nothing, and so does loading the file again. */
export async function importParties(
  context: Context,
  actor: Actor,
  file: GivenFile,
  { ignoredColumns, dryRun, previewId }: Options,
): Promise<ImportedParties> {
  const table = await readTable(file, PARTIES, { ignoredColumns, maxRows: MAX_PARTY_ROWS });
  const read = table.rows.map(readPartyRow);
  const rows = read.flatMap((row) => (Array.isArray(row) ? [] : row));

  const { result } = await perform(context, { actor, dryRun, timeoutMs: TIMEOUT_MS }, async (work) => {
    await lockRecords(work.tx);
    const faults = read.flatMap((row) => (Array.isArray(row) ? row : []));
    const plans = await planRows(work.tx, await identifyRows(work.tx, rows, faults), faults);
    const twins = await twinsAfter(work.tx, plans);
    for (const { row, record } of plans) {
      const party = twins.get(record.id);
      if (party) faults.push({ row: row.number, column: 'inn', problem: referenceText.innOfOther({ party }) });
    }
    requireNoFaults(table, faults);
    const summary = { ...summaryOf(plans), dryRun };
    if (summary.proposed > MAX_PROPOSALS)
      throw importRefusal(partyText.tooManyDetails({ file: file.name, max: MAX_PROPOSALS }));
    if (dryRun) return { ...summary, previewId: previewIdOf(plans) };
    requireAsPreviewed(previewId, previewIdOf(plans));

    await saveEdits(work, plans);
    for (const { record, toPropose } of plans) if (toPropose) await proposeBankDetails(work, record.id, toPropose);
    return summary;
  });
  return result;
}

async function planRows(db: Queries, rows: Map<string, PartyRow>, faults: CellFault<PartyColumn>[]): Promise<Plan[]> {
  const ids = [...rows.keys()];
  const records = await findRecords(db, ids);
  const replicas = new Map((await findCompanies(db, ids)).map((company) => [company.id, company]));
  const [current, proposed] = [await currentDetailsOf(db, ids), await proposedDetailsOf(db, ids)];

  return [...rows].map(([id, row]) => {
    const [stored, replica, waiting] = [records.get(id), replicas.get(id), proposed.get(id)];
    const fault = (column: PartyColumn, problem: Phrase): number => faults.push({ row: row.number, column, problem });
    // An accountant's list seldom spells a name just as the identity service does.
    const name = givenByReplica(replica).name ?? row.edit.name;
    const edited = editRecord(stored ?? emptyRecord(id), replica, { ...row.edit, name });
    const { bankDetails } = row;
    const renamed = changedHolderField(edited);
    const standing = waiting ?? (renamed ? undefined : current.get(id));
    const toPropose = bankDetails && !areSameDetails(bankDetails, standing) ? bankDetails : null;

    if (stored?.erasedAt) fault('party_id', partyText.erasedRow());
    else for (const { field, problem } of edited.faults) fault(columnOf(field), problem);
    if (renamed && waiting) fault(renamed, partyText.proposalWaits({ proposal: waiting.id }));
    else if (renamed && current.has(id) && !bankDetails) fault(renamed, partyText.detailsLapse());
    if (toPropose && waiting) fault('account', partyText.differsFromProposal({ proposal: waiting.id }));
    if (toPropose && !(edited.record.name ?? replica?.name ?? replica?.legalName))
      fault('name', partyText.nameBeforeDetails());
    return { ...edited, row, toPropose, isNew: !stored, isNamedByReplica: name !== (row.edit.name ?? name) };
  });
}

function summaryOf(plans: readonly Plan[]): Omit<ImportedParties, 'dryRun'> {
  const edited = plans.filter(({ changes }) => changes.length > 0);
  const added = edited.filter(({ isNew }) => isNew).length;
  return {
    rows: plans.length,
    added,
    changed: edited.length - added,
    unchanged: plans.length - edited.length,
    namedByReplica: plans.filter(({ isNamedByReplica }) => isNamedByReplica).length,
    proposed: plans.filter(({ toPropose }) => toPropose).length,
  };
}

/** A new party's ID may be made up anew each time. */
function previewIdOf(plans: readonly Plan[]): string {
  const facts = plans.map(({ row, record, changes, toPropose, isNew }) => [
    isNew && row.party === NEW ? NEW : record.id,
    changes.map(({ field }) => field),
    row.edit,
    toPropose,
  ]);
  return hash('sha256', JSON.stringify(facts), 'base64url');
}
