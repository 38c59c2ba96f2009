import type { Backlog } from './backlog.js';
import { groupBy, type Evidence } from './evidence.js';
import { FEED_CHECKS } from './feed.js';
import type { MailViolationKind } from './mail.js';
import { MONEY_CHECKS, type MoneyObservations } from './money/guarantees.js';
import { untouchedDealsChanged, wrongOutcomes, type Requests } from './outcomes.js';
import type { OpenTask } from './signals.js';

export interface Observations extends Requests, Evidence, MoneyObservations {
  /** How each service process ended that no fault had ended. */
  crashes: string[];
  backlog: Backlog;
  deafTasks: OpenTask[];
}

/** Gives a description of each breach. */
type Check = (seen: Observations) => string[];

const PAST_MONEY_GATE = ['MoneyReceived', 'Paid'];
const CODE_FOR = { malformed: 'REWARDS_DEAL_EVENT_INVALID', 'wrong-tenant': 'REWARDS_TENANT_MISMATCH' };

const lostInput: Check = (seen) => {
  const onTopic = new Set(seen.inputs.map(({ messageId }) => messageId));
  const handled = new Set(seen.inbox.map(({ triggerId }) => triggerId));
  const deadLettered = new Set(seen.deadLetters.map(({ position }) => position));
  return [
    ...plannedMessages(seen)
      .filter(({ messageId }) => !onTopic.has(messageId))
      .map(({ messageId }) => `message ${messageId} is not on the topic`),
    ...seen.inputs
      .filter(({ messageId, position }) => !handled.has(messageId) && !deadLettered.has(position))
      .map(({ messageId, position }) => `message ${messageId} at ${position} is in neither the inbox nor the DLQ`),
  ];
};

const wrongDeadLetter: Check = (seen) => {
  const planned = new Map(plannedMessages(seen).map((message) => [message.messageId, message]));
  const sentAt = new Map(seen.inputs.map(({ position, messageId }) => [position, planned.get(messageId)]));
  return seen.deadLetters.flatMap(({ position, code }) => {
    const message = sentAt.get(position);
    if (!message) return `the dead letter for ${position} has no input`;
    if (code === 'REWARDS_WORKFLOW_TERMINATED' && seen.terminated.includes(message.dealId)) return [];
    if (message.kind !== 'valid' && code === CODE_FOR[message.kind]) return [];
    return `${message.kind} message ${message.messageId} of deal ${message.dealId} was dead-lettered with ${code}`;
  });
};

const badInputAccepted: Check = (seen) => {
  const handled = new Set(seen.inbox.map(({ triggerId }) => triggerId));
  return plannedMessages(seen)
    .filter(({ kind, messageId }) => kind !== 'valid' && handled.has(messageId))
    .map(({ kind, messageId }) => `${kind} message ${messageId} is in the inbox`);
};

const cancelledTwice: Check = (seen) =>
  accrualHistories(seen)
    .filter(({ imported, transitions }) => {
      const statuses = [imported, ...transitions.map(({ to }) => to)];
      return statuses.filter((status) => status === 'Cancelled').length > 1;
    })
    .map(({ id }) => `accrual ${id} was cancelled more than once`);

const cancelledPastMoneyGate: Check = (seen) =>
  accrualHistories(seen)
    .filter(({ status, imported, transitions }) => {
      const statuses = [imported, ...transitions.flatMap(({ from, to }) => [from, to])];
      return status === 'Cancelled' && statuses.some((earlier) => PAST_MONEY_GATE.includes(earlier));
    })
    .map(({ id }) => `accrual ${id} was cancelled after its money had moved`);

const cancelledWhileTaken: Check = ({ accruals }) =>
  accruals
    .filter(({ status, taken }) => status === 'Cancelled' && taken)
    .map(({ id }) => `accrual ${id} is cancelled and in a live payout order or receipt`);

const cancellationMissed: Check = (seen) => {
  const { inbox, accruals, tasks } = seen;
  const cancelledDeals = new Set(inbox.map(({ dealId }) => dealId));
  const withTask = new Set(
    tasks.filter(({ status, resolution }) => status === 'Open' || resolution === 'Corrected').map(caseOf),
  );
  const stored = new Set(accruals.map(({ id }) => id));
  return [
    ...plannedAccruals(seen)
      .filter(({ id }) => !stored.has(id))
      .map(({ id }) => `accrual ${id} was imported and is not stored`),
    ...accruals
      .filter((each) => cancelledDeals.has(each.dealId) && each.status !== 'Cancelled' && !withTask.has(caseOf(each)))
      .map((each) => `${caseOf(each)} is ${each.status}, with no open task, though its deal is cancelled`),
  ];
};

const transitionWithoutEvent: Check = (seen) =>
  accrualHistories(seen).flatMap(({ id, status, branch, imported, isFed, transitions, events }) => [
    ...events.filter(({ topicOf }) => topicOf !== branch).map(() => `an event of ${branch} ${id} is on another topic`),
    ...(isFed || (transitions.at(-1)?.to ?? imported) === status
      ? []
      : [`accrual ${id} became ${status} with no transition`]),
    ...transitions
      .filter((transition) => !events.some((event) => sameMove(event, transition)))
      .map(({ from, to }) => `accrual ${id} went from ${from} to ${to} with no event`),
  ]);

