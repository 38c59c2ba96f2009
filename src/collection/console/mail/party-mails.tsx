import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { action, type Action } from '../../../console/actions/action.js';
import { call } from '../../../console/api/call.js';
import { Badge } from '../../../console/parts/badge.js';
import { Card } from '../../../console/parts/page.js';
import { PagedTable } from '../../../console/parts/paged.js';
import { timeColumn } from '../../../console/parts/values.js';
import { may, useSession } from '../../../console/shell/session.js';
import type { MailView } from '../../contracts/mail.js';
import { words } from './mail.words.js';

const TONES = { Queued: 'warning', Sent: 'good', Withdrawn: 'neutral' } as const;

const retry = ({ id, paper }: MailView): Action =>
  action('POST /v1/mails/{id}/retry', {
    label: words.retry,
    subject: <span lang="ru">{paper}</span>,
    explanation: words.retryHint,
    params: { id },
    done: words.retried,
  });

function State({ of: { status, problem, waitsFor, replyCode, mayRepeat } }: { of: MailView }): JSX.Element {
  return (
    <>
      <Badge tone={problem ? 'bad' : TONES[status]}>{words[status]}</Badge> {waitsFor}{' '}
      {replyCode !== null && words.replyCode({ code: String(replyCode) })}{' '}
      {mayRepeat && (status === 'Withdrawn' ? words.inDoubt : words.repeat)}
    </>
  );
}

export function PartyMails({ partyId }: { partyId: string }): JSX.Element | null {
  const list = call('GET /v1/mails', { query: { partyId, limit: 10 } });
  if (!may(useSession(), list.endpoint)) return null;
  return (
    <Card title={words.mails} subtitle={words.mailsHint}>
      <PagedTable
        list={list}
        label={words.mails}
        keyOf={({ id }) => id}
        empty={words.noMails}
        columns={[
          { heading: words.paper, cell: ({ paper }) => <span lang="ru">{paper}</span> },
          { heading: words.address, cell: ({ address }) => <bdi>{address}</bdi> },
          { heading: words.state, cell: (mail) => <State of={mail} /> },
          timeColumn(words.sentAt, 'sentAt'),
        ]}
        actions={(mail) =>
          mail.problem !== null && mail.problem !== 'NoAddress' && <ActionButton action={retry(mail)} />
        }
      />
    </Card>
  );
}
