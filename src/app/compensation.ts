import { compensationActivities } from '../activities/compensation.js';
import type { CapabilityFactory } from './capability.js';

export const compensationCapability: CapabilityFactory = (context) => ({
  activities: compensationActivities(context),
});
