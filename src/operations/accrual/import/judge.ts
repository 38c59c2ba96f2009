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
import { claimsOf, type Claim, type Entry } from './entry.js';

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
      const { decision, objections, record } = verdict;
      const conflicts = circumstances.conflicts.filter(({ status }) => status === 'Open');
      const accrual = { decision, objections, record, deal, branch, stored, circumstances, source, offset, conflicts };
      judged.accruals.push(objections.length === 0 ? accrual : asConflict(accrual, circumstances.conflicts));
    }
    return judged;
  });
}

/** A record that comes again opens no second conflict, and does not undo what people have decided of the first. */
function asConflict(judged: Judged, earlier: readonly Conflict[]): Judged {
  const { record, offset, conflicts: open } = judged;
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
  const claimed: string[] = [];
  for (const entry of entries) for (const { id } of claimsOf(entry)) claimed.push(id);
  const owners = new Map((await findOwners(db, claimed)).map((owner) => [owner.id, owner]));
  return (entry) => {
    const [claims, faults]: [Claim[], Phrase[]] = [claimsOf(entry), []];
    for (const [index, { id, kind, dealId, field }] of claims.entries()) {
      const owner = owners.get(id);
      if (claims.findIndex((first) => first.id === id) < index) faults.push(atField(field, importText.idUsedInDeal()));
      else if (owner && (owner.kind !== kind || owner.dealId !== dealId))
        faults.push(atField(field, importText.idTaken({ owner: owner.kind, deal: owner.dealId })));
    }
    return faults;
  };
}
