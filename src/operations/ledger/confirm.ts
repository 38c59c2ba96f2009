import { everyIdOf, moneyOf, type Change } from '../../domain/audit.js';
import { isSameDocument, requireDistinct } from '../../domain/bank/duplicates.js';
import { isConfirmed, TRANSFER_NAMES, type Direction, type Transfer } from '../../domain/bank/transfer.js';
import { isSamePerson } from '../../domain/compensation/adjustment.js';
import { found, Refusal } from '../../domain/refusal.js';
import { ledgerText } from '../../messages/ledger.js';
import { thingText } from '../../messages/things.js';
import { auditOfAction } from '../../store/audit.js';
import type { Queries } from '../../store/database.js';
import { lockParties, lockPartiesOnly } from '../../store/ledger/locks.js';
import { accrualsMetBy, findTransfers, updateTransfers, type StoredTransfer } from '../../store/ledger/transfers.js';
import { findProposal } from '../../store/proposals.js';
import { similarLinesOf } from '../bank/facts.js';
import { reviewRecoveries } from '../compensation/review.js';
import type { Work } from '../work.js';
import { DECLARED_DISTINCT, recordDistinct } from './payments.js';

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

export async function existingTransfer(db: Queries, direction: Direction, id: string): Promise<StoredTransfer> {
  const transfer = (await findTransfers(db, [id])).find((one) => one.direction === direction);
  return found(transfer, thingText.transfer({ kind: TRANSFER_NAMES[direction], id }));
}

/** Locks the transfers' parties and the deals whose debts they have met, with any others. Reads them as they are then. */
export async function lockTransfers(
  { tx }: Work,
  transfers: readonly Transfer[],
  others: { partyIds?: string[]; dealIds?: string[] } = {},
): Promise<StoredTransfer[]> {
  const partyIds = [...transfers.map(({ partyId }) => partyId), ...(others.partyIds ?? [])];
  await lockPartiesOnly(tx, partyIds);
  const met = await accrualsMetBy(tx, idsOf(transfers));
  await lockParties(tx, partyIds, [...met.map(({ dealId }) => dealId), ...(others.dealIds ?? [])]);
  return findTransfers(tx, idsOf(transfers));
}

export function requireStanding({ id, direction, reversed }: StoredTransfer): void {
  if (reversed)
    throw new Refusal(
      'conflict',
      'REWARDS_ALREADY_REVERSED',
      ledgerText.reversed({ kind: TRANSFER_NAMES[direction], id }),
    );
}

/** The one way in which transfers become confirmed, or cease to be. Their tasks follow. The caller has locked them. */
export async function changeConfirmation(
  work: Work,
  transfers: readonly Transfer[],
  patch: Partial<Pick<Transfer, 'confirmedBy' | 'linkId' | 'contested'>>,
  { verb, reason }: { verb: 'confirmed' | 'linked' | 'unlinked'; reason: string | null },
): Promise<void> {
  const stateOf = (transfer: Transfer): string => (isConfirmed(transfer) ? 'Confirmed' : 'Unconfirmed');
  const changeOf = (transfer: Transfer): Change => ({
    action: `${TRANSFER_NAMES[transfer.direction]}-${verb}`,
    ...{
      entityType: TRANSFER_NAMES[transfer.direction],
      entityId: transfer.id,
      ...moneyOf(transfer, transfer.partyId),
    },
    ...{ field: 'confirmation', before: stateOf(transfer), after: stateOf({ ...transfer, ...patch }), reason },
  });
  await updateTransfers(work.tx, idsOf(transfers), patch);
  for (const transfer of transfers) work.record(changeOf(transfer));
  await reviewRecoveries(work, await accrualsMetBy(work.tx, idsOf(transfers)));
}

/** The bank's document may be in the ledger already, as when it was entered a second time with the right payer. */
async function requireNoLineOfOthers(work: Work, transfer: Transfer, distinctFrom: string[]): Promise<void> {
  const lines = (await similarLinesOf(work.tx, [transfer]))(transfer).filter(
    (line) => line.linkId !== null && line.linkId !== transfer.linkId && isSameDocument(line, transfer),
  );
  if (lines.length === 0) return;
  const declared = await auditOfAction(work.tx, DECLARED_DISTINCT, [transfer.id, ...idsOf(lines)]);
  const lineIds = idsOf(lines).filter((id) =>
    declared.every(
      ({ entityId, after }) => !(entityId === transfer.id ? after === id : entityId === id && after === transfer.id),
    ),
  );
  const name = TRANSFER_NAMES[transfer.direction];
  const advice = ledgerText.countedTwice({ kind: name });
  recordDistinct(work, name, transfer, requireDistinct({ lineIds }, distinctFrom, advice));
}

/** A second person says that a transfer which was entered by hand has really been made. */
export async function confirmTransfer(
  work: Work,
  direction: Direction,
  id: string,
  { note = null, distinctFrom = [] }: { note?: string | null; distinctFrom?: string[] } = {},
): Promise<void> {
  const name = TRANSFER_NAMES[direction];
  const [locked] = await lockTransfers(work, [await existingTransfer(work.tx, direction, id)]);
  const transfer = found(locked, thingText.theTransfer({ kind: name }));
  requireStanding(transfer);
  if (isConfirmed(transfer))
    throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', ledgerText.confirmedAlready({ kind: name, id }));
  if (everyIdOf(work.actor).some((actorId) => isSamePerson(transfer.recordedBy, actorId)))
    throw new Refusal('forbidden', 'REWARDS_OWN_APPROVAL', ledgerText.ownConfirmation({ kind: name }));
  const reversal = await findProposal(work.tx, { targetId: id, status: 'Planned' });
  if (reversal)
    throw new Refusal(
      'conflict',
      'REWARDS_UNDECIDED',
      ledgerText.reversalWaits({ proposal: reversal.id, kind: name, id }),
    );
  await requireNoLineOfOthers(work, transfer, distinctFrom);
  await changeConfirmation(work, [transfer], { confirmedBy: work.actor.id }, { verb: 'confirmed', reason: note });
}
