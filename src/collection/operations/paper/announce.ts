import { moneyOf } from '../../../domain/audit.js';
import type { Day } from '../../../domain/ledger/days.js';
import { eventAbout, queueEvents } from '../../../operations/ledger/events.js';
import type { Work } from '../../../operations/work.js';
import type { Paper } from '../../store/paper/papers.js';

type Announced = Pick<Paper, 'id' | 'number' | 'kind' | 'partyId' | 'amountMinor' | 'currency'>;

const EVENTS = {
  'paper-issued': 'pin.rewards.paper-issued',
  'paper-mailed': 'pin.rewards.paper-sent',
  'paper-posted': 'pin.rewards.paper-sent',
  'paper-handed-over': 'pin.rewards.paper-sent',
  'paper-outdated': 'pin.rewards.paper-withdrawn',
  'paper-withdrawn': 'pin.rewards.paper-withdrawn',
} as const;

/** Audits and publishes what has become of a paper. */
export function announce(work: Work, paper: Announced, action: keyof typeof EVENTS, sentOn?: Day): Promise<void> {
  const { id, kind, partyId } = paper;
  // An act's balance is no sum that moves, and may be below zero.
  const isAct = kind === 'Act';
  const money = isAct ? { companyId: partyId } : moneyOf(paper, partyId);
  work.record({
    action,
    entityType: 'paper',
    entityId: id,
    ...(sentOn && { field: 'sentOn', after: sentOn }),
    ...money,
  });
  const about = { ...eventAbout(partyId, paper, null), ...(isAct && { Amount: null, Currency: null }) };
  const own = { PaperId: id, PaperKind: kind, PaperNumber: String(paper.number) };
  return queueEvents(work, [{ EventType: EVENTS[action], ...about, ...own }], [action, sentOn].join());
}
