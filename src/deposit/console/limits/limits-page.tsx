import type { JSX } from 'preact';
import { call } from '../../../console/api/call.js';
import { Page } from '../../../console/parts/page.js';
import { Paged } from '../../../console/parts/paged.js';
import { may, useSession } from '../../../console/shell/session.js';
import { ChangeLog } from './change-log.js';
import { SubMidCard } from './sub-mid-card.js';

/** Each one reads its own rules and their usage. */
const SUB_MIDS_A_PAGE = 10;

export function LimitsPage(): JSX.Element {
  return (
    <Page title="Limits" subtitle="A deposit must pass every enabled rule of the SUB MID that takes it.">
      <Paged list={call('GET /v1/sub-mids', { query: { limit: SUB_MIDS_A_PAGE } })} empty="There are no SUB MIDs yet.">
        {(subMids) => subMids.map((subMid) => <SubMidCard key={subMid.id} subMid={subMid} />)}
      </Paged>
      {may(useSession(), 'GET /v1/velocity-audit') && <ChangeLog />}
    </Page>
  );
}
