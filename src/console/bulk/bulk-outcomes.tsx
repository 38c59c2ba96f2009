import type { JSX } from 'preact';
import type { BulkItem, BulkReport } from '../../contracts/compensation/bulk.js';
import { CompanyById } from '../parts/company.js';
import { Explained } from '../parts/explained.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { grouped, moneys } from '../words/amounts.js';
import { plain, plainOutcome, shortId } from '../words/names.js';
import { dayInWords } from '../words/times.js';

/** These belong to no deal, and their summary names them. */
const BANK_KINDS: BulkItem['kind'][] = ['Payment', 'Refund', 'BankLine'];

interface Props {
  report: BulkReport;
  /** Each item then says what its approval does. */
  approves: boolean;
}

/** Each item's own outcome, those that are refused first. */
export function BulkOutcomes({ report: { items, totals, dryRun }, approves }: Props): JSX.Element {
  const refused = items.filter(({ refusal }) => refusal);
  const passed = items.filter(({ refusal }) => !refusal);
  const isOfBank = items.some(({ kind }) => BANK_KINDS.includes(kind));
  if (items.length === 0) return <p>Nothing matches the filters.</p>;
  return (
    <>
      <p>
        <strong>
          {grouped(passed.length)} {dryRun ? 'would be done' : 'done'}
          {totals.length > 0 && `, for ${moneys(totals)}`}.
        </strong>{' '}
        {refused.length > 0 &&
          `${grouped(refused.length)} ${dryRun ? 'would be refused, and will be left out' : 'refused'}.`}
      </p>
      <div class="scrolling" role="group" aria-label="Each item" tabIndex={0}>
        <Table
          label="Outcomes"
          rows={[...refused, ...passed]}
          columns={[
            isOfBank && {
              heading: 'Transfer',
              cell: ({ summary }) => <bdi>{summary?.replace(/(?<= of )\d{4}-\d\d-\d\d(?=,|$)/, dayInWords)}</bdi>,
            },
            (!isOfBank || items.some(({ companyId }) => companyId)) && {
              heading: 'Company',
              cell: ({ companyId, kind, debtorIds }) => (
                <>
                  {companyId && <CompanyById id={companyId} />}
                  <small>{kind && !isOfBank && plain(kind)}</small>
                  {debtorIds.map((id) => (
                    <small key={id}>
                      Owed back by <CompanyById id={id} />
                    </small>
                  ))}
                </>
              ),
            },
            !isOfBank && {
              heading: 'Deal',
              kind: 'tight',
              cell: ({ dealId }) =>
                dealId && (
                  <span class="id" title={dealId}>
                    {shortId(dealId)}
                  </span>
                ),
            },
            amountColumn('Amount', 'amount'),
            {
              heading: 'Outcome',
              cell: (item) =>
                approves && dryRun && item.summary && !item.refusal ? (
                  <Explained message={item.summary} />
                ) : (
                  <Outcome of={item} dryRun={dryRun} />
                ),
            },
          ]}
        />
      </div>
    </>
  );
}

function Outcome({
  of: { id, kind, refusal, expectedOutcome },
  dryRun,
}: {
  of: BulkItem;
  dryRun: boolean;
}): JSX.Element {
  if (refusal)
    return (
      <span class="late">
        <Explained message={refusal.detail} ownId={id} />
      </span>
    );
  // That of a line is its payer, who has a column.
  if (expectedOutcome && kind !== 'BankLine') return <>Expected: {plainOutcome(expectedOutcome)}</>;
  return <>{dryRun ? 'Would be done' : 'Done'}</>;
}
