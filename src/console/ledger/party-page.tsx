import type { JSX } from 'preact';
import { PartyMails } from '../../collection/console/mail/party-mails.js';
import { PartyPapers } from '../../collection/console/paper/paper-cards.js';
import { CollectionCard } from '../../collection/console/collection/collection-card.js';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { Company } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { filtersOf } from '../parts/filters.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Empty, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Amount } from '../parts/values.js';
import { ProposalTable } from '../proposals/proposal-table.js';
import { linkTo } from '../shell/location.js';
import { isPlatform, may, useSession } from '../shell/session.js';
import { isZero } from '../words/amounts.js';
import { NAMES } from '../words/names.words.js';
import { terms } from '../words/terms.words.js';
import { words } from './debtors.words.js';
import { PartyDebts } from './party-debts.js';
import { Statement } from './statement.js';
import { bookFirstPayment, bookPayment, recordRefund, type PartyBalance } from './transfer-actions.js';
import { Transfers } from './transfers.js';

const DEBTS = { '': words.outstandingDebts, Disputed: words.disputedDebts, All: terms.all };

/** Finance's page of any party, and a company's page of itself. */
export function PartyPage({ id, path, query }: { id: string; path: string; query: Query }): JSX.Element {
  const resource = useResource(call('GET /v1/parties/{id}', { params: { id } }));
  const { party, today, balances = [] } = resource.data ?? {};
  const chosen = balances.find(({ currency }) => currency === query.currency) ?? balances[0];
  const balance = party && today !== undefined && chosen ? { ...chosen, party, today } : undefined;
  const session = useSession();
  const isFinance = isPlatform(session);
  return (
    <Page
      title={isFinance ? (party?.name ?? terms.party) : words.ownTitle}
      subtitle={party && (isFinance ? <span class="id">{party.id}</span> : <Company of={party} />)}
      actions={
        <>
          {may(session, 'GET /v1/parties') && (
            <a class="button" href={linkTo(`/parties/${id}`)}>
              {words.record}
            </a>
          )}
          {balance && !(isZero(balance.credit) && isZero(balance.dueBack)) && (
            <ActionButton action={recordRefund(balance)} />
          )}
          {party && (
            <ActionButton primary action={balance ? bookPayment(balance) : bookFirstPayment(party, query.currency)} />
          )}
        </>
      }
    >
      <Loaded resource={resource}>
        {() =>
          balance ? (
            <Books balance={balance} currencies={balances.map(({ currency }) => currency)} path={path} query={query} />
          ) : (
            <Empty>{words.noEntry}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

interface Props {
  balance: PartyBalance;
  currencies: string[];
  path: string;
  query: Query;
}

function Books({ balance, currencies, path, query }: Props): JSX.Element {
  const { party, today, currency, owed, credit, dueBack } = balance;
  const { choice, currencyAmong } = filtersOf(path, { ...query, currency });
  const debts = call('GET /v1/parties/{id}/debts', {
    params: { id: party.id },
    typedIn: { status: query.status },
    query: { currency, limit: 20 },
  });
  const session = useSession();
  const proposals = call('GET /v1/adjustments', { query: { status: 'Undecided', companyId: party.id, limit: 20 } });
  const waiting = useResource(may(session, proposals.endpoint) ? proposals : undefined).data?.items;
  return (
    <>
      <Card title={words.balance} actions={currencyAmong(currencies)}>
        <Facts
          figures
          of={[
            [terms.owedBack, <Amount of={owed} currency={currency} />],
            [NAMES.Credit, <Amount of={credit} currency={currency} />],
            [NAMES.DueBack, <Amount of={dueBack} currency={currency} />],
          ]}
        />
      </Card>
      <Card title={terms.debts} subtitle={words.debtsHint}>
        <div class="filters">{choice(terms.show, 'status', DEBTS)}</div>
        <Paged list={debts} empty={words.noSuchDebts}>
          {(items) => <PartyDebts debts={items} today={today} />}
        </Paged>
      </Card>
      {isPlatform(session) && <CollectionCard partyId={party.id} />}
      {waiting && waiting.length > 0 && (
        <Card
          title={terms.waitingForDecision}
          actions={<a href={linkTo('/approvals', { companyId: party.id })}>{words.allInApprovals}</a>}
        >
          <ProposalTable proposals={waiting} />
        </Card>
      )}
      <PartyPapers partyId={party.id} />
      {session.hasMail && <PartyMails partyId={party.id} />}
      <Statement partyId={party.id} currency={currency} today={today} path={path} query={query} />
      {isPlatform(session) && <Transfers partyId={party.id} />}
    </>
  );
}
