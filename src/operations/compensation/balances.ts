import type { DeveloperBalance, RecipientBalance } from '../../contracts/compensation/views.js';
import { formatAmount } from '../../domain/money.js';
import { developerBalances, recipientBalances, type BalanceKey } from '../../store/compensation/balances.js';
import type { Queries } from '../../store/database.js';
import { companyNamer } from '../company/names.js';
import { viewBalance } from './views.js';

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
    dueBack: formatAmount({ amountMinor, currency }),
    deals,
  }));
}
