import type { Patch } from '../../chaos/sabotage/sabotages.js';
import type { Guarantee } from './guarantees.js';
import type { Step } from './run.js';

export interface Sabotage {
  patches: Patch[];
  /** The run is narrowed to these steps, in turn, so that it meets the broken rule soon. */
  round: Step[];
  caughtAs: Guarantee;
  /** What the database would stop it with. It is dropped, so that only the model can notice. */
  guard?: { table: string; constraint: string };
}

const sabotage = (caughtAs: Guarantee, round: Step[], ...patches: Patch[]): Sabotage => ({ patches, round, caughtAs });

/** The code stays, so that a patch need quote only the start of a condition. */
const never = (condition: string): Patch => [condition, `false && ${condition}`];

export const SABOTAGES: Record<string, Sabotage> = {
  // Confirmed money
  'confirm-on-entry': sabotage(
    'unreal-money-confirmed',
    ['invent'],
    ['document.documentType === "Deposit" ? SYSTEM_ACTOR_ID : null', 'SYSTEM_ACTOR_ID'],
  ),
  'confirm-own-entry': {
    ...sabotage('unreal-money-confirmed', ['invent'], never('isSamePerson(transfer.recordedBy, actorId)')),
    guard: { table: 'transfer', constraint: 'confirming_takes_two_people' },
  },
  'refund-unconfirmed-credit': sabotage(
    'refunded-unreal-money',
    ['invent', 'refundCredit'],
    ['refund, { unconfirmed, applied })', 'refund, { unconfirmed: [], applied })'],
  ),
  'resolve-unconfirmed-task': sabotage(
    'task-closed-on-unreal-money',
    ['invent'],
    ['balance.unconfirmedPaymentId ?? balance.conflictId', 'balance.conflictId'],
  ),
  'pay-beside-unconfirmed': sabotage(
    'paid-out-on-unreal-money',
    ['raiseDebt', 'invent', 'makeOrder', 'payUnseen'],
    ['...unconfirmedPaymentIds.map(', '...[].map('],
  ),
  'pay-beside-waiting-line': sabotage(
    'collected-twice',
    ['raiseDebt', 'overpay', 'importStatement', 'makeOrder', 'payUnseen'],
    ['...waitingLineIds.map(', '...[].map('],
  ),
  'close-with-unconfirmed': sabotage(
    'balance-differs',
    ['invent', 'tryToClose', 'tryToClose'],
    never('open.unconfirmed > 0 && '),
  ),
  'close-with-unconfirmed-refund': sabotage(
    'balance-differs',
    ['inventRefund', 'tryToClose', 'tryToClose'],
    ['AND NOT reversed AND paid_on <=', "AND NOT reversed AND direction = 'In' AND paid_on <="],
  ),
  'close-with-misdated-link': sabotage(
    'balance-differs',
    ['raiseDebt', 'repay', 'enterLate', 'importStatement', 'decideLines', 'review', 'tryToClose'],
    ['misdated.add(id)', 'id'],
  ),
  'confirm-by-others-line': sabotage(
    'unreal-money-confirmed',
    ['developerMentionsCode', 'importStatement', 'matchOthersMoney'],
    ['!showsParty(line, id, facts, metMinor)', 'false'],
  ),
  'net-beside-unknown-payer': sabotage(
    'collected-twice',
    [
      'raiseDebt',
      'repayWithoutCode',
      'makeOrder',
      'importStatement',
      'payUnseen',
      'payUnseen',
      'decideLines',
      'review',
    ],
    never('withheld.has(item.itemId)'),
  ),
  'close-with-waiting-line': sabotage(
    'balance-differs',
    ['repayWithoutCode', 'tryToClose', 'tryToClose'],
    never('open.bankLines > 0 && '),
  ),

  // Duplicates
  'compare-references-as-text': sabotage(
    'counted-twice',
    ['repay', 'enter', 'enter'],
    ['numbersOf(other).some((number) => numbers.includes(number))', 'one === other'],
  ),
  'dismiss-quoting-line': sabotage(
    'lines-differ',
    ['overpay', 'importStatement', 'dismissUnseen'],
    ['await requireNoDebtQuoted(work, line, [], distinctFrom);', ''],
  ),
  'enter-beside-payment': sabotage('counted-twice', ['repay', 'enter', 'enter'], never('isRepeatOf(entered, one)')),
  'enter-beside-line': sabotage(
    'counted-twice',
    ['repay', 'importStatement', 'enterWithoutNumber'],
    ['idsOf([...lines, ...waiting]), ...divided]', 'idsOf(waiting)]'],
  ),
  'forget-after-three-days': sabotage(
    'counted-twice',
    ['repay', 'importStatement', 'importStatement', 'mistypeDay'],
    ['MAX_DAYS_APART = 45', 'MAX_DAYS_APART = 3'],
  ),
  'count-reversed-transfers': sabotage(
    'cannot-be-mended',
    ['repayWithoutCode', 'enter', 'reverseByMistake', 'importStatement', 'decideLines'],
    ['reversed: false,\n    linkId: isUnlinked', 'linkId: isUnlinked'],
  ),
  'book-in-place-of-link': sabotage(
    'counted-twice',
    ['repay', 'enter', 'importStatement'],
    [
      'return { action: "Linked", partyId: same.partyId, transferId: same.id }',
      'return { action: "Booked", partyId: same.partyId, debts }',
    ],
  ),
  'link-anyones-payment': sabotage(
    'unreal-money-confirmed',
    ['repay', 'mistypePayer', 'importStatement'],
    ['partyIds.includes(one.partyId) && isSameDocument(line, one)', 'isSameDocument(line, one)'],
  ),
  'book-beside-own-payment': sabotage(
    'counted-twice',
    ['repay', 'enterWithoutNumber', 'importStatement'],
    never('partyIds.includes(transfer.partyId) || isSameDocument'),
  ),
  'book-beside-anyones-payment': sabotage(
    'counted-twice',
    ['repay', 'mistypePayer', 'importStatement'],
    ['|| isSameDocument(line, transfer))', ')'],
  ),
  'match-without-asking': sabotage(
    'counted-twice',
    ['repayWithoutCode', 'enterWithoutNumber', 'importStatement', 'decideLines'],
    never('parts.length > 0 ? unlinkedLike('),
  ),
  'ignore-distinct-from': sabotage(
    'cannot-be-mended',
    ['repay', 'invent', 'importStatement', 'decideLines'],
    ['({ id }) => !distinctFrom.includes(id)', '() => true'],
  ),
  'link-one-line-only': sabotage(
    'cannot-be-mended',
    ['repay', 'repay', 'enterTwoAsOne', 'importStatement', 'decideLines'],
    ['...match.lineIds ?? []', ''],
  ),
  'book-parts-to-one-payer': sabotage(
    'unreal-money-confirmed',
    ['repayForTwo', 'importStatement', 'decideLines'],
    [
      'result.parts.push({ partyId, amountMinor: part.amountMinor, debtIds: part.debtIds })',
      'result.parts.push({ partyId: result.parts[0]?.partyId ?? partyId, amountMinor: part.amountMinor, debtIds: [] })',
    ],
  ),
  'split-on-omitted-key': sabotage(
    'lines-differ',
    ['repay', 'importStatement'],
    ['pairOff(document, agree)', 'undefined'],
  ),
  'merge-across-days': sabotage(
    'lines-differ',
    ['repayAlike', 'importStatement'],
    ['movedOn: source.movedOn ?? ""', 'movedOn: ""'],
  ),

  'merge-across-purposes': sabotage(
    'lines-differ',
    ['repayAlike', 'importStatement'],
    ['(source.purpose ?? "").toLowerCase()', '""'],
  ),
  'book-similar-line': sabotage(
    'counted-twice',
    ['raiseDebt', 'repay', 'importStatement', 'importStatement'],
    ['"similar-line": line.similarLineId !== null', '"similar-line": false'],
  ),
  'enter-refund-twice': sabotage(
    'counted-twice',
    ['refundDeveloper', 'enter', 'enter'],
    [
      'if (!isNear(entered, entered.paidOn, earlier))',
      'if (entered.direction === "Out" || !isNear(entered, entered.paidOn, earlier))',
    ],
  ),
  'refund-beside-waiting-line': sabotage(
    'refunded-unreal-money',
    ['overpay', 'importStatement', 'decideLines', 'refundUnrecorded'],
    never('direction === "Out" ? await outgoingLinesTo('),
  ),
  'keep-credit-in-new-debt': sabotage(
    'cannot-be-mended',
    ['overpay', 'importStatement', 'decideLines', 'review', 'refundUnrecorded'],
    ['if (!refund.linkId) requireCredit(', 'requireCredit('],
  ),
  'dismiss-unrecorded-refund': sabotage(
    'lines-differ',
    ['refundDeveloper', 'importStatement'],
    never('partyIds.some(covers)'),
  ),

  // What is booked by itself
  'book-by-inn': sabotage(
    'unreal-money-confirmed',
    ['invoiceOfDebtsAmount', 'importStatement'],
    [
      'if (debts[0] && doubts.length === 0)',
      'if (partyIds[0] && doubts.join() === "no-code") return { action: "Booked", partyId: partyIds[0], debts }; if (debts[0] && doubts.length === 0)',
    ],
  ),
  'book-for-several-debtors': sabotage(
    'unreal-money-confirmed',
    ['repayForTwo', 'importStatement'],
    ['const debts = debtsQuotedBy(line, facts);', 'const debts = debtsQuotedBy(line, facts).slice(0, 1);'],
  ),
  'book-above-debt': sabotage(
    'unreal-money-confirmed',
    ['largeSumMentionsCode', 'importStatement'],
    never('line.amountMinor > debts.reduce('),
  ),
  'book-from-other-party': sabotage(
    'unreal-money-confirmed',
    ['developerMentionsCode', 'importStatement'],
    never('debtorIds.some((id) => hasOtherInn(line, id, facts))'),
  ),
  'book-from-unknown-inn': sabotage(
    'unreal-money-confirmed',
    ['strangerMentionsCode', 'importStatement'],
    ['own.some((one) => one !== inn) || ', ''],
  ),
  'book-from-own-account': sabotage(
    'unreal-money-confirmed',
    ['fromOwnAccount', 'importStatement'],
    ['"own-account": facts', '"own-account": false && facts'],
  ),
  'book-unexecuted-demand': sabotage(
    'unreal-money-confirmed',
    ['unexecutedDemand', 'importStatement'],
    ['"not-executed": !line.executed', '"not-executed": false'],
  ),
  'ignore-preview': sabotage(
    'other-than-shown',
    ['repay', 'importAfterPreview', 'enter', 'importAfterPreview'],
    never('requireAsPreviewed(previewId, idOf(result))'),
  ),
  'dismiss-despite-code': sabotage(
    'lines-differ',
    ['strangerMentionsCode', 'importStatement', 'decideLines', 'repayThroughStranger', 'importStatement'],
    ['&& debts.length === 0 && mayBe.every(', '&& mayBe.every('],
  ),

  // Other rules
  'credit-written-off-money': sabotage(
    'refunded-unreal-money',
    ['repayWrittenOff', 'importStatement', 'decideLines', 'refundCredit'],
    ['debt.writtenOffMinor === 0n', 'true'],
  ),
  'pay-after-freed-netting': sabotage(
    'other-than-shown',
    ['raiseDebt', 'makeOrder', 'dispute', 'payUnseen'],
    never('itemIds.includes(itemId) ? [new Refusal'),
  ),
  'pay-after-correction': sabotage(
    'other-than-shown',
    ['raiseDebt', 'makeOrder', 'correctItem', 'payUnseen'],
    ['await markNettingFreed(\n', 'if (!cause.includes("corrected")) await markNettingFreed(\n'],
  ),
  'keep-netting-after-payment': sabotage(
    'collected-twice',
    ['raiseDebt', 'makeOrder', 'overpay', 'enter', 'review', 'payUnseen', 'payUnseen'],
    ['await freeNettingFor(work, payment);', ''],
  ),
  'hide-unnetted-debt': sabotage(
    'paid-out-on-unreal-money',
    ['makeOrder', 'netAndPay'],
    ['notNetted: owed.map(', 'notNetted: [].map('],
  ),
  'export-without-netting': sabotage(
    'other-than-shown',
    ['makeOrder', 'exportOrder', 'importStatement'],
    ['recipientId === partyId)) - withheldMinor', 'recipientId === partyId))'],
  ),
  'pay-before-debit': sabotage(
    'payout-differs',
    ['importAfterPreview', 'makeOrder', 'exportOrder', 'importAfterPreview'],
    ['if (day) await payOrder(', 'await payOrder('],
  ),
  'leave-debited-order': sabotage(
    'payout-differs',
    ['makeOrder', 'exportOrder', 'importStatement'],
    never('line.number === document.number'),
  ),
  'resend-own-return': sabotage(
    'sent-again-by-one-person',
    ['makeOrder', 'payUnseen', 'returnItem'],
    ['await requireOtherThanReturner(work, items);', ''],
  ),
  'read-all-as-windows': sabotage('lines-differ', ['importStatement'], ['ENCODINGS.find(isLegible) ?? ', '']),
  'count-tenge-as-roubles': sabotage(
    'unreal-money-confirmed',
    ['toTengeAccount', 'importTengeStatement'],
    ['const currency = currencyOf(number);', 'const currency = currencyOf(number) ?? "RUB";'],
  ),
  'count-demand-in-month': sabotage(
    'bank-figures-differ',
    ['unexecutedDemand', 'importStatement', 'reconcile'],
    ['executed IS NOT FALSE AND NOT EXISTS', 'NOT EXISTS'],
  ),
  'count-repeat-in-month': sabotage(
    'bank-figures-differ',
    ['repay', 'repay', 'repay', 'importStatement', 'importStatement', 'reconcile'],
    ['id = line.similar_line_id AND', 'false AND'],
  ),
  'hide-uncovered-days': sabotage(
    'balance-differs',
    ['repay', 'tryToClose', 'tryToClose'],
    ['uncoveredDays(over, periods).map(', '[].map('],
  ),
};
