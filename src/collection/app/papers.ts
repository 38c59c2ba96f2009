import type { CapabilityFactory } from '../../app/capability.js';
import { paperExportRoutes } from '../api/paper/exports.js';
import { paperRoutes } from '../api/paper/papers.js';
import { renewPapers } from '../operations/paper/renew.js';
import { mailSettings } from './mail-settings.js';

const RENEW_EVERY_MS = 3_600_000;

export const papersCapability: CapabilityFactory = (context, environment) => ({
  routes: [...paperRoutes(mailSettings(environment) !== undefined), ...paperExportRoutes],
  jobs: [
    { name: 'renew-papers', role: 'worker', everyMs: RENEW_EVERY_MS, run: (signal) => renewPapers(context, signal) },
  ],
});
