import type { ComponentChildren, JSX } from 'preact';
import { action, actionWithBody, type Action, type Field } from '../../../console/actions/action.js';
import { MoneySubject } from '../../../console/actions/subject.js';
import { call } from '../../../console/api/call.js';
import { PartyLink } from '../../../console/parts/company.js';
import { Downloads } from '../../../console/parts/downloads.js';
import { Facts } from '../../../console/parts/facts.js';
import { Table } from '../../../console/parts/table.js';
import { grouped } from '../../../console/words/amounts.js';
import { terms } from '../../../console/words/terms.words.js';
import type { PaperFilter } from '../../contracts/paper/requests.js';
import type { MadePapers, PaperView } from '../../contracts/paper/views.js';
import { KINDS, WAYS, words } from './papers.words.js';

const PROBLEMS_SHOWN = 100;

const MAIL: Field = { label: words.mailThem, kind: 'flag' };
const SENDING = {
  way: { label: words.way, options: WAYS, initial: 'Post' },
  sentOn: { label: words.sentOn, kind: 'day', hint: words.sentOnHint },
} as const;

export function nameOf({ kind, number }: PaperView): string {
  return words.named({ kind: KINDS[kind], number });
}

const subjectOf = (paper: PaperView): JSX.Element => (
  <MoneySubject what={nameOf(paper)} sum={paper} companyId={paper.party.id} />
);

function Made({ of: { made, unchanged, mailed, problems } }: { of: MadePapers }): JSX.Element {
  return (
    <>
      <Facts
        of={[
          [words.made, grouped(made)],
          [words.unchanged, grouped(unchanged)],
          [words.mailed, mailed > 0 && grouped(mailed)],
        ]}
      />
      {problems.length > 0 && (
        <Table
          label={words.problems}
          rows={problems.slice(0, PROBLEMS_SHOWN)}
          columns={[
            { heading: terms.party, cell: ({ party, currency }) => <PartyLink to={party} currency={currency} /> },
            { heading: words.problems, cell: ({ problem }) => problem },
          ]}
        />
      )}
      {problems.length > PROBLEMS_SHOWN && <p>{words.andMore({ count: problems.length - PROBLEMS_SHOWN })}</p>}
    </>
  );
}

type Chosen = Pick<PaperFilter, 'partyId' | 'orderId'> & { kind: 'Act' | 'SetOff' };
type Offer = Pick<Action, 'label' | 'subject' | 'explanation' | 'fields'>;

function make(offer: Offer, whose: Chosen): Action {
  return actionWithBody('POST /v1/papers', {
    ...offer,
    fields: { ...offer.fields, mail: MAIL },
    body: ({ from, to, mail }) => ({ ...whose, from, to, mail: Boolean(mail) }),
    effect: (answer) => <Made of={answer} />,
    isConfirmable: ({ made, unchanged }) => made + unchanged > 0,
    done: (answer) => (
      <>
        <Made of={answer} />
        {answer.made + answer.unchanged > answer.mailed && (
          <Downloads of={{ [words.zip]: call('GET /v1/exports/papers.zip', { query: answer.waiting }) }} />
        )}
      </>
    ),
  });
}

export function makeActs(party?: { id: string; subject: ComponentChildren }): Action {
  const fields: Record<string, Field> = {
    from: { label: words.firstDay, kind: 'day', hint: words.firstDayHint },
    to: { label: words.lastDay, kind: 'day' },
  };
  const offer = party
    ? { label: words.makeAct, subject: party.subject }
    : { label: words.makeActs, subject: words.everyParty };
  return {
    ...make({ ...offer, explanation: words.actsHint, fields }, { kind: 'Act', partyId: party?.id }),
    awaitsChoice: true,
  };
}

export function makeSetOffs(order?: { id: string; subject: string }): Action {
  const offer = {
    label: words.makeSetOffs,
    subject: order?.subject ?? words.everyOrder,
    explanation: words.setOffsHint,
  };
  return make(offer, { kind: 'SetOff', orderId: order?.id });
}

export function sendPaper(paper: PaperView): Action {
  return action('POST /v1/papers/{id}/send', {
    params: { id: paper.id },
    ...{ label: words.send, subject: subjectOf(paper), explanation: words.sendHint, done: words.isSent },
    fields: { ...SENDING, reference: { label: words.reference } },
  });
}

export function sendPapers(ids: string[], onDone: () => void): Action {
  return actionWithBody('POST /v1/papers/send', {
    ...{ label: words.sendSelected, subject: words.selected({ count: ids.length }), explanation: words.sendHint },
    fields: SENDING,
    body: ({ way, sentOn }) => ({ ids, way: way as keyof typeof WAYS, sentOn }),
    done: words.isSent,
    onDone,
  });
}

export function withdrawPaper(paper: PaperView): Action {
  return action('POST /v1/papers/{id}/withdraw', {
    params: { id: paper.id },
    ...{ label: terms.withdraw, subject: subjectOf(paper), explanation: words.withdrawHint, done: words.isWithdrawn },
    fields: { reason: { label: terms.whatWasWrong } },
  });
}

export function withdrawPapers(ids: string[], onDone: () => void): Action {
  return actionWithBody('POST /v1/papers/withdraw', {
    label: words.withdrawSelected,
    subject: words.selected({ count: ids.length }),
    explanation: words.withdrawHint,
    fields: { reason: { label: terms.whatWasWrong } },
    body: ({ reason = '' }) => ({ ids, reason }),
    done: words.areWithdrawn,
    onDone,
  });
}
