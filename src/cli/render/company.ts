import type { CompanyView } from '../../contracts/company/views.js';
import { describeFreshness } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { table } from '../client/output.js';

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
