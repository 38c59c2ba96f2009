import type { JSX } from 'preact';
import type { LineageView } from '../../contracts/lineage.js';
import { Status } from '../parts/badge.js';
import { Facts } from '../parts/facts.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { plain } from '../words/names.js';
import { dateAndTime, exactly, roughly } from '../words/times.js';
import { withCode } from './with-code.js';

export function LineageTable({ lineages }: { lineages: LineageView[] }): JSX.Element {
  return (
    <div class="lineage">
      <Table
        label="Lineage"
        rows={lineages}
        keyOf={({ lineageId }) => lineageId}
        columns={[
          { heading: 'Data', cell: (lineage) => <Origin lineage={lineage} /> },
          { heading: 'Kind', kind: 'tight', cell: ({ kind }) => plain(kind) },
          { heading: 'Source', kind: 'tight', cell: ({ sourceService }) => plain(sourceService) },
          { heading: 'Freshness', kind: 'tight', cell: ({ freshness }) => <Status of={freshness.status} /> },
          { heading: 'Behind its source', kind: 'tight', cell: lagOf },
          {
            heading: 'Open dead letters',
            kind: 'number',
            cell: ({ poisonRecords, fedBy }) =>
              poisonRecords > 0 ? <a href={linkTo('/dead-letters', { consumer: fedBy })}>{poisonRecords}</a> : '0',
          },
        ]}
      />
    </div>
  );
}

function lagOf({ lagSeconds, freshnessSlaSeconds }: LineageView): JSX.Element {
  if (freshnessSlaSeconds === 0) return <span class="muted">Cannot lag</span>;
  return (
    <>
      {lagSeconds === null ? 'Not yet known' : roughly(lagSeconds)}{' '}
      <span class="muted">of {exactly(freshnessSlaSeconds)} allowed</span>
    </>
  );
}

export function nameOf(lineageId: string): string {
  return plain(lineageId.replace(/^rewards\./, ''));
}

function Origin({ lineage }: { lineage: LineageView }): JSX.Element {
  const { lineageId, offsets, rebuild, freshness } = lineage;
  const positions = offsets.map(({ partition, position, end }) => `${partition}: ${position ?? '?'} of ${end ?? '?'}`);
  return (
    <details>
      <summary>{nameOf(lineageId)}</summary>
      <Facts
        of={[
          ['Built from', lineage.sourceModel],
          ['As fresh as', (lineage.builtFrom ?? []).map(nameOf).join(', ')],
          ['Events', lineage.sourceEventTypes.join(', ')],
          ['Built by', `${lineage.consumerName}, version ${lineage.transformVersion}`],
          ['Kept in', lineage.targetModel],
          ['Complete as of', freshness.asOf && dateAndTime(freshness.asOf)],
          ['Watermark', lineage.watermark],
          ['Partitions', positions.join(' · ')],
          ['To rebuild', withCode(lineage.rebuildStrategy)],
          ['Last rebuild', rebuild && `${rebuild.status}, begun on ${dateAndTime(rebuild.startedAt)}`],
        ]}
      />
    </details>
  );
}
