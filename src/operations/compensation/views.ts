import type {
  AccrualBalanceView,
  BalanceView,
  DebtView,
  DeveloperBalance,
  RecipientBalance,
} from '../../contracts/compensation/views.js';
import { branchOf } from '../../domain/accrual/accrual.js';
import { accrualBalance, isOnHold } from '../../domain/compensation/accrual-balance.js';
import { isDisputed, outstandingOf, type DebtBalance } from '../../domain/compensation/debt.js';
import { dayOf } from '../../domain/ledger/days.js';
import { debtCode } from '../../domain/ledger/debt-code.js';
import { dueDayOf } from '../../domain/ledger/due-day.js';
import { amountsIn } from '../../domain/money.js';
import type { Commission, Deal, Referral } from '../../store/accrual/deals.js';
import { developerBalances, recipientBalances, type BalanceKey } from '../../store/compensation/balances.js';
import type { DealBooks } from '../../store/compensation/books.js';
import { currentPlanOf, existingDebt, proposalsAboutDebts, type Debt } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import { companyNamer } from '../company/show.js';

/** The agency, the developer and the partner, as far as the deal has them. */
export function partiesOf({ commission, referral }: Deal): string[] {
  return [commission?.tenantId, commission?.developerCompanyId, referral?.partnerId].filter((id) => id !== undefined);
}

export function viewAccrualBalance(books: DealBooks, accrual: Commission | Referral): AccrualBalanceView {
  const branch = branchOf(accrual);
  const balance = accrualBalance(books, branch);
  const text = amountsIn(accrual.currency);
  return {
    branch,
    onHold: isOnHold(books, branch),
    currency: accrual.currency,
    corrected: text(balance.correctedMinor),
    waived: text(balance.waivedMinor),
    undecided: text(balance.undecidedMinor),
    correctable: text(balance.correctableMinor),
    outstanding: text(balance.outstandingMinor),
  };
}

export function viewBalance(balance: DebtBalance & { currency: string }): BalanceView {
  const text = amountsIn(balance.currency);
  return {
    currency: balance.currency,
    owed: text(balance.owedMinor),
    repaid: text(balance.repaidMinor),
    writtenOff: text(balance.writtenOffMinor),
    outstanding: text(outstandingOf(balance)),
    reserved: text(balance.reservedMinor),
  };
}

/** Reads what waits about these debts. The function then shows any of them. */
export async function debtViewer(db: Queries, debts: readonly Debt[]): Promise<(debt: Debt) => DebtView> {
  const proposals = await proposalsAboutDebts(
    db,
    debts.map(({ id }) => id),
  );
  return (debt) => ({
    ...viewDebt(debt),
    waiting: proposals
      .filter(({ debtIds }) => debtIds.includes(debt.id))
      .map(({ id, kind, amountMinor }) => {
        const isOfAmount = kind === 'WriteOff' && amountMinor !== null;
        return { id, kind, amount: isOfAmount ? amountsIn(debt.currency)(amountMinor) : null };
      }),
  });
}

export async function viewDebts(db: Queries, debts: readonly Debt[]): Promise<DebtView[]> {
  return debts.map(await debtViewer(db, debts));
}

/** A company's user learns neither the names of finance's staff nor what they only consider. */
export function shownToDebtor(
  { dispute, upheld }: DebtView,
  user: { id: string },
): Pick<DebtView, 'dispute' | 'upheld' | 'waiting'> {
  return {
    dispute: dispute && (dispute.by === user.id ? dispute : { at: dispute.at, by: null, note: null }),
    upheld: upheld && { ...upheld, by: null },
    waiting: [],
  };
}

function viewDebt(debt: Debt): Omit<DebtView, 'waiting'> {
  const { id, dealId, branch, accrualId, recipientId, currency } = debt;
  const repayments = debt.entries.map(
    ({ id, kind, creditId, amountMinor, reference, recordedBy, recordedAt, ...entry }) => ({
      id,
      amount: amountsIn(currency)(amountMinor),
      reference,
      paymentId: kind === 'CreditApplied' && !['Reversal', 'Opening'].includes(entry.documentType) ? creditId : null,
      recordedBy,
      recordedAt: recordedAt.toISOString(),
    }),
  );
  const said = (by: string | null, at: Date | null, note: string | null): DebtView['upheld'] =>
    at === null || note === null ? null : { by, at: at.toISOString(), note };
  const raisedAt = debt.raisedAt.toISOString();
  return {
    id,
    dealId,
    branch,
    accrualId,
    reference: debt.reference,
    recipientId,
    ...viewBalance(debt),
    code: debtCode(debt.number),
    raisedOn: dayOf(debt.raisedOn),
    raisedAt,
    dueOn: dueDayOf(debt, currentPlanOf(debt)),
    lastDayToSue: dayOf(debt.lastDayToSue),
    dispute: isDisputed(debt) ? said(debt.disputedBy, debt.disputedAt, debt.disputeNote) : null,
    upheld: said(debt.upheldBy, debt.upheldAt, debt.upholdNote),
    repayments,
  };
}

export async function showDebt(db: Queries, id: string): Promise<DebtView> {
  const debt = await existingDebt(db, id);
  return (await debtViewer(db, [debt]))(debt);
}

/** What each recipient owes back, by currency. */
export async function recipientsPage(
  db: Queries,
  after: BalanceKey | undefined,
  take: number,
): Promise<RecipientBalance[]> {
  const rows = await recipientBalances(db, after, take);
  const nameCompany = await companyNamer(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({ recipient: nameCompany(row.id), ...viewBalance(row), debts: row.debts }));
}

/** What is due back to each developer, by currency. */
export async function developersPage(
  db: Queries,
  after: BalanceKey | undefined,
  take: number,
): Promise<DeveloperBalance[]> {
  const rows = await developerBalances(db, after, take);
  const nameCompany = await companyNamer(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map(({ id, amountMinor, currency, deals }) => ({
    developer: nameCompany(id),
    currency,
    dueBack: amountsIn(currency)(amountMinor),
    deals,
  }));
}
