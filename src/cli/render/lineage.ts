import type { LineageView } from '../../contracts/lineage.js';
import { describeFreshness } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { table, type Cell } from '../client/output.js';

export const renderLineage: Render<LineageView[]> = (views) => views.map(describeLineage).join('\n\n');

function describeLineage(view: LineageView): string {
  return table(
    [],
    [
      ['Lineage', `${view.lineageId} (${view.kind})`],
      ['Source', `${view.sourceService}: ${view.sourceModel}`],
      ['Events', view.sourceEventTypes.join(', ') || null],
      ...(view.builtFrom ?? []).map((lineageId) => ['Built from', lineageId]),
      ['Built by', `${view.consumerName}, transform version ${view.transformVersion}`],
      ['Target', view.targetModel],
      ['Rebuild strategy', view.rebuildStrategy],
      ['Freshness', describeFreshness(view.freshness)],
      ['Watermark', view.watermark],
      ...(view.fedBy ? progressRows(view) : []),
    ],
  );
}

function progressRows({ offsets, lagSeconds, failedTransforms, poisonRecords, rebuild }: LineageView): Cell[][] {
  return [
    ...offsets.map(({ partition, position, end }) => [`Partition ${partition}`, position && `${position} of ${end}`]),
    ['Lag', lagSeconds === null ? null : `${lagSeconds.toFixed(1)} s`],
    ['Failed transforms', failedTransforms],
    ['Poison records', poisonRecords],
    ['Last rebuild', rebuild && `${rebuild.status}, started ${rebuild.startedAt}`],
  ];
}
