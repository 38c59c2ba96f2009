import { z } from 'zod';
import { companyRoutes } from '../api/companies.js';
import { companiesHandler } from '../ingest/companies/handler.js';
import { COMPANY_REPLICA } from '../operations/company/lineage.js';
import { unknownCompaniesCheck } from '../operations/company/unknown.js';
import { replicaDriftCheck } from '../recovery/replica/drift.js';
import { pruneCompanyInbox } from '../recovery/replica/prune-inbox.js';
import type { CapabilityFactory } from './capability.js';
import { PRUNE_EVERY_MS, sweepJob } from './jobs.js';
import { coreSettings } from './settings/core.js';
import { DAY_MS, readSettings, wholeNumber } from './settings/read.js';

const schema = z.object({
  KAFKA_COMPANIES_GROUP: z.string().optional(),
  REWARDS_COMPANY_INBOX_RETENTION_DAYS: wholeNumber(1, 36_500).default(30),
  REWARDS_COMPANY_IGNORED_EVENT_TYPES: z.string().default(''),
});

export const companyCapability: CapabilityFactory = (context, environment) => {
  const given = readSettings(schema, environment);
  const group = given.KAFKA_COMPANIES_GROUP ?? `${coreSettings(environment).prefix}pin-rewards-identity-companies`;
  const ignoredEventTypes = given.REWARDS_COMPANY_IGNORED_EVENT_TYPES.split(/[\s,]+/);
  const pruning = { everyMs: PRUNE_EVERY_MS, olderThanMs: given.REWARDS_COMPANY_INBOX_RETENTION_DAYS * DAY_MS };
  return {
    handlers: [companiesHandler(context, group, ignoredEventTypes)],
    routes: companyRoutes,
    lineage: [{ ...COMPANY_REPLICA, consumerName: group }],
    checks: [replicaDriftCheck(context, group), unknownCompaniesCheck(context)],
    jobs: [sweepJob(context, 'prune-company-inbox', pruning, pruneCompanyInbox)],
  };
};
