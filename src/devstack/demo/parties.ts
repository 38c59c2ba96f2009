import type { Actor } from '../../domain/audit.js';
import { OUR_ID, type BankDetails, type RecordEdit } from '../../domain/party/party.js';
import { editParty } from '../../operations/party/edit.js';
import { decide } from '../../operations/proposal/decide.js';
import { proposeBankDetails } from '../../operations/proposal/kinds/bank-details.js';
import { perform } from '../../operations/work.js';
import { findRecords } from '../../store/party/records.js';
import { DEMO_AGENCY, DEMO_DEVELOPER, DEMO_PARTNER, DEMO_SECOND_AGENCY, type Demo } from './demo.js';

const OPERATOR: Actor = { id: 'ops-17', via: 'api', verified: true };
const APPROVER: Actor = { id: 'fin-4', via: 'api', verified: true };

/** No region has the number 00, so these numbers pass the checks and are nobody's. */
const BANK = { bik: '040000999', bank: 'АО «Учебный банк», г. Москва', correspondentAccount: '30101810500000000999' };

function company(number: number, account: string, edit: RecordEdit): { edit: RecordEdit; bankDetails: BankDetails } {
  const address = `000000, г. Москва, ул. Учебная, д. ${number}`;
  return {
    edit: { kind: 'Company', address, email: `books-${number}@example.com`, vatRate: '22', ...edit },
    bankDetails: { ...BANK, account },
  };
}

const KPP = '000001001';

/** The identity service publishes the first agency's name and numbers. */
export const DEMO_PARTIES = {
  [DEMO_DEVELOPER]: company(1, '40702810600000000001', {
    ...{ name: 'ООО «СЗ Речной квартал»', inn: '0000000018', kpp: KPP },
    ...{ contractNumber: 'З-1/25', contractDate: '2025-01-15' },
  }),
  [DEMO_AGENCY]: company(2, '40702810900000000002', { contractNumber: 'А-2/25', contractDate: '2025-02-03' }),
  [DEMO_PARTNER]: company(3, '40702810200000000003', {
    ...{ name: 'ООО «Нортгейт Рефералс»', inn: '0000000032', kpp: KPP },
    ...{ contractNumber: 'П-3/25', contractDate: '2025-03-11', vatRate: 'None' },
  }),
  [DEMO_SECOND_AGENCY]: company(4, '40702810500000000004', {
    ...{ name: 'ООО «Харбор Лейн Риэлти»', inn: '0000000040', kpp: KPP },
    ...{ contractNumber: 'А-4/25', contractDate: '2025-04-07', vatRate: '5' },
  }),
  [OUR_ID]: company(5, '40702810800000000005', { name: 'ООО «Оператор ПИН»', inn: '0000000057', kpp: KPP }),
};

/** Gives the demo's companies, and our own organisation, their records and approved bank details. */
export const partiesDemo: Demo = async ({ context }) => {
  const stored = await findRecords(context.db, Object.keys(DEMO_PARTIES));
  await perform(context, { actor: OPERATOR }, async (work) => {
    // Follow-ups would log into the user's terminal. The service's sweep delivers what they would have.
    const quiet = { ...work, afterCommit: (): void => undefined };
    for (const [id, { edit, bankDetails }] of Object.entries(DEMO_PARTIES)) {
      if (stored.has(id)) continue;
      await editParty(quiet, id, edit);
      await decide(work.onBehalfOf(APPROVER), await proposeBankDetails(quiet, id, bankDetails), 'Approved');
    }
  });
  return {};
};
