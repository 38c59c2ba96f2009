import type { CompanyNames } from '../../contracts/company/views.js';
import { findCompanies } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { freshnessOfLineage } from '../lineage/freshness.js';
import { COMPANY_REPLICA } from './lineage.js';

/** For showing beside IDs, never for deciding. */
export async function companyNames(db: Queries, ids: Iterable<string>): Promise<CompanyNames> {
  const freshness = await freshnessOfLineage(db, COMPANY_REPLICA);
  const companies = await findCompanies(db, [...new Set(ids)]);
  const names = Object.fromEntries(companies.flatMap(({ id, name }) => (name === null ? [] : [[id, name] as const])));
  return { names, freshness };
}
