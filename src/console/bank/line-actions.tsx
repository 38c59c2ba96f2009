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
import { paperOfLine, TRANSFER_NAMES } from '../words/transfers.js';
import { likeliestFor, LinkChoice } from './link-choice.js';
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
  const cause = executed ? "the line's INN is not known as that party's" : 'the line may not have been executed';
  return (
    <>
      {linked.some(({ confirmed }) => !confirmed) && <p class="late">An approver must confirm it, because {cause}.</p>}
    </>
  );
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
          Meets the debt <Mention of={{ noun: 'debt', id }} /> with <strong>{amount && money(amount, currency)}</strong>
          <Whose companyId={companyId} />
        </p>
      ))}
      {!isZero(credit) && !credit.startsWith('-') && (
        <p>
          Left as credit: <strong>{money(credit, currency)}</strong>
        </p>
      )}
      {!isZero(otherAmount) && (
        <p>
          No repayment: <strong>{money(otherAmount, currency)}</strong>
        </p>
      )}
      <IfInClosedMonth day={receivedOn} />
      {ifContested({ result })}
    </>
  );
}

export const matchLine = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: 'Match',
    explanation:
      'Books it as a new payment. It meets the debts that are named, then the oldest, and the rest is credit.',
    fields: { partyId: { label: 'Payer', control: (props) => <PartyChoice line={line} {...props} /> } },
    awaitsChoice: line.suggestions.length === 0,
    body({ partyId }, _edited, all) {
      if (!partyId) throw new Error('Choose a company under “Payer”.');
      const suggested = debtsOf(partyId, line.suggestions);
      return { payerId: partyId, debtIds: [...all('debtId').filter(Boolean), ...suggested.map(({ id }) => id)] };
    },
    effect: booked,
    done: 'The line is booked as a payment.',
  });

export const recordAsRefund = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: 'Record as a refund',
    explanation: 'Books it as a refund that nobody has recorded yet.',
    fields: {
      partyId: { label: 'Payee', control: (props) => <PartyChoice line={line} {...props} /> },
      of: { label: 'Out of', options: { Credit: "The payee's credit", DueBack: 'What is due back to a developer' } },
    },
    awaitsChoice: line.suggestions.length === 0,
    body({ partyId, of }) {
      if (!partyId) throw new Error('Choose a company under “Payee”.');
      return { payeeId: partyId, of: of as RefundView['of'] };
    },
    effect: booked,
    done: 'The line is recorded as a refund.',
  });

/** A list in a request is absent, and never empty. */
const unlessEmpty = <Item,>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** The API refuses too, but does not say by how much they differ. */
function requireWhole({ amount, currency }: BankLineView, parts: string[]): void {
  if (parts.some((part) => decimalsOf(part) > decimalsOf(amount))) return;
  const rest = lessAll(amount, parts);
  if (isZero(rest)) return;
  const side = rest.startsWith('-') ? 'more' : 'less';
  throw new Error(`The parts add up to ${money(rest.replace('-', ''), currency)} ${side} than the line.`);
}

export const divideLine = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: 'Divide',
    explanation:
      'For one transfer that pays for several debtors, or is a repayment only in part. All must add up to it.',
    fields: {
      parts: { label: 'Parts', control: (props) => <Parts line={line} {...props} /> },
      paymentIds: { label: 'Payments', control: (props) => <LinkChoice line={line} {...props} /> },
    },
    awaitsChoice: true,
    body(_values, _edited, all) {
      const [payerIds, debtIds] = [all('partyId'), all('debtId')].map((ids) => ids.map((id) => id || undefined));
      const parts = all('amount').map((text, index) => ({
        ...{ payerId: payerIds?.[index], debtId: debtIds?.[index] },
        amount: typedAmount(text, decimalsOf(line.amount)),
      }));
      const paymentIds = unlessEmpty(all('transferId'));
      if (!paymentIds && !payerIds?.some(Boolean))
        throw new Error('Name the payer of a part. If none of it is a repayment, dismiss the line.');
      if (!paymentIds)
        requireWhole(
          line,
          parts.map(({ amount }) => amount),
        );
      return { parts: unlessEmpty(parts), paymentIds };
    },
    effect: booked,
    done: 'The line is divided and booked.',
  });

/** `paidFor` says that their party is the right one, whomever the line points to. */
export function linkOf(direction: BankLineView['direction'], ids: string[], paidFor?: string): NewMatch {
  return direction === 'In' ? { paymentIds: ids, payerId: paidFor } : { refundIds: ids, payeeId: paidFor };
}

export function linkLine(line: BankLineView): Action {
  const name = TRANSFER_NAMES[line.direction];
  return actionWithBody('POST /v1/bank-lines/{id}/match', {
    ...aboutLine(line),
    label: 'Link',
    explanation: `Says that this is the money of a ${name} that was entered by hand, which confirms it. Nothing new is booked.`,
    fields: { link: { label: 'Link', control: (props) => <LinkChoice isWhole line={line} {...props} /> } },
    awaitsChoice: !likeliestFor(line),
    body(_values, _edited, all) {
      if (all('transferId').length === 0) throw new Error(`Tick the ${name} that is this money.`);
      return { ...linkOf(line.direction, all('transferId'), all('paidFor')[0]), lineIds: unlessEmpty(all('lineId')) };
    },
    effect: ifContested,
    done: 'The line is linked.',
  });
}

export const unlinkLine = (line: BankLineView): Action =>
  action('POST /v1/bank-lines/{id}/unlink', {
    ...aboutLine(line),
    label: 'Unlink',
    explanation: `Undoes its link to a ${TRANSFER_NAMES[line.direction]} that was entered by hand. Each line of that link waits again.`,
    fields: { note: { label: 'What was wrong' } },
    done: 'The line waits again.',
  });

const neverFrom = (whom: string): Field => ({
  label: `Never a repayment from ${whom}`,
  kind: 'flag',
  hint: "Later statements dismiss such lines, unless they quote a debt's code",
});

export const dismissLine = (line: BankLineView): Action =>
  actionWithBody('POST /v1/bank-lines/{id}/dismiss', {
    ...aboutLine(line),
    label: 'Dismiss',
    explanation: `Sets aside a line that is no ${line.direction === 'In' ? 'repayment' : 'refund'}. It can still be matched later.`,
    fields: { note: NOTE, ...(line.payerInn && { neverFromInn: neverFrom(`INN ${line.payerInn}`) }) },
    body: ({ note, neverFromInn }) => ({ note, neverFromInn: neverFromInn !== undefined }),
    done: 'The line is dismissed.',
  });

export function actionsOnLines(selection: Selection): Action[] {
  const [shared, items] = [offer(selection, 'line'), selection.ids.map((id) => ({ id }))];
  return [
    actionWithBody('POST /v1/bulk/bank-lines/accept', {
      ...shared,
      label: 'Accept suggestions',
      explanation: 'Books each line as a payment of its suggested payer. A line with any other doubt is left out.',
      body: () => ({ items }),
    }),
    actionWithBody('POST /v1/bulk/bank-lines/dismiss', {
      ...shared,
      label: 'Dismiss selected',
      explanation: 'Sets aside lines that are no repayments or refunds. They can still be matched later.',
      fields: { note: NOTE, neverFromInn: neverFrom('their INNs') },
      body: ({ note, neverFromInn }) => ({ items, note, neverFromInn: neverFromInn !== undefined }),
    }),
  ];
}
