import type { BulkItems } from '../../../contracts/compensation/bulk.js';
import type { OpeningFilter, OpeningView } from '../../../contracts/ledger/opening.js';
import { debtCode } from '../../../domain/ledger/debt-code.js';
import { viewMoney } from '../../../domain/money.js';
import { found } from '../../../domain/refusal.js';
import { ledgerText } from '../../../messages/ledger.js';
import { thingText } from '../../../messages/things.js';
import { numbersOfDebts } from '../../../store/compensation/debts.js';
import type { Queries } from '../../../store/database.js';
import { findOpenings } from '../../../store/ledger/openings.js';
import { companyNamer } from '../../company/show.js';
import { choose, type Choice, type Facts } from '../../compensation/bulk.js';

export async function listOpenings(...query: Parameters<typeof findOpenings>): Promise<OpeningView[]> {
  const [db] = query;
  const balances = await findOpenings(...query);
  const nameCompany = await companyNamer(
    db,
    balances.map(({ partyId }) => partyId),
  );
  const numbers = await numbersOfDebts(
    db,
    balances.map(({ id }) => id),
  );
  return balances.map(({ partyId, amountMinor, currency, ...balance }) => {
    const number = numbers.get(balance.id);
    const code = number === undefined ? null : debtCode(number);
    return { ...balance, party: nameCompany(partyId), ...viewMoney({ amountMinor, currency }), code };
  });
}

export async function showOpening(db: Queries, id: string): Promise<OpeningView> {
  return found((await listOpenings(db, { id }))[0], thingText.opening({ opening: id }));
}

export async function identifyOpening(db: Queries, id: string): Promise<Facts> {
  const { type, party, amount, currency, reference, documentDate } = await showOpening(db, id);
  return {
    kind: `Opening${type}`,
    summary: ledgerText.openingSummary({ reference, day: { day: documentDate } }),
    companyId: party.id,
    amount,
    currency,
  };
}

export function chooseOpenings(db: Queries, choice: Choice<OpeningFilter>, dryRun: boolean): Promise<BulkItems> {
  return choose(choice, dryRun, async (filter) =>
    (await findOpenings(db, filter)).filter(({ status }) => status === 'Posted'),
  );
}
