import {
  MOST_NAMED,
  type FilledOrder,
  type OrderFilling,
  type PayableFilter,
} from '../../contracts/accrual/payables.js';
import { MAX_MEMBERS, requireOrderStatus, requireRoom } from '../../domain/accrual/guards.js';
import { found, Refusal } from '../../domain/refusal.js';
import { distinct, joined } from '../../language/phrase.js';
import type { Unworded } from '../../language/worded.js';
import { payableText } from '../../messages/payables.js';
import { requestText } from '../../messages/requests.js';
import { thingText } from '../../messages/things.js';
import { findOwners } from '../../store/accrual/deals.js';
import { lockPayoutOrder, membersOfOrder } from '../../store/accrual/orders.js';
import { listPayables, totalPayables } from '../../store/accrual/payables.js';
import { lockBooksOfAll } from '../../store/compensation/books.js';
import type { Queries } from '../../store/database.js';
import { requireLive } from '../shadow/mode.js';
import type { Work } from '../work.js';
import { showPayoutOrder } from './order-views.js';
import { PAYABLE, payableIn } from './payable.js';
import { enterOrder } from './payout-items.js';
import { viewWaiting, waitingItems, type WaitingItem } from './waiting-items.js';

/** It bounds the search when nearly everything is held. */
const MOST_EXAMINED = 10 * MAX_MEMBERS;
const CAUSES_NAMED = 3;

/** The bank would return an item again until someone has mended the cause, so that goes back only by name. */
function isPayable({ blockedBy, returned }: WaitingItem, { ids }: OrderFilling): boolean {
  return blockedBy.length === 0 && (returned === null || ids !== undefined);
}

/** It takes no lock, so the deals of what is held stay free. */
async function findPayable(db: Queries, filling: OrderFilling, room: number): Promise<WaitingItem[]> {
  const examined: WaitingItem[] = [];
  const payable = (): WaitingItem[] => examined.filter((item) => isPayable(item, filling));
  while (payable().length < room && examined.length < MOST_EXAMINED) {
    const batch = await waitingItems(db, { ...filling, stage: 'Due' }, examined.at(-1)?.id, MAX_MEMBERS);
    examined.push(...batch);
    if (batch.length < MAX_MEMBERS) break;
  }
  return payable().slice(0, room);
}

async function countWaiting(db: Queries, filter: PayableFilter): Promise<number> {
  return (await totalPayables(db, filter)).reduce((sum, { count }) => sum + count, 0);
}

async function leftOutOf(
  db: Queries,
  filling: OrderFilling,
): Promise<Pick<Unworded<FilledOrder>, 'leftOut' | 'leftOutCount'>> {
  const due = await waitingItems(db, { ...filling, stage: 'Due' }, undefined, MOST_NAMED);
  const notDue = await waitingItems(db, { ...filling, stage: 'AwaitingReceipt' }, undefined, MOST_NAMED - due.length);
  return { leftOut: [...due, ...notDue], leftOutCount: await countWaiting(db, filling) };
}

async function nothingPayable(db: Queries, filling: OrderFilling): Promise<Refusal> {
  const { leftOut, leftOutCount: count } = await leftOutOf(db, filling);
  const causes = distinct(leftOut.map(({ blockedBy }) => blockedBy[0]?.cause ?? payableText.returned()));
  const wasCutShort = (await countWaiting(db, { ...filling, stage: 'Due' })) > MOST_EXAMINED;
  const held = wasCutShort ? payableText.tooManyHeld({ max: MOST_EXAMINED }) : payableText.allHeld({ count });
  const message = count === 0 ? payableText.noneWaits() : joined([held, ...causes.slice(0, CAUSES_NAMED)]);
  return new Refusal('conflict', 'REWARDS_NOTHING_TO_PAY', message);
}

async function requireKnown(db: Queries, ids: readonly string[]): Promise<void> {
  const known = (await findOwners(db, ids)).filter(({ kind }) => kind !== 'commission');
  for (const id of ids)
    found(
      known.find((owner) => owner.id === id),
      thingText.withId({ what: PAYABLE, id }),
    );
}

/** Puts all that can be paid now into an order, which is created if it is new, until that is full. */
export async function fillOrder(work: Work, orderId: string, filling: OrderFilling): Promise<void> {
  const { tx, now } = work;
  await requireLive(tx);
  if (filling.ids) await requireKnown(tx, filling.ids);
  requireOrderStatus(await lockPayoutOrder(tx, orderId), 'Open');
  const members = await membersOfOrder(tx, orderId);
  requireRoom(thingText.order({ order: orderId }), members);
  const chosen = await findPayable(tx, filling, MAX_MEMBERS - members.length);
  if (chosen.length === 0) throw await nothingPayable(tx, filling);

  const booksOf = await lockBooksOfAll(tx, chosen);
  // Another order, or a cancellation, may have come between the search and the locks.
  const waiting = await listPayables(tx, { ...filling, ids: chosen.map(({ id }) => id) }, undefined, chosen.length);
  const payables = waiting.map(({ id, dealId }) => payableIn(booksOf(dealId), id));
  const stillPayable = (await viewWaiting(tx, payables, now)).filter((item) => isPayable(item, filling));
  if (stillPayable.length < chosen.length) throw new Refusal('conflict', 'REWARDS_LOST_RACE', requestText.lostRace());
  await enterOrder(work, orderId, payables);
}

export async function showFilledOrder(
  db: Queries,
  orderId: string,
  filling: OrderFilling,
): Promise<Unworded<FilledOrder>> {
  return { ...(await showPayoutOrder(db, orderId)), ...(await leftOutOf(db, filling)) };
}
