import { COMPANY_SUSPENDED, COMPANY_UPSERTED } from '../../contracts/company/events.js';
import type { Lineage } from '../../contracts/lineage.js';
import { lineageText } from '../../messages/lineage.js';

export const COMPANY_REPLICA = {
  kind: 'replica',
  lineageId: 'rewards.company-replica',
  sourceService: 'identity',
  sourceModel: 'CompanyEntity',
  sourceEventTypes: [`${COMPANY_UPSERTED} v1`, `${COMPANY_SUSPENDED} v1`],
  consumerName: 'pin-rewards-identity-companies',
  transformVersion: 1,
  targetModel: 'company_replica',
  freshnessSlaSeconds: 300,
  watermark: String(lineageText.offsets()),
  rebuildStrategy: String(lineageText.rebuildCompanies()),
  fedBy: 'companies',
} satisfies Lineage;
