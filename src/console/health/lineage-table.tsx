import type { JSX } from 'preact';
import type { LineageView } from '../../contracts/lineage.js';
import { Status } from '../parts/badge.js';
import { Facts } from '../parts/facts.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../shell/location.js';
import { named, plain } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { dateAndTime, exactly, roughly } from '../words/times.js';
import { DATA, words } from './health.words.js';
import { withCode } from './with-code.js';

export function LineageTable({ lineages }: { lineages: LineageView[] }): JSX.Element {
  return (
    <div class="lineage">
      <Table
        label={words.lineage}
        rows={lineages}
        keyOf={({ lineageId }) => lineageId}
        columns={[
          { heading: words.data, cell: (lineage) => <Origin lineage={lineage} /> },
          { heading: terms.kind, kind: 'tight', cell: ({ kind }) => DATA[kind] },
          { heading: words.source, kind: 'tight', cell: ({ sourceService }) => named(sourceService, DATA) },
          { heading: words.freshness, kind: 'tight', cell: ({ freshness }) => <Status of={freshness.status} /> },
          { heading: words.lag, kind: 'tight', cell: lagOf },
          {
            heading: words.deadLetters,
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
  if (freshnessSlaSeconds === 0) return <span class="muted">{words.cannotLag}</span>;
  return (
    <>
      {lagSeconds === null ? words.lagUnknown : roughly(lagSeconds)}{' '}
      <span class="muted">{words.allowed({ time: exactly(freshnessSlaSeconds) })}</span>
    </>
  );
}

export function nameOf(lineageId: string): string {
  const [, name = '', kind] = /^rewards\.(.+?)(?:-(report|export))?$/.exec(lineageId) ?? [];
  const data = named(name, DATA);
  if (!kind) return data;
  return kind === 'report' ? words.reportOf({ data }) : words.exportOf({ data });
}

function Origin({ lineage }: { lineage: LineageView }): JSX.Element {
  const { lineageId, offsets, rebuild, freshness } = lineage;
  const positions = offsets.map(({ partition, position, end }) =>
    words.position({ partition, position: position ?? '?', end: end ?? '?' }),
  );
  return (
    <details>
      <summary>{nameOf(lineageId)}</summary>
      <Facts
        of={[
          [words.builtFrom, lineage.sourceModel],
          [words.asFreshAs, (lineage.builtFrom ?? []).map(nameOf).join(', ')],
          [words.events, lineage.sourceEventTypes.join(', ')],
          [words.builtBy, words.builder({ name: lineage.consumerName, version: lineage.transformVersion })],
          [words.keptIn, lineage.targetModel],
          [words.completeAsOf, freshness.asOf && dateAndTime(freshness.asOf)],
          [words.watermark, lineage.watermark],
          [words.partitions, positions.join(' · ')],
          [words.toRebuild, withCode(lineage.rebuildStrategy)],
          [
            words.lastRebuild,
            rebuild && words.rebuild({ status: plain(rebuild.status), time: dateAndTime(rebuild.startedAt) }),
          ],
        ]}
      />
    </details>
  );
}
