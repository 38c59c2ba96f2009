import type { CapabilityFactory } from '../../app/capability.js';

/** The module's parts. Each has its file beside this one. */
export const collectionCapabilities: CapabilityFactory[] = [];
