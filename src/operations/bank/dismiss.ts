import type { LineDismissal } from '../../contracts/bank.js';
import { faultyField, found, Refusal } from '../../domain/refusal.js';
import { bankText } from '../../messages/bank-lines.js';
import { thingText } from '../../messages/things.js';
import { deleteIgnoredPayer, insertIgnoredPayer } from '../../store/bank/ignored-payers.js';
import { decideBankLines, type BankLine } from '../../store/bank/lines.js';
import type { Work } from '../work.js';
import { requireNoDebtQuoted } from './match-checks.js';
import { lockUnmatched } from './match.js';
import { payOrdersHeldBy, requireNoPayout } from './payout-lines.js';
import { changeOfLine } from './reopen.js';

/** It is no repayment or refund. */
export async function dismissBankLine(work: Work, id: string, dismissal: LineDismissal = {}): Promise<void> {
  const { note = null, neverFromInn, distinctFrom = [] } = dismissal;
  const [line] = await lockUnmatched(work, id);
  if (line.status === 'Dismissed')
    throw new Refusal('conflict', 'REWARDS_ALREADY_DECIDED', bankText.dismissedAlready({ bankLine: id }));
  await requireNoDebtQuoted(work, line, [], distinctFrom);
  await requireNoPayout(work, line, [], distinctFrom);
  const decision = { decidedBy: work.actor.id, decidedAt: work.now, decisionNote: note };
  await decideBankLines(work.tx, [id], { status: 'Dismissed', linkId: null, ...decision });
  work.record({ ...changeOfLine(line, 'Dismissed'), action: 'bank-line-dismissed', reason: note });
  if (neverFromInn) await ignorePayer(work, line, note);
  await payOrdersHeldBy(work, line);
}

/** The audit log is never erased, so it takes no person's INN. */
const asAudited = (inn: string): string => (inn.length === 12 ? 'of a person' : inn);

async function ignorePayer(work: Work, line: BankLine, reason: string | null): Promise<void> {
  const { direction, counterpartyInn: inn, counterpartyName: name } = line;
  if (inn === null || direction === 'Out') throw faultyField('neverFromInn', bankText.needsPayersInn());
  if (await insertIgnoredPayer(work.tx, { inn, name, ignoredBy: work.actor.id, ignoredAt: work.now }))
    work.record({ action: 'payer-ignored', entityType: 'inn', entityId: asAudited(inn), parentId: line.id, reason });
}

/** Later lines from this INN wait again. Those that have been dismissed can still be matched. */
export async function stopIgnoringPayer(work: Work, inn: string): Promise<void> {
  found((await deleteIgnoredPayer(work.tx, inn)) || null, thingText.ignoredPayer({ inn }));
  work.record({ action: 'payer-no-longer-ignored', entityType: 'inn', entityId: asAudited(inn) });
}
