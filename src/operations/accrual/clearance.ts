import {
  notOverridden,
  objectionsToBalance,
  objectionsToNetting,
  objectionsToPayout,
  objectionsToRestore,
  requireNoObjection,
  type Objection,
  type PayoutFacts,
  type Tail,
} from '../../domain/accrual/objections.js';
import { Refusal } from '../../domain/refusal.js';
import { accessText } from '../../messages/access.js';
import { insertOverrides, insertPayoutSnapshot, overridesOfItems } from '../../store/accrual/orders.js';
import { openLettersOfDeals } from '../../store/cancellation/doubts.js';
import { companiesHeardOf } from '../../store/company/inbox.js';
import { findCompanies } from '../../store/company/replica.js';
import { lettersNamingNoCompany, unversionedLetters } from '../../store/company/unknown.js';
import type { Queries } from '../../store/database.js';
import { unacknowledgedGapIds } from '../../store/gaps.js';
import { withholdingsOfPayables } from '../../store/ledger/withholdings.js';
import { findOpenRestore } from '../../store/restore/restores.js';
import { linesOfUnknownPayers, readBankDoubts } from '../bank/facts.js';
import { COMPANY_REPLICA } from '../company/lineage.js';
import { freshnessOfCompany } from '../company/show.js';
import { freshnessOfLineage } from '../lineage.js';
import { requireLive } from '../shadow/mode.js';
import type { Work } from '../work.js';
import type { OrderItem } from './payable.js';
import { readSources } from './payout-sources.js';

/** An item with the objections to paying it that nobody has overridden yet, and the facts behind them. */
export interface CheckedItem extends OrderItem {
  facts: PayoutFacts;
  objections: Objection[];
}

const SNAPSHOT_VERSION = 1;
const UNREAD = { isRead: false, waiting: [] };

type Step = 'entering' | 'paying';

export async function checkItems(
  db: Queries,
  items: readonly OrderItem[],
  now: Date,
  step: Step,
  tails?: readonly Tail[],
): Promise<CheckedItem[]> {
  const agencyOf = ({ payable }: OrderItem): string | null => payable.line && payable.accrual.tenantId;
  const shared = {
    replica: await freshnessOfLineage(db, COMPANY_REPLICA, now),
    replicaGapIds: await unacknowledgedGapIds(db, COMPANY_REPLICA.fedBy),
    lettersNamingNoCompany: await lettersNamingNoCompany(db),
    replicaTail: tails ? (tails.find(({ consumer }) => consumer === COMPANY_REPLICA.fedBy) ?? UNREAD) : null,
    sources: await readSources(db, now, tails),
  };
  const partyIds = items.flatMap((item) => [item.payable.recipientId, agencyOf(item) ?? []].flat());
  const companies = new Map((await findCompanies(db, partyIds)).map((company) => [company.id, company]));
  const heardOf = await companiesHeardOf(db, partyIds);
  const unversioned = await unversionedLetters(db, partyIds);
  const party = (id: string): PayoutFacts['recipient'] => ({
    id,
    company: companies.get(id) ?? null,
    isHeardOf: heardOf.has(id),
    unversionedLetterId: unversioned.get(id),
  });
  const letters = await openLettersOfDeals(
    db,
    items.map(({ payable }) => payable.deal.id),
  );
  const bankDoubtsOf = step === 'paying' && (await readBankDoubts(db, partyIds));
  const leaving =
    step === 'paying' ? items.map(({ itemId, payable }) => ({ id: payable.id, payoutOrderItemId: itemId })) : [];
  const withheld = new Set(
    (leaving.length > 0 ? await withholdingsOfPayables(db, leaving) : []).map(({ itemId }) => itemId),
  );
  const ofUnknownPayers = withheld.size > 0 ? await linesOfUnknownPayers(db) : [];
  const ofRestore = objectionsToRestore(await findOpenRestore(db));
  const overrides = await overridesOfItems(
    db,
    items.map(({ itemId }) => itemId),
  );
  return items.map((item) => {
    const [agencyId, { deal, recipientId }] = [agencyOf(item), item.payable];
    const parties = { agency: agencyId === null ? null : party(agencyId), recipient: party(recipientId) };
    const openDeadLetters = letters.filter(({ dealIds }) => dealIds.includes(deal.id));
    const facts = { ...shared, ...parties, dealId: deal.id, openDeadLetters };
    const earlier = overrides.filter(({ payoutOrderItemId }) => payoutOrderItemId === item.itemId);
    const ofBank = bankDoubtsOf ? objectionsToBalance(bankDoubtsOf(recipientId)) : [];
    const unknown = withheld.has(item.itemId)
      ? ofUnknownPayers.filter((line) => line.currency === item.payable.currency)
      : [];
    const ofNetting = objectionsToNetting(unknown.map(({ id }) => id));
    const objections = notOverridden([...ofRestore, ...objectionsToPayout(facts), ...ofBank, ...ofNetting], earlier);
    return { ...item, facts, objections };
  });
}

