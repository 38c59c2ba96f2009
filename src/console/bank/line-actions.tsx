import type { JSX } from 'preact';
import type { BankLineView, NewMatch } from '../../contracts/bank.js';
import type { RefundView } from '../../contracts/ledger/views.js';
import { action, actionWithBody, type Action, type Field } from '../actions/action.js';
import { NOTE } from '../actions/fields.js';
import { Whose } from '../actions/subject.js';
import { offer } from '../bulk/bulk-actions.js';
import type { Selection } from '../bulk/use-selection.js';
import { IfInClosedMonth } from '../ledger/transfer-effects.js';
import { Mention } from '../parts/mention.js';
import { decimalsOf, isZero, lessAll, money, sumOf, typedAmount } from '../words/amounts.js';
import type { Change } from '../words/changes.js';
import { terms } from '../words/terms.words.js';
import { paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';
import { likeliestFor, LinkChoice } from './link-choice.js';
import { words } from './matching.words.js';
import { debtsOf, Parts, PartyChoice } from './payer-choice.js';

type Named = Pick<BankLineView, 'id' | 'number' | 'receivedOn' | 'amount' | 'currency' | 'payerName'> &
  Partial<Pick<BankLineView, 'purpose'>>;

export function aboutLine(line: Named): Pick<Action, 'subject'> & { params: { id: string } } {
  const { id, amount, currency, payerName, purpose } = line;
  return {
    subject: (
      <>
        {paperOfLine(line)}: {money(amount, currency)}
        {payerName && ' · '}
        <bdi>{payerName}</bdi>
        <small>{purpose}</small>
      </>
    ),
    params: { id },
  };
}

function ifContested({ result: { linked, executed } }: { result: BankLineView }): JSX.Element {
  const isContested = linked.some(({ confirmed }) => !confirmed);
  return <>{isContested && <p class="late">{executed ? words.otherInn : words.notExecuted}</p>}</>;
}

/** Names each debt that the line would meet, and says what is left. */
function booked({ result, changes }: { result: BankLineView; changes: Change[] }): JSX.Element {
  const { otherAmount, currency, receivedOn } = result;
  const made = (name: string): Change[] => changes.filter(({ action }) => action === name);
  const amountsOf = (some: Change[]): string[] => some.flatMap(({ amount }) => amount ?? []);
  const repayments = made('repayment-recorded');
  const credit =
    made('payment-received').length > 0
      ? lessAll(sumOf(amountsOf(made('payment-received'))), amountsOf(repayments))
      : '0';
  return (
    <>
      {repayments.map(({ entityId: id, amount, companyId }, index) => (
        <p key={index}>
          {words.meetsDebt({ debt: <Mention of={{ noun: 'debt', id }} />, sum: amount ? money(amount, currency) : '' })}
          <Whose companyId={companyId} />
        </p>
      ))}
      {!isZero(credit) && !credit.startsWith('-') && <p>{terms.leftAsCredit({ sum: money(credit, currency) })}</p>}
      {!isZero(otherAmount) && <p>{words.noRepayment({ sum: money(otherAmount, currency) })}</p>}
      <IfInClosedMonth day={receivedOn} />
      {ifContested({ result })}
    </>
  );
}

export const matchLine = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: words.match,
    explanation: words.matchHint,
    fields: { partyId: { label: terms.payer, control: (props) => <PartyChoice line={line} {...props} /> } },
    awaitsChoice: line.suggestions.length === 0,
    body({ partyId }, _edited, all) {
      if (!partyId) throw new Error(words.choosePayer);
      const suggested = debtsOf(partyId, line.suggestions);
      return { payerId: partyId, debtIds: [...all('debtId').filter(Boolean), ...suggested.map(({ id }) => id)] };
    },
    effect: booked,
    done: words.booked,
  });

export const recordAsRefund = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: words.refund,
    explanation: words.refundHint,
    fields: {
      partyId: { label: terms.payee, control: (props) => <PartyChoice line={line} {...props} /> },
      of: { label: words.outOf, options: { Credit: words.payeesCredit, DueBack: words.developersDue } },
      amount: {
        label: terms.amount,
        hint: words.partOfLine,
        kind: 'amount',
        decimals: decimalsOf(line.amount),
        currency: line.currency,
      },
    },
    awaitsChoice: line.suggestions.length === 0,
    body({ partyId, of, amount }) {
      if (!partyId) throw new Error(words.choosePayee);
      return { payeeId: partyId, of: of as RefundView['of'], amount };
    },
    effect: booked,
    done: words.refunded,
  });

