import type { JSX } from 'preact';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { currencySign, grouped, isZero } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { dateAndTime, dayInWords, timeZoneInWords } from '../words/times.js';
import type { Column } from './table.js';

export function Amount({ of, currency }: { of: string; currency: string }): JSX.Element {
  return (
    <span class={isZero(of) ? 'amount muted' : 'amount'}>
      {grouped(of)} <span class="currency">{currencySign(currency)}</span>
    </span>
  );
}

export function Time({ at }: { at: string }): JSX.Element {
  return (
    <time dateTime={at} title={timeZoneInWords()}>
      {dateAndTime(at)}
    </time>
  );
}

export function Day({ of }: { of: string }): JSX.Element {
  return <time dateTime={of}>{dayInWords(of)}</time>;
}

export function amountColumn<Name extends string>(
  heading: string,
  name: Name,
): Column<Record<NoInfer<Name> | 'currency', string | null>> {
  return {
    heading,
    kind: 'number',
    cell: ({ [name]: amount, currency }) => amount && currency && <Amount of={amount} currency={currency} />,
  };
}

/** For rows that all have one currency. */
export function amountColumnIn<Name extends string>(
  currency: string,
  heading: string,
  name: Name,
): Column<Record<NoInfer<Name>, string>> {
  return { heading, kind: 'number', cell: (row) => <Amount of={row[name]} currency={currency} /> };
}

export function timeColumn<Name extends string>(
  heading: string,
  name: Name,
): Column<Record<NoInfer<Name>, string | null>> {
  return { heading, kind: 'tight', cell: ({ [name]: at }) => at && <Time at={at} /> };
}

export const DEAL_COLUMN: Column<{ dealId: string | null }> = {
  heading: terms.deal,
  kind: 'tight',
  cell: ({ dealId }) => dealId && <DealLink id={dealId} />,
};

export function OrderLink({ id }: { id: string }): JSX.Element {
  return (
    <a class="id" href={linkTo(`/orders/${id}`)} title={id} aria-label={terms.theOrder({ id: shortId(id) })}>
      {shortId(id)}
    </a>
  );
}

export function DealLink({ id }: { id: string }): JSX.Element {
  if (!may(useSession(), 'GET /v1/deals/{id}'))
    return (
      <span class="id tight" title={id}>
        {shortId(id)}
      </span>
    );
  return (
    <a class="id" href={linkTo(`/deals/${id}`)} title={id} aria-label={terms.theDeal({ id: shortId(id) })}>
      {shortId(id)}
    </a>
  );
}
