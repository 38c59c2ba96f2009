import { parse } from 'csv-parse/sync';
import type { Page } from '../src/contracts/http.js';
import type { PartyTurnoverView } from '../src/contracts/ledger/views.js';
import { report } from './command.js';
import { PARTIES, partyId } from './ledger-history.js';
import { median } from './interval.js';

const ROUNDS = 7;
const LIMIT_MS = 1000;

/** December's, whose opening balances rest on the most entries. Each answer is checked against what `addHistory` stores. */
export async function measureTurnover(
  url: string,
  token: string,
  { year, entries }: Record<'year' | 'entries', number>,
  when: string,
): Promise<void> {
  const december = `currency=RUB&from=${year}-12-01&to=${year}-12-31`;
  async function read(what: string, path: string, isRight: (text: string) => boolean): Promise<void> {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      const text = await (await fetch(`${url}/v1/${path}`, { headers: { authorization: `Bearer ${token}` } })).text();
      times.push(performance.now() - start);
      if (!isRight(text)) throw new Error(`${path} answered ${text.slice(0, 300)}`);
    }
    report(`A month's turnover by party, ${when}: ${what}`, median(times), 'ms', LIMIT_MS);
  }

  await read('a page of 200', `ledger/turnover-by-party?${december}&limit=200`, (text) => {
    const { items } = JSON.parse(text) as Partial<Page<PartyTurnoverView>>;
    return items?.[199]?.party.id === partyId(199) && items.every(({ closing }) => closing === '75000.00');
  });
  await read('all parties, as CSV', `exports/turnover-by-party.csv?${december}`, (text) => {
    const rows = parse<Record<string, string>>(text, { bom: true, columns: true });
    const sum = (heading: string): number => rows.reduce((all, row) => all + Number(row[heading]), 0);
    return sum('Closing debit') === PARTIES * 75_000 && sum('Closing credit') === (entries / 4) * 150_000;
  });
}
