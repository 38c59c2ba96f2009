import type { Phrase } from '../../language/phrase.js';
import { partyText } from '../../messages/parties.js';
import type { Change } from '../audit.js';
import type { Details } from '../company/company.js';
import { RECORD_FIELDS, type PartyRecord, type RecordEdit, type RecordField } from './party.js';
import type { Taxpayer } from './twins.js';

// What an edit makes of a party's record. No fault and no audit line quotes a value that could tell who a person is.

export interface Edited {
  record: PartyRecord;
  /** As it is then known, with what the identity service gives. */
  taxpayer: Taxpayer;
  changes: Change[];
  faults: { field: RecordField; problem: Phrase }[];
}

type Replica = Pick<Details, 'legalName' | 'inn' | 'kpp' | 'ogrn'>;

/** The fields on which the identity service has the say, with what it says. */
export function givenByReplica(replica: Replica | undefined): RecordEdit {
  const given = { name: replica?.legalName, inn: replica?.inn, kpp: replica?.kpp, ogrn: replica?.ogrn };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => Boolean(value)));
}

/** Bank details are approved for a name and an INN, and count for no other. */
export function changedHolderField({ changes }: Edited): 'name' | 'inn' | undefined {
  return (['name', 'inn'] as const).find((name) => changes.some(({ field }) => field === name));
}

const IMPERSONAL: readonly RecordField[] = ['kind', 'vatRate'];

export function editRecord(stored: PartyRecord, replica: Replica | undefined, edit: RecordEdit): Edited {
  const theirs = givenByReplica(replica);
  const given = RECORD_FIELDS.filter((field) => edit[field] !== undefined);
  const changed = given.filter((field) => theirs[field] === undefined && edit[field] !== stored[field]);
  const record: PartyRecord = { ...stored, ...Object.fromEntries(changed.map((field) => [field, edit[field]])) };
  const faults = given
    .filter((field) => theirs[field] !== undefined && edit[field] !== theirs[field])
    .map((field) => ({ field, problem: partyText.ofIdentityService() }));
  if (stored.erasedAt && changed.length > 0 && record.name === null)
    faults.push({ field: 'name', problem: partyText.nameAnew() });

  const { kind, inn, kpp } = { ...record, ...theirs };
  const blame = (...fields: RecordField[]): RecordField | undefined => fields.find((field) => changed.includes(field));
  const [ofKind, ofKpp] = [blame('kind', 'inn'), blame('kpp', 'inn')];
  if (ofKind && kind && inn && (kind === 'Company') !== (inn.length === 10))
    faults.push({ field: ofKind, problem: partyText.innOfKind() });
  if (ofKpp && kpp && inn?.length === 12) faults.push({ field: ofKpp, problem: partyText.kppOfCompany() });

  const changes = changed.map((field): Change => {
    const [before, after] = [stored[field], record[field]];
    const done = after === null ? 'removed' : before === null ? 'set' : 'changed';
    const values = IMPERSONAL.includes(field) ? { before, after } : { after: `${field} ${done}` };
    return { action: 'party-edited', entityType: 'party', entityId: stored.id, field, ...values };
  });
  const taxpayer = { id: stored.id, inn: inn ?? null, kpp: kpp ?? null };
  return { record: changed.length > 0 ? { ...record, erasedAt: null } : stored, taxpayer, changes, faults };
}
