import { DEALS_CONSUMER } from '../contracts/cancellation/deal-cancelled.js';
import { isKnown } from '../domain/company/company.js';
import { COMPANY_REPLICA } from '../operations/company/lineage.js';
import { dealsHeldBy } from '../operations/proposal/kinds/dismissal.js';
import { findCompany } from '../store/company/replica.js';
import type { Queries } from '../store/database.js';
import { findProposal } from '../store/proposals.js';
import type { DeadLetter } from '../store/recovery.js';

/** What follows from leaving a dead letter unhandled, as things stand now. Null if nothing does. */
export async function dismissalWarning(db: Queries, letter: DeadLetter): Promise<string | null> {
  if (letter.status === 'Handled' || letter.status === 'Redriven') return null;
  const id = letter.aggregateId;
  if (letter.consumer === COMPANY_REPLICA.fedBy) return ofCompany(db, id);
  if (letter.consumer === DEALS_CONSUMER) return ofDeals(dealsHeldBy(letter));
  const correction = id === null ? null : await findProposal(db, { approvalId: id });
  return correction?.status === 'InApproval'
    ? `Correction ${correction.id} keeps waiting, until this letter is redriven unchanged or the approval service sends its decision again.`
    : null;
}

async function ofCompany(db: Queries, id: string | null): Promise<string | null> {
  if (id === null)
    return 'The letter names no company. If it was a suspension or another change of one, the replica misses that, and the company can still be paid.';
  const company = await findCompany(db, id);
  if (company && isKnown(company)) return null;
  const until = 'until this letter is corrected and redriven, or the identity service sends a good snapshot';
  return company
    ? `Company ${id} stays unknown, and every payout to it is refused, ${until}.`
    : `Company ${id} stays out of the replica, and cannot be paid as an agency, ${until}.`;
}

function ofDeals(ids: string[]): string {
  return `This letter cancels nothing, and once dismissed it holds no payout of ${ids.length === 0 ? 'any deal' : `deal ${ids.join(' or ')}`}.`;
}
