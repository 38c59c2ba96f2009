import type { JSX } from 'preact';
import type { ReceiptView } from '../../contracts/accrual/views.js';
import { ActionButton } from '../actions/action-button.js';
import { MoneySubject } from '../actions/subject.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { releaseFromReceipt } from '../deal/task-actions.js';
import { Status } from '../parts/badge.js';
import { CompanyById } from '../parts/company.js';
import { Facts } from '../parts/facts.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Notice, Page } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { amountColumn, Time } from '../parts/values.js';
import { MARKED_DEAL_COLUMN } from '../payouts/deal-mark.js';
import { FormerMembers } from '../payouts/former-members.js';
import { words as payables } from '../payouts/payables.words.js';
import { may, useSession } from '../shell/session.js';
import { moneys } from '../words/amounts.js';
import { plain } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { cancelReceipt, registerReceipt } from './receipt-actions.js';
import { linkToCommissions, ReceiptLink } from './receipt-link.js';
import { words } from './receipts.words.js';

export function ReceiptPage({ id }: { id: string }): JSX.Element {
  const resource = useResource(call('GET /v1/receipts/{id}', { params: { id } }));
  const receipt = resource.data;
  const mayFill = may(useSession(), 'POST /v1/receipts/{id}/fill');
  return (
    <Page
      title={words.receipt}
      subtitle={<span class="id">{id}</span>}
      actions={
        mayFill &&
        receipt?.status === 'Draft' && (
          <>
            <ActionButton action={cancelReceipt(receipt)} />
            <a
              class="button"
              href={linkToCommissions({ receipt: id, companyId: receipt.developerCompanyId ?? undefined })}
            >
              {words.addMore}
            </a>
            <ActionButton primary action={registerReceipt(receipt)} />
          </>
        )
      }
    >
      <Loaded resource={resource}>{(data) => <Receipt of={data} />}</Loaded>
    </Page>
  );
}

function Receipt({ of: receipt }: { of: ReceiptView }): JSX.Element {
  const {
    status,
    developerCompanyId: developerId,
    accruals,
    totals,
    cancelledTotals,
    createdAt,
    registeredAt,
  } = receipt;
  const isDraft = status === 'Draft';
  return (
    <>
      {isDraft && accruals.some(({ dealCancelledAt }) => dealCancelledAt) && (
        <Notice tone="warning">
          <span>
            <strong>{words.cannotRegister}</strong> {words.takeOutFirst}
          </span>
        </Notice>
      )}
      <Card title={words.totals} actions={<Status of={status} />}>
        <Facts
          figures
          of={[
            [terms.amount, moneys(totals)],
            [payables.howCancelled, moneys(cancelledTotals)],
          ]}
        />
        <Facts
          of={[
            [terms.developer, developerId && <CompanyById id={developerId} />],
            [terms.created, <Time at={createdAt} />],
            [words.registeredAt, registeredAt && <Time at={registeredAt} />],
          ]}
        />
      </Card>
      {status !== 'Cancelled' && (
        <Card title={words.commissions}>
          <Table<ReceiptView['accruals'][number]>
            label={words.commissions}
            rows={accruals}
            empty={words.noCommissions}
            columns={[
              { heading: terms.agency, cell: ({ tenantId }) => <CompanyById id={tenantId} /> },
              MARKED_DEAL_COLUMN,
              amountColumn(terms.amount, 'amount'),
            ]}
            actions={
              isDraft &&
              ((accrual) => (
                <ActionButton
                  action={releaseFromReceipt(
                    accrual.id,
                    <MoneySubject
                      what={plain('commission')}
                      sum={accrual}
                      companyId={accrual.tenantId}
                      dealId={accrual.dealId}
                    />,
                  )}
                />
              ))
            }
          />
        </Card>
      )}
      <FormerMembers of={receipt.formerMembers} link={ReceiptLink} />
    </>
  );
}
