import type { JSX } from 'preact';
import { CollectionPage } from '../../collection/console/collection/collection-page.js';
import { words as collection } from '../../collection/console/collection/collection.words.js';
import { words as mail } from '../../collection/console/mail/mail.words.js';
import { MyMailPage } from '../../collection/console/mail/my-mail-page.js';
import { PapersPage } from '../../collection/console/paper/papers-page.js';
import { words as papers } from '../../collection/console/paper/papers.words.js';
import { DepositPage } from '../../deposit/console/deposits/deposit-page.js';
import { DepositsPage } from '../../deposit/console/deposits/deposits-page.js';
import { LimitsPage } from '../../deposit/console/limits/limits-page.js';
import { AccrualsPage } from '../accruals/accruals-page.js';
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
import { PayablesPage } from '../payouts/payables-page.js';
import { words as payables } from '../payouts/payables.words.js';
import { ApprovalsPage } from '../proposals/approvals-page.js';
import { ReceiptPage } from '../receipts/receipt-page.js';
import { ReceiptsPage } from '../receipts/receipts-page.js';
import { words as receipts } from '../receipts/receipts.words.js';
import { ShadowPage } from '../shadow/shadow-page.js';
import { TasksPage } from '../tasks/tasks-page.js';
import { TodayPage } from '../today/today-page.js';
import { words as today } from '../today/today.words.js';
import { terms } from '../words/terms.words.js';
import type { Place } from './location.js';
import { isPlatform, may, type Session } from './session.js';
import { words } from './shell.words.js';

/** The jobs, in the order in which they are shown. */
export const GROUPS = ['work', 'deals', 'paying', 'recovery', 'books', 'merchants', 'service'] as const;

export interface Section {
  /** Its address. People have bookmarked it, and mails link to it. */
  name: string;
  group: (typeof GROUPS)[number];
  title: string;
  /** It is offered to whoever may call this. */
  needs: ApiEndpoint;
  isOffered?: (session: Session) => boolean;
  render: (place: Place, session: Session) => JSX.Element;
}

