import {
  partyTurnoverQuery,
  trialBalanceQuery,
  turnoverQuery,
  type PartyTurnoverQuery,
} from '../../contracts/ledger/requests.js';
import type { TurnoverFigures } from '../../contracts/ledger/views.js';
import { numbersOf, type NumberOf } from '../../domain/ledger/account-numbers.js';
import { PARTY_ACCOUNTS, type Account } from '../../domain/ledger/entry.js';
import type { SheetCell } from '../../gateways/files/xlsx/write-workbook.js';
import { joined } from '../../language/phrase.js';
import type { Heading } from '../../messages/exports.js';
import { choice } from '../../messages/names.js';
import type { Books } from '../../operations/ledger/reports.js';
import { periodOf, showTrialBalance, showTurnoverByNumber, turnoverByParty } from '../../operations/ledger/turnover.js';
import type { TurnoverPeriod } from '../../store/ledger/turnover.js';
import { coded } from '../export-words.js';
import { readAll } from '../paging.js';
import { reportExports } from '../report-exports.js';
import type { Route } from '../route.js';
import { amountCell, dayCell } from '../spreadsheet.js';

type Row = TurnoverFigures & TurnoverPeriod;
type PartyRow = Row & { partyId: string; account: Account; number: string | undefined };
type Column = (row: Row) => SheetCell;

/** An accountant writes a balance on its side, without a sign. */
function onSide(balance: 'opening' | 'closing', side: 'debit' | 'credit'): Column {
  return ({ [balance]: amount, currency }) =>
    amountCell(amount.startsWith('-') === (side === 'credit') ? amount.replace('-', '') : '0', currency);
}

const OPENING = { 'Opening debit': onSide('opening', 'debit'), 'Opening credit': onSide('opening', 'credit') };
const CLOSING = { 'Closing debit': onSide('closing', 'debit'), 'Closing credit': onSide('closing', 'credit') };
const TURNOVER = {
  Debit: ({ debit, currency }) => amountCell(debit, currency),
  Credit: ({ credit, currency }) => amountCell(credit, currency),
} satisfies Partial<Record<Heading, Column>>;
const SHEET = {
  ...OPENING,
  ...TURNOVER,
  ...CLOSING,
  Currency: ({ currency }) => currency,
  From: ({ from }) => dayCell(from),
  To: ({ to }) => dayCell(to),
} satisfies Partial<Record<Heading, Column>>;

async function* partyRows(books: Books, query: PartyTurnoverQuery, numberOf: NumberOf): AsyncGenerator<PartyRow[]> {
  const period = periodOf(books, query);
  const numbers = new Map<Account, string>(PARTY_ACCOUNTS.map((of) => [of, numbersOf(numberOf, of, period.currency)]));
  const parties = readAll({
    fetch: (after: string | undefined, take: number) =>
      turnoverByParty(books, { ...query, ...period }, { after, take }),
    positionOf: ({ id }) => id,
  });
  for await (const batch of parties)
    yield batch.flatMap(({ id, accounts }) =>
      accounts.map((own) => ({ partyId: id, number: numbers.get(own.account), ...own, ...period })),
    );
}

export function turnoverExportRoutes(numberOf: NumberOf): Route[] {
  return [
    ...reportExports<typeof trialBalanceQuery, Row & { account: Account }>('trial-balance', {
      name: 'exportTrialBalance',
      summary: "Exports each account's opening balance, turnover and closing balance",
      query: trialBalanceQuery,
      subject: ({ currency, from, to, asOf }) => ({ currency, from, to: to ?? asOf }),
      rows: async ({ context, query }) => {
        const { accounts, ...period } = await showTrialBalance(context, query);
        return accounts.map((account) => ({ ...account, ...period }));
      },
      columns: {
        Account: coded('account'),
        Number: ({ account, currency }) => numbersOf(numberOf, account, currency),
        ...TURNOVER,
        Currency: 'currency',
        'As of': ({ to }) => dayCell(to),
        From: ({ from }) => dayCell(from),
        ...OPENING,
        ...CLOSING,
      },
    }),
    ...reportExports<typeof turnoverQuery, Row & { number: string; accounts: Account[] }>('turnover-by-number', {
      name: 'exportTurnoverByNumber',
      summary: "Exports the trial balance by the accounting system's account numbers",
      query: turnoverQuery,
      subject: (query) => query,
      rows: async ({ context, query }) => {
        const { numbers, ...period } = await showTurnoverByNumber(context, query, numberOf);
        return numbers.map((number) => ({ ...number, ...period }));
      },
      columns: { Number: 'number', Accounts: ({ accounts }) => joined(accounts.map(choice), ', '), ...SHEET },
    }),
    ...reportExports<typeof partyTurnoverQuery, PartyRow>('turnover-by-party', {
      name: 'exportTurnoverByParty',
      summary: "Exports each party's opening balance, turnover and closing balance, a row for each of its accounts",
      query: partyTurnoverQuery,
      subject: (query) => query,
      rows: ({ context, query }) => partyRows(context, query, numberOf),
      parties: { '': ({ partyId }) => partyId },
      columns: { Account: coded('account'), Number: 'number', ...SHEET, Party: 'partyId' },
    }),
  ];
}
