import { MAX_BULK_ITEMS, type BulkItem, type BulkItems, type BulkReport } from '../../contracts/compensation/bulk.js';
import type { TaskFilter } from '../../contracts/compensation/requests.js';
import { TASK_REASONS } from '../../contracts/compensation/views.js';
import type { ProposalFilter, ProposalView } from '../../contracts/proposal.js';
import { BRANCHES } from '../../domain/accrual/accrual.js';
import { requireAmount } from '../../domain/accrual/guards.js';
import type { Actor } from '../../domain/audit.js';
import { sumByCurrency, viewMoney, type Money } from '../../domain/money.js';
import { invalidRequest, Refusal } from '../../domain/refusal.js';
import type { Unworded } from '../../language/worded.js';
import { requestText } from '../../messages/requests.js';
import { listTasks } from '../../store/compensation/queue.js';
import type { Queries } from '../../store/database.js';
import type { Context } from '../context.js';
import { followUp, type FollowUps } from '../follow-ups.js';
import { actOnce, type RequestIdentity } from '../idempotency.js';
import { changedSincePreview } from '../preview.js';
import { listProposals, showProposal } from '../proposal/views.js';
import { perform, type Work } from '../work.js';
import { showTask } from './queue.js';

// Many things at once. Each goes through the operation that serves one, in a transaction of its own.

/** `sums` is of a proposal about several accruals, which may differ in currency. */
type Item = Unworded<BulkItem> & { sums?: Money[] };
export type Facts = Partial<Omit<Item, 'id' | 'outcome' | 'refusal'>>;

export interface BulkAction {
  /** Names an item, also one that is refused. */
  identify: (db: Queries, id: string) => Promise<Facts>;
  /** Returns the ID of what it made or changed. */
  act: (work: Work, id: string) => Promise<string>;
  /** What to add, or to correct, from that resource. Without it, the item is identified as the act has left it. */
  render?: (tx: Queries, resourceId: string) => Promise<Facts>;
}

interface BulkRequest {
  actor: Actor;
  dryRun: boolean;
  identity: RequestIdentity;
  /** Leaves out the items that have not begun. */
  signal?: AbortSignal;
}

/** The events and signals of so many items are sent together. If the process dies first, the sweep sends them. */
const FOLLOWED_TOGETHER = 50;

const UNKNOWN = {
  kind: null,
  summary: null,
  dealId: null,
  companyId: null,
  amount: null,
  currency: null,
  debtorIds: [],
};

/** A refusal is an item's own outcome. Any other failure ends the request, which can then be repeated with its key. */
export async function actOnEach(
  context: Context,
  { signal, ...request }: BulkRequest,
  chosen: BulkItems,
  action: BulkAction,
  progress: (done: number) => void,
): Promise<Unworded<BulkReport>> {
  const items: Item[] = [];
  const later: FollowUps = [];
  try {
    for (const item of chosen) {
      if (signal?.aborted) break;
      items.push(await actOnOne(context, { ...request, later }, item, action));
      if (items.length % FOLLOWED_TOGETHER === 0) await followUp(context, later);
      progress(items.length / chosen.length);
    }
  } finally {
    await followUp(context, later);
  }
  return { items, totals: totalsOf(items), dryRun: request.dryRun };
}

/** A correction takes money back and a waiver lets it stand, so their sum would mean nothing. Tasks all get one action. */
function totalsOf(items: readonly Item[]): BulkReport['totals'] {
  const counted = items.filter(
    ({ refusal, expectedOutcome }) => !refusal && !TASK_REASONS.some((blocked) => blocked === expectedOutcome),
  );
  const sumsOf = (some: Item[]): BulkReport['totals'] =>
    sumByCurrency(
      some.flatMap(({ amount, currency, sums }) =>
        amount === null || currency === null ? [] : (sums ?? requireAmount(amount, currency)),
      ),
    ).map(viewMoney);
  const kinds = [...new Set(counted.flatMap(({ kind }) => kind ?? []))];
  if (kinds.length < 2 || BRANCHES.some((branch) => kinds.includes(branch))) return sumsOf(counted);
  return kinds.flatMap((kind) => sumsOf(counted.filter((item) => item.kind === kind)).map((sum) => ({ ...sum, kind })));
}

