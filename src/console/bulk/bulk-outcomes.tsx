import type { JSX } from 'preact';
import type { BulkItem, BulkReport } from '../../contracts/compensation/bulk.js';
import { CompanyById } from '../parts/company.js';
import { Explained } from '../parts/explained.js';
import { Table } from '../parts/table.js';
import { amountColumn } from '../parts/values.js';
import { moneys } from '../words/amounts.js';
import { isBlocked, named, plainOutcome, shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { dayInWords } from '../words/times.js';
import { words } from './bulk.words.js';

/** These belong to no deal, and their summary names them. */
const BANK_KINDS: BulkItem['kind'][] = ['Payment', 'Refund', 'BankLine'];

interface Props {
  report: BulkReport;
  /** Each item then says what its approval does. */
  approves: boolean;
}

/** A retry that would stay blocked does nothing for its task. */
export function passes({ refusal, expectedOutcome }: BulkItem): boolean {
  return !refusal && !isBlocked(expectedOutcome ?? '');
}

/** Each item's own outcome, those that are refused first. */
export function BulkOutcomes({ report: { items, totals, dryRun }, approves }: Props): JSX.Element {
  const refused = items.filter(({ refusal }) => refusal);
  const blocked = items.filter((item) => !item.refusal && !passes(item));
  const passed = items.filter(passes);
  const kinds = [...new Set(totals.flatMap(({ kind }) => kind ?? []))];
  const isOfBank = items.some(({ kind }) => BANK_KINDS.includes(kind));
  const [done, doneFor, left] = dryRun
    ? [words.wouldDo, words.wouldDoFor, words.wouldRefuse]
    : [words.did, words.didFor, words.refused];
  if (items.length === 0) return <p>{words.nothingMatches}</p>;
  return (
    <>
      <p>
        <strong>
          {totals.length > 0 && kinds.length === 0
            ? doneFor({ count: passed.length, sum: moneys(totals) })
            : done({ count: passed.length })}
        </strong>{' '}
        {refused.length > 0 && left({ count: refused.length })}{' '}
        {blocked.length > 0 && words.wouldStayBlocked({ count: blocked.length })}
        {kinds.map((kind) => (
          <span key={kind} class="line">
            {words.ofKind({ kind: named(kind), sum: moneys(totals.filter((total) => total.kind === kind)) })}
          </span>
        ))}
      </p>
      <div class="scrolling" role="group" aria-label={terms.eachItem} tabIndex={0}>
        <Table
          label={words.outcomes}
          rows={[...refused, ...blocked, ...passed]}
          columns={[
            isOfBank && {
              heading: words.transfer,
              cell: ({ summary }) => <bdi>{summary?.replace(/(?<= of )\d{4}-\d\d-\d\d(?=,|$)/, dayInWords)}</bdi>,
            },
            (!isOfBank || items.some(({ companyId }) => companyId)) && {
              heading: terms.company,
              cell: ({ companyId, kind, debtorIds }) => (
                <>
                  {companyId && <CompanyById id={companyId} />}
                  <small>{kind && !isOfBank && named(kind)}</small>
                  {debtorIds.map((id) => (
                    <small key={id}>{words.owedBackBy({ party: <CompanyById id={id} /> })}</small>
                  ))}
                </>
              ),
            },
            !isOfBank && {
              heading: terms.deal,
              kind: 'tight',
              cell: ({ dealId }) =>
                dealId && (
                  <span class="id" title={dealId}>
                    {shortId(dealId)}
                  </span>
                ),
            },
            amountColumn(terms.amount, 'amount'),
            {
              heading: terms.outcome,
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
  if (expectedOutcome && kind !== 'BankLine') return <>{words.expected({ outcome: plainOutcome(expectedOutcome) })}</>;
  return <>{dryRun ? words.wouldBeDone : words.done}</>;
}
