import type { JSX } from 'preact';
import { call } from '../../../console/api/call.js';
import { useResource } from '../../../console/api/use-resource.js';
import { Status } from '../../../console/parts/badge.js';
import { CompanyById } from '../../../console/parts/company.js';
import { Facts } from '../../../console/parts/facts.js';
import { Loaded } from '../../../console/parts/loaded.js';
import { Card, Notice, Page } from '../../../console/parts/page.js';
import { Amount, Time } from '../../../console/parts/values.js';
import { linkTo } from '../../../console/shell/location.js';
import { isPlatform, useSession } from '../../../console/shell/session.js';
import { grouped } from '../../../console/words/amounts.js';
import { terms } from '../../../console/words/terms.words.js';
import type { DepositView } from '../../contracts/deposit.js';
import { words } from './deposits.words.js';
import { EndByHand } from './end-by-hand.js';
import { MerchantEvents, PlatformEvents } from './events.js';

export function DepositPage({ id, view }: { id: string; view: string | undefined }): JSX.Element {
  const resource = useResource(call('GET /v1/deposits/{id}', { params: { id } }));
  const hasBothViews = isPlatform(useSession());
  const showsRoute = hasBothViews && view !== 'merchant';
  const views = (
    <div class="tabs">
      <a href={linkTo(`/deposits/${id}`)} aria-current={showsRoute}>
        {words.platformView}
      </a>
      <a href={linkTo(`/deposits/${id}`, { view: 'merchant' })} aria-current={!showsRoute}>
        {words.merchantView}
      </a>
    </div>
  );
  return (
    <Page
      title={words.deposit}
      subtitle={<span class="id">{id}</span>}
      actions={hasBothViews && resource.data?.status === 'PENDING' && <EndByHand deposit={resource.data} />}
    >
      <Loaded resource={resource}>
        {(deposit) => (
          <>
            {deposit.contradicted && (
              <Notice tone="warning">
                <span>{words.otherOutcome()}</span>
              </Notice>
            )}
            <Summary deposit={deposit} withMerchant={hasBothViews} />
            <Card title={terms.timeline} subtitle={terms.oldestFirst} actions={hasBothViews && views}>
              {showsRoute ? <PlatformEvents id={id} /> : <MerchantEvents id={id} />}
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Summary({ deposit, withMerchant }: { deposit: DepositView; withMerchant: boolean }): JSX.Element {
  const { reference, status, amount, currency, eurAmount, eurRate, companyId, debtId, errorCode, finishedAt } = deposit;
  const isConverted = currency !== 'EUR';
  return (
    <Card title={reference} actions={<Status of={status} />}>
      <Facts
        figures
        of={[
          [terms.amount, <Amount of={amount} currency={currency} />],
          [words.countedAt({ rate: grouped(eurRate) }), isConverted && <Amount of={eurAmount} currency="EUR" />],
        ]}
      />
      <Facts
        of={[
          [words.merchant, withMerchant && <CompanyById id={companyId} />],
          [words.repays, withMerchant && debtId && <a href={linkTo('/deals', { id: debtId })}>{words.aDebt}</a>],
          [terms.cause, deposit.description],
          [words.errorCode, errorCode && <span class="id">{errorCode}</span>],
          [words.created, <Time at={deposit.createdAt} />],
          [words.finished, finishedAt && <Time at={finishedAt} />],
        ]}
      />
    </Card>
  );
}