async function actOnOne(
  context: Context,
  { identity: { key, request }, ...manner }: BulkRequest & { later: FollowUps },
  { id, amount, expectedOutcome }: BulkItems[number],
  { identify, act, render }: BulkAction,
): Promise<Unworded<BulkItem>> {
  let known: Omit<Unworded<BulkItem>, 'outcome'> = {
    id,
    ...UNKNOWN,
    proposalId: null,
    expectedOutcome: null,
    refusal: null,
  };
  try {
    if (render) known = { ...known, ...(await identify(context.db, id)) };
    const { result } = await perform(context, { ...manner, subject: id }, async (work): Promise<Unworded<BulkItem>> => {
      const { resourceId, repeated } = await actOnce(work, { key: key && `${key} ${id}`, request }, () =>
        act(work, id),
      );
      const item = { ...known, ...(await (render ?? identify)(work.tx, resourceId)) };
      const isAsShown =
        (amount === undefined || amount === item.amount) &&
        (expectedOutcome ?? item.expectedOutcome) === item.expectedOutcome;
      if (!repeated && !isAsShown) throw changedSincePreview();
      return { ...item, outcome: repeated ? 'repeated' : 'done' };
    });
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!render) known = { ...known, ...(await identify(context.db, id).catch(unlessRefusal)) };
    return { ...known, outcome: 'refused', refusal: { code: error.code, detail: error.phrase } };
  }
}

function unlessRefusal(error: unknown): Facts {
  if (error instanceof Refusal) return {};
  throw error;
}

export async function identifyTask(db: Queries, id: string): Promise<Facts> {
  const { branch: kind, dealId, company, amount, currency } = await showTask(db, id);
  return { kind, dealId, companyId: company.id, amount, currency };
}

export async function identifyProposal(db: Queries, id: string): Promise<Facts> {
  const { kind, summary, dealId, partyId: companyId, amount, currency, shares, accruals } = await showProposal(db, id);
  const sums = sumByCurrency(accruals.map((accrual) => requireAmount(accrual.amount, accrual.currency)));
  const money = sums[0] ? { ...viewMoney(sums[0]), sums } : { amount, currency };
  return { kind, summary, dealId, companyId, ...money, debtorIds: debtorsOf(shares) };
}

function debtorsOf(shares: ProposalView['shares']): string[] {
  return [...new Set(shares.flatMap(({ recipientId, wasPaid }) => (wasPaid && recipientId) || []))];
}

export async function renderProposed(db: Queries, proposalId: string): Promise<Facts> {
  const { amount, shares } = await showProposal(db, proposalId);
  return { proposalId, amount, debtorIds: debtorsOf(shares) };
}

export interface Choice<Filter> {
  items?: BulkItems | undefined;
  filter?: Filter | undefined;
  except?: string[] | undefined;
}

/** A write takes no filter: repeated after a lost answer, it would act on whatever had come to match since. */
export async function choose<Filter>(
  { items, filter, except = [] }: Choice<Filter>,
  dryRun: boolean,
  list: (filter: Filter, take: number) => Promise<{ id: string }[]>,
): Promise<BulkItems> {
  const isKept = ({ id }: { id: string }): boolean => !except.includes(id);
  if (items && !filter) return items.filter(isKept);
  if (items || !filter) throw invalidRequest(requestText.itemsOrFilter());
  if (!dryRun) throw invalidRequest(requestText.filterNeedsPreview());
  const matching = (await list(filter, MAX_BULK_ITEMS + except.length + 1)).filter(isKept);
  if (matching.length > MAX_BULK_ITEMS) throw invalidRequest(requestText.filterTooWide({ max: MAX_BULK_ITEMS }));
  return matching.map(({ id }) => ({ id }));
}

export function chooseTasks(db: Queries, choice: Choice<TaskFilter>, dryRun: boolean): Promise<BulkItems> {
  return choose(choice, dryRun, (filter, take) => listTasks(db, filter, undefined, take));
}

export function chooseProposals(db: Queries, choice: Choice<ProposalFilter>, dryRun: boolean): Promise<BulkItems> {
  return choose(choice, dryRun, (filter, take) => listProposals(db, { ...filter, status: 'Planned' }, undefined, take));
}
