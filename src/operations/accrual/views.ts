import type { AccrualFilter } from '../../contracts/accrual/requests.js';
import type { AccrualView, CommissionView, ReferralView } from '../../contracts/accrual/views.js';
import type { Principal } from '../../domain/access.js';
import { branchOf, earnerOf } from '../../domain/accrual/accrual.js';
import { accrualBalance, isOnHold, payableOf } from '../../domain/compensation/accrual-balance.js';
import { amountsIn, formatAmount } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { thingText } from '../../messages/things.js';
import { listAccruals } from '../../store/accrual/accruals.js';
import { accrualIn, findOwners, type Commission, type Referral } from '../../store/accrual/deals.js';
import { readBooks, readBooksOfAll, type DealBooks } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';

function sharedView(accrual: Commission | Referral): Omit<ReferralView, 'status' | 'partnerId' | 'payoutOrderItemId'> {
  const { id, currency, version, cancelReason, cancelledAt, updatedBy } = accrual;
  const amount = formatAmount(accrual);
  return { id, amount, currency, version, cancelReason, cancelledAt: cancelledAt?.toISOString() ?? null, updatedBy };
}

export function viewCommission(books: DealBooks, accrual: Commission): CommissionView {
  const { status, tenantId, developerCompanyId, currency, receipt } = accrual;
  const text = amountsIn(currency);
  const lines = accrual.lines.map(({ id, recipientId, amountMinor, payoutOrderItemId, paid }) => ({
    id,
    recipientId,
    amount: text(amountMinor),
    payable: text(payableOf(books, { id, amountMinor })),
    payoutOrderItemId,
    paid,
  }));
  return { status, ...sharedView(accrual), tenantId, developerCompanyId, lines, receipt };
}

export function viewReferral(accrual: Referral): ReferralView {
  const { status, partnerId, payoutOrderItemId } = accrual;
  return { status, ...sharedView(accrual), partnerId, payoutOrderItemId };
}

type Viewer = Pick<Principal, 'companyId'>;

/** Null if the viewer is no party to it. How an agency shares a commission is not its developer's to see. */
function viewAccrual(books: DealBooks, id: string, { companyId }: Viewer): AccrualView | null {
  const accrual = accrualIn(books, id);
  if (!accrual) return null;
  const commission = 'partnerId' in accrual ? null : viewCommission(books, accrual);
  const asEarner = companyId === null || companyId === earnerOf(accrual);
  const asDeveloper = companyId === null || companyId === commission?.developerCompanyId;
  if (!asEarner && !asDeveloper) return null;

  const branch = branchOf(accrual);
  const { correctedMinor, outstandingMinor } = accrualBalance(
    accrual.voided ? { ...books, adjustments: [], debts: [], unconfirmed: [] } : books,
    branch,
  );
  const { updatedBy, ...shared } = sharedView(accrual);
  const text = amountsIn(accrual.currency);
  return {
    ...shared,
    branch,
    dealId: books.id,
    status: accrual.status,
    earnerId: earnerOf(accrual),
    developerCompanyId: commission?.developerCompanyId,
    onHold: !accrual.voided && isOnHold(books, branch),
    corrected: text(correctedMinor),
    ...(asEarner && { lines: commission?.lines, outstanding: text(outstandingMinor) }),
    ...(asDeveloper && { receipt: commission?.receipt }),
  };
}

/** To a company, another's accrual does not exist. */
export async function showAccrual(db: Queries, id: string, viewer: Viewer): Promise<AccrualView> {
  const [owner] = await findOwners(db, [id]);
  return found(owner && viewAccrual(await readBooks(db, owner.dealId), id, viewer), thingText.accrual({ accrual: id }));
}

export async function accrualsPage(
  db: Queries,
  viewer: Viewer,
  filter: AccrualFilter,
  after: string | undefined,
  take: number,
): Promise<AccrualView[]> {
  const companyIds = [viewer.companyId ?? [], filter.companyId ?? []].flat();
  const rows = await listAccruals(db, { ...filter, companyIds, orRecipient: viewer.companyId === null }, after, take);
  const booksOf = await readBooksOfAll(db, rows);
  return rows.flatMap(({ id, dealId }) => viewAccrual(booksOf(dealId), id, viewer) ?? []);
}
