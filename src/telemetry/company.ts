import { counter } from './metrics.js';

export const unknownEnumValues = counter(
  'rewards_company_unknown_enum_total',
  'Company snapshots stored with a Type, Status or SyncSource that this service does not know.',
);
