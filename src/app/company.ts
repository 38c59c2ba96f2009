import { showCompanyRoute } from '../api/company/show.js';
import { replicaDriftCheck } from '../ingest/company/drift.js';
import { companiesHandler } from '../ingest/company/handler.js';
import { COMPANY_REPLICA } from '../operations/company/lineage.js';
import type { CapabilityFactory } from './capability.js';
import { companiesGroup } from './settings/company.js';

export const companyCapability: CapabilityFactory = (context, environment) => {
  const group = companiesGroup(environment);
  return {
    handlers: [companiesHandler(context, group)],
    routes: [showCompanyRoute],
    lineage: [{ ...COMPANY_REPLICA, consumerName: group }],
    checks: [replicaDriftCheck(context, group)],
  };
};
