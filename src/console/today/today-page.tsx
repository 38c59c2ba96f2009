import type { JSX } from 'preact';
import type { AgendaView } from '../../contracts/agenda.js';
import { call } from '../api/call.js';
import { useResource } from '../api/use-resource.js';
import { CompanyById } from '../parts/company.js';
import { Loaded } from '../parts/loaded.js';
import { Card, Empty, Page } from '../parts/page.js';
import { linkTo } from '../shell/location.js';
import { grouped } from '../words/amounts.js';
import { dayInWords } from '../words/times.js';
import { words } from './today.words.js';

type Queue = AgendaView['items'][number];

export function TodayPage(): JSX.Element {
  const agenda = useResource(call('GET /v1/me/agenda'));
  return (
    <Page title={words.title} subtitle={agenda.data && dayInWords(agenda.data.today)}>
      <Loaded resource={agenda}>{({ items }) => <Agenda of={items} />}</Loaded>
    </Page>
  );
}

function Agenda({ of: queues }: { of: Queue[] }): JSX.Element {
  const waiting = queues.filter(({ count }) => count > 0);
  const clear = queues.filter(({ count }) => count === 0);
  return (
    <>
      <Card title={words.needsYou}>
        {waiting.length > 0 ? <Queues of={waiting} /> : <Empty>{words.nothing}</Empty>}
      </Card>
      {clear.length > 0 && (
        <Card title={words.clear}>
          <Queues of={clear} />
        </Card>
      )}
    </>
  );
}

function Queues({ of: queues }: { of: Queue[] }): JSX.Element {
  return (
    <ul class="queues">
      {queues.map(({ queue, title, count, page, partyIds }) => (
        <li key={queue}>
          <a href={`#${page}`}>
            {count > 0 && <strong>{grouped(count)}</strong>} {title}
          </a>
          {partyIds.map((id) => (
            <small key={id}>
              <a href={linkTo(`/debtors/${id}`)}>
                <CompanyById id={id} />
              </a>
            </small>
          ))}
        </li>
      ))}
    </ul>
  );
}
