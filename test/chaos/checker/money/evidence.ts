import { query, readTopic, type Installation } from '../evidence.js';
import type { Move } from './oracle.js';

export interface Entry extends Move {
  id: string;
  /** As the run named it. */
  document: string;
  currency: string;
  month: string;
}

export interface Books {
  journal: Entry[];
  /** Each proposal, deposit, paid order and closed month, as the run named it. */
  documents: { document: string; status: string }[];
  /** Each payment and refund that was entered by hand, with its month in the books. */
  transfers: { document: string; confirmed: boolean; month: string }[];
  /** What the service shows of each party, from the counters that it keeps beside the journal. */
  parties: { partyId: string; outstanding: number; reserved: number; credit: number }[];
  entryEvents: { messageId: string; entryId: string; amount: string }[];
  companies: { id: string; version: number; status: string }[];
}

const RECOVERIES_TOPIC = 'pin.rewards.recoveries.v1';

// pg gives a bigint as text. A float8 holds every sum of a run exactly.
const JOURNAL = `
  SELECT e.id, e.debit::text, e.credit::text, e.party_id AS "partyId", e.amount_minor::float8 AS kopecks, e.currency,
         to_char(e.posted_on, 'YYYY-MM') AS month,
         coalesce(p.note, d.reference, o.id::text, e.reference) AS document
    FROM ledger_entry e
    LEFT JOIN proposal p ON p.id = e.document_id
    LEFT JOIN deposit d ON d.id = e.document_id
    LEFT JOIN payout_order o ON o.id = e.document_id
   ORDER BY e.number`;

const DOCUMENTS = `
  SELECT note AS document, status::text FROM proposal WHERE kind <> 'Settlement'
  UNION ALL SELECT reference, status::text FROM deposit
  UNION ALL SELECT id::text, 'Paid' FROM payout_order WHERE status = 'Paid'
  UNION ALL SELECT to_char(last_day, 'YYYY-MM'), 'Closed' FROM ledger_period`;

const TRANSFERS = `
  SELECT t.reference AS document, confirmed_by IS NOT NULL OR link_id IS NOT NULL AS confirmed,
         to_char(posted_on, 'YYYY-MM') AS month
    FROM transfer t JOIN ledger_entry e USING (id)
   WHERE document_type <> 'Deposit'`;

const PARTIES = `
  SELECT id AS "partyId", sum(outstanding)::float8 AS outstanding, sum(reserved)::float8 AS reserved,
         sum(credit)::float8 AS credit
    FROM (SELECT recipient_id, owed_minor - repaid_minor - written_off_minor, reserved_minor, 0 FROM debt
          UNION ALL SELECT party_id, 0, 0, remaining_minor FROM ledger_credit) counter (id, outstanding, reserved, credit)
   GROUP BY id`;

const COMPANIES = `SELECT id, version::int, status FROM company_replica`;

/** Call it once nothing is changing any more. */
export async function gatherBooks(installation: Installation): Promise<Books> {
  return {
    journal: await query(installation, JOURNAL),
    documents: await query(installation, DOCUMENTS),
    transfers: await query(installation, TRANSFERS),
    parties: await query(installation, PARTIES),
    entryEvents: (await readTopic(installation, RECOVERIES_TOPIC)).flatMap(({ headers, payload }) => {
      const { EventType, EntryId: entryId, Amount: amount } = JSON.parse(payload);
      return EventType === 'pin.rewards.ledger-entry-posted' ? { messageId: headers.MessageId!, entryId, amount } : [];
    }),
    companies: await query(installation, COMPANIES),
  };
}
