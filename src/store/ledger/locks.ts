import type { Queries } from '../database.js';

// Every writer locks in one order, so none can deadlock:
//   1. the payout order, receipt, deposit, approval or bank line that it starts from;
//   2. the ledger, which postings share and a close takes alone;
//   3. its parties, all at once;
//   4. its deals, all at once, with those on which the parties owe.
// The one exception is a posting that reopens a dismissed line. If a person is matching that line, one of the two is tried again.

/** What a transaction has locked here, and so need not ask for again. `owing` are the parties whose deals are locked. */
const held = new WeakMap<Queries, Record<'parties' | 'owing' | 'deals', Set<string>>>();

/** A party's lock guards its debts, credits, transfers, withholdings and plans, in every currency. */
export async function lockPartiesOnly(tx: Queries, partyIds: readonly string[]): Promise<void> {
  const own = held.get(tx);
  if (own && partyIds.every((id) => own.parties.has(id))) return;
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock(key) FROM (
      SELECT DISTINCT hashtextextended('party:' || id, 0) AS key FROM unnest(${partyIds}::uuid[]) id,
        (SELECT pg_advisory_xact_lock_shared(hashtextextended('ledger', 0)) OFFSET 0) ledger
      ORDER BY key) keys`;
  const { parties = [], owing = new Set<string>(), deals = new Set<string>() } = own ?? {};
  held.set(tx, { parties: new Set([...parties, ...partyIds]), owing, deals });
}

/** A posting can end or reopen the task of any deal on which its party owes, so those deals are locked with the party. */
export async function lockParties(tx: Queries, partyIds: readonly string[], dealIds: readonly string[]): Promise<void> {
  if (partyIds.length === 0) return;
  await lockPartiesOnly(tx, partyIds);
  const own = held.get(tx);
  if (own && partyIds.every((id) => own.owing.has(id)) && dealIds.every((id) => own.deals.has(id))) return;
  await tx.$executeRaw`
    SELECT FROM deal WHERE id = ANY(${dealIds}::uuid[] || ARRAY(
      SELECT deal_id FROM debt WHERE recipient_id = ANY(${partyIds}::uuid[]) AND owed_minor > repaid_minor + written_off_minor))
    ORDER BY id FOR UPDATE`;
  for (const id of partyIds) own?.owing.add(id);
  for (const id of dealIds) own?.deals.add(id);
}

export async function lockWholeLedger(tx: Queries): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('ledger', 0))`;
}