/** A list in a request is absent, and never empty. */
const unlessEmpty = <Item,>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** The API refuses too, but does not say by how much they differ. */
function requireWhole({ amount, currency }: BankLineView, parts: string[]): void {
  if (parts.some((part) => decimalsOf(part) > decimalsOf(amount))) return;
  const rest = lessAll(amount, parts);
  if (isZero(rest)) return;
  const differ = rest.startsWith('-') ? words.partsAreMore : words.partsAreLess;
  throw new Error(differ({ sum: money(rest.replace('-', ''), currency) }));
}

export const divideLine = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: words.divide,
    explanation: words.divideHint,
    fields: {
      parts: { label: words.parts, control: (props) => <Parts line={line} {...props} /> },
      paymentIds: { label: terms.payments, control: (props) => <LinkChoice line={line} {...props} /> },
    },
    awaitsChoice: true,
    body(_values, _edited, all) {
      const [payerIds, debtIds] = [all('partyId'), all('debtId')].map((ids) => ids.map((id) => id || undefined));
      const parts = all('amount').map((text, index) => ({
        ...{ payerId: payerIds?.[index], debtId: debtIds?.[index] },
        amount: typedAmount(text, decimalsOf(line.amount), line.currency),
      }));
      const paymentIds = unlessEmpty(all('transferId'));
      if (!paymentIds && !payerIds?.some(Boolean)) throw new Error(words.namePayer);
      if (!paymentIds)
        requireWhole(
          line,
          parts.map(({ amount }) => amount),
        );
      return { parts: unlessEmpty(parts), paymentIds };
    },
    effect: booked,
    done: words.divided,
  });

/** `paidFor` says that their party is the right one, whomever the line points to. */
export function linkOf(direction: BankLineView['direction'], ids: string[], paidFor?: string): NewMatch {
  return direction === 'In' ? { paymentIds: ids, payerId: paidFor } : { refundIds: ids, payeeId: paidFor };
}

export function linkLine(line: BankLineView): Action {
  const transfer = TRANSFER_NAMES[line.direction];
  return actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: terms.link,
    explanation: words.linkHint({ transfer }),
    fields: { link: { label: terms.link, control: (props) => <LinkChoice isWhole line={line} {...props} /> } },
    awaitsChoice: !likeliestFor(line),
    body(_values, _edited, all) {
      if (all('transferId').length === 0) throw new Error(words.tick({ transfer }));
      return { ...linkOf(line.direction, all('transferId'), all('paidFor')[0]), lineIds: unlessEmpty(all('lineId')) };
    },
    effect: ifContested,
    done: terms.lineLinked,
  });
}

export const unlinkLine = (line: BankLineView): Action =>
  action('POST /v1/bank-lines/{id}/unlink', {
    ...aboutLine(line),
    label: words.unlink,
    explanation: words.unlinkHint({ transfer: TRANSFER_NAMES[line.direction] }),
    fields: { note: { label: terms.whatWasWrong } },
    done: words.unlinked,
  });

const neverFrom = (label: string): Field => ({ label, kind: 'flag', hint: words.neverHint });

export const dismissLine = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/dismiss', {
    ...aboutLine(line),
    label: terms.dismiss,
    explanation: words.dismissHint({ transfer: TRANSFER_NAMES[line.direction] }),
    fields: {
      note: NOTE,
      ...(line.payerInn && { neverFromInn: neverFrom(words.neverFromInn({ inn: line.payerInn })) }),
    },
    body: ({ note, neverFromInn }) => ({ note, neverFromInn: neverFromInn !== undefined }),
    done: words.dismissed,
  });

export function actionsOnLines(selection: Selection): Action[] {
  const [shared, items] = [offer(selection, { some: words.someLines }), selection.ids.map((id) => ({ id }))];
  return [
    actionWithBody('POST /v1/bulk/bank-lines/accept', {
      ...shared,
      label: words.accept,
      explanation: words.acceptHint,
      body: () => ({ items }),
    }),
    actionWithBody('POST /v1/bulk/bank-lines/dismiss', {
      ...shared,
      label: words.dismissSelected,
      explanation: words.dismissSelectedHint,
      fields: { note: NOTE, neverFromInn: neverFrom(words.neverFromThem) },
      body: ({ note, neverFromInn }) => ({ items, note, neverFromInn: neverFromInn !== undefined }),
    }),
  ];
}
