import type { JSX } from 'preact';
import { call } from '../../../console/api/call.js';
import { Answered } from '../../../console/parts/loaded.js';
import { Timeline, type TimelineEntry } from '../../../console/parts/timeline.js';
import { plain } from '../../../console/words/names.js';
import type { MerchantTimeline, PlatformTimeline } from '../../contracts/deposit.js';
import type { EvaluationView } from '../../contracts/velocity.js';
import { KINDS, nameOfLimit, quantity, SCOPES } from '../limits/rule-words.js';
import { words } from './deposits.words.js';

type MerchantEvent = MerchantTimeline['events'][number];
type PlatformEvent = PlatformTimeline['events'][number];

const TONES: Partial<Record<MerchantEvent['type'], TimelineEntry['tone']>> = {
  VelocityPassed: 'good',
  VelocityRejected: 'bad',
  FallbackAfterVelocityRejection: 'warning',
  FallbackAfterProviderFailure: 'warning',
  SubMidGroupFallbackOff: 'warning',
  MasterMidGroupFallbackOff: 'warning',
  NoRoutingPathRemained: 'bad',
  EndedByHand: 'warning',
  ProviderContradicted: 'bad',
};

export function MerchantEvents({ id }: { id: string }): JSX.Element {
  return (
    <Answered to={call('GET /v1/deposits/{id}/timeline', { params: { id } })}>
      {({ events }) => <Timeline entries={events.map(briefly)} />}
    </Answered>
  );
}

export function PlatformEvents({ id }: { id: string }): JSX.Element {
  return (
    <Answered to={call('GET /v1/deposits/{id}/platform-timeline', { params: { id } })}>
      {({ events }) => <Timeline entries={events.map(inFull)} />}
    </Answered>
  );
}

function briefly({ at, type, description }: MerchantEvent): TimelineEntry {
  return { at, title: description, tone: TONES[type] };
}

function inFull(event: PlatformEvent): TimelineEntry {
  const { evaluation, next, status, by, reason } = event;
  const entry = { ...briefly(event), by: pathOf(event) };
  if (by)
    return {
      ...entry,
      title: words.endedBy({ name: by }),
      detail: [status && plain(status), reason].filter(Boolean).join(' · '),
    };
  if (evaluation) return { ...entry, ...ofEvaluation(evaluation) };
  return { ...entry, detail: next ? words.next({ path: pathOf(next) }) : status && plain(status) };
}

function pathOf({ masterMid, subMid }: Pick<PlatformEvent, 'masterMid' | 'subMid'>): string {
  return [masterMid?.name, subMid?.name].filter(Boolean).join(' › ');
}

function ofEvaluation(evaluation: EvaluationView): Pick<TimelineEntry, 'title' | 'detail' | 'tone'> {
  const { kind, scope, unit, used, requested, verdict, customerKey } = evaluation;
  const limit = nameOfLimit(evaluation);
  const count =
    used === null
      ? words.notGiven({ scope, limit })
      : words.counted({ used: quantity(used, unit), requested: quantity(requested, unit), limit });
  const counted = customerKey ? words.withKey({ scope: SCOPES[scope], key: customerKey.slice(0, 8) }) : SCOPES[scope];
  return {
    title: words.verdict({ rule: KINDS[kind], verdict }),
    detail: `${count} · ${counted}`,
    tone: verdict === 'passed' ? undefined : 'bad',
  };
}
