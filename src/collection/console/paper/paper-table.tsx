import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../../../console/actions/action-button.js';
import { call, urlOf } from '../../../console/api/call.js';
import { messageOf, responseTo } from '../../../console/api/client.js';
import { refreshResources } from '../../../console/api/use-resource.js';
import type { Selection } from '../../../console/bulk/use-selection.js';
import { Badge, type Tone } from '../../../console/parts/badge.js';
import { PartyLink } from '../../../console/parts/company.js';
import { Notice } from '../../../console/parts/page.js';
import { Table } from '../../../console/parts/table.js';
import { amountColumn, Day, OrderLink } from '../../../console/parts/values.js';
import { isPlatform, may, useSession } from '../../../console/shell/session.js';
import { terms } from '../../../console/words/terms.words.js';
import { dayInWords } from '../../../console/words/times.js';
import type { PaperView } from '../../contracts/paper/views.js';
import { nameOf, sendPaper, withdrawPaper } from './paper-actions.js';
import { STATUSES, WAYS, words } from './papers.words.js';

const TONES: Record<PaperView['status'], Tone> = {
  Waiting: 'warning',
  Sent: 'good',
  Outdated: 'neutral',
  Withdrawn: 'bad',
};

interface Props {
  papers: PaperView[];
  namesParties?: boolean;
  selection?: Selection;
}

export function PaperTable({ papers, namesParties = false, selection }: Props): JSX.Element {
  const session = useSession();
  const [refusal, setRefusal] = useState<string>();
  const buttons = (paper: PaperView): JSX.Element => {
    const { kind, status, isErased } = paper;
    const isWithdrawable = status === 'Sent' || (status === 'Waiting' && (kind === 'Act' || kind === 'SetOff'));
    return (
      <>
        {!isErased && may(session, 'GET /v1/exports/paper.pdf') && <Download of={paper} onRefusal={setRefusal} />}
        {!isErased && status !== 'Withdrawn' && <ActionButton action={sendPaper(paper)} />}
        {isWithdrawable && <ActionButton action={withdrawPaper(paper)} />}
      </>
    );
  };
  return (
    <>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      <Table
        label={words.title}
        rows={papers}
        columns={[
          selection?.column(papers, nameOf) ?? false,
          { heading: words.paper, cell: (paper) => <About of={paper} linksOrder={isPlatform(session)} /> },
          namesParties && {
            heading: terms.party,
            cell: ({ party, currency }) => <PartyLink to={party} currency={currency} />,
          },
          amountColumn(terms.amount, 'amount'),
          { heading: words.issued, kind: 'tight', cell: ({ issuedOn }) => <Day of={issuedOn} /> },
          { heading: terms.status, cell: (paper) => <Standing of={paper} /> },
        ]}
        actions={buttons}
      />
    </>
  );
}

function About({ of: paper, linksOrder }: { of: PaperView; linksOrder: boolean }): JSX.Element {
  const [from, to] = [paper.from, paper.to].map((day) => day && dayInWords(day));
  return (
    <>
      {nameOf(paper)}
      {to && <small>{from ? words.period({ from, to }) : words.upTo({ to })}</small>}
      {paper.orderId && linksOrder && (
        <small>
          <OrderLink id={paper.orderId} />
        </small>
      )}
    </>
  );
}

function Standing({ of: paper }: { of: PaperView }): JSX.Element {
  const { status, sendings, isQueuedForMail, withdrawnBy, reason, isErased } = paper;
  const notes = [
    ...sendings.map(({ way, sentOn, reference }) =>
      [dayInWords(sentOn), WAYS[way], reference].filter(Boolean).join(' · '),
    ),
    isQueuedForMail && words.queued,
    [withdrawnBy, reason].filter(Boolean).join(': '),
    isErased && words.erased,
  ];
  return (
    <>
      <Badge tone={TONES[status]}>{STATUSES[status]}</Badge>
      {notes.map((note, index) => note && <small key={index}>{note}</small>)}
    </>
  );
}

/** A waiting paper may turn out to be outdated, and a browser would say only that the download has failed. */
function Download({ of: paper, onRefusal }: { of: PaperView; onRefusal: (cause?: string) => void }): JSX.Element {
  const file = call('GET /v1/exports/paper.pdf', { query: { id: paper.id } });
  function check(event: Event): void {
    event.preventDefault();
    onRefusal(undefined);
    void responseTo(file)
      .then(
        () => location.assign(urlOf(file)),
        (error: unknown) => onRefusal(messageOf(error)),
      )
      .finally(refreshResources);
  }
  return (
    <a
      class="button"
      href={urlOf(file)}
      download=""
      aria-label={`PDF: ${nameOf(paper)}`}
      onClick={paper.status === 'Waiting' ? check : undefined}
    >
      PDF
    </a>
  );
}
