import type { CapabilityFactory } from '../../app/capability.js';
import { collectionCapability } from './collection.js';
import { mailCapability } from './mail.js';
import { papersCapability } from './papers.js';

/** The module's parts. Each has its file beside this one. */
export const collectionCapabilities: CapabilityFactory[] = [collectionCapability, mailCapability, papersCapability];
