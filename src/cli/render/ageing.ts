import type { AgeingView } from '../../contracts/ledger/views.js';
import { AGEING_BUCKET_NAMES } from '../../domain/ledger/ageing.js';
import { nameOrId } from '../client/columns.js';
import type { Render } from '../client/commands.js';
import { table } from '../client/output.js';

function row(name: string, { ages, total }: Pick<AgeingView, 'ages' | 'total'>): string[] {
  return [name, ...AGEING_BUCKET_NAMES.map((age) => ages[age]), total];
}

export const renderAgeing: Render<AgeingView> = (ageing) =>
  table(
    ['Party', ...AGEING_BUCKET_NAMES, 'Total'],
    [...ageing.items.map((item) => row(nameOrId(item.party), item)), row('Total', ageing)],
  );
