import { dayOf } from '../../domain/ledger/days.js';
import { found } from '../../domain/refusal.js';
import { lockDebt } from '../../operations/ledger/debts.js';
import { todayOf } from '../../operations/ledger/post.js';
import type { Work } from '../../operations/work.js';
import { existingDebt, type Debt } from '../../store/compensation/debts.js';
import type { Queries } from '../../store/database.js';
import { unusedId } from '../../store/ids.js';
import type { NewAcknowledgement } from '../contracts/collection.js';
import { requireWithin } from '../domain/days.js';
import { collectionText } from '../messages/collection.js';
import {
  findAcknowledgement,
  insertAcknowledgement,
  markWithdrawn,
  standingAcknowledgements,
  type Acknowledgement,
} from '../store/acknowledgements.js';
import { saveAcknowledgedOn } from '../store/debts.js';
import { aboutDays } from './due-days.js';
import { lockOutstandingDebt } from './start.js';

/** Starts the time to sue again, even if it was over. The same paper is recorded once. Returns its ID. */
export async function acknowledgeDebt(
  work: Work,
  debtId: string,
  { acknowledgedOn, reference }: NewAcknowledgement,
): Promise<string> {
  const { tx, actor, now } = work;
  const debt = await lockOutstandingDebt(work, debtId);
  requireWithin('acknowledgedOn', acknowledgedOn, dayOf(debt.raisedOn), todayOf(work));
  const standing = await standingAcknowledgements(tx, [debtId]);
  const same = standing.find((one) => dayOf(one.acknowledgedOn) === acknowledgedOn && one.reference === reference);
  if (same) return same.id;
  const id = await unusedId(['acknowledgement', debtId, acknowledgedOn, reference], (id) =>
    findAcknowledgement(tx, id),
  );
  const paper = { id, debtId, acknowledgedOn: new Date(acknowledgedOn), reference };
  await insertAcknowledgement(tx, { ...paper, recordedBy: actor.id, recordedAt: now });
  await moveLastDay(work, debt, 'debt-acknowledged', `${reference}, ${acknowledgedOn}`);
  return id;
}

export async function withdrawAcknowledgement(work: Work, id: string, note: string): Promise<void> {
  const debt = await lockDebt(work, (await existingAcknowledgement(work.tx, id)).debtId);
  if ((await existingAcknowledgement(work.tx, id)).withdrawnAt !== null) return;
  await markWithdrawn(work.tx, id, work.now);
  await moveLastDay(work, debt, 'acknowledgement-withdrawn', note);
}

export async function existingAcknowledgement(db: Queries, id: string): Promise<Acknowledgement> {
  return found(await findAcknowledgement(db, id), collectionText.acknowledgement({ acknowledgement: id }));
}

async function moveLastDay(work: Work, debt: Debt, action: string, reason: string): Promise<void> {
  const [latest] = await standingAcknowledgements(work.tx, [debt.id]);
  await saveAcknowledgedOn(work.tx, debt.id, latest?.acknowledgedOn ?? null);
  const [before, after] = [debt, await existingDebt(work.tx, debt.id)].map(({ lastDayToSue }) => dayOf(lastDayToSue));
  work.record({ ...aboutDays(debt), action, field: 'lastDayToSue', before, after, reason });
}
