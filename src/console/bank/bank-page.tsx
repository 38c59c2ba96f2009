import type { JSX } from 'preact';
import { ActionButton } from '../actions/action-button.js';
import { call, type Query } from '../api/call.js';
import { useBulk } from '../bulk/use-selection.js';
import { sheetDownloads, Downloads } from '../parts/downloads.js';
import { filtersOf } from '../parts/filters.js';
import { Answered } from '../parts/loaded.js';
import { Card, Page } from '../parts/page.js';
import { Paged } from '../parts/paged.js';
import { may, useSession } from '../shell/session.js';
import { terms } from '../words/terms.words.js';
import { words } from './bank.words.js';
import { IgnoredPayers } from './ignored-payers.js';
import { actionsOnLines } from './line-actions.js';
import { LineTable } from './line-table.js';
import { uploadStatement } from './upload-statement.js';

export function BankPage({ query }: { query: Query }): JSX.Element {
  const { choice, days, clear } = filtersOf('/bank', query);
  const { from, to } = query;
  const waiting = call('GET /v1/bank-lines', { query: { from, to } });
  const { selection, bar } = useBulk(waiting, actionsOnLines);
  const decided = call('GET /v1/bank-lines', {
    typedIn: { status: 'Matched', ...query },
    query: { sort: 'newest', limit: 20 },
  });

  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <>
          <Downloads
            of={sheetDownloads(
              call('GET /v1/exports/bank-lines.xlsx', { query: { status: 'All', from, to } }),
              call('GET /v1/exports/bank-lines.csv', { query: { status: 'All', from, to } }),
            )}
          />
          <ActionButton primary action={uploadStatement} />
        </>
      }
    >
      <div class="filters flush">
        {days}
        {clear}
      </div>
      <Card
        title={words.toMatch}
        subtitle={may(useSession(), 'POST /v1/bank-lines/{id}/match') ? words.keys : terms.oldestFirst}
      >
        <Paged list={waiting} empty={words.noneToMatch}>
          {(lines) => (
            <>
              {bar?.({
                [words.selectAcceptable]: lines.filter(({ acceptable }) => acceptable),
                [words.selectUnsuggested]: lines.filter(
                  ({ suggestions, mayBe }) => suggestions.length + mayBe.length === 0,
                ),
              })}
              <LineTable label={words.toMatch} lines={lines} selection={selection} />
            </>
          )}
        </Paged>
      </Card>
      <Card title={words.decided} subtitle={terms.newestFirst}>
        <div class="filters">
          {choice(terms.show, 'status', { '': words.matched, Dismissed: words.dismissed })}
          {choice(words.direction, 'direction', { '': words.incoming, Out: words.outgoing })}
        </div>
        <Paged list={decided} empty={words.noSuchLines}>
          {(lines) => <LineTable label={words.decided} lines={lines} />}
        </Paged>
      </Card>
      <IgnoredPayers />
    </Page>
  );
}

/** Where a search for its number leads. */
export function BankLinePage({ id }: { id: string }): JSX.Element {
  return (
    <Page title={terms.bankLine}>
      <Card title={words.fromStatement}>
        <Answered to={call('GET /v1/bank-lines/{id}', { params: { id } })}>
          {(line) => <LineTable label={terms.bankLine} lines={[line]} />}
        </Answered>
      </Card>
    </Page>
  );
}
