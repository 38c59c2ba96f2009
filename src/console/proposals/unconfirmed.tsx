import type { JSX } from 'preact';
import type { BankLineView } from '../../contracts/bank.js';
import type { Page } from '../../contracts/http.js';
import { ActionButton } from '../actions/action-button.js';
import { actionWithBody, type Action } from '../actions/action.js';
import { NOTE } from '../actions/fields.js';
import { call, type Call } from '../api/call.js';
import { aboutLine, linkOf } from '../bank/line-actions.js';
import { offer } from '../bulk/bulk-actions.js';
import { useBulk, type Selection } from '../bulk/use-selection.js';
import { nameOf, partyOf, TransferButtons, type Transfer } from '../ledger/transfer-buttons.js';
import { Status } from '../parts/badge.js';
import { PartyLink } from '../parts/company.js';
import { Card } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Table } from '../parts/table.js';
import { amountColumn, Time } from '../parts/values.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { money } from '../words/amounts.js';
import { plainActor } from '../words/names.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { paperOf, paperOfLine, TRANSFER_NAMES, type TransferName } from '../words/transfers.js';
import { words } from './proposals.words.js';

type Direction = BankLineView['direction'];

const confirmSelected = (name: TransferName, selection: Selection): Action =>
  actionWithBody(`POST /v1/bulk/${name}s/confirm`, {
    ...offer(selection, { some: name === 'payment' ? words.somePayments : words.someRefunds }),
    label: words.confirmSelected,
    explanation: words.confirmHint,
    fields: { note: NOTE },
    body: ({ note }) => ({ items: selection.ids.map((id) => ({ id })), note }),
  });

/** The payments or the refunds that were entered by hand, and wait for a bank line or a second person. */
export function Unconfirmed({ direction, partyId }: { direction: Direction; partyId?: string }): JSX.Element | null {
  const name = TRANSFER_NAMES[direction];
  const session = useSession();
  const list: Call<Page<Transfer>> =
    direction === 'In'
      ? call('GET /v1/payments', { query: { confirmed: 'false', payerId: partyId } })
      : call('GET /v1/refunds', { query: { confirmed: 'false', partyId } });
  const { selection, bar } = useBulk(list, (chosen) => [confirmSelected(name, chosen)]);
  if (!may(session, `GET /v1/${name}s`)) return null;
  return (
    <Card title={words.unconfirmed({ transfer: name })} subtitle={words.unconfirmedHint}>
      <Paged list={list} empty={words.noneUnconfirmed({ transfer: name })}>
        {(rows) => (
          <>
            {bar?.({
              [words.selectOthers]: rows.filter(
                ({ recordedBy, similarLines }) => recordedBy !== session.user.id && similarLines.length === 0,
              ),
            })}
            <Table
              label={words.unconfirmed({ transfer: name })}
              rows={rows}
              columns={[
                selection?.column(rows, paperOf) ?? false,
                {
                  heading: direction === 'In' ? NAMES.Payment : NAMES.Refund,
                  cell: (row) => (
                    <>
                      <PartyLink to={partyOf(row)} currency={row.currency} />
                      <small>{paperOf(row)}</small>
                    </>
                  ),
                },
                amountColumn(terms.amount, 'amount'),
                {
                  heading: words.enteredBy,
                  cell: ({ recordedBy, recordedAt }) => (
                    <>
                      {plainActor(recordedBy)}
                      <small>
                        <Time at={recordedAt} />
                      </small>
                    </>
                  ),
                },
                { heading: words.similarLines, cell: (row) => <SimilarLines of={row} direction={direction} /> },
              ]}
              actions={(row) => <TransferButtons of={row} />}
            />
          </>
        )}
      </Paged>
    </Card>
  );
}

/** One that is free and has its amount is linked here. The page of any other has all that can be done with it. */
function SimilarLines({ of: transfer, direction }: { of: Transfer; direction: Direction }): JSX.Element {
  const { id, similarLines, amount, currency } = transfer;
  if (similarLines.length === 0) return <span class="muted">{terms.none}</span>;
  const link = (line: Transfer['similarLines'][number]): Action =>
    actionWithBody('POST /v1/bank-lines/{id}/match', {
      ...aboutLine({ ...line, currency }),
      label: terms.link,
      explanation: words.linkHint({ transfer: nameOf(transfer), paper: paperOf(transfer) }),
      body: () => linkOf(direction, [id]),
      done: terms.lineLinked,
    });
  return (
    <ul class="plain">
      {similarLines.map((line) => (
        <li key={line.id} class="spread">
          <span>
            <a href={linkTo(`/bank/${line.id}`)}>{paperOfLine(line)}</a> <Status of={line.status} />
            <small>
              {money(line.amount, currency)}
              {line.payerName && ' · '}
              <bdi>{line.payerName}</bdi>
            </small>
          </span>
          {line.status !== 'Matched' && line.amount === amount && <ActionButton action={link(line)} />}
        </li>
      ))}
    </ul>
  );
}
