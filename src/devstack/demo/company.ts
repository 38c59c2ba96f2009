import { COMPANY_UPSERTED } from '../../contracts/company/events.js';
import { outgoingHeaders } from '../../contracts/envelope.js';
import { companyNames } from '../../operations/company/show.js';
import {
  awaitAnswer,
  DEMO_AGENCY,
  DEMO_DEVELOPER,
  DEMO_PARTNER,
  DEMO_SECOND_AGENCY,
  demoId,
  type Demo,
} from './demo.js';

const COMPANIES = [
  { CompanyId: DEMO_DEVELOPER, Type: 'Developer', Name: 'СЗ «Речной квартал»', Slug: 'rechnoy-kvartal' },
  {
    CompanyId: DEMO_AGENCY,
    Type: 'Agency',
    Name: 'Агентство «Светлый этаж»',
    Slug: 'svetly-etazh',
    Requisites: { LegalName: 'ООО «Светлый этаж»', Inn: '0000000025', Kpp: '000001001' },
  },
  { CompanyId: DEMO_PARTNER, Type: 'Partner', Name: 'Northgate Referrals', Slug: 'northgate-referrals' },
  {
    CompanyId: DEMO_SECOND_AGENCY,
    Type: 'Agency',
    Name: 'Harbour Lane Realty',
    Slug: 'harbour-lane-realty',
  },
];

/** Announces the companies of the demo's deals through Kafka, as the identity service would. */
export const companyDemo: Demo = async (stage) => {
  const { db, publisher, topics } = stage.context;
  const ids = COMPANIES.map(({ CompanyId }) => CompanyId);
  const { names } = await companyNames(db, ids);
  await publisher.publish(
    COMPANIES.map((company, index) => ({
      topic: topics.companies,
      key: company.CompanyId,
      value: JSON.stringify({ ...company, Status: 'Active', SyncSource: 'Pin', Version: 1 }),
      headers: outgoingHeaders({
        messageId: demoId('ce', index + 1),
        eventType: COMPANY_UPSERTED,
        occurredAt: new Date(),
        aggregateId: company.CompanyId,
        aggregateType: 'Company',
      }),
    })).filter(({ key }) => !(key in names)),
  );
  await awaitAnswer(stage, 'the companies', async () => {
    const replica = await companyNames(db, ids);
    return ids.every((id) => id in replica.names) || undefined;
  });
  return {
    suggestions: [
      { purpose: 'Look at a company', args: `company show ${DEMO_AGENCY}` },
      { purpose: 'See how fresh derived data is', args: 'lineage' },
    ],
  };
};
