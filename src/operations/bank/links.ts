// A link says that some bank lines and some transfers are the same money. No purpose or payer's name reaches an audit line.
import type { REFUNDABLE } from '../../contracts/ledger/requests.js';
import type { Transfer } from '../../domain/bank/transfer.js';
import { found, Refusal } from '../../domain/refusal.js';
import { bankText } from '../../messages/bank-lines.js';
import { noteText } from '../../messages/notes.js';
import { thingText } from '../../messages/things.js';
import { decideBankLines, findBankLines, linesOfLinks, lockBankLines, type BankLine } from '../../store/bank/lines.js';
import { findDocuments } from '../../store/bank/payment-documents.js';
import { findEntries, unusedEntryId } from '../../store/ledger/journal.js';
import { refundAfter, transfersOfLinks } from '../../store/ledger/transfers.js';
import { changeConfirmation, idsOf, lockTransfers } from '../ledger/confirm.js';
import { postPayment, postRefund } from '../ledger/payments.js';
import type { Work } from '../work.js';
import { changeOfLine, reopenLines, reopenPossibleRefunds } from './reopen.js';

/** A part of a line that becomes a payment or, with `of`, a refund. */
export interface Part {
  partyId: string;
  amountMinor: bigint;
  debtIds: string[];
  /** Of a refund to a developer. */
  dealIds?: string[] | undefined;
  of?: (typeof REFUNDABLE)[number];
}

export interface Link {
  /** Parts are booked from the first. */
  lines: [BankLine, ...BankLine[]];
  /** Those that are booked already. */
  transfers: Transfer[];
  parts: Part[];
  otherMinor?: bigint;
  /** The parties whose transfers these lines alone do not confirm. */
  contestedIds?: string[];
  note?: string;
  distinctFrom?: string[];
}

/** The caller holds the locks of the lines and the parties, and has checked the sums. */
export async function makeLink(work: Work, link: Link): Promise<void> {
  const { lines, transfers, parts, otherMinor = 0n, contestedIds = [], note = null } = link;
  const [{ id: linkId, currency, movedOn, number }] = lines;
  const decision = { decidedBy: work.actor.id, decidedAt: work.now, decisionNote: note };
  await decideBankLines(work.tx, idsOf(lines), { status: 'Matched', linkId, otherMinor, ...decision });
  const companyId = [...parts, ...transfers][0]?.partyId;
  for (const line of lines)
    work.record({ ...changeOfLine(line, 'Matched'), action: 'bank-line-matched', companyId, reason: note });

  for (const transfer of transfers) {
    const patch = { linkId, contested: contestedIds.includes(transfer.partyId) };
    await changeConfirmation(work, [transfer], patch, {
      verb: 'linked',
      reason: String(noteText.bankLine({ bankLine: linkId })),
    });
  }
  await reopenPossibleRefunds(
    work,
    transfers.flatMap(({ direction, partyId }) => (direction === 'Out' ? partyId : [])),
  );
  for (const { of, ...part } of parts) {
    const id = await unusedEntryId(work.tx, ['BankLine', linkId, part.partyId]);
    const [posting, paper] = [
      { ...part, id, currency, linkId, contested: contestedIds.includes(part.partyId) },
      { documentDate: movedOn, reference: `№ ${number}` },
    ];
    if (of) await postRefund(work, { ...posting, document: { documentType: 'Refund', documentId: id, ...paper } }, of);
    else {
      const document = { documentType: 'BankLine', documentId: linkId, ...paper } as const;
      await postPayment(work, { ...posting, document }, link.distinctFrom);
    }
  }
}

/**
 * The lines wait again, and the transfers are confirmed no longer, unless a person has confirmed them. The caller has
 * locked the transfers. Whoever holds a matched line's lock only refuses, so that lock may come after the parties'.
 */
export async function undoLink(work: Work, linkId: string, reason: string, reversedId?: string): Promise<void> {
  await reopenLines(work, await linesOfLinks(work.tx, [linkId]), reason);
  const transfers = (await transfersOfLinks(work.tx, [linkId])).filter(({ id }) => id !== reversedId);
  await changeConfirmation(work, transfers, { linkId: null, contested: false }, { verb: 'unlinked', reason });
}

/** The way back from linking a line to the wrong transfer. */
export async function unlinkBankLine(work: Work, id: string, note: string): Promise<void> {
  const { tx } = work;
  const [line] = await findBankLines(tx, [id]);
  if (line?.paymentDocumentId) {
    // Without its return, the debit shows that the recipient has been paid for items that are free again.
    const [document] = await findDocuments(tx, [line.paymentDocumentId]);
    const ids = document?.debit ? [id, document.debit.id] : [id];
    const lines = (await lockBankLines(tx, ids)).filter(({ paymentDocumentId }) => paymentDocumentId !== null);
    if (lines.length > 0) return reopenLines(work, lines, note);
  }
  const linkOf = async (): Promise<string> => {
    const { linkId } = found((await findBankLines(tx, [id]))[0], thingText.bankLine({ bankLine: id }));
    if (linkId === null) throw new Refusal('conflict', 'REWARDS_NOT_LINKED', bankText.notLinked({ bankLine: id }));
    return linkId;
  };
  const linkId = await linkOf();
  const transfers = await lockTransfers(work, await transfersOfLinks(tx, [linkId]));
  if ((await linkOf()) !== linkId || transfers.length === 0 || transfers.some((one) => one.linkId !== linkId))
    throw new Refusal('conflict', 'REWARDS_LOST_RACE', bankText.justChanged({ bankLine: id }));

  const booked = (await findEntries(tx, idsOf(transfers))).find(({ documentId }) => documentId === linkId);
  if (booked) {
    const message = bankText.bookedFromLine({ payment: booked.id });
    throw new Refusal('conflict', 'REWARDS_NOT_LINKED', message);
  }
  for (const payment of transfers.filter(({ direction, confirmedBy }) => direction === 'In' && confirmedBy === null)) {
    const refundId = await refundAfter(tx, payment);
    const message = bankText.refundRestsOnLink({ refund: refundId ?? '', payment: payment.id });
    if (refundId) throw new Refusal('conflict', 'REWARDS_REFUNDED_SINCE', message);
  }
  await undoLink(work, linkId, note);
}
