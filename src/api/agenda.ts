import { agendaView } from '../contracts/agenda.js';
import { showAgenda, type Queue } from '../operations/agenda.js';
import { readRoute, type Route } from './route.js';

export function agendaRoute(queues: readonly Queue[]): Route {
  return readRoute({
    name: 'showAgenda',
    summary: 'Counts what needs the caller today, in each queue that they may see and act on',
    path: '/v1/me/agenda',
    command: {
      usage: 'agenda',
      rows: 'items',
      columns: { Queue: '{title}', Waiting: '{count}' },
    },
    permission: null,
    response: agendaView,
    read: ({ context, principal }) => showAgenda(context, queues, principal),
  });
}
