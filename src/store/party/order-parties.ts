import type { OrderPartyView } from '../../contracts/party/views.js';
import { dayOf } from '../../domain/ledger/days.js';
import { OUR_ID } from '../../domain/party/party.js';
import type { Queries } from '../database.js';
import { findBankDetails } from './bank-details.js';

/** Copies what is known now of these recipients, and of our own organisation. */
export async function keepOrderParties(tx: Queries, orderId: string, recipientIds: readonly string[]): Promise<void> {
  const ids = [...new Set([OUR_ID, ...recipientIds])];
  await tx.$executeRaw`
    INSERT INTO order_party (order_id, party_id, legal_name, inn, kpp, contract_number, contract_date, vat_rate, bank_details_id)
    SELECT ${orderId}::uuid, given.id, legal_name, inn, kpp, contract_number, contract_date, vat_rate, details.id
    FROM unnest(${ids}::uuid[]) given (id)
      LEFT JOIN (SELECT * FROM known_party WHERE id = ANY(${ids}::uuid[])) known USING (id)
      LEFT JOIN bank_details details ON details.party_id = given.id AND is_current
    ON CONFLICT DO NOTHING`;
}

/** None for an order that has not left from here. */
export async function keptPartiesOf(db: Queries, orderId: string): Promise<OrderPartyView[]> {
  const rows = await db.orderParty.findMany({ where: { orderId }, orderBy: { partyId: 'asc' } });
  const ids = rows.flatMap(({ bankDetailsId }) => bankDetailsId ?? []);
  const details = new Map((await findBankDetails(db, { id: { in: ids } })).map((one) => [one.id, one]));
  return rows.map((row) => ({
    ...row,
    id: row.partyId,
    contractDate: row.contractDate && dayOf(row.contractDate),
    bankDetails: details.get(row.bankDetailsId ?? '') ?? null,
  }));
}
