import type { JSX } from 'preact';
import { CollectionPage } from '../../collection/console/collection/collection-page.js';
import { words as collection } from '../../collection/console/collection/collection.words.js';
import { PapersPage } from '../../collection/console/paper/papers-page.js';
import { words as papers } from '../../collection/console/paper/papers.words.js';
import { DepositPage } from '../../deposit/console/deposits/deposit-page.js';
import { DepositsPage } from '../../deposit/console/deposits/deposits-page.js';
import { LimitsPage } from '../../deposit/console/limits/limits-page.js';
import type { ApiEndpoint } from '../api/operations.js';
import { BankLinePage, BankPage } from '../bank/bank-page.js';
import { ConflictPage } from '../conflicts/conflict-page.js';
import { ConflictsPage } from '../conflicts/conflicts-page.js';
import { DeadLetterPage } from '../dead-letters/dead-letter-page.js';
import { DeadLettersPage } from '../dead-letters/dead-letters-page.js';
import { CancellationsPage } from '../deal/cancellations-page.js';
import { DealPage } from '../deal/deal-page.js';
import { SearchPage } from '../deal/search-page.js';
import { HealthPage } from '../health/health-page.js';
import { ImportPage } from '../import/import-page.js';
import { DebtorsPage } from '../ledger/debtors-page.js';
import { MonthPage } from '../ledger/month-page.js';
import { PartyPage } from '../ledger/party-page.js';
import { TurnoverPage } from '../ledger/turnover-page.js';
import { OpeningsPage } from '../opening/openings-page.js';
import { PartiesPage } from '../parties/parties-page.js';
import { RecordPage } from '../parties/record-page.js';
import { OrderPage } from '../payouts/order-page.js';
import { OrdersPage } from '../payouts/orders-page.js';
import { ApprovalsPage } from '../proposals/approvals-page.js';
import { ShadowPage } from '../shadow/shadow-page.js';
import { TasksPage } from '../tasks/tasks-page.js';
import { terms } from '../words/terms.words.js';
import type { Place } from './location.js';
import { isPlatform, may, type Session } from './session.js';
import { words } from './shell.words.js';

interface Section {
  name: string;
  title: string;
  /** It is offered to whoever may call this. */
  needs: ApiEndpoint;
  isOffered?: (session: Session) => boolean;
  render: (place: Place, session: Session) => JSX.Element;
}

const SECTIONS: Section[] = [
  { name: 'tasks', title: words.tasks, needs: 'GET /v1/tasks', render: ({ query }) => <TasksPage query={query} /> },
  {
    name: 'approvals',
    title: words.approvals,
    needs: 'GET /v1/adjustments',
    render: ({ query }) => <ApprovalsPage query={query} />,
  },
  {
    name: 'debtors',
    title: words.debtors,
    needs: 'GET /v1/debtors',
    render: ({ id, query }) =>
      id ? <PartyPage id={id} path={`/debtors/${id}`} query={query} /> : <DebtorsPage query={query} />,
  },
  {
    name: 'collection',
    title: collection.title,
    needs: 'GET /v1/collection/last-days',
    render: ({ query }) => <CollectionPage query={query} />,
  },
  {
    name: 'papers',
    title: papers.title,
    needs: 'GET /v1/papers',
    isOffered: isPlatform,
    render: ({ query }) => <PapersPage query={query} />,
  },
  {
    name: 'statement',
    title: words.statement,
    needs: 'GET /v1/parties/{id}',
    isOffered: (session) => !isPlatform(session),
    render: ({ query }, { user }) => <PartyPage id={user.companyId ?? ''} path="/statement" query={query} />,
  },
  {
    name: 'parties',
    title: words.parties,
    needs: 'GET /v1/parties',
    render: ({ id, query }) => (id ? <RecordPage id={id} /> : <PartiesPage query={query} />),
  },
  {
    name: 'bank',
    title: words.bank,
    needs: 'GET /v1/bank-lines',
    render: ({ id, query }) => (id ? <BankLinePage id={id} /> : <BankPage query={query} />),
  },
  {
    name: 'orders',
    title: words.payouts,
    needs: 'GET /v1/payout-orders',
    render: ({ id, query }) => (id ? <OrderPage id={id} /> : <OrdersPage query={query} />),
  },
  {
    name: 'cancellations',
    title: words.cancellations,
    needs: 'GET /v1/cancellations',
    render: ({ query }) => <CancellationsPage query={query} />,
  },
  {
    name: 'turnover',
    title: words.turnover,
    needs: 'GET /v1/ledger/trial-balance',
    render: ({ query }) => <TurnoverPage query={query} />,
  },
  {
    name: 'months',
    title: words.monthClose,
    needs: 'GET /v1/periods/{month}',
    render: ({ id, query }) => <MonthPage id={id} query={query} />,
  },
  {
    name: 'openings',
    title: words.openings,
    needs: 'GET /v1/opening-balances',
    render: ({ query }) => <OpeningsPage query={query} />,
  },
  { name: 'import', title: words.import, needs: 'POST /v1/imports', render: () => <ImportPage /> },
  {
    name: 'conflicts',
    title: words.conflicts,
    needs: 'GET /v1/conflicts',
    render: ({ id, query }) => (id ? <ConflictPage id={id} /> : <ConflictsPage query={query} />),
  },
  {
    name: 'deals',
    title: terms.deals,
    needs: 'GET /v1/deals/{id}',
    render: ({ id, query }) => (id ? <DealPage id={id} /> : <SearchPage id={query.id} />),
  },
  {
    name: 'dead-letters',
    title: words.deadLetters,
    needs: 'GET /v1/dead-letters',
    render: ({ id, query }) => (id ? <DeadLetterPage id={id} /> : <DeadLettersPage query={query} />),
  },
  {
    name: 'limits',
    title: words.limits,
    needs: 'GET /v1/velocity-rules',
    isOffered: ({ hasDeposits }) => hasDeposits,
    render: () => <LimitsPage />,
  },
  {
    name: 'deposits',
    title: words.deposits,
    needs: 'GET /v1/deposits',
    isOffered: ({ hasDeposits }) => hasDeposits,
    render: ({ id, query }) => (id ? <DepositPage id={id} view={query.view} /> : <DepositsPage query={query} />),
  },
  {
    name: 'shadow',
    title: words.shadow,
    needs: 'GET /v1/shadow/report',
    isOffered: ({ isInShadow }) => isInShadow,
    render: ({ query }) => <ShadowPage query={query} />,
  },
  { name: 'health', title: words.health, needs: 'GET /v1/lineage', render: () => <HealthPage /> },
];

export function sectionsFor(session: Session): Section[] {
  return SECTIONS.filter(({ needs, isOffered }) => may(session, needs) && (isOffered?.(session) ?? true));
}