/**
 * Refuses if anything speaks against paying the items or, given a reason, stores and audits what it overrides.
 * The caller holds their deals' locks, and has checked the permission `payouts:override`.
 */
export async function clearItems(
  work: Work,
  items: readonly OrderItem[],
  step: Step,
  overrideReason: string | undefined,
  tails?: readonly Tail[],
): Promise<CheckedItem[]> {
  await requireLive(work.tx);
  if (overrideReason && work.actor.companyId)
    throw new Refusal('forbidden', 'REWARDS_PLATFORM_ONLY', accessText.overrideByPlatform());
  const checked = await checkItems(work.tx, items, work.now, step, tails);
  if (overrideReason) await override(work, checked, overrideReason);
  else
    requireNoObjection(checked.map(({ payable: { id, deal }, objections }) => ({ id, dealId: deal.id, objections })));
  return checked;
}

async function override({ tx, actor, now, record }: Work, items: CheckedItem[], reason: string): Promise<void> {
  const decision = { reason, decidedBy: actor.id, decidedAt: now };
  await insertOverrides(
    tx,
    items.flatMap(({ itemId: payoutOrderItemId, objections }) =>
      objections.map(({ code, occurrence }) => ({ payoutOrderItemId, code, occurrence, ...decision })),
    ),
  );
  for (const { payable, objections } of items) {
    for (const check of new Set(objections.map((objection) => objection.check))) {
      const codes = objections.filter((objection) => objection.check === check).map(({ code }) => code);
      record({
        ...payable.audited,
        action: `${check}-check-overridden`,
        before: [...new Set(codes)].join(', '),
        reason,
      });
    }
  }
}

/** Keeps what was known of the agency when its line entered an order. */
export async function snapshotAgency(
  { tx, actor, now }: Work,
  { itemId, payable, facts: { agency, replica }, objections }: CheckedItem,
  overrideReason: string | undefined,
): Promise<void> {
  if (agency === null) return;
  const { company } = agency;
  const freshness = freshnessOfCompany(company, replica);
  const objection = objections.find(({ check }) => check === 'agency');
  await insertPayoutSnapshot(tx, {
    payoutOrderItemId: itemId,
    lineId: payable.id,
    dealId: payable.deal.id,
    snapshotVersion: SNAPSHOT_VERSION,
    capturedAt: now,
    sourceService: COMPANY_REPLICA.sourceService,
    sourceEntityId: agency.id,
    companyVersion: company?.version ?? null,
    name: company?.name ?? null,
    type: company?.type ?? null,
    status: company?.status ?? null,
    freshness: freshness.status,
    freshAsOf: freshness.asOf === null ? null : new Date(freshness.asOf),
    objection: objection?.code ?? null,
    overrideReason: (objection && overrideReason) ?? null,
    decidedBy: actor.id,
  });
}
