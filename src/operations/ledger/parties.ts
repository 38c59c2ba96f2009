import type {
  DebtorFilter,
  DebtorTotals,
  DebtorView,
  PartyDebtFilter,
  PartyDebtView,
  PartyView,
} from '../../contracts/ledger/parties.js';
import type { Principal } from '../../domain/access.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import { amountsIn } from '../../domain/money.js';
import { inSnapshot } from '../../store/database.js';
import {
  balancesOfParty,
  debtorSums,
  listDebtsOfParty,
  type DebtorPosition,
  type DebtorSums,
} from '../../store/ledger/parties.js';
import { currentPlansOfParties } from '../../store/ledger/plans.js';
import { companyNamer } from '../company/show.js';
import { debtViewer, shownToDebtor } from '../compensation/views.js';
import { viewPlan } from './plans.js';
import type { Context } from '../context.js';
import { todayIn, type Books } from './reports.js';

/** The largest debtor first, with the totals of all. `books` is a snapshot. */
export async function listDebtors(
  books: Books,
  filter: DebtorFilter,
  after?: DebtorPosition,
  take?: number,
): Promise<{ debtors: (DebtorView & { position: DebtorPosition })[]; totals: DebtorTotals }> {
  const rows = await debtorSums(books.db, { ...filter, today: todayIn(books) }, after, take);
  const text = amountsIn(filter.currency);
  const view = ({ owedMinor, creditMinor, arrearsMinor, sinceMinor }: DebtorSums): Omit<DebtorTotals, 'parties'> => {
    const since = (index: number): bigint => BigInt(sinceMinor[index] ?? 0);
    const ages = AGEING_BUCKET_NAMES.map((name, index) => [name, text(since(index) - since(index + 1))]);
    const sums = { owed: text(owedMinor), credit: text(creditMinor), arrears: text(arrearsMinor) };
    return { ...sums, ages: Object.fromEntries(ages) as DebtorView['ages'] };
  };
  const nameCompany = await companyNamer(
    books.db,
    rows.flatMap(({ id }) => id ?? []),
  );
  const [all] = rows as [DebtorSums];
  return {
    totals: { ...view(all), parties: all.parties },
    debtors: rows.flatMap((row) => {
      const { id, owedMinor, disputed } = row;
      return id === null ? [] : { ...view(row), party: nameCompany(id), disputed, position: { owedMinor, id } };
    }),
  };
}

/** A party that has no entry has no balances. */
export async function showParty(books: Books, partyId: string): Promise<PartyView> {
  const balances = (await balancesOfParty(books.db, partyId)).map(({ currency, ...sums }) => {
    const text = amountsIn(currency);
    return { currency, owed: text(sums.owedMinor), credit: text(sums.creditMinor), dueBack: text(sums.dueBackMinor) };
  });
  return { party: (await companyNamer(books.db, [partyId]))(partyId), today: todayIn(books), balances };
}

export function debtsPageOfParty(
  books: Context,
  viewer: Principal,
  filter: PartyDebtFilter & { partyId: string },
  { after, take }: { after: string | undefined; take: number },
): Promise<PartyDebtView[]> {
  return inSnapshot(books.db, async (tx) => {
    const plans = await currentPlansOfParties(tx, [filter.partyId]);
    const debts = await listDebtsOfParty(tx, filter, after, take);
    const viewDebt = await debtViewer(tx, debts);
    return debts.map((debt) => {
      const view = viewDebt(debt);
      const plan = plans.find(({ debtId }) => debtId === debt.id);
      return {
        ...view,
        ...(viewer.companyId !== null && shownToDebtor(view, viewer)),
        plan: plan ? viewPlan(plan, debt, todayIn(books)) : null,
      };
    });
  });
}
