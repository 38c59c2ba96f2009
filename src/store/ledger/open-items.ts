import type { MonthView } from '../../contracts/ledger/views.js';
import type { Day } from '../../domain/ledger/days.js';
import type { Queries } from '../database.js';

/** What had begun by the end of this day, and still waits for someone. */
export async function countOpenItems(db: Queries, lastDay: Day, timeZone: string): Promise<MonthView['open']> {
  const [counts] = await db.$queryRaw<[MonthView['open']]>`
    WITH month AS (SELECT (${lastDay}::date + 1)::timestamp AT TIME ZONE ${timeZone} AS ends)
    SELECT (SELECT count(*)::int FROM bank_line WHERE status = 'Waiting' AND received_on <= ${lastDay}::date) AS "bankLines",
      (SELECT count(*)::int FROM proposal WHERE status IN ('Planned', 'InApproval') AND submitted_at < ends) AS proposals,
      (SELECT count(*)::int FROM payout_order WHERE status = 'Sent' AND sent_at < ends) AS "sentOrders",
      (SELECT count(*)::int FROM debt WHERE owed_minor > repaid_minor + written_off_minor AND disputed_at < ends) AS disputes,
      (SELECT count(*)::int FROM compensation_task WHERE status = 'Open' AND opened_at < ends) AS tasks,
      (SELECT count(*)::int FROM dead_letter WHERE status = 'Open' AND at < ends) AS "deadLetters"
    FROM month`;
  return counts;
}
