import type { CompanyNames, CompanyView } from '../../contracts/company/views.js';
import { describeFreshness } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { printable, table } from '../client/output.js';

/** An ID with its company's name beside it. A name that is not fresh says so. */
export function named({ names, freshness }: CompanyNames, id: string): string {
  if (!Object.hasOwn(names, id)) return id;
  return `${id} (${printable(names[id])}${freshness.status === 'Fresh' ? '' : '; name may be stale'})`;
}

export const renderCompany: Render<CompanyView> = ({ status, effectiveStatus, requisites, ...company }) => {
  const lines = [
    ['Company', company.companyId],
    ['Name', company.name],
    ['Type', company.type],
    ['Status', status === effectiveStatus ? status : `${status}, treated as ${effectiveStatus}`],
    ['Slug', company.slug],
    ['Logo file', company.logoFileId],
    ['Legal name', requisites?.legalName],
    ['INN', requisites?.inn],
    ['KPP', requisites?.kpp],
    ['OGRN', requisites?.ogrn],
    ['Legal address', requisites?.legalAddress],
    ['Sync source', company.syncSource],
    ['Version', company.version],
    ['Freshness', describeFreshness(company.freshness)],
  ];
  return `${table([], lines)}\n`;
};
