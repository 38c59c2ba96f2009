import type { CapabilityFactory } from '../../app/capability.js';
import { paperExportRoutes } from '../api/paper/exports.js';
import { paperRoutes } from '../api/paper/papers.js';
import { renewPapers } from '../operations/paper/renew.js';

const RENEW_EVERY_MS = 3_600_000;

export const papersCapability: CapabilityFactory = (context, environment) => ({
  routes: [...paperRoutes(Boolean(environment.REWARDS_SMTP_URL?.trim())), ...paperExportRoutes],
  jobs: [
    { name: 'renew-papers', role: 'worker', everyMs: RENEW_EVERY_MS, run: (signal) => renewPapers(context, signal) },
  ],
});
