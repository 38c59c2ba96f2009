import { hash } from 'node:crypto';
import { headingOf } from '../../../contracts/columns.js';
import { OPENING_LAYOUT, type OpeningColumn } from '../../../contracts/ledger/opening-columns.js';
import type { LoadedOpenings } from '../../../contracts/ledger/opening.js';
import type { Actor } from '../../../domain/audit.js';
import {
  judgeOpeningRows,
  type KnownOpening,
  type OpeningField,
  type OpeningRow,
  type Verdict,
} from '../../../domain/ledger/opening-rows.js';
import { MAX_OPENING_ROWS } from '../../../domain/ledger/opening.js';
import { viewMoney } from '../../../domain/money.js';
import type { GivenFile } from '../../../gateways/files/text.js';
import { ledgerText } from '../../../messages/ledger.js';
import { allOf } from '../../../messages/lists.js';
import { findOpenings, lockOpenings, type StoredOpening } from '../../../store/ledger/openings.js';
import type { Context } from '../../context.js';
import { requireAsPreviewed } from '../../preview.js';
import { proposeOpenings, sumsOfOpenings } from '../../proposal/kinds/opening.js';
import type { CellFault } from '../../sheet/header.js';
import { readTable, requireNoFaults } from '../../sheet/table.js';
import { perform } from '../../work.js';
import { todayOf } from '../post.js';
import { readOpeningRows } from './read-rows.js';

interface Options {
  actor: Actor;
  dryRun: boolean;
  ignoredColumns?: string[] | undefined;
  /** A dry run's. The file is refused if it would now propose anything else. */
  previewId?: string | undefined;
  note?: string | undefined;
}

/** Makes one proposal of the file's new rows, or refuses the whole file. Loading it again changes nothing. */
export async function loadOpenings(context: Context, file: GivenFile, options: Options): Promise<LoadedOpenings> {
  const { actor, dryRun, ignoredColumns, note = null } = options;
  const table = await readTable(file, OPENING_LAYOUT, {
    ignoredColumns,
    maxRows: MAX_OPENING_ROWS,
    amounts: ['amount'],
  });
  const { result } = await perform(context, { actor, dryRun }, async (work): Promise<LoadedOpenings> => {
    const rows = await readOpeningRows(work.tx, table, todayOf(work));
    await lockOpenings(work.tx);
    const judged = judgeOpeningRows(rows, (await findOpenings(work.tx, {})).filter(isKnown));
    requireNoFaults(
      table,
      judged.flatMap(({ row, verdict }) => faultOf(row, verdict) ?? []),
    );

    const fresh = judged.flatMap(({ verdict, ...row }) => (verdict.is === 'new' ? row : []));
    const previewId = previewIdOf(fresh);
    requireAsPreviewed(options.previewId, previewId);
    const count = (status: KnownOpening['status']): number =>
      judged.filter(({ verdict }) => verdict.is === 'known' && verdict.as.status === status).length;
    return {
      ...{ rows: rows.length, proposed: fresh.length },
      ...{ waiting: count('Proposed'), posted: count('Posted'), reversed: count('Reversed') },
      sums: sumsOfOpenings(fresh).map(({ type, count, ...sum }) => ({ type, count, ...viewMoney(sum) })),
      proposalId: fresh.length > 0 ? await proposeOpenings(work, fresh, note) : null,
      ...(dryRun && { previewId }),
      dryRun,
    };
  });
  return result;
}

function isKnown(balance: StoredOpening): balance is StoredOpening & KnownOpening {
  return balance.status !== 'Rejected' && balance.status !== 'Withdrawn';
}

function previewIdOf(rows: readonly OpeningRow[]): string {
  return hash('sha256', JSON.stringify(rows.map((row) => Object.values(row).map(String))), 'base64url');
}

const COLUMN_OF: Record<OpeningField, OpeningColumn> = {
  partyId: 'party',
  type: 'type',
  amountMinor: 'amount',
  currency: 'currency',
  documentDate: 'date',
  reference: 'reference',
};

function faultOf(row: number, verdict: Verdict): CellFault<OpeningColumn> | null {
  if (verdict.is === 'repeated')
    return {
      row,
      column: 'reference',
      problem: ledgerText.referenceRepeated({ row: verdict.ofRow }),
    };
  if (verdict.is !== 'changed') return null;
  const { id, status, proposalId } = verdict.from;
  const [column, ...others] = verdict.fields.map((field) => COLUMN_OF[field]);
  const differs = ledgerText.openingDiffers({
    others:
      others.length > 0
        ? ledgerText.withColumns({ columns: allOf(others.map((other) => headingOf(OPENING_LAYOUT, other))) })
        : '',
    opening: id,
  });
  const mend =
    status === 'Proposed' ? ledgerText.withdrawOpening({ proposal: proposalId }) : ledgerText.reverseOpening();
  return {
    row,
    column,
    problem: ledgerText.mendOpening({ differs, mend }),
  };
}