const eventWithoutTransition: Check = (seen) => {
  const histories = new Map(accrualHistories(seen).map((history) => [history.id, history]));
  return seen.events
    .filter((event) => {
      const accrual = histories.get(event.accrualId);
      if (!accrual?.transitions.some((transition) => sameMove(event, transition))) return true;
      // Only a payment by the platform changes a cancelled accrual, so otherwise that event's version is its last.
      const isLast = event.to === 'Cancelled' && !(accrual.isFed && PAST_MONEY_GATE.includes(accrual.status));
      return isLast ? event.version !== accrual.version : event.version > accrual.version;
    })
    .map(({ accrualId, version }) => `the event for version ${version} of accrual ${accrualId} has no transition`);
};

const repeatWithAnotherId: Check = ({ events }) => [
  ...[...groupBy(events, ({ accrualId, version }) => `version ${version} of accrual ${accrualId}`)]
    .filter(([, repeats]) => new Set(repeats.map(({ messageId }) => messageId)).size > 1)
    .map(([what]) => `${what} was published under several MessageIds`),
  ...[...groupBy(events, ({ messageId }) => messageId)]
    .filter(([, repeats]) => new Set(repeats.map(({ accrualId, version }) => `${accrualId} ${version}`)).size > 1)
    .map(([messageId]) => `MessageId ${messageId} stands on different events`),
];

const versionsOutOfOrder: Check = (seen) =>
  accrualHistories(seen).flatMap(({ id, events }) => {
    // Kafka keeps order only among records with one key.
    if (events.some(({ key }) => key !== id)) return `an event of accrual ${id} has another key`;
    const firstSeen = [...new Set(events.map(({ version }) => version))];
    const inOrder = firstSeen.every((version, index) => index === 0 || version > firstSeen[index - 1]!);
    return inOrder ? [] : `versions of accrual ${id} first appear as ${firstSeen.join(', ')}`;
  });

const wrongTaskCount: Check = ({ inbox, tasks }) => {
  const forbidden = new Set(
    inbox.flatMap((entry) =>
      (['commission', 'referral'] as const)
        .filter((branch) => entry[branch]?.includes('forbidden'))
        .map((branch) => caseOf({ ...entry, branch })),
    ),
  );
  const tasksOf = groupBy(tasks, caseOf);
  return [...new Set([...forbidden, ...tasksOf.keys()])].flatMap((each) => {
    const [expected, actual] = [forbidden.has(each) ? 1 : 0, tasksOf.get(each)?.length ?? 0];
    return actual === expected ? [] : `${each} has ${actual} tasks, not ${expected}`;
  });
};

const CHECKS = {
  'wrong-outcome': wrongOutcomes,
  'untouched-deal-changed': untouchedDealsChanged,
  'lost-input': lostInput,
  'wrong-dead-letter': wrongDeadLetter,
  'bad-input-accepted': badInputAccepted,
  'cancelled-twice': cancelledTwice,
  'cancelled-past-money-gate': cancelledPastMoneyGate,
  'cancelled-in-order-or-receipt': cancelledWhileTaken,
  'cancellation-missed': cancellationMissed,
  'transition-without-event': transitionWithoutEvent,
  'event-without-transition': eventWithoutTransition,
  'repeat-with-another-id': repeatWithAnotherId,
  'versions-out-of-order': versionsOutOfOrder,
  'wrong-task-count': wrongTaskCount,
  'task-deaf-to-signals': ({ deafTasks }) =>
    deafTasks.map((task) => `no workflow answered a signal about ${caseOf(task)}`),
  'backlog-not-drained': ({ backlog }) =>
    Object.entries(backlog).flatMap(([what, count]) => (count === 0 ? [] : `${count} ${what} are still owed`)),
  'service-crashed': ({ crashes }) => crashes,
  ...MONEY_CHECKS,
  ...FEED_CHECKS,
} satisfies Record<string, Check>;

export type ViolationKind = keyof typeof CHECKS;

export interface Violation {
  kind: ViolationKind | MailViolationKind | 'books-differ-from-bank' | 'clerks-unfinished';
  detail: string;
}

export function findViolations(seen: Observations): (Violation & { kind: ViolationKind })[] {
  return Object.entries(CHECKS).flatMap(([kind, check]) =>
    check(seen).map((detail) => ({ kind: kind as ViolationKind, detail })),
  );
}

function plannedMessages({ deals, money }: Observations) {
  return [...deals, ...money.deals, ...money.fed].flatMap(({ messages }) => messages);
}

function plannedAccruals({ deals, money }: Observations) {
  return [...deals, ...money.deals].flatMap(({ commission, referral }) =>
    [commission, referral].filter((accrual) => accrual !== null),
  );
}

function accrualHistories(seen: Observations) {
  const { accruals, transitions, events } = seen;
  const imported = new Map(plannedAccruals(seen).map(({ id, status }) => [id, status]));
  const fed = new Set(seen.money.fed.map(({ dealId }) => dealId));
  const transitionsOf = groupBy(transitions, ({ accrualId }) => accrualId);
  const eventsOf = groupBy(events, ({ accrualId }) => accrualId);
  return accruals.map((accrual) => ({
    ...accrual,
    imported: imported.get(accrual.id) ?? 'absent',
    /** A record of the feed changes its status with no transition and no event. */
    isFed: fed.has(accrual.dealId),
    transitions: transitionsOf.get(accrual.id) ?? [],
    events: eventsOf.get(accrual.id) ?? [],
  }));
}

function caseOf({ dealId, branch }: OpenTask): string {
  return `the ${branch} of deal ${dealId}`;
}

function sameMove(a: Record<'from' | 'to', string>, b: Record<'from' | 'to', string>): boolean {
  return a.from === b.from && a.to === b.to;
}
