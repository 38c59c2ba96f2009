import type { JSX } from 'preact';
import type { DealStory } from '../../contracts/cancellation/story.js';
import { withQuery } from '../api/client.js';
import { useResource } from '../api/use-resource.js';
import { Empty } from '../parts/empty.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { Timeline } from '../parts/timeline.js';
import { useSession } from '../shell/session.js';
import { dateAndTime } from '../words/times.js';
import { AccrualCard } from './accrual-card.js';
import { AdjustmentTable } from './adjustment-table.js';
import { DebtTable } from './debt-table.js';
import { momentsOf } from './moments.js';

/** A retry, or a colleague's approval, shows up without a reload. */
const REFRESH_EVERY_MS = 2000;

export function DealPage({ id }: { id: string }): JSX.Element {
  const resource = useResource<DealStory>(`/v1/deals/${id}`, REFRESH_EVERY_MS);
  const story = resource.data;
  const [cancellation] = story?.cancellations ?? [];
  return (
    <Page
      title="Deal"
      subtitle={
        story && (
          <>
            <span class="id">{story.dealId}</span> ·{' '}
            {cancellation ? `Cancelled on ${dateAndTime(cancellation.cancelledAt)}` : 'Not cancelled'}
          </>
        )
      }
      actions={story && cancellation && <TemporalLinks story={story} />}
    >
      <Loaded resource={resource}>{(data) => <Story story={data} />}</Loaded>
    </Page>
  );
}

function TemporalLinks({ story: { dealId, tasks } }: { story: DealStory }): JSX.Element | null {
  const { workflowsUrl } = useSession();
  if (!workflowsUrl) return null;
  const link = (text: string, workflowId: string): JSX.Element => (
    <a
      class="button"
      href={withQuery(workflowsUrl, { query: `WorkflowId="${workflowId}"` })}
      target="_blank"
      rel="noreferrer"
    >
      {text} in Temporal
    </a>
  );
  return (
    <>
      {link('Cancellation', dealId)}
      {tasks.length > 0 && link('Compensation', `compensation-${dealId}`)}
    </>
  );
}

function Story({ story }: { story: DealStory }): JSX.Element {
  const adjustments = [...story.corrections, ...story.waivers, ...story.writeOffs];
  const moments = momentsOf(story);
  if (moments.length === 0) return <Empty>This service has never heard of this deal.</Empty>;
  return (
    <>
      <div class="columns">
        <AccrualCard story={story} branch="commission" />
        <AccrualCard story={story} branch="referral" />
      </div>
      {adjustments.length > 0 && (
        <Card title="Proposals">
          <AdjustmentTable label="Proposals" adjustments={adjustments} companies={story.companies} />
        </Card>
      )}
      {story.debts.length > 0 && (
        <Card title="Owed back">
          <DebtTable story={story} />
        </Card>
      )}
      <Card title="Timeline" subtitle="Newest first">
        <Timeline moments={moments} />
      </Card>
    </>
  );
}
