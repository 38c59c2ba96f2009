import type { JSX } from 'preact';
import { linkTo } from '../shell/location.js';
import { grouped, isZero } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { dateAndTime } from '../words/times.js';

export function Amount({ of, currency }: { of: string; currency: string }): JSX.Element {
  return (
    <span class={isZero(of) ? 'amount muted' : 'amount'}>
      {grouped(of)} <span class="currency">{currency}</span>
    </span>
  );
}

export function Time({ at }: { at: string }): JSX.Element {
  return (
    <time dateTime={at} title={at}>
      {dateAndTime(at)}
    </time>
  );
}

export function DealLink({ id }: { id: string }): JSX.Element {
  return (
    <a class="id" href={linkTo(`/deals/${id}`)} title={id} aria-label={`Deal ${shortId(id)}`}>
      {shortId(id)}
    </a>
  );
}
