import { isInLiveReceipt, type Branch } from '../../../domain/accrual/accrual.js';
import { receiptOf } from '../../../domain/accrual/import-changes.js';
import type { SourceRecord } from '../../../domain/accrual/import-rules.js';
import { moneyStage } from '../../../domain/accrual/moved-money.js';
import { atField } from '../../../domain/refusal.js';
import type { Phrase } from '../../../language/phrase.js';
import { importText } from '../../../messages/imports.js';
import { named } from '../../../messages/names.js';
import type { Owner } from '../../../store/accrual/deals.js';
import { claimsOf, type Entry } from './entry.js';

type Version = Pick<SourceRecord, 'id' | 'status' | 'version' | 'digest'>;

export interface Contradictions {
  /** What the entry says against those that were shown before it. It is then remembered too. */
  of: (entry: Entry) => Phrase[];
  /** The highest version of the deal's accrual among those that were shown. */
  versionOf: (dealId: string, branch: Branch) => number | undefined;
}

/** For entries that are each well-formed, and are judged against the same stored state. */
export function findContradictions(): Contradictions {
  const owners = new Map<string, Pick<Owner, 'kind' | 'dealId'>>();
  const newestOf: Record<Branch, Map<string, Version>> = { commission: new Map(), referral: new Map() };
  const receiptStatuses = new Map<string, string>();
  const firstInReceipt = new Map<string, { dealId: string; developerId: string }>();
  const differs = (seen: Map<string, string>, key: string, value: string): boolean =>
    (seen.get(key) ?? seen.set(key, value).get(key)) !== value;

  function ofVersions(entry: Entry, branch: Branch): Phrase[] {
    if (!entry[branch]) return [];
    const { id, status, version, digest } = entry[branch];
    const earlier = newestOf[branch].get(entry.dealId);
    if (earlier && earlier.id !== id) return [atField(`${branch}.id`, importText.otherId())];
    if (earlier?.version === version && earlier.digest !== digest)
      return [atField(`${branch}.version`, importText.sameVersion())];
    const own = { id, status, version, digest };
    const [lower, higher] = earlier && earlier.version > version ? [own, earlier] : [earlier, own];
    newestOf[branch].set(entry.dealId, higher);
    return lower && moneyStage(higher.status) < moneyStage(lower.status)
      ? [
          atField(
            `${branch}.status`,
            importText.statusGoesBack({ fromStatus: named(lower.status), toStatus: named(higher.status) }),
          ),
        ]
      : [];
  }

  function ofReceipt({ dealId, commission }: Entry): Phrase[] {
    const receipt = receiptOf(commission);
    if (!receipt || !commission || !('lines' in commission)) return [];
    if (differs(receiptStatuses, receipt.id, receipt.status))
      return [atField('commission.receipt.status', importText.otherReceiptStatus())];
    if (!isInLiveReceipt(commission)) return [];
    const own = { dealId, developerId: commission.developerCompanyId };
    const first = firstInReceipt.get(receipt.id) ?? own;
    if (first.dealId === dealId) firstInReceipt.set(receipt.id, own);
    else if (first.developerId !== own.developerId)
      return [atField('commission.receipt.id', importText.otherDevelopersReceipt())];
    return [];
  }

  function ofIds(entry: Entry): Phrase[] {
    const faults: Phrase[] = [];
    for (const { id, kind, dealId, field } of claimsOf(entry)) {
      const owner = owners.get(id);
      if (!owner) owners.set(id, { kind, dealId });
      else if (owner.kind !== kind || owner.dealId !== dealId) faults.push(atField(field, importText.idUsedInFile()));
    }
    return faults;
  }

  return {
    of: (entry) => [
      ...ofVersions(entry, 'commission'),
      ...ofVersions(entry, 'referral'),
      ...ofReceipt(entry),
      ...ofIds(entry),
    ],
    versionOf: (dealId, branch) => newestOf[branch].get(dealId)?.version,
  };
}
