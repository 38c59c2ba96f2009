import { pageOf, pageQuery } from '../../contracts/http.js';
import { partyTurnoverQuery, trialBalanceQuery, turnoverQuery } from '../../contracts/ledger/requests.js';
import { numberTurnoverView, partyTurnoverView, trialBalanceView } from '../../contracts/ledger/views.js';
import type { NumberOf } from '../../domain/ledger/account-numbers.js';
import {
  nameParties,
  showTrialBalance,
  showTurnoverByNumber,
  turnoverByParty,
} from '../../operations/ledger/turnover.js';
import { reportLineage } from '../../operations/report-lineage.js';
import { inSnapshot } from '../../store/database.js';
import { readPageById } from '../paging.js';
import { readRoute, type Route } from '../route.js';

const FIGURES = { Opening: '{opening}', Debit: '{debit}', Credit: '{credit}', Closing: '{closing}' };

export function turnoverRoutes(numberOf: NumberOf): Route[] {
  return [
    readRoute({
      name: 'getTrialBalance',
      summary: "Reads each account's opening balance, turnover and closing balance",
      path: '/v1/ledger/trial-balance',
      command: {
        usage: 'ledger trial-balance',
        export: 'trial-balance',
        rows: 'accounts',
        columns: { Account: '{account}', ...FIGURES },
      },
      lineage: reportLineage('trial-balance'),
      permission: 'ledger:read',
      query: trialBalanceQuery,
      response: trialBalanceView,
      read: ({ context: { db, timeZone }, query }) =>
        inSnapshot(db, (tx) => showTrialBalance({ db: tx, timeZone }, query)),
    }),
    readRoute({
      name: 'getTurnoverByNumber',
      summary: "Reads the trial balance by the accounting system's account numbers",
      path: '/v1/ledger/turnover-by-number',
      command: {
        usage: 'ledger turnover-by-number',
        export: 'turnover-by-number',
        rows: 'numbers',
        columns: { Number: '{number}', Accounts: '{accounts}', ...FIGURES },
      },
      lineage: reportLineage('turnover-by-number'),
      permission: 'ledger:read',
      query: turnoverQuery,
      response: numberTurnoverView,
      read: ({ context, query }) => showTurnoverByNumber(context, query, numberOf),
    }),
    readRoute({
      name: 'listTurnoverByParty',
      summary: "Lists each party's opening balance, turnover and closing balance, unless all are zero",
      path: '/v1/ledger/turnover-by-party',
      command: {
        usage: 'ledger turnover-by-party',
        export: 'turnover-by-party',
        empty: 'No party has a balance or a turnover on these days.',
        columns: { Party: '{party}', ...FIGURES },
      },
      lineage: reportLineage('turnover-by-party'),
      permission: 'ledger:read',
      query: pageQuery.extend(partyTurnoverQuery.shape),
      response: pageOf(partyTurnoverView),
      read: async ({ context, query }) => {
        const page = await readPageById(query, (after, take) => turnoverByParty(context, query, { after, take }));
        return { ...page, items: await nameParties(context, page.items) };
      },
    }),
  ];
}
