import type { AccrualRecord } from '../../../domain/accrual/import-changes.js';
import type { Circumstances } from '../../../domain/accrual/import-circumstances.js';
import { asReportedIn, isSameMoney, paidTwice, type Payment } from '../../../domain/accrual/paid-twice.js';
import type { Queries } from '../../../store/database.js';
import { findOpenings, type StoredOpening } from '../../../store/ledger/openings.js';
import { findProposals } from '../../../store/proposals.js';

export interface SecondPayments {
  /** Those that no debt stands for. */
  unclaimed: Payment[];
  /** The debts of those that an accepted record gave with another amount or payee. */
  outdated: StoredOpening[];
}

/** What the record says the platform paid, although this service has paid it. One payment is owed once. */
export async function secondPayments(
  db: Queries,
  stored: AccrualRecord,
  record: AccrualRecord,
  circumstances: Circumstances,
): Promise<SecondPayments> {
  const found: SecondPayments = { unclaimed: [], outdated: [] };
  for (const payment of paidTwice(stored, record, circumstances)) {
    const debt = await standingDebtOf(db, payment, circumstances);
    if (debt && !isSameMoney(debt, payment)) found.outdated.push(debt);
    else if (!debt && payment.amountMinor > 0n) found.unclaimed.push(payment);
  }
  return found;
}

async function standingDebtOf(
  db: Queries,
  payment: Payment,
  circumstances: Circumstances,
): Promise<StoredOpening | undefined> {
  for (const { id: conflictId, record } of circumstances.decided) {
    const earlier = asReportedIn(record, payment, circumstances);
    if (!earlier) continue;
    const [acceptance] = await findProposals(db, { conflictId, kind: 'Acceptance', status: 'Approved' });
    const debts = acceptance ? await findOpenings(db, { proposalId: acceptance.id }) : [];
    const debt = debts.find((one) => one.status === 'Posted' && isSameMoney(one, earlier));
    if (debt) return debt;
  }
  return undefined;
}
