import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call, type Call } from '../api/call.js';
import { send } from '../api/client.js';
import type { ApiEndpoint } from '../api/operations.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { money } from '../words/amounts.js';
import type { Mentioned } from '../words/messages.js';
import { shortId } from '../words/names.js';
import { paperOf, paperOfLine } from '../words/transfers.js';
import { CompanyById, PartyLink } from './company.js';
import { words } from './parts.words.js';
import { OrderLink } from './values.js';

/** What a message names by its ID, in words. They follow its noun, as in "payment PO-7 of 2 Mar 2026". */
export function Mention({ of: { noun, id } }: { of: Mentioned }): JSX.Element {
  const params = { id };
  switch (noun) {
    case 'payment':
      return (
        <LookedUp id={id} by={call('GET /v1/payments/{id}', { params })}>
          {(payment) =>
            words.moneyFrom({
              paper: paperOf(payment),
              sum: money(payment.amount, payment.currency),
              party: <PartyLink to={payment.payerId} currency={payment.currency} />,
            })
          }
        </LookedUp>
      );
    case 'refund':
      return (
        <LookedUp id={id} by={call('GET /v1/refunds/{id}', { params })}>
          {(refund) =>
            words.moneyTo({
              paper: paperOf(refund),
              sum: money(refund.amount, refund.currency),
              party: <PartyLink to={refund.partyId} currency={refund.currency} />,
            })
          }
        </LookedUp>
      );
    case 'bank line':
      return (
        <LookedUp id={id} by={call('GET /v1/bank-lines/{id}', { params })}>
          {(line) => {
            const paper = <a href={linkTo(`/bank/${id}`)}>{paperOfLine(line)}</a>;
            const sum = money(line.amount, line.currency);
            if (!line.payerName) return [paper, ` (${sum})`];
            return (line.direction === 'In' ? words.moneyFrom : words.moneyTo)({
              paper,
              sum,
              party: <bdi>{line.payerName}</bdi>,
            });
          }}
        </LookedUp>
      );
    case 'debt':
      return (
        <LookedUp id={id} by={call('GET /v1/debts/{id}', { params })}>
          {({ code }) => <span class="tight">{code}</span>}
        </LookedUp>
      );
    case 'payout order':
      return <OrderLink id={id} />;
    case undefined:
      return <CompanyById id={id} />;
  }
}

/** By path. What a mention shows never changes, so it is read once. */
const answers = new Map<string, Promise<unknown>>();

interface Props<Answer> {
  id: string;
  by: Call<Answer, ApiEndpoint>;
  children: (answer: Answer) => ComponentChildren;
}

/** The ID stands in for what the user may not read, or the service cannot give. */
function LookedUp<Answer>({ id, by, children }: Props<Answer>): JSX.Element {
  const mayAsk = may(useSession(), by.endpoint);
  const [found, show] = useState<{ path: string; answer?: Answer }>();
  const { path } = by;
  useEffect(() => {
    if (!mayAsk) return;
    if (!answers.has(path)) answers.set(path, send(by));
    answers.get(path)?.then(
      (answer) => show({ path, answer: answer as Answer }),
      () => {
        answers.delete(path);
        show({ path });
      },
    );
  }, [path, mayAsk]);
  if (found?.path === path && found.answer) return <>{children(found.answer)}</>;
  return (
    <span class="id tight" title={id} aria-busy={(mayAsk && found?.path !== path) || undefined}>
      {shortId(id)}
    </span>
  );
}