const SECTIONS: Section[] = [
  { name: 'today', group: 'work', title: today.title, needs: 'GET /v1/me/agenda', render: () => <TodayPage /> },
  {
    name: 'tasks',
    group: 'work',
    title: words.tasks,
    needs: 'GET /v1/tasks',
    render: ({ query }) => <TasksPage query={query} />,
  },
  {
    name: 'approvals',
    group: 'work',
    title: words.approvals,
    needs: 'GET /v1/adjustments',
    render: ({ query }) => <ApprovalsPage query={query} />,
  },
  {
    name: 'my-mail',
    group: 'work',
    title: mail.myMail,
    needs: 'GET /v1/me/mail',
    isOffered: ({ hasMail }) => hasMail,
    render: () => <MyMailPage />,
  },
  {
    name: 'deals',
    group: 'deals',
    title: terms.deals,
    needs: 'GET /v1/deals/{id}',
    render: ({ id, query }) => (id ? <DealPage id={id} /> : <SearchPage id={query.id} />),
  },
  {
    name: 'accruals',
    group: 'deals',
    title: terms.accruals,
    needs: 'GET /v1/accruals',
    isOffered: isPlatform,
    render: ({ query }) => <AccrualsPage query={query} />,
  },
  {
    name: 'cancellations',
    group: 'deals',
    title: words.cancellations,
    needs: 'GET /v1/cancellations',
    render: ({ query }) => <CancellationsPage query={query} />,
  },
  {
    name: 'conflicts',
    group: 'deals',
    title: words.conflicts,
    needs: 'GET /v1/conflicts',
    render: ({ id, query }) => (id ? <ConflictPage id={id} /> : <ConflictsPage query={query} />),
  },
  { name: 'import', group: 'deals', title: words.import, needs: 'POST /v1/imports', render: () => <ImportPage /> },
  {
    name: 'payables',
    group: 'paying',
    title: payables.title,
    needs: 'GET /v1/payables',
    render: ({ query }) => <PayablesPage query={query} />,
  },
  {
    name: 'orders',
    group: 'paying',
    title: words.payouts,
    needs: 'GET /v1/payout-orders',
    render: ({ id, query }) => (id ? <OrderPage id={id} /> : <OrdersPage query={query} />),
  },
  {
    name: 'receipts',
    group: 'paying',
    title: receipts.title,
    needs: 'GET /v1/receipts',
    render: ({ id, query }) => (id ? <ReceiptPage id={id} /> : <ReceiptsPage query={query} />),
  },
  {
    name: 'parties',
    group: 'paying',
    title: words.parties,
    needs: 'GET /v1/parties',
    render: ({ id, query }) => (id ? <RecordPage id={id} /> : <PartiesPage query={query} />),
  },
  {
    name: 'statement',
    group: 'recovery',
    title: words.statement,
    needs: 'GET /v1/parties/{id}',
    isOffered: (session) => !isPlatform(session),
    render: ({ query }, { user }) => <PartyPage id={user.companyId ?? ''} path="/statement" query={query} />,
  },
  {
    name: 'debtors',
    group: 'recovery',
    title: words.debtors,
    needs: 'GET /v1/debtors',
    render: ({ id, query }) =>
      id ? <PartyPage id={id} path={`/debtors/${id}`} query={query} /> : <DebtorsPage query={query} />,
  },
  {
    name: 'collection',
    group: 'recovery',
    title: collection.title,
    needs: 'GET /v1/collection/last-days',
    render: ({ query }) => <CollectionPage query={query} />,
  },
  {
    name: 'papers',
    group: 'recovery',
    title: papers.title,
    needs: 'GET /v1/papers',
    isOffered: isPlatform,
    render: ({ query }) => <PapersPage query={query} />,
  },
  {
    name: 'bank',
    group: 'recovery',
    title: words.bank,
    needs: 'GET /v1/bank-lines',
    render: ({ id, query }) => (id ? <BankLinePage id={id} /> : <BankPage query={query} />),
  },
  {
    name: 'turnover',
    group: 'books',
    title: words.turnover,
    needs: 'GET /v1/ledger/trial-balance',
    render: ({ query }) => <TurnoverPage query={query} />,
  },
  {
    name: 'months',
    group: 'books',
    title: words.monthClose,
    needs: 'GET /v1/periods/{month}',
    render: ({ id, query }) => <MonthPage id={id} query={query} />,
  },
  {
    name: 'openings',
    group: 'books',
    title: words.openings,
    needs: 'GET /v1/opening-balances',
    render: ({ query }) => <OpeningsPage query={query} />,
  },
  {
    name: 'limits',
    group: 'merchants',
    title: words.limits,
    needs: 'GET /v1/velocity-rules',
    isOffered: ({ hasDeposits }) => hasDeposits,
    render: () => <LimitsPage />,
  },
  {
    name: 'deposits',
    group: 'merchants',
    title: words.deposits,
    needs: 'GET /v1/deposits',
    isOffered: ({ hasDeposits }) => hasDeposits,
    render: ({ id, query }) => (id ? <DepositPage id={id} view={query.view} /> : <DepositsPage query={query} />),
  },
  { name: 'health', group: 'service', title: words.health, needs: 'GET /v1/lineage', render: () => <HealthPage /> },
  {
    name: 'dead-letters',
    group: 'service',
    title: words.deadLetters,
    needs: 'GET /v1/dead-letters',
    render: ({ id, query }) => (id ? <DeadLetterPage id={id} /> : <DeadLettersPage query={query} />),
  },
  {
    name: 'shadow',
    group: 'service',
    title: words.shadow,
    needs: 'GET /v1/shadow/report',
    isOffered: ({ isInShadow }) => isInShadow,
    render: ({ query }) => <ShadowPage query={query} />,
  },
];

export function sectionsFor(session: Session): Section[] {
  return SECTIONS.filter(({ needs, isOffered }) => may(session, needs) && (isOffered?.(session) ?? true));
}
