import type { JSX } from 'preact';
import type { ReissueView } from '../../contracts/accrual/views.js';
import type { DealStory } from '../../contracts/cancellation/deal-story.js';
import type { Page as PageOf } from '../../contracts/http.js';
import type { DeadLetterView } from '../../contracts/recovery.js';
import { ReissueButton } from '../accruals/accrual-buttons.js';
import { call, urlOf } from '../api/call.js';
import { useResource, type Resource } from '../api/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Empty, Notice, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { Timeline } from '../parts/timeline.js';
import { ProposalTable } from '../proposals/proposal-table.js';
import { linkTo } from '../shell/location.js';
import { may, useSession } from '../shell/session.js';
import { isZero } from '../words/amounts.js';
import { shortId } from '../words/names.js';
import { terms } from '../words/terms.words.js';
import { dateAndTime } from '../words/times.js';
import { AccrualCard } from './accrual-card.js';
import { words } from './deal.words.js';
import { DebtTable } from './debt-table.js';
import { describeEntry } from './timeline-entries.js';

/** A retry, or a colleague's approval, shows up without a reload. */
const REFRESH_EVERY_MS = 2000;

export function DealPage({ id }: { id: string }): JSX.Element {
  // The timeline is read a page at a time, apart from the story.
  const resource = useResource(call('GET /v1/deals/{id}', { params: { id }, query: { latest: 1 } }), REFRESH_EVERY_MS);
  const story = resource.data;
  const letters = story && call('GET /v1/dead-letters', { query: { consumer: 'deals', aggregateId: story.dealId } });
  const rejected = useResource(may(useSession(), 'GET /v1/dead-letters') ? letters : undefined);
  const [cancellation] = story?.cancellations ?? [];
  // An invalid message starts no workflow. Every other rejection is the end of one.
  const hasHistory =
    cancellation !== undefined || rejected.data?.items.some(({ code }) => code !== 'REWARDS_DEAL_EVENT_INVALID');
  return (
    <Page
      title={terms.deal}
      subtitle={
        story && (
          <>
            <span class="id">{story.dealId}</span> · {standingOf(story)}
          </>
        )
      }
      actions={
        story && (
          <>
            <ReissueButton story={story} />
            {hasHistory && <TemporalLinks story={story} />}
          </>
        )
      }
    >
      <Loaded resource={resource}>{(data) => <Story story={data} rejected={rejected} />}</Loaded>
    </Page>
  );
}

function standingOf({ cancellations: [cancellation], doubts, ledgers }: DealStory): string {
  if (!cancellation) return doubts.length > 0 ? words.inDoubt : words.notCancelled;
  const time = dateAndTime(cancellation.cancelledAt);
  const waived = ledgers.filter(({ onHold, waived }) => !onHold && !isZero(waived));
  if (waived[0] === undefined) return words.cancelledOn({ time });
  return waived.length === ledgers.length
    ? words.stands({ time })
    : words.branchStands({ branch: waived[0].branch, time });
}

function TemporalLinks({ story: { dealId, tasks } }: { story: DealStory }): JSX.Element | null {
  const { workflowsUrl } = useSession();
  if (!workflowsUrl) return null;
  const link = (text: string, workflowId: string): JSX.Element => (
    <a
      class="button"
      href={urlOf({ path: workflowsUrl, query: { query: `WorkflowId="${workflowId}"` } })}
      target="_blank"
      rel="noreferrer"
    >
      {text}
    </a>
  );
  return (
    <>
      {link(words.cancellationHistory, dealId)}
      {tasks.length > 0 && link(words.compensationHistory, `compensation-${dealId}`)}
    </>
  );
}

function ReissueNotice({ reissue, dealId }: { reissue: ReissueView; dealId: string }): JSX.Element | null {
  if (reissue.status !== 'Approved') return null;
  const [text, otherId] =
    reissue.dealId === dealId ? [words.reissuedAway, reissue.newDealId] : [words.reissuedHere, reissue.dealId];
  return (
    <Notice tone="info">
      <span>{text}</span>
      <a href={linkTo(`/deals/${otherId}`)}>{terms.theDeal({ id: shortId(otherId) })}</a>
    </Notice>
  );
}

function Story({ story, rejected }: { story: DealStory; rejected: Resource<PageOf<DeadLetterView>> }): JSX.Element {
  const traces = [story.messages, story.reruns, story.signals, story.audit, story.doubts, rejected.data?.items ?? []];
  if (traces.every(({ length }) => length === 0)) return <Empty>{words.unknown}</Empty>;
  return (
    <>
      {story.doubts.map(({ cause, deadLetterId }) => (
        <Notice key={cause} tone="warning">
          <span>{words.doubt({ cause })}</span>
          {deadLetterId !== null && (
            <a href={linkTo(`/dead-letters/${deadLetterId}`)}>{terms.theDeadLetter({ id: deadLetterId })}</a>
          )}
        </Notice>
      ))}
      {story.conflicts.map(({ id, branch }) => (
        <Notice key={id} tone="warning">
          <span>{words.conflict({ branch })}</span>
          <a href={linkTo(`/conflicts/${id}`)}>{words.theConflict({ id: shortId(id) })}</a>
        </Notice>
      ))}
      {story.reissues.map((reissue) => (
        <ReissueNotice key={reissue.id} reissue={reissue} dealId={story.dealId} />
      ))}
      <div class="columns">
        <AccrualCard story={story} branch="commission" />
        <AccrualCard story={story} branch="referral" />
      </div>
      {story.proposals.length > 0 && (
        <Card title={terms.proposals}>
          <ProposalTable proposals={story.proposals} />
        </Card>
      )}
      {story.debts.length > 0 && (
        <Card title={terms.owedBack}>
          <DebtTable story={story} />
        </Card>
      )}
      <Card title={terms.timeline} subtitle={terms.newestFirst}>
        <Paged
          list={call('GET /v1/deals/{id}/timeline', { params: { id: story.dealId } })}
          empty={words.nothingHappened}
          everyMs={REFRESH_EVERY_MS}
        >
          {(items) => <Timeline entries={items.map((entry) => describeEntry(entry, story))} />}
        </Paged>
      </Card>
    </>
  );
}
