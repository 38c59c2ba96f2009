import { requireAvailable } from '../../domain/compensation/debt.js';
import { freeReserved } from '../../domain/ledger/netting.js';
import { debtIn, type PartyLedger } from '../../domain/ledger/party-ledger.js';
import { receivePayment } from '../../domain/ledger/postings.js';
import type { Money } from '../../domain/money.js';
import { found, Refusal } from '../../domain/refusal.js';
import { ledgerText } from '../../messages/ledger.js';
import { named } from '../../messages/names.js';
import { noteText } from '../../messages/notes.js';
import { thingText } from '../../messages/things.js';
import {
  endReservation,
  findReservation,
  insertReservation,
  type Debt,
  type DebtReservation,
} from '../../store/compensation/debts.js';
import { derivedId } from '../../store/ids.js';
import type { Work } from '../work.js';
import { aboutDebt, lockDebt, postToDebtor } from './debts.js';
import { storeTransfer } from './payments.js';
import { todayOf } from './post.js';

/** Sets a part of a debt aside for a deposit in progress, so that nothing else covers it. A repeat does nothing. */
export async function reserveDebt(
  work: Work,
  { debtId, reservationId, money }: { debtId: string; reservationId: string; money: Money },
): Promise<void> {
  const { amountMinor } = money;
  const debt = await lockDebt(work, debtId);
  const earlier = await findReservation(work.tx, reservationId);
  if (earlier?.debtId === debtId && earlier.amountMinor === amountMinor && debt.currency === money.currency) return;
  if (earlier)
    throw new Refusal(
      'conflict',
      'REWARDS_RESERVATION_REUSED',
      ledgerText.reservationReused({ reservation: reservationId }),
    );
  requireAvailable(debt, money);
  await insertReservation(work.tx, { id: reservationId, debtId, amountMinor, status: 'Held' });
  await postToDebtor(work, debt, (ledger) => (debtIn(ledger, debtId).reservedMinor += amountMinor));
  work.record({
    ...aboutDebt(debt, amountMinor),
    action: 'debt-reserved',
    reason: String(noteText.reservation({ reservation: reservationId })),
  });
}

/** The deposit arrived: what was reserved becomes a payment that names its debt. A repeat does nothing. */
export async function captureReservation(work: Work, id: string): Promise<void> {
  const ended = await end(work, id, 'Settled');
  if (!ended) return;
  const { debt, amountMinor } = ended;
  const { recipientId: partyId, currency } = debt;
  const paper = {
    documentId: id,
    documentDate: todayOf(work),
    reference: String(noteText.reservation({ reservation: id })),
  };
  const payment = {
    ...{ id: derivedId(id, partyId, currency, 'payment'), debtIds: [debt.id], amountMinor },
    document: { documentType: 'Deposit', ...paper } as const,
  };
  await storeTransfer(work, 'In', { ...payment, partyId, currency });
  const capture = (ledger: PartyLedger): void => {
    freeReserved(ledger, ended);
    receivePayment(ledger, payment);
  };
  await postToDebtor(work, debt, capture, id);
}

/** The deposit failed: what was reserved is free again. A repeat does nothing. */
export async function releaseReservation(work: Work, id: string): Promise<void> {
  const ended = await end(work, id, 'Released');
  if (!ended) return;
  const { debt, amountMinor } = ended;
  work.record({
    ...aboutDebt(debt, amountMinor),
    action: 'reservation-released',
    reason: String(noteText.reservation({ reservation: id })),
  });
  await postToDebtor(work, debt, (ledger) => freeReserved(ledger, ended));
}

/** Null when it has ended this way before. */
async function end(
  work: Work,
  id: string,
  status: 'Settled' | 'Released',
): Promise<(DebtReservation & { debt: Debt }) | null> {
  const read = async (): Promise<DebtReservation> =>
    found(await findReservation(work.tx, id), thingText.reservation({ reservation: id }));
  const debt = await lockDebt(work, (await read()).debtId);
  const reservation = await read();
  if (reservation.status === status) return null;
  if (reservation.status !== 'Held')
    throw new Refusal(
      'conflict',
      'REWARDS_RESERVATION_ENDED',
      ledgerText.reservationEnded({ reservation: id, status: named(reservation.status) }),
    );
  await endReservation(work.tx, id, status);
  return { ...reservation, debt };
}
