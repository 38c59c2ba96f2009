import { depositText } from '../messages/deposits.js';
import type { DepositStatus } from './deposit.js';
import { passed, type Check, type Path } from './routing.js';

export const EVENT_DESCRIPTIONS = {
  DepositCreated: depositText.created(),
  VelocityCheckStarted: depositText.checkStarted(),
  VelocityRuleEvaluated: depositText.ruleEvaluated(),
  VelocityPassed: depositText.checkPassed(),
  VelocityRejected: depositText.checkFailed(),
  FallbackAfterVelocityRejection: depositText.fellBack(),
  FallbackAfterProviderFailure: depositText.providerFailed(),
  SubMidGroupFallbackOff: depositText.subMidFallbackOff(),
  MasterMidGroupFallbackOff: depositText.masterMidFallbackOff(),
  AllCandidatesRejectedByVelocity: depositText.allRejected(),
  NoRoutingPathRemained: depositText.noPathRemained(),
  ProviderAnswered: depositText.providerAnswered(),
  ProviderContradicted: depositText.providerContradicted(),
  EndedByHand: depositText.endedByHand(),
  DepositFinished: depositText.finished(),
};
export type EventType = keyof typeof EVENT_DESCRIPTIONS;

export interface NewEvent {
  type: EventType;
  masterMidId?: string;
  subMidId?: string;
  nextMasterMidId?: string;
  nextSubMidId?: string;
  ruleId?: string;
  threshold?: bigint;
  windowSeconds?: number;
  used?: bigint | null;
  status?: DepositStatus;
}

/** What came before a walk over the paths. */
export interface Earlier {
  /** The SUB MIDs that velocity has rejected. */
  rejectedIds: string[];
  /** The path whose provider has just failed. It has no `heldBack` if the routing has dropped it since. */
  failed?: { masterMid: { id: string }; subMid: { id: string }; heldBack?: Path['heldBack'] };
}

/** Tells one walk over the paths, which ends at the first that passes or when none is left. */
export function eventsOfWalk(checks: Check[], { rejectedIds, failed }: Earlier): NewEvent[] {
  const events: NewEvent[] = failed ? afterFailure(failed, checks[0], 'FallbackAfterProviderFailure') : [];
  const rejected = new Set(rejectedIds);
  for (const [index, check] of checks.entries()) {
    const path = idsOf(check);
    events.push({ type: 'VelocityCheckStarted', ...path });
    for (const { rule, used } of check.evaluations) {
      const { id: ruleId, threshold, windowSeconds } = rule;
      events.push({ type: 'VelocityRuleEvaluated', ...path, ruleId, threshold, windowSeconds, used });
    }
    if (passed(check)) return [...events, { type: 'VelocityPassed', ...path }];

    const next = checks[index + 1];
    rejected.add(path.subMidId);
    events.push({ type: 'VelocityRejected', ...path, ...(next && idsOfNext(next)) });
    if (check.candidateIds.every((id) => rejected.has(id)))
      events.push({ type: 'AllCandidatesRejectedByVelocity', masterMidId: path.masterMidId });
    events.push(...afterFailure(check, next, 'FallbackAfterVelocityRejection'));
  }
  return [...events, { type: 'NoRoutingPathRemained' }];
}

type Left = NonNullable<Earlier['failed']>;

/** What routing did not try on leaving a path, and where it went. */
function afterFailure(left: Left, next: Path | undefined, fallback: EventType): NewEvent[] {
  const events: NewEvent[] = [];
  if (left.heldBack?.subMids) events.push({ type: 'SubMidGroupFallbackOff', masterMidId: left.masterMid.id });
  if (next) events.push({ type: fallback, ...idsOf(left), ...idsOfNext(next) });
  else if (left.heldBack?.masterMids) events.push({ type: 'MasterMidGroupFallbackOff' });
  return events;
}

function idsOf({ masterMid, subMid }: Left): { masterMidId: string; subMidId: string } {
  return { masterMidId: masterMid.id, subMidId: subMid.id };
}

function idsOfNext({ masterMid, subMid }: Path): { nextMasterMidId: string; nextSubMidId: string } {
  return { nextMasterMidId: masterMid.id, nextSubMidId: subMid.id };
}
