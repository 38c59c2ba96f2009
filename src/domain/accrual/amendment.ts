import type { Phrase } from '../../language/phrase.js';
import { accrualText } from '../../messages/accruals.js';
import { sumMinor } from '../money.js';
import type { RefusalCode } from '../refusal-codes.js';
import { invalidRequest, Refusal } from '../refusal.js';
import { isInLiveReceipt, isPastMoneyGate, type AccrualStatus, type ReceiptStatus } from './accrual.js';

// A mistake in an accrual is mended by one person for as long as no money, order or receipt rests on it.

interface LineTerms {
  recipientId: string;
  amountMinor: bigint;
}

interface Terms {
  amountMinor: bigint;
  lines?: readonly LineTerms[];
}

type Mendable = { id: string; status: AccrualStatus } & (
  | { lines: readonly { payoutOrderItemId: string | null; paid: boolean }[]; receipt: { status: ReceiptStatus } | null }
  | { payoutOrderItemId: string | null }
);

export function requireMendable(accrual: Mendable): void {
  const refusal = (code: RefusalCode<'conflict'>, state: Phrase): Refusal =>
    new Refusal('conflict', code, accrualText.accrualIs({ accrual: accrual.id, state }));
  const payables = 'lines' in accrual ? accrual.lines : [{ ...accrual, paid: false }];
  if (accrual.status === 'Cancelled') throw refusal('REWARDS_WRONG_STATUS', accrualText.finallyCancelled());
  if (isPastMoneyGate(accrual.status) || payables.some(({ paid }) => paid))
    throw refusal('REWARDS_WRONG_STATUS', accrualText.pastMoneyGate());
  if (payables.some(({ payoutOrderItemId }) => payoutOrderItemId !== null))
    throw refusal('REWARDS_ALREADY_IN_PAYOUT', accrualText.inOrder());
  if ('receipt' in accrual && isInLiveReceipt(accrual))
    throw refusal('REWARDS_ALREADY_IN_RECEIPT', accrualText.inReceipt());
}

export function requireLinesFit(
  { id, amountMinor }: { id: string; amountMinor: bigint },
  lines: readonly LineTerms[],
): void {
  if (sumMinor(lines) > amountMinor)
    throw new Refusal('invalid', 'REWARDS_EXCEEDS_ACCRUAL', accrualText.linesExceed({ accrual: id }));
}

export function requireLinesAmendable(accrual: Mendable): void {
  if (!('lines' in accrual)) throw invalidRequest(accrualText.referralHasNoLines({ accrual: accrual.id }));
  if (accrual.status === 'Confirmed' || accrual.lines.length > 0) return;
  throw new Refusal('conflict', 'REWARDS_WRONG_STATUS', accrualText.linesComeLater({ accrual: accrual.id }));
}

/** Whether the new terms pay more, or other people, than the old ones did. A waiver does not cover those. */
export function goesBeyond(before: Terms, after: Terms): boolean {
  return (
    after.amountMinor > before.amountMinor ||
    pairLines(before.lines ?? [], after.lines ?? []).some(
      (pair) => !pair.before || !pair.after || pair.after.amountMinor > pair.before.amountMinor,
    )
  );
}

/** Each stored line beside the wanted one that takes its place. A recipient who stays keeps their line, and its ID. */
export function pairLines<Stored extends LineTerms>(
  stored: readonly Stored[],
  wanted: readonly LineTerms[],
): ({ before: Stored; after: LineTerms | null } | { before: null; after: LineTerms })[] {
  const unpaired = [...wanted];
  const pairs = stored.map((before) => {
    const index = unpaired.findIndex(({ recipientId }) => recipientId === before.recipientId);
    return { before, after: index < 0 ? null : (unpaired.splice(index, 1)[0] ?? null) };
  });
  return [...pairs, ...unpaired.map((after) => ({ before: null, after }))];
}
