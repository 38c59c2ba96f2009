import { BRANCHES, type Branch } from '../../../domain/accrual/accrual.js';
import { supersedes } from '../../../domain/accrual/conflict.js';
import type { Circumstances, Objection } from '../../../domain/accrual/import-circumstances.js';
import { judgeRecord, type Verdict } from '../../../domain/accrual/import-rules.js';
import { atField } from '../../../domain/refusal.js';
import type { Phrase } from '../../../language/phrase.js';
import { importText } from '../../../messages/imports.js';
import type { Conflict } from '../../../store/accrual/conflicts.js';
import { emptyDeal, findOwners, type Commission, type Deal, type Referral } from '../../../store/accrual/deals.js';
import type { Queries } from '../../../store/database.js';
import { readCircumstances } from './circumstances.js';
import { claimsOf, type Entry } from './entry.js';

/** Where an entry came from. */
export interface Origin {
  /** The file's name, or the MessageId. */
  source: string;
  /** In the feed. Null for a file. */
  offset: bigint | null;
}

export interface Judged extends Verdict, Origin {
  deal: Deal;
  branch: Branch;
  stored: Commission | Referral | null;
  circumstances: Circumstances;
  /** The accrual's open conflicts, but for `own`, which this very record has opened before. */
  conflicts: Conflict[];
  own?: Conflict | undefined;
}

export interface JudgedEntry {
  /** With any, nothing of the entry is loaded. Each begins with the path of a field. */
  faults: Phrase[];
  accruals: Judged[];
}

export function describeObjections(branch: Branch, objections: readonly Objection[]): Phrase[] {
  return objections.map(({ field, problem }) => atField(`${branch}.${field}`, problem));
}

/** Puts each entry through the rules, against its deal as it is stored. It writes nothing. */
export async function judgeEntries(
  db: Queries,
  entries: readonly (Entry & Origin)[],
  deals: readonly Deal[],
): Promise<JudgedEntry[]> {
  const circumstancesOf = await readCircumstances(db, entries, deals);
  const faultsOfIds = await checkIds(db, entries);

  return entries.map((entry, index) => {
    const { source, offset } = entry;
    const deal = deals[index] ?? emptyDeal(entry.dealId);
    const judged: JudgedEntry = { faults: faultsOfIds(entry), accruals: [] };
    for (const branch of BRANCHES) {
      const given = entry[branch];
      if (!given) continue;
      const stored = deal.voided.find(({ id }) => id === given.id) ?? deal[branch];
      if (stored && stored.id !== given.id) {
        judged.faults.push(atField(`${branch}.id`, importText.notStoredId({ branch, accrual: stored.id })));
        continue;
      }
      const circumstances = circumstancesOf(deal, branch, given.id);
      const verdict = judgeRecord(stored, given, circumstances);
      if (verdict.decision === 'refused' && (offset === null || stored === null)) {
        judged.faults.push(...describeObjections(branch, verdict.objections));
        continue;
      }
      const accrual = { ...verdict, deal, branch, stored, circumstances, source, offset };
      judged.accruals.push(withConflicts(accrual, circumstances.conflicts));
    }
    return judged;
  });
}

/** A record that comes again opens no second conflict, and does not undo what people have decided of the first. */
function withConflicts(judged: Omit<Judged, 'conflicts'>, earlier: readonly Conflict[]): Judged {
  const { record, offset, objections } = judged;
  const open = earlier.filter(({ status }) => status === 'Open');
  if (objections.length === 0) return { ...judged, conflicts: open };
  const own = earlier.find(
    (conflict) =>
      conflict.digest === record.digest &&
      conflict.record.version === record.version &&
      (conflict.status !== 'Superseded' || conflict.offset === offset),
  );
  const isOverruled = earlier.some(
    (later) => later.status === 'Accepted' && offset !== null && later.offset !== null && supersedes(later, judged),
  );
  if (isOverruled || (own && own.status !== 'Open')) return { ...judged, decision: 'not-newer', conflicts: [] };
  return { ...judged, decision: 'conflict', own, conflicts: own ? [] : open };
}

/** Returns a function that says which of an entry's IDs are taken. */
export async function checkIds(db: Queries, entries: readonly Entry[]): Promise<(entry: Entry) => Phrase[]> {
  const claimed = entries.flatMap((entry) => claimsOf(entry).map(({ id }) => id));
  const owners = new Map((await findOwners(db, claimed)).map((owner) => [owner.id, owner]));
  return (entry) =>
    claimsOf(entry).flatMap(({ id, kind, dealId, field }, index, claims) => {
      if (claims.findIndex((first) => first.id === id) < index) return atField(field, importText.idUsedInDeal());
      const owner = owners.get(id);
      const isTaken = owner && (owner.kind !== kind || owner.dealId !== dealId);
      return isTaken ? atField(field, importText.idTaken({ owner: owner.kind, deal: owner.dealId })) : [];
    });
}
