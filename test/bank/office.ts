import { randomInt, randomUUID } from 'node:crypto';
import { beforeAll } from '@jest/globals';
import type { BankLineView, StatementSummary } from '../../src/contracts/bank.js';
import type { Problem } from '../../src/contracts/http.js';
import { booksOf } from '../ledger/books.js';
import type { ApiClient } from '../support/api.js';
import { useApi } from '../support/use-api.js';
import { documentOf, inWindows1251, OUR_ACCOUNT, statementOf, type Fields } from './statements.js';

const DAY = '2026-03-02';

const SNAPSHOT = {
  ...{ type: 'Agency', status: 'Active', name: 'Северный квартал', slug: 'severny-kvartal' },
  ...{ syncSource: 'Pin', version: 1n, snapshotVersion: 1n },
};

export const refused = (code: string, ids?: string[]) => ({ code: `REWARDS_${code}`, ...(ids && { ids }) });

/** An operator and an approver at the API, with debtors to whom statements can point. */
export async function useBankOffice() {
  const { system, apiFor, rewards } = await useApi();
  const books = booksOf(system);
  const people = {} as Record<'operator' | 'approver', ApiClient>;
  beforeAll(async () => Object.assign(people, { operator: await apiFor(), approver: await apiFor({ id: 'fin-4' }) }));

  let lastNumber = 100;
  const document = (fields: Fields = {}) =>
    documentOf({ Номер: String(++lastNumber), ДатаПоступило: '02.03.2026', ...fields });
  const fileOf = (documents: Fields[], ...accounts: Fields[]) =>
    inWindows1251(statementOf(documents, ...accounts).join('\r\n'));
  const upload = async (file: Buffer, query = '') =>
    (await people.operator.send<StatementSummary & Problem>('POST', `/v1/bank-statements${query}`, file)).body;
  const linesOf = async ({ Номер }: Fields) =>
    Promise.all(
      (
        await system.sql('SELECT id FROM bank_line WHERE number = $1 ORDER BY similar_line_id NULLS FIRST', [Номер])
      ).map(({ id }) => people.operator.get<BankLineView>(`/v1/bank-lines/${id}`)),
    );
  /** Gives the result, or the problem. */
  const post = async (path: string, body: object = {}, who: keyof typeof people = 'operator') => {
    const answer = await people[who].send<{ result?: object }>('POST', `/v1${path}`, body);
    return (answer.body.result ?? answer.body) as Record<string, unknown> & { id: string };
  };

  return {
    ...{ system, books, people, apiFor, rewards, document, fileOf, upload, linesOf, post },
    outgoing: (inn: string, fields: Fields = {}) =>
      document({
        ...{ ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: '40702810300000000111', ПолучательИНН: inn },
        ...{ ДатаПоступило: undefined, ДатаСписано: '02.03.2026', ...fields },
      }),
    get: <Body = Record<string, unknown>>(path: string) => people.operator.get<Body>(`/v1${path}`),
    /** Imports the documents, and gives their lines. */
    async arrive(...documents: Fields[]) {
      await upload(fileOf(documents));
      return (await Promise.all(documents.map(linesOf))).flat() as [BankLineView, BankLineView, ...BankLineView[]];
    },
    pay: (payerId: string, amount: string, reference: string | undefined, fields: object = {}) =>
      post('/payments', { payerId, amount, currency: 'RUB', reference, paidOn: DAY, ...fields }),
    refund: (partyId: string, amount: string, reference: string | undefined, fields: object = {}) =>
      post('/refunds', { partyId, of: 'Credit', amount, currency: 'RUB', reference, paidOn: DAY, ...fields }),
    reverse: async (thing: 'payment' | 'refund' | 'adjustment', id: string) =>
      books.approve(await books.proposeReversal(thing, id)),
    /** A company in the replica that owes each of these amounts on a deal of its own. */
    async debtor(...amounts: string[]) {
      const [id, inn] = [randomUUID(), String(randomInt(1e9, 1e10))];
      await system.context.db.companyReplica.create({
        data: { id, inn, ...SNAPSHOT },
      });
      const debts = [];
      for (const amount of amounts) debts.push((await system.story((await books.owes(id, amount)).dealId)).debts[0]!);
      const stories = () => Promise.all(debts.map(({ dealId }) => system.story(dealId)));
      return {
        ...{ id, inn, debts, debt: debts[0]!, balance: () => books.balanceOf(id) },
        outstanding: async () => (await stories()).map((story) => story.debts[0]!.outstanding),
        tasks: async () => (await stories()).map((story) => story.tasks[0]!.status),
      };
    },
  };
}
