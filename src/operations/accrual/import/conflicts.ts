import { BRANCHES, isInLiveReceipt, isPastMoneyGate, type Branch } from '../../../domain/accrual/accrual.js';
import { objectionsToImport } from '../../../domain/accrual/import-objections.js';
import {
  decideImport,
  isLoaded,
  moneyHasMoved,
  undoesMoneyGate,
  type Versioned,
} from '../../../domain/accrual/import-rules.js';
import { findOwners, type Commission, type Deal, type Owner, type Referral } from '../../../store/accrual/deals.js';
import { reissuedAccruals } from '../../../store/accrual/own-work.js';
import type { Queries } from '../../../store/database.js';
import type { CircumstancesOf } from './circumstances.js';
import type { Entry, Fault } from './source.js';

// What a well-formed line can still get wrong: it can contradict another line, or what is stored.

interface Claim extends Owner {
  field: string;
}

function claimsOf({ dealId, commission, referral }: Entry): Claim[] {
  const lines = commission?.lines ?? [];
  return [
    ...(commission ? [{ id: commission.id, kind: 'commission', dealId, field: 'commission.id' } as const] : []),
    ...(referral ? [{ id: referral.id, kind: 'referral', dealId, field: 'referral.id' } as const] : []),
    ...lines.map(({ id }, index) => ({ id, kind: 'line', dealId, field: `commission.lines[${index}].id` }) as const),
  ];
}

/** Remembers the lines that it has been shown. */
export function fileConflictFinder(): (entry: Entry) => Fault[] {
  const dealOf: Record<Owner['kind'], Map<string, string>> = {
    commission: new Map(),
    referral: new Map(),
    line: new Map(),
  };
  const newestOf: Record<Branch, Map<string, Versioned>> = { commission: new Map(), referral: new Map() };
  const receiptStatuses = new Map<string, string>();
  const firstInReceipt = new Map<string, { dealId: string; developerId: string }>();
  const differs = (seen: Map<string, string>, key: string, value: string): boolean =>
    (seen.get(key) ?? seen.set(key, value).get(key)) !== value;

  function conflictsWithEarlierVersion(entry: Entry, branch: Branch): string[] {
    if (!entry[branch]) return [];
    const { id, status, version } = entry[branch];
    const earlier = newestOf[branch].get(entry.dealId) ?? null;
    if (earlier && earlier.id !== id) return [`${branch}.id differs from that of an earlier line for this deal`];
    if (!isLoaded(decideImport(earlier, entry[branch]))) return [];
    newestOf[branch].set(entry.dealId, { id, status, version });
    return earlier && undoesMoneyGate(earlier.status, status, true)
      ? [`${branch}.status ${moneyHasMoved(earlier.status, status)}`]
      : [];
  }

  function conflictsOverDeveloper({ dealId, commission }: Entry): string[] {
    if (!commission?.receipt || !isInLiveReceipt(commission)) return [];
    const own = { dealId, developerId: commission.developerCompanyId };
    const first = firstInReceipt.get(commission.receipt.id) ?? own;
    if (first.dealId === dealId) firstInReceipt.set(commission.receipt.id, own);
    else if (first.developerId !== own.developerId) return ["commission.receipt.id names another developer's receipt"];
    return [];
  }

  return (entry) => {
    const problems = [
      ...BRANCHES.flatMap((branch) => conflictsWithEarlierVersion(entry, branch)),
      ...conflictsOverDeveloper(entry),
    ];
    const inThisLine = new Set<string>();
    for (const { id, kind, dealId, field } of claimsOf(entry)) {
      const isOtherKind = Object.entries(dealOf).some(([other, seen]) => other !== kind && seen.has(id));
      if (inThisLine.has(id) || isOtherKind || differs(dealOf[kind], id, dealId)) {
        problems.push(`${field} is also the ID of something else in the file`);
      }
      inThisLine.add(id);
    }
    const receipt = entry.commission?.receipt;
    if (receipt && differs(receiptStatuses, receipt.id, receipt.status)) {
      problems.push('commission.receipt.status differs from that of an earlier line with this receipt');
    }
    return problems.map((problem) => ({ lineNumber: entry.lineNumber, problem }));
  };
}

export interface Match {
  entry: Entry;
  deal: Deal;
}

export function matched(entries: readonly Entry[], deals: readonly Deal[]): Match[] {
  return entries.flatMap((entry, index) => (deals[index] ? { entry, deal: deals[index] } : []));
}

export async function storedConflicts(
  db: Queries,
  matches: readonly Match[],
  circumstancesOf: CircumstancesOf,
): Promise<Fault[]> {
  const claimed = matches.flatMap(({ entry }) => claimsOf(entry).map(({ id }) => id));
  const owners = new Map((await findOwners(db, claimed)).map((owner) => [owner.id, owner]));

  const replaced = await replacedAccruals(db, matches);

  return matches.flatMap(({ entry, deal }) => {
    const problems = BRANCHES.flatMap((branch) => {
      const incoming = entry[branch];
      if (incoming && replaced.has(incoming.id) && isPastMoneyGate(incoming.status))
        return `${branch}.status is ${incoming.status}, but it was voided or reissued here, so it could be paid twice`;
      return accrualConflicts({ entry, deal }, branch, circumstancesOf);
    });
    for (const { id, kind, dealId, field } of claimsOf(entry)) {
      const owner = owners.get(id);
      if (owner && (owner.kind !== kind || owner.dealId !== dealId)) {
        problems.push(`${field} is already the ID of a ${owner.kind} of deal ${owner.dealId}`);
      }
    }
    return problems.map((problem) => ({ lineNumber: entry.lineNumber, problem }));
  });
}

/** The IDs of cancelled accruals in whose place another may be paid. */
async function replacedAccruals(db: Queries, matches: readonly Match[]): Promise<Set<string>> {
  const cancelled = matches.flatMap(({ deal }) =>
    BRANCHES.some((branch) => deal[branch]?.status === 'Cancelled') ? deal.id : [],
  );
  const voided = matches.flatMap(({ deal }) => deal.voided.map(({ id }) => id));
  return new Set([...voided, ...(await reissuedAccruals(db, cancelled))]);
}

/** What an imported accrual would replace. One that was voided here stays so, like any that is cancelled. */
export function storedFor(deal: Deal, branch: Branch, { id }: { id: string }): Commission | Referral | null {
  return deal.voided.find((accrual) => accrual.id === id) ?? deal[branch];
}

function accrualConflicts({ entry, deal }: Match, branch: Branch, circumstancesOf: CircumstancesOf): string[] {
  const incoming = entry[branch];
  if (!incoming) return [];
  const stored = storedFor(deal, branch, incoming);
  if (stored && stored.id !== incoming.id)
    return [`${branch}.id is not that of the deal's stored ${branch}, ${stored.id}`];
  if (!isLoaded(decideImport(stored, incoming))) return [];
  return objectionsToImport(stored, incoming, circumstancesOf(deal, branch)).map(
    ({ field, problem }) => `${field ? `${branch}.${field}` : branch} ${problem}`,
  );
}
