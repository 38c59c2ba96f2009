import { isInEffect, partsOf, payableOf } from '../../../domain/compensation/accrual-balance.js';
import { dealIdsOf } from '../../../domain/compensation/debt.js';
import { referenceForParty } from '../../../domain/ledger/act-operations.js';
import { dayOf, FIRST_DAY, type Day } from '../../../domain/ledger/days.js';
import { debtCode } from '../../../domain/ledger/debt-code.js';
import { sumMinor } from '../../../domain/money.js';
import { found } from '../../../domain/refusal.js';
import { thingText } from '../../../messages/things.js';
import { payableIn } from '../../../operations/accrual/payable.js';
import { openStatement, type Books, type LineWithDebt } from '../../../operations/ledger/reports.js';
import { findPayoutOrders, membersOfOrder } from '../../../store/accrual/orders.js';
import { readBooksOfAll, type DealBooks } from '../../../store/compensation/books.js';
import type { Queries } from '../../../store/database.js';
import { withholdingsOfOrder } from '../../../store/ledger/withholdings.js';
import type { ActFigures, AskedDebt, DebtOrigin, SetOffFigures } from '../../domain/paper/content.js';
import { MAX_ROWS } from '../../domain/paper/paper.js';
import { findDebts, outstandingBefore } from '../../store/paper/books.js';

// Reads from the books what each kind of paper says.

type Debt = Awaited<ReturnType<typeof findDebts>>[number];
type Whose = Record<'partyId' | 'currency', string>;

export interface Asked {
  debtId: string;
  amountMinor: bigint;
  /** Null if sending this letter sets it. */
  dueOn: Day | null;
}

function originOf({ number, dealId, branch, reference, raisedOn }: Debt): DebtOrigin {
  return { code: debtCode(number), dealId, branch, reference, raisedOn: dayOf(raisedOn) };
}

export async function readAskedDebts(db: Queries, asked: readonly Asked[]): Promise<AskedDebt[]> {
  const byId = new Map(asked.map((one) => [one.debtId, one]));
  const debts = await findDebts(db, [...byId.keys()]);
  const booksOf = await readBooksOfAll(
    db,
    dealIdsOf(...debts).map((dealId) => ({ dealId })),
  );
  return debts.map((debt) => {
    const { amountMinor, dueOn } = found(byId.get(debt.id), thingText.debt({ debt: debt.id }));
    const { dealId, owedMinor, repaidMinor } = debt;
    const cause = dealId ? causeOf(debt, booksOf(dealId)) : { reasons: [], paidMinor: null };
    return { ...originOf(debt), ...cause, owedMinor, repaidMinor, amountMinor, dueOn };
  });
}

function causeOf({ recipientId, branch }: Debt, books: DealBooks): Pick<AskedDebt, 'reasons' | 'paidMinor'> {
  const isPaidToParty = (share: { recipientId: string | null; wasPaid: boolean }): boolean =>
    share.wasPaid && share.recipientId === recipientId;
  const corrections = books.adjustments.filter(
    (one) => one.branch === branch && isInEffect(one) && one.shares.some(isPaidToParty),
  );
  const paid = (branch ? partsOf(books, branch) : []).filter(isPaidToParty).map(({ lineId: id, amountMinor }) => ({
    amountMinor: id ? payableOf(books, { id, amountMinor }) : amountMinor,
  }));
  return { reasons: corrections.flatMap(({ reason }) => reason ?? []), paidMinor: sumMinor(paid) || null };
}

/** Null if the order has not left, or withholds nothing from the party. Until it leaves, its netting can change. */
export async function readSetOff(
  db: Queries,
  { orderId, partyId, currency }: Whose & { orderId: string },
): Promise<{ figures: SetOffFigures; debtIds: string[] } | null> {
  const [order] = await findPayoutOrders(db, [orderId]);
  const withheld = (await withholdingsOfOrder(db, orderId)).filter(
    (one) => one.partyId === partyId && one.currency === currency,
  );
  if ((order?.status !== 'Sent' && order?.status !== 'Paid') || withheld.length === 0) return null;

  const debtIds = [...new Set(withheld.map(({ debtId }) => debtId))];
  const before = await outstandingBefore(db, orderId, debtIds);
  const debts = (await findDebts(db, debtIds)).map((debt) => ({
    ...originOf(debt),
    beforeMinor: found(before.get(debt.id), thingText.debt({ debt: debt.id })),
    amountMinor: sumMinor(withheld.filter(({ debtId }) => debtId === debt.id)),
  }));
  const members = (await membersOfOrder(db, orderId)).filter((member) => member.partyId === partyId);
  const booksOf = await readBooksOfAll(db, members);
  const payables = members
    .map(({ id, dealId }) => payableIn(booksOf(dealId), id))
    .filter((payable) => payable.currency === currency && payable.amountMinor > 0n)
    .map(({ id, deal, branch, amountMinor: beforeMinor }) => ({
      ...{ dealId: deal.id, branch, beforeMinor },
      amountMinor: sumMinor(withheld.filter(({ payableId }) => payableId === id)),
    }));
  return { figures: { kind: 'SetOff', currency, debts, payables }, debtIds };
}

/** Null if it would have more than `MAX_ROWS` lines. */
export async function readAct(books: Books, subject: Whose & Record<'from' | 'to', Day>): Promise<ActFigures | null> {
  const { partyId, currency, from, to } = subject;
  const statement = await openStatement(books, { partyId, currency, from, to });
  const lines: LineWithDebt[] = [];
  for await (const line of statement.lines) if (lines.push(line) > MAX_ROWS) return null;
  const minorOf = (amount: string): bigint => BigInt(amount.replace('.', ''));
  return {
    ...{ kind: 'Act', currency, to, openingMinor: minorOf(statement.opening) },
    from: from === FIRST_DAY ? (lines[0]?.postedOn ?? to) : from,
    lines: lines.map(({ postedOn, documentDate, kind, reference, dealId, code, debit, credit }) => ({
      ...{ postedOn, documentDate, kind, dealId, code },
      reference: referenceForParty(reference),
      amountMinor: minorOf(debit) - minorOf(credit),
    })),
  };
}
