import type { CompanyNames, CompanyView } from '../../contracts/company/views.js';
import type { NamedCompany } from '../../contracts/compensation/views.js';
import type { FreshnessView } from '../../contracts/lineage.js';
import { effectiveStatus, isDeleted, isKnown, type Company } from '../../domain/company/company.js';
import { Refusal } from '../../domain/refusal.js';
import { named } from '../../messages/names.js';
import { partyText } from '../../messages/parties.js';
import { findCompany } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { findPartyNames } from '../../store/party/known.js';
import { freshnessOfLineage } from '../lineage.js';
import { COMPANY_REPLICA } from './lineage.js';

export function freshnessOfCompany(
  company: Pick<Company, 'awaitedVersion'> | null,
  replica: FreshnessView,
): FreshnessView {
  return company && isKnown(company) ? replica : { ...replica, status: 'Unknown', asOf: null };
}

export async function showCompany(db: Queries, id: string): Promise<CompanyView> {
  const replica = await freshnessOfLineage(db, COMPANY_REPLICA);
  const company = await findCompany(db, id);
  if (!company) {
    const message = partyText.notInReplica({ party: id, freshness: named(replica.status) });
    throw new Refusal('not-found', 'REWARDS_NOT_FOUND', message);
  }
  if (isDeleted(company)) throw new Refusal('not-found', 'REWARDS_NOT_FOUND', partyText.deleted({ party: id }));
  const { type, status, name, slug, logoFileId, syncSource, version, legalName, inn, kpp, ogrn, legalAddress } =
    company;
  const requisites = { legalName, inn, kpp, ogrn, legalAddress };
  return {
    companyId: id,
    type,
    status,
    name,
    slug,
    logoFileId,
    requisites: Object.values(requisites).some((value) => value !== null) ? requisites : null,
    syncSource,
    version: version <= Number.MAX_SAFE_INTEGER ? Number(version) : String(version),
    effectiveStatus: effectiveStatus(company),
    freshness: freshnessOfCompany(company, replica),
  };
}

// Names are for showing beside IDs, never for deciding. One from our own record is always fresh.

/** For the few companies of one deal or message. Together they are as fresh as the least fresh of them. */
export async function companyNames(db: Queries, ids: Iterable<string>): Promise<CompanyNames> {
  const replica = await freshnessOfLineage(db, COMPANY_REPLICA);
  const companies = await findPartyNames(db, [...new Set(ids)]);
  const names = Object.fromEntries(companies.flatMap(({ id, name }) => (name === null ? [] : [[id, name] as const])));
  const unknown = companies.find((company) => !isKnown(company));
  if (companies.length > 0 && companies.every(({ isNamedHere }) => isNamedHere))
    return { names, freshness: { ...replica, status: 'Fresh' } };
  return { names, freshness: unknown ? freshnessOfCompany(unknown, replica) : replica };
}

export type NameCompany = (id: string) => NamedCompany;

/** For the rows of a list, in which each company has its own freshness. */
export async function companyNamer(db: Queries, ids: Iterable<string>): Promise<NameCompany> {
  const replica = await freshnessOfLineage(db, COMPANY_REPLICA);
  const companies = new Map((await findPartyNames(db, [...new Set(ids)])).map((company) => [company.id, company]));
  return (id) => {
    const company = companies.get(id);
    const { status } = company ? freshnessOfCompany(company, replica) : replica;
    return { id, name: company?.name ?? null, freshness: company?.isNamedHere ? 'Fresh' : status };
  };
}
