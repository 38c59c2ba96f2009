import type { OrderPartiesView, RecordView } from '../../contracts/party/views.js';
import { givenByReplica } from '../../domain/party/edit.js';
import { emptyRecord, OUR_ID, RECORD_FIELDS, type KnownParty } from '../../domain/party/party.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { findPayoutOrders, membersOfOrder } from '../../store/accrual/orders.js';
import { findCompanies } from '../../store/company/replica.js';
import type { Queries } from '../../store/database.js';
import { currentDetailsOf, proposedDetailsOf } from '../../store/party/bank-details.js';
import { findParties } from '../../store/party/known.js';
import { keptPartiesOf } from '../../store/party/order-parties.js';

export async function viewRecords(db: Queries, parties: readonly KnownParty[]): Promise<RecordView[]> {
  const ids = parties.map(({ id }) => id);
  const replicas = new Map((await findCompanies(db, ids)).map((company) => [company.id, company]));
  const [current, proposed] = [await currentDetailsOf(db, ids), await proposedDetailsOf(db, ids)];
  return parties.map((party) => ({
    ...party,
    isOurs: party.id === OUR_ID,
    fromReplica: RECORD_FIELDS.filter((field) => field in givenByReplica(replicas.get(party.id))),
    bankDetails: current.get(party.id) ?? null,
    proposedBankDetails: proposed.get(party.id) ?? null,
    erasedAt: party.erasedAt?.toISOString() ?? null,
  }));
}

/** One of which nothing is known has an empty record. */
async function showRecords(db: Queries, ids: string[]): Promise<RecordView[]> {
  const known = await findParties(db, ids);
  return viewRecords(
    db,
    ids.map((id) => known.get(id) ?? { ...emptyRecord(id), legalName: null }),
  );
}

export async function showRecord(db: Queries, id: string): Promise<RecordView> {
  return found((await showRecords(db, [id]))[0], thingText.party({ party: id }));
}

export async function showOrderParties(db: Queries, orderId: string): Promise<OrderPartiesView> {
  found((await findPayoutOrders(db, [orderId]))[0], thingText.order({ order: orderId }));
  const kept = await keptPartiesOf(db, orderId);
  const recipientIds = new Set((await membersOfOrder(db, orderId)).map(({ partyId }) => partyId));
  const parties = kept.length > 0 ? kept : await showRecords(db, [OUR_ID, ...[...recipientIds].sort()]);
  return {
    isKept: kept.length > 0,
    payer: found(
      parties.find(({ id }) => id === OUR_ID),
      thingText.payer(),
    ),
    recipients: parties.filter(({ id }) => id !== OUR_ID),
  };
}
