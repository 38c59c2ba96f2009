import { ERASED_FROM_REPLICA } from '../../domain/party/party.js';
import type { Queries } from '../database.js';

/** How many of each are still open for a party. */
export type OpenItems = Record<'debts' | 'balances' | 'accruals' | 'tasks' | 'proposals' | 'transfers', number>;

export async function countOpenItemsOf(db: Queries, id: string): Promise<OpenItems> {
  const [counts] = await db.$queryRaw<[OpenItems]>`
    WITH earned AS (
      SELECT id, status IN ('Paid', 'Cancelled') AS is_over FROM referral_accrual WHERE partner_id = ${id}::uuid
      UNION SELECT id, status IN ('Paid', 'Cancelled') FROM commission_accrual WHERE ${id}::uuid IN (tenant_id, developer_company_id)
      UNION SELECT accrual.id, paid OR status IN ('Paid', 'Cancelled')
      FROM distribution_line JOIN commission_accrual accrual ON accrual.id = accrual_id WHERE recipient_id = ${id}::uuid)
    SELECT
      (SELECT count(*)::int FROM debt WHERE recipient_id = ${id}::uuid AND owed_minor > repaid_minor + written_off_minor) AS debts,
      (SELECT count(*)::int FROM (
        SELECT FROM ledger_entry WHERE party_id = ${id}::uuid GROUP BY currency
        HAVING sum(amount_minor * ((credit IN ('Credit', 'DueBack'))::int - (debit IN ('Credit', 'DueBack'))::int)) <> 0) owed) AS balances,
      (SELECT count(*)::int FROM earned WHERE NOT is_over) AS accruals,
      (SELECT count(*)::int FROM compensation_task WHERE status = 'Open' AND accrual_id IN (SELECT id FROM earned)) AS tasks,
      (SELECT count(*)::int FROM proposal WHERE status IN ('Planned', 'InApproval')
        AND (party_id = ${id}::uuid OR id IN (SELECT proposal_id FROM opening_balance WHERE party_id = ${id}::uuid)
          OR EXISTS (SELECT FROM correction_share WHERE correction_id = proposal.id AND recipient_id = ${id}::uuid))) AS proposals,
      (SELECT count(*)::int FROM transfer
        WHERE party_id = ${id}::uuid AND confirmed_by IS NULL AND (link_id IS NULL OR contested) AND NOT reversed) AS transfers`;
  return counts;
}

/**
 * The lines that are, or once were, booked as the party's money, and those with its INN or one of its accounts that are
 * nobody else's.
 */
export function bankLinesOf(db: Queries, id: string, inns: string[]): Promise<{ id: string; isWaiting: boolean }[]> {
  return db.$queryRaw`
    SELECT id, status = 'Waiting' AS "isWaiting" FROM bank_line line
    WHERE link_id IN (SELECT link_id FROM transfer WHERE party_id = ${id}::uuid)
      OR link_id IS NULL AND (
        counterparty_inn = ANY(${inns}::text[])
        OR counterparty_account IN (SELECT account FROM bank_details WHERE party_id = ${id}::uuid)
        OR status = 'Dismissed' AND id IN (SELECT document_id FROM ledger_entry WHERE party_id = ${id}::uuid))
      OR counterparty_inn = ANY(${inns}::text[]) AND NOT EXISTS (
        SELECT FROM transfer JOIN known_party other ON other.id = party_id WHERE link_id = line.link_id AND other.inn = counterparty_inn)
      OR counterparty_account IN (SELECT account FROM bank_details WHERE party_id = ${id}::uuid) AND NOT EXISTS (
        SELECT FROM transfer JOIN bank_details other USING (party_id) WHERE link_id = line.link_id AND other.account = counterparty_account)
    ORDER BY id`;
}

/**
 * Of a company that paid for the person, the INN and the account stay. Its name goes, since a bank that passes a person's
 * money on writes their name and address after its own.
 */
export async function eraseBankLines(tx: Queries, ids: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE ignored_payer SET name = NULL
    WHERE (inn, name) IN (SELECT counterparty_inn, counterparty_name FROM bank_line WHERE id = ANY(${ids}::uuid[]))`;
  await tx.bankLine.updateMany({
    where: { id: { in: ids } },
    data: { erased: true, counterpartyName: null, purpose: null, decisionNote: null },
  });
  await tx.$executeRaw`
    UPDATE bank_line SET counterparty_inn = NULL, counterparty_account = ''
    WHERE id = ANY(${ids}::uuid[]) AND length(counterparty_inn) IS DISTINCT FROM 10`;
}

/** Every copy outside the party's own record and the bank's lines. */
export async function eraseCopies(tx: Queries, partyId: string, inns: string[]): Promise<void> {
  await tx.bankDetails.updateMany({
    where: { partyId },
    data: { account: null, bik: null, bank: null, correspondentAccount: null, isCurrent: false },
  });
  await tx.orderParty.updateMany({
    where: { partyId },
    data: { legalName: null, inn: null, kpp: null, contractNumber: null, contractDate: null },
  });
  await tx.payoutCompanySnapshot.updateMany({ where: { sourceEntityId: partyId }, data: { name: null } });
  await tx.companyReplica.updateMany({ where: { id: partyId }, data: ERASED_FROM_REPLICA });
  await tx.companyCorrection.updateMany({ where: { entry: { companyId: partyId } }, data: ERASED_FROM_REPLICA });
  await tx.collectionPause.deleteMany({ where: { partyId } });
  const erasedAt = new Date();
  await tx.paper.updateMany({
    where: { partyId, status: 'Waiting' },
    data: { status: 'Outdated', withdrawnAt: erasedAt },
  });
  await tx.paper.updateMany({
    where: { partyId, erasedAt: null },
    data: { erasedAt, pdf: null, detailsDigest: null, reason: null },
  });
  await tx.paperSending.updateMany({ where: { paper: { partyId } }, data: { reference: null } });
  await tx.mail.updateMany({ where: { partyId, status: 'Queued' }, data: { status: 'Withdrawn' } });
  await tx.mail.updateMany({ where: { partyId }, data: { address: null } });
  await tx.ignoredPayer.deleteMany({ where: { inn: { in: inns } } });
}
