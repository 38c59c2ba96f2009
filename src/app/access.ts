import { whoAmI } from '../api/access.js';
import { forgetOldKeys } from '../operations/idempotency.js';
import type { CapabilityFactory } from './capability.js';

export const accessCapability: CapabilityFactory = (context) => ({
  routes: [whoAmI],
  jobs: [
    { name: 'forget-idempotency-keys', role: 'api', everyMs: 600_000, run: () => forgetOldKeys(context, new Date()) },
  ],
});
