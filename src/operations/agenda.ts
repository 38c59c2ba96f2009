import type { AgendaView, QUEUE_NAMES } from '../contracts/agenda.js';
import type { Permission, Principal } from '../domain/access.js';
import { isSamePerson } from '../domain/compensation/adjustment.js';
import { dayAt, type Day } from '../domain/ledger/days.js';
import type { Unworded } from '../language/worded.js';
import { agendaText } from '../messages/agenda.js';
import { countDuePayables } from '../store/accrual/payables.js';
import * as store from '../store/agenda.js';
import type { Queries } from '../store/database.js';
import { countDeadLetters } from '../store/recovery.js';
import { isInShadow } from '../store/shadow/mode.js';
import type { Context } from './context.js';

export type Person = Pick<Principal, 'id' | 'otherIds' | 'permissions'>;

interface Asker {
  today: Day;
  isTheirs: (tally: store.Tally) => boolean;
}

/** Something that waits for people. */
export interface Queue {
  name: (typeof QUEUE_NAMES)[number];
  /** To see it, and to act on it. */
  needs: Permission[];
  page: (person: Person) => string;
  count: (db: Queries, asker: Asker) => Promise<number | { partyId: string; count: number }[]>;
}

const PARTIES_NAMED = 10;

const sum = (tallies: { count: number }[]): number => tallies.reduce((total, { count }) => total + count, 0);

export const QUEUES: Queue[] = [
  {
    name: 'proposals-to-decide',
    needs: ['tasks:read', 'corrections:approve'],
    page: () => '/approvals',
    count: async (db, { isTheirs }) => sum((await store.tallyProposals(db)).filter((tally) => !isTheirs(tally))),
  },
  {
    name: 'proposals-to-adopt',
    needs: ['tasks:read', 'corrections:propose'],
    page: () => '/approvals',
    count: store.countUnadopted,
  },
  {
    name: 'unconfirmed-transfers',
    needs: ['ledger:read', 'corrections:approve'],
    page: () => '/approvals',
    count: async (db, { isTheirs }) => sum((await store.tallyUnconfirmed(db)).filter((tally) => !isTheirs(tally))),
  },
  {
    name: 'waiting-lines',
    needs: ['ledger:read', 'repayments:write'],
    page: () => '/bank',
    count: store.countWaitingLines,
  },
  {
    name: 'conflicts',
    needs: ['tasks:read', 'corrections:propose'],
    page: () => '/conflicts',
    count: store.countUndecidedConflicts,
  },
  {
    name: 'items-to-pay',
    needs: ['deals:read', 'payouts:write'],
    page: () => '/payables?stage=Due',
    count: async (db) => ((await isInShadow(db)) ? 0 : countDuePayables(db)),
  },
  {
    name: 'open-orders',
    needs: ['deals:read', 'payouts:write'],
    page: () => '/orders?status=Open',
    count: async (db) => ((await isInShadow(db)) ? 0 : store.countOpenOrders(db)),
  },
  {
    name: 'dead-letters',
    needs: ['dead-letters:read', 'dead-letters:redrive'],
    page: () => '/dead-letters',
    count: (db) => countDeadLetters(db, { status: 'Open' }),
  },
  {
    name: 'own-tasks',
    needs: ['tasks:read', 'tasks:write'],
    page: ({ id }) => `/tasks?owner=${encodeURIComponent(id)}`,
    count: async (db, { isTheirs }) => sum((await store.tallyOpenTasks(db)).filter(isTheirs)),
  },
  {
    name: 'unowned-tasks',
    needs: ['tasks:read', 'tasks:write'],
    page: () => '/tasks?unowned=true',
    count: async (db) => sum((await store.tallyOpenTasks(db)).filter(({ people }) => people.includes(null))),
  },
  {
    name: 'overdue-tasks',
    needs: ['tasks:read', 'tasks:write'],
    page: () => '/tasks?overdue=true',
    count: store.countOverdueTasks,
  },
  {
    name: 'missed-instalments',
    needs: ['ledger:read', 'repayments:write'],
    page: () => '/debtors?only=Behind',
    count: (db, { today }) => store.plansBehind(db, today),
  },
];

export function isKnownAs({ id, otherIds = [] }: Pick<Person, 'id' | 'otherIds'>, name: string | null): boolean {
  return name !== null && [id, ...otherIds].some((own) => isSamePerson(own, name));
}

/** What needs this person today, across all queues. */
export async function showAgenda(
  { db, timeZone }: Context,
  queues: readonly Queue[],
  person: Person,
): Promise<Unworded<AgendaView>> {
  const today = dayAt(new Date(), timeZone);
  const asker: Asker = { today, isTheirs: ({ people }) => people.some((name) => isKnownAs(person, name)) };
  const items = [];
  for (const { name, needs, page, count } of queues) {
    if (!needs.every((permission) => person.permissions.includes(permission))) continue;
    const counted = await count(db, asker);
    const parties = typeof counted === 'number' ? [] : counted;
    items.push({
      queue: name,
      title: agendaText[name](),
      count: typeof counted === 'number' ? counted : sum(parties),
      page: page(person),
      partyIds: parties.slice(0, PARTIES_NAMED).map(({ partyId }) => partyId),
    });
  }
  return { today, items };
}
