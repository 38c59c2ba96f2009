import { action, actionWithBody, type Action } from '../../../console/actions/action.js';
import { MoneySubject } from '../../../console/actions/subject.js';
import { CompanyById } from '../../../console/parts/company.js';
import { dayInWords } from '../../../console/words/times.js';
import type { AcknowledgementView, CollectedDebtView } from '../../contracts/collection.js';
import { words } from './collection.words.js';

type Debt = Pick<CollectedDebtView, 'id' | 'code' | 'dealId' | 'outstanding' | 'currency'>;

function subjectOf({ code, dealId, outstanding: amount, currency }: Debt, partyId: string): Action['subject'] {
  return (
    <MoneySubject what={words.outstandingOf({ code })} sum={{ amount, currency }} companyId={partyId} dealId={dealId} />
  );
}

const debtsOf = (id: string): Action['subject'] => words.debtsOf({ party: <CompanyById id={id} /> });

const STARTING = { label: words.start, explanation: words.startHint, done: words.started };

export const startDebt = (debt: Debt, partyId: string): Action =>
  actionWithBody('POST /v1/collection/start', {
    ...STARTING,
    subject: subjectOf(debt, partyId),
    body: () => ({ debtId: debt.id }),
  });

export const startDebtor = (partyId: string): Action =>
  actionWithBody('POST /v1/collection/start', {
    ...STARTING,
    label: words.startAll,
    subject: debtsOf(partyId),
    body: () => ({ partyId }),
  });

export const startAll: Action = actionWithBody('POST /v1/collection/start', {
  ...STARTING,
  label: words.startAll,
  subject: words.everyDebt,
  body: () => ({ all: true }),
});

export const pause = (id: string): Action =>
  action('POST /v1/parties/{id}/collection/pause', {
    params: { id },
    label: words.pause,
    subject: debtsOf(id),
    explanation: words.pauseHint,
    fields: { until: { label: words.until, kind: 'day' }, reason: { label: words.why } },
    done: words.isPaused,
  });

export const resume = (id: string): Action =>
  action('POST /v1/parties/{id}/collection/resume', {
    params: { id },
    label: words.resume,
    subject: debtsOf(id),
    explanation: words.resumeHint,
    done: words.resumed,
  });

export const recordDueDay = (debt: Debt, partyId: string): Action =>
  action('POST /v1/debts/{id}/due-day', {
    params: { id: debt.id },
    label: words.recordDueDay,
    subject: subjectOf(debt, partyId),
    explanation: words.dueDayHint,
    fields: { dueOn: { label: words.dueOn, kind: 'day' }, reference: { label: words.paper, hint: words.dueDayPaper } },
    done: words.dueDayRecorded,
  });

export const acknowledge = (debt: Debt, partyId: string): Action =>
  action('POST /v1/debts/{id}/acknowledgements', {
    params: { id: debt.id },
    label: words.acknowledge,
    subject: subjectOf(debt, partyId),
    explanation: words.acknowledgeHint,
    fields: {
      acknowledgedOn: { label: words.signedOn, kind: 'day' },
      reference: { label: words.paper, hint: words.acknowledgementPaper },
    },
    done: words.isAcknowledged,
  });

export const withdrawAcknowledgement = (
  { id, acknowledgedOn, reference }: AcknowledgementView,
  debt: Debt,
  partyId: string,
): Action =>
  action('POST /v1/acknowledgements/{id}/withdraw', {
    params: { id },
    label: words.withdraw,
    subject: (
      <>
        {subjectOf(debt, partyId)} · {words.acknowledged({ day: dayInWords(acknowledgedOn), reference })}
      </>
    ),
    explanation: words.withdrawHint,
    fields: { note: { label: words.why } },
    done: words.withdrawn,
  });
