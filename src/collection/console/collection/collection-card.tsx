import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { call } from '../../../console/api/call.js';
import { useResource } from '../../../console/api/use-resource.js';
import { Badge } from '../../../console/parts/badge.js';
import { Loaded } from '../../../console/parts/loaded.js';
import { Card, Notice } from '../../../console/parts/page.js';
import { Table } from '../../../console/parts/table.js';
import { Amount, Day } from '../../../console/parts/values.js';
import { terms } from '../../../console/words/terms.words.js';
import { dayInWords } from '../../../console/words/times.js';
import type { CollectedDebtView, CollectionView } from '../../contracts/collection.js';
import {
  acknowledge,
  pause,
  recordDueDay,
  resume,
  startDebt,
  startDebtor,
  withdrawAcknowledgement,
} from './actions.js';
import { DETAILS, HOLDS, STEPS, words } from './collection.words.js';

/** Where the collection of each of a party's outstanding debts stands. */
export function CollectionCard({ partyId }: { partyId: string }): JSX.Element {
  const resource = useResource(call('GET /v1/parties/{id}/collection', { params: { id: partyId } }));
  const { debts = [], pause: current } = resource.data ?? {};
  return (
    <Card
      title={words.title}
      subtitle={words.cardHint}
      actions={
        <>
          {debts.filter(({ hold }) => hold === 'NotStarted').length > 1 && (
            <ActionButton action={startDebtor(partyId)} />
          )}
          {current && <ActionButton action={resume(partyId)} />}
          {debts.length > 0 && <ActionButton action={pause(partyId)} />}
        </>
      }
    >
      <Loaded resource={resource}>
        {(collection) => (
          <>
            {collection.stopped && <Notice tone="warning">{words[collection.stopped]}</Notice>}
            {current && (
              <Notice tone="info">
                {words.paused({ day: dayInWords(current.until), by: current.by, reason: current.reason })}
              </Notice>
            )}
            <Steps of={collection} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Steps({ of: { debts, partyId } }: { of: CollectionView }): JSX.Element {
  return (
    <Table
      label={words.title}
      rows={debts}
      empty={words.nothingOutstanding}
      columns={[
        {
          heading: words.debt,
          kind: 'tight',
          cell: ({ code, outstanding, currency }) => (
            <>
              {code}
              <small>
                <Amount of={outstanding} currency={currency} />
              </small>
            </>
          ),
        },
        {
          heading: words.dueOn,
          cell: ({ dueOn, sent }) => (
            <>
              {dueOn ? <Day of={dueOn} /> : <span class="muted">{words.noDueDay}</span>}
              {sent.map(({ step, sentOn, paperId }) => (
                <small key={paperId}>{words.wasSent({ step: STEPS[step], day: dayInWords(sentOn) })}</small>
              ))}
            </>
          ),
        },
        { heading: words.next, cell: (debt) => <Next of={debt} /> },
        {
          heading: words.lastDay,
          cell: ({ lastDayToSue, acknowledgements }) => (
            <>
              <Day of={lastDayToSue} />
              {acknowledgements.map(({ id, acknowledgedOn, reference }) => (
                <small key={id}>{words.acknowledged({ day: dayInWords(acknowledgedOn), reference })}</small>
              ))}
            </>
          ),
        },
        {
          heading: terms.actions,
          cell: (debt) => (
            <div class="actions">
              {debt.hold === 'NotStarted' && <ActionButton action={startDebt(debt, partyId)} />}
              {!debt.sent.some(({ step }) => step === 'Notice') && (
                <ActionButton action={recordDueDay(debt, partyId)} />
              )}
              <ActionButton action={acknowledge(debt, partyId)} />
              {debt.acknowledgements[0] && (
                <ActionButton action={withdrawAcknowledgement(debt.acknowledgements[0], debt, partyId)} />
              )}
            </div>
          ),
        },
      ]}
    />
  );
}

function Next({ of: { hold, next, maySueFrom } }: { of: CollectedDebtView }): JSX.Element {
  if (hold) return <Badge tone={hold === 'PastLastDay' ? 'bad' : 'neutral'}>{HOLDS[hold]}</Badge>;
  if (!next) return <>{maySueFrom && words.suitFrom({ day: dayInWords(maySueFrom) })}</>;
  const step = STEPS[next.step];
  if (next.paperId) return <Badge tone="warning">{words.stepWaits({ step })}</Badge>;
  return (
    <>
      {words.stepOn({ step, day: dayInWords(next.on) })}
      {next.missing.length > 0 && (
        <small>{words.needs({ details: next.missing.map((detail) => DETAILS[detail]).join(', ') })}</small>
      )}
    </>
  );
}
