import type { DeveloperBalance, RecipientBalance } from '../../contracts/compensation/views.js';
import { formatAmount } from '../../domain/money.js';
import { developerBalances, recipientBalances, type BalanceKey } from '../../store/compensation/balances.js';
import type { Queries } from '../../store/database.js';
import { companyNames } from '../company/names.js';
import { nameCompany, viewBalance } from './views.js';

/** What each recipient owes back, by currency. */
export async function recipientsPage(
  db: Queries,
  after: BalanceKey | undefined,
  take: number,
): Promise<RecipientBalance[]> {
  const rows = await recipientBalances(db, after, take);
  const names = await companyNames(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({ recipient: nameCompany(names, row.id), ...viewBalance(row), debts: row.debts }));
}

/** What is due back to each developer, by currency. */
export async function developersPage(
  db: Queries,
  after: BalanceKey | undefined,
  take: number,
): Promise<DeveloperBalance[]> {
  const rows = await developerBalances(db, after, take);
  const names = await companyNames(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map(({ id, amountMinor, currency, deals }) => ({
    developer: nameCompany(names, id),
    currency,
    dueBack: formatAmount({ amountMinor, currency }),
    deals,
  }));
}
