import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { createPrerequisites } from '../../src/app/prerequisites.js';
import { MIGRATIONS_FOLDER, pendingMigrations } from '../../src/store/migrate.js';
import type { BankLineView, StatementSummary } from '../../src/contracts/bank.js';
import type { Page } from '../../src/contracts/http.js';
import type { PaymentView, RefundView } from '../../src/contracts/ledger/views.js';
import { documentOf, inWindows1251, OUR_ACCOUNT, statementOf, type Fields } from '../bank/statements.js';
import { booksOf } from '../ledger/books.js';
import { apiClient, createIssuer, type ApiClient, type Issuer } from '../support/api.js';
import { UNUSED_PROVIDER } from '../support/deposits.js';
import { createDatabase, type TestDatabase } from '../support/servers.js';
import { createSystem, type System } from '../support/system.js';
import { askAgain } from './changed-answers.js';
import { recordAnswers } from './record-answers.js';

const STORED = fileURLToPath(new URL('databases', import.meta.url));

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

const asBanksWrite = (day: string) => day.split('-').reverse().join('.');

describe.each(readdirSync(STORED))('a database stored as %s', (format) => {
  let database: TestDatabase, issuer: Issuer, system: System, api: ApiClient;
  let withoutZone: Record<'results' | 'pendingBefore' | 'pendingAfter', unknown[]>;

  beforeAll(async () => {
    [database, issuer] = await Promise.all([createDatabase({ migrated: false }), createIssuer()]);
    await query(database.url, readFileSync(join(STORED, format, 'dump.sql'), 'utf8'));
    system = await createSystem({ DATABASE_URL: database.url, ...issuer.environment, ...UNUSED_PROVIDER });
    const environment = { ...system.environment, REWARDS_TIME_ZONE: '' };
    const pendingBefore = await pendingMigrations(system.context.db);
    const results = await createPrerequisites(system.context, environment);
    withoutZone = { results, pendingBefore, pendingAfter: await pendingMigrations(system.context.db) };
    expect(await system.rewards(['migrate'], { REWARDS_TIME_ZONE: 'Europe/Moscow' })).toMatchObject({ exitCode: 0 });
    api = apiClient((await system.serve({}, ['--role', 'api'])).url, await issuer.token());
  });

  afterAll(async () => {
    await system.close();
    await Promise.all([database.drop(), issuer.remove()]);
  });

  test('is left as it was by a migration that names no time zone', () => {
    expect(withoutZone.pendingAfter).toEqual(withoutZone.pendingBefore);
    expect(withoutZone.results[0]).toMatchObject({ problem: expect.stringMatching(/not migrated.*REWARDS_TIME_ZONE/) });
  });

  test('was made by migrations that have not been edited since', async () => {
    const { rows } = await query(database.url, 'SELECT migration_name AS name, checksum FROM _prisma_migrations');
    const checksumOf = (name: string) => hash('sha256', readFileSync(join(MIGRATIONS_FOLDER, name, 'migration.sql')));

    expect(rows.length).toBeGreaterThan(0);
    expect(rows).toEqual(rows.map(({ name }) => ({ name, checksum: checksumOf(name) })));
  });

  test('gives every answer that it gave then', async () => {
    const file = join(STORED, format, 'answers.jsonl');
    if (process.env.REWARDS_TEST_RECORD_ANSWERS && !existsSync(file))
      writeFileSync(file, await recordAnswers(api, async (sql) => (await query(database.url, sql)).rows));

    for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
      const { path, answer, expected } = await askAgain(api, line);
      expect({ path, body: answer }).toMatchObject({ path, body: expected });
    }
  });

  test('has a ledger whose counters, balances and digests follow from its entries', async () => {
    expect((await query(database.url, 'SELECT FROM ledger_entry')).rowCount).toBeGreaterThan(0);
    expect(await booksOf(system).differences()).toEqual([]);
  });

  const all = async <Item>(list: string) => (await api.get<Page<Item>>(`/v1/${list}`)).items;
  const allLines = () => all<BankLineView>('bank-lines?status=All&direction=All');

  async function importDocuments(documents: Fields[]) {
    const file = inWindows1251(statementOf(documents.map(documentOf)).join('\r\n'));
    const headers = { 'content-type': 'application/octet-stream' };
    return (await api.send<StatementSummary>('POST', '/v1/bank-statements', file, headers)).body;
  }

  test('counts each of its payments and refunds as confirmed', async () => {
    const transfers = [...(await all<PaymentView>('payments')), ...(await all<RefundView>('refunds'))];

    expect(transfers).toHaveLength(format === 'format-1' ? 2 : 10);
    expect(transfers.filter(({ confirmed }) => !confirmed)).toEqual([]);
  });

  if (format !== 'format-1')
    test('keeps the payment of each matched line, and knows its lines in a later statement', async () => {
      const [lines, payments] = [await allLines(), await all<PaymentView>('payments')];
      const matched = lines.filter(({ status }) => status === 'Matched');
      expect(matched).toHaveLength(2);
      for (const { id, paymentId, amount, linked } of matched) {
        expect(linked).toMatchObject([{ id: paymentId, amount }]);
        expect(payments.find((payment) => payment.id === paymentId)).toMatchObject({ bankLineIds: [id] });
      }

      for (const givesArrival of [false, true]) {
        const documents = lines.map((line) => ({
          ...{ Номер: line.number, Дата: asBanksWrite(line.documentDate), Сумма: line.amount },
          ДатаПоступило: givesArrival ? asBanksWrite(line.receivedOn) : undefined,
          НазначениеПлатежа: line.purpose!,
        }));
        expect(await importDocuments(documents)).toMatchObject({ added: 0, known: 4, matched: 0, linked: 0 });
      }
      expect(await allLines()).toMatchObject(lines.map(({ id, status, paymentId }) => ({ id, status, paymentId })));
      expect(await all('payments')).toEqual(payments);
    });

  test('links the bank line of each transfer that was entered by hand, and books nothing for it', async () => {
    const [payments, refunds] = [await all<PaymentView>('payments'), await all<RefundView>('refunds')];
    const byHand = payments.filter(({ reference, reversedBy }) => reference.startsWith('Payment order') && !reversedBy);
    const entries = await all('ledger/entries?limit=200');
    expect(byHand.length).toBeGreaterThan(1);

    for (const { id, reference, amount, paidOn, ...transfer } of [...byHand, ...refunds]) {
      const [number, day, isRefund] = [reference.split(' ').at(-1), asBanksWrite(paidOn), 'of' in transfer];
      const sides = isRefund
        ? { ДатаСписано: day, ПлательщикСчет: OUR_ACCOUNT, ПолучательСчет: documentOf().ПлательщикСчет }
        : { ДатаПоступило: day };
      await importDocuments([{ Номер: number, Дата: day, Сумма: amount, ...sides }]);
      const line = (await allLines()).find((line) => line.number === number && line.amount === amount)!;
      if (!isRefund) expect(line).toMatchObject({ status: 'Waiting', mayBe: [{ id, confirmed: true }] });

      await api.write(`/v1/bank-lines/${line.id}/match`, { [isRefund ? 'refundIds' : 'paymentIds']: [id] });

      expect(await api.get(`/v1/${isRefund ? 'refunds' : 'payments'}/${id}`)).toMatchObject({ bankLineIds: [line.id] });
    }
    expect(await all('ledger/entries?limit=200')).toEqual(entries);
    expect(await booksOf(system).differences()).toEqual([]);
  });
});
