import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { MAX_UPLOAD_MIB, PROGRESS_TYPE } from '../../src/contracts/command.js';
import { choosePorts } from '../../src/devstack/ports.js';
import { signOut, startSession } from '../../src/operations/sessions.js';
import { documentOf, inWindows1251, statementOf } from '../bank/statements.js';
import { cancelledDeal, commitCancel, propose } from '../compensation/cases.js';
import { commission, deal, referral } from '../support/deals.js';
import { MAIN, runCommand, type Variables } from '../support/process.js';
import { useApi } from '../support/use-api.js';

const { system, issuer, url, apiFor } = await useApi();
const [clerk, approver] = [await issuer.token({ id: 'fin-1' }), await issuer.token({ id: 'fin-2' })];

/** As on a clerk's machine, which has the URL and a token, and nothing else. */
const rewards = (line: string | string[], more: Variables = {}) =>
  runCommand(typeof line === 'string' ? line.split(' ') : line, { REWARDS_URL: url(), REWARDS_TOKEN: clerk, ...more });

/** A write must succeed, and its last line names what it made. */
async function made(what: string, line: string | string[]) {
  const result = await rewards(line);
  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(new RegExp(`\n${what}: [\\da-f-]{36}$`)) });
  return result.stdout.slice(-36);
}

const fails = (exitCode: number, stderr: unknown) => ({ exitCode, stdout: '', stderr });
const book = (payer: string) =>
  `payment book ${payer} --amount 100 --currency RUB --reference PP-1 --paid-on 2026-03-02`;
const paymentsOf = async (payer: string) => (await rewards(`payment list --party ${payer} --json`)).json();

const servers: ReturnType<typeof createServer>[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return { REWARDS_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Passes each request on, and breaks the connection after that many bytes of each of the first answers. */
function breaking(answers: number, afterBytes = 0) {
  return serve((incoming, response) => {
    const pass = async (answer: IncomingMessage) => {
      const body = Buffer.concat(await answer.toArray());
      response.writeHead(answer.statusCode!, answer.headers);
      if (answers-- <= 0) response.end(body);
      else if (afterBytes === 0) response.destroy();
      else response.write(body.subarray(0, afterBytes), () => response.destroy());
    };
    incoming.pipe(request(url() + incoming.url, { method: incoming.method, headers: incoming.headers }, pass));
  });
}

test('a debt is raised, planned, repaid, matched and exported with only the URL and two tokens', async () => {
  const given = deal({ commission: commission('Paid'), referral: referral('Paid') });
  const { dealId } = given;
  const debtor = given.commission.lines[0]!.recipientId;
  expect((await rewards(['import', await system.file(JSON.stringify(given))])).stdout).toMatch(/Accruals created +2/);
  await commitCancel(system, dealId);

  expect(await rewards(`tasks correct ${dealId}`)).toMatchObject(fails(1, expect.stringContaining('--branch')));
  expect((await rewards(`tasks assign ${dealId} --json`)).json()).toMatchObject([
    { after: 'fin-1' },
    { after: 'fin-1' },
  ]);
  expect((await rewards(`tasks assign ${dealId} --branch referral --nobody --json`)).json()).toMatchObject([
    { after: null },
  ]);
  const correction = await made('Proposal', `tasks correct ${dealId} --branch commission`);
  expect((await rewards('tasks proposals')).stdout).toContain(correction);
  expect(await rewards(`tasks approve ${correction}`)).toMatchObject({ exitCode: 1 });
  expect(await rewards(`tasks approve ${correction} --token ${approver}`)).toMatchObject({ exitCode: 0 });

  const [{ id: debt }] = (await rewards(`debt list --party ${debtor} --json`)).json();
  const repayment = await made('Payment', `tasks repay ${debt} --amount 49900 --reference PP-7`);
  const statement = await system.file(inWindows1251(statementOf([documentOf()]).join('\r\n')));
  expect((await rewards(['bank', 'import', statement])).stdout).toMatch(/Incoming documents +1, for 100.00 RUB/);
  const [{ id: line }] = (await rewards('bank lines --json')).json();
  const matched = await made('Payment', `bank match ${line} --debt ${debt}`);
  expect((await paymentsOf(debtor)).map(({ id }) => id).sort()).toEqual([repayment, matched].sort());

  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const plan = await made(
    'Plan',
    `debt plan ${debt} --instalment ${inDays(30)}=40000 --instalment ${inDays(60)}=60000`,
  );
  expect((await rewards(`debt plans ${debt}`)).stdout).toContain(`Plan ${plan}`);
  await made('Proposal', `debt plan ${debt} --instalment ${inDays(800)}=100000`);

  const out = `${await system.file('')}.csv`;
  expect(await rewards(`ledger statement ${debtor} --currency RUB --locale ru --out ${out}`)).toMatchObject({
    exitCode: 0,
  });
  expect(readFileSync(out, 'utf8')).toMatch(/"Closing balance";;;;;"?100000,00/);
  expect((await rewards(`audit --entity ${correction} --json`)).json()).toMatchObject([
    { actor: 'fin-2', via: 'cli', actorVerified: true },
    { actor: 'fin-1', via: 'cli', actorVerified: true },
  ]);
});

test('an unreachable service, an expired token and a missing permission each get one line', async () => {
  const nowhere = `http://127.0.0.1:${(await choosePorts()).http}`;
  const expired = await issuer.token({}, new Date(Date.now() - 60_000));

  expect(await rewards('tasks list', { REWARDS_URL: nowhere })).toMatchObject(
    fails(1, `The service at ${nowhere} cannot be reached (ECONNREFUSED). Check REWARDS_URL.`),
  );
  expect(await rewards('tasks list', { REWARDS_TOKEN: expired })).toMatchObject(
    fails(1, expect.stringMatching(/^.*has expired.*$/)),
  );
  expect(
    await rewards(book(randomUUID()), { REWARDS_TOKEN: await issuer.token({ permissions: ['ledger:read'] }) }),
  ).toMatchObject(fails(1, 'This needs the permission repayments:write.'));
});

test('without a token, or with one that has signed out, no command reads or writes', async () => {
  const signedOut = await issuer.token();
  await signOut(system.context.db, await startSession(system.context.db, { accessToken: signedOut }));
  const payer = randomUUID();
  const lines = ['tasks list', book(payer), 'dlq dismiss 1 --reason Noise', 'dlq redrive --all'];
  const adminLines = ['reconcile', 'company rebuild', 'replay --from-offset 0'];

  for (const line of [...lines, ...adminLines]) {
    const [none, ended] = await Promise.all(
      [undefined, signedOut].map((REWARDS_TOKEN) => rewards(line, { ...system.environment, REWARDS_TOKEN })),
    );
    expect({ line, ...none }).toMatchObject({ line, ...fails(1, expect.stringContaining('needs a token')) });
    expect({ line, ...ended }).toMatchObject({ line, ...fails(1, expect.stringContaining('signed out')) });
  }
  expect(await paymentsOf(payer)).toEqual([]);
});

test('a token never travels in clear beyond the machine', async () => {
  expect(await rewards('whoami', { REWARDS_URL: 'http://rewards.invalid' })).toMatchObject(
    fails(1, expect.stringContaining('must use https')),
  );
});

test.each([
  ['--paid-on 2026-03-02', '--paid-on 02.03.2026', /^--paid-on must be a day such as 2026-03-01\.$/],
  ['--amount 100', '--amount 100 --amount 1000', /given twice/],
  ['--reference PP-1', '--reference=\u00a0', /^--reference is empty\.$/],
  [' --reference PP-1', '', /required option '--reference/],
])('%s, typed as "%s", is wrong usage and books nothing', async (right, wrong, message) => {
  const payer = randomUUID();

  expect(await rewards(book(payer).replace(right, wrong))).toMatchObject(fails(2, expect.stringMatching(message)));
  expect(await paymentsOf(payer)).toEqual([]);
});

test('a write whose answer is lost is asked for again, and done once', async () => {
  const payer = randomUUID();

  const { exitCode, stdout } = await rewards(book(payer), await breaking(1));

  const payments = await paymentsOf(payer);
  expect(payments).toHaveLength(1);
  expect([exitCode, ...stdout.split('\n')]).toEqual([
    0,
    'It was done before, under the same key.',
    '100.00 RUB stays as credit.',
    'It is unconfirmed until a bank line is linked to it, or an approver confirms it.',
    `Payment: ${payments[0].id}`,
  ]);
});

test('if every answer is lost, the command gives the key that makes a repeat safe', async () => {
  const payer = randomUUID();
  const { exitCode, stderr } = await rewards(book(payer), await breaking(Infinity));
  const again = await rewards(`${book(payer)} ${/--idempotency-key \S+/.exec(stderr)} --json`);

  expect(exitCode).toBe(1);
  expect(again.json()).toEqual((await paymentsOf(payer)).map(({ id }) => ({ repeated: true, madeId: id })));
  expect(again.json()).toHaveLength(1);
});

test('a write that is interrupted says that it may have been done, and gives the key for a repeat', async () => {
  const payer = randomUUID();
  const interrupting = await serve((incoming) => {
    const { method, headers } = incoming;
    incoming.pipe(request(url() + incoming.url, { method, headers }, () => command.kill('SIGINT')));
  });
  const env = { ...interrupting, REWARDS_TOKEN: clerk };
  const command = execa(process.execPath, [MAIN, ...book(payer).split(' ')], { env, reject: false });

  const { signal, stderr } = await command;
  const again = await rewards(`${book(payer)} ${/--idempotency-key \S+/.exec(stderr)} --json`);

  expect([signal, stderr]).toEqual(['SIGINT', expect.stringContaining('Some or all of it may have been done.')]);
  expect(again.json()).toEqual([{ repeated: true, madeId: (await paymentsOf(payer))[0].id }]);
});

test('a mistyped value among several is quoted', async () => {
  const id = randomUUID();

  expect(await rewards(`tasks approve-many ${id} ${id} 7f3a ${randomUUID()}`)).toMatchObject(
    fails(2, '<id> "7f3a" must be a GUID.'),
  );
  expect(await rewards(`commission confirm ${id} --line ${randomUUID()}=10 --line 7f3a=15`)).toMatchObject(
    fails(2, expect.stringContaining('--line "7f3a=15": recipientId must be')),
  );
});

test('a given key makes a repeat do nothing, also for a new receipt and for both tasks of a deal', async () => {
  const [confirmed, paid] = [
    deal({ commission: commission() }),
    deal({ commission: commission('Paid'), referral: referral('Paid') }),
  ];
  await system.load(confirmed, paid);
  await commitCancel(system, paid.dealId);
  const add = `receipt add ${confirmed.commission.id} --idempotency-key first`;
  const assign = `tasks assign ${paid.dealId} --idempotency-key second --json`;

  expect(await made('Receipt', add)).toBe(await made('Receipt', add));
  expect((await rewards(assign)).json()).toMatchObject([{ after: 'fin-1' }, { after: 'fin-1' }]);
  expect((await rewards(assign)).json()).toEqual([{ repeated: true }, { repeated: true }]);
  expect(await rewards(`tasks assign ${paid.dealId} --preview-id=any`)).toMatchObject(
    fails(2, expect.stringContaining('--branch')),
  );
});

test('a write that names its preview is refused if it would do anything else', async () => {
  const payer = randomUUID();
  const preview = /--preview-id=\S+/.exec((await rewards(`${book(payer)} --dry-run`)).stderr);

  expect((await rewards(`${book(payer).replace('100 ', '1000 ')} ${preview}`)).stderr).toContain('since the preview');
  await made('Payment', `${book(payer)} ${preview}`);
});

test("neither a part of an export nor another server's page is saved as the file", async () => {
  const out = await system.file('');
  const signInPage = await serve((_request, response) =>
    response.setHeader('content-type', 'text/html').end('Sign in'),
  );

  expect(await rewards(`ledger entries --out ${out}.csv`, await breaking(Infinity, 20))).toMatchObject({ exitCode: 1 });
  for (const line of [`ledger entries --out ${out}.csv`, 'tasks list'])
    expect(await rewards(line, signInPage)).toMatchObject(
      fails(1, expect.stringContaining('does not lead to the API')),
    );
  expect(existsSync(`${out}.csv`)).toBe(false);
});

test('a list is read past its first page', async () => {
  const partnerId = randomUUID();
  const deals = Array.from({ length: 450 }, () => deal({ referral: referral('Approved', { partnerId }) }));
  await system.load(...deals);

  const listed = (await rewards(`accrual list --company ${partnerId} --json`)).json();

  expect(listed.map(({ dealId }) => dealId).sort()).toEqual(deals.map(({ dealId }) => dealId).sort());
});

test('an upload tells its progress before its answer, or before its problem', async () => {
  const api = await apiFor();
  const linesOf = async (text: string) =>
    (await api.send('POST', '/v1/imports?fileName=a.jsonl', text, { accept: PROGRESS_TYPE })).text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  expect(await linesOf(JSON.stringify(deal({ referral: referral() })))).toMatchObject([
    { phase: 'Reading', done: 0 },
    { phase: 'Checking', done: 1 },
    { phase: 'Loading', done: 1 },
    { answer: { created: 1 } },
  ]);
  expect((await linesOf('{}')).at(-1)).toMatchObject({ problem: { status: 400, code: 'REWARDS_IMPORT_INVALID' } });
});

test("a file too large to upload is imported where the service's settings are, with a token", async () => {
  const blankLines = `${' '.repeat(1023)}\n`.repeat(MAX_UPLOAD_MIB * 1024);
  const file = await system.file(blankLines + JSON.stringify(deal({ referral: referral() })));
  const direct = { ...system.environment, REWARDS_URL: undefined };

  expect(await rewards(['import', file])).toMatchObject(fails(1, expect.stringContaining('Split it')));
  expect((await rewards(['import', file], { ...direct, REWARDS_TOKEN: undefined })).stderr).toContain('needs a token');
  expect((await rewards(['import', file, '--json'], direct)).json()).toMatchObject([{ created: 1 }]);
  truncateSync(file, 8 * 1024 ** 2);
  expect(await rewards(['import', file], { REWARDS_TOKEN: 'a.b.c' })).toMatchObject(
    fails(1, expect.stringContaining('not a JWT')),
  );
});

test('many proposals are decided in one request, and one that is refused fails the command', async () => {
  const task = await cancelledDeal(system, { referral: referral('Paid', { amount: '70' }) });
  const line = `tasks approve-many ${await propose(system, task)} ${randomUUID()} --idempotency-key ${randomUUID()}`;

  expect(await rewards(line, { REWARDS_TOKEN: approver })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(
      /Correction +70.00 RUB +done\n.*does not exist.*\n\n1 done, 1 refused\.\nTotal: 70.00 RUB$/,
    ),
  });
  expect((await rewards(`${line} --json`, { REWARDS_TOKEN: approver })).json()).toMatchObject([
    { outcome: 'repeated' },
    { outcome: 'refused' },
  ]);
});

test('proposals of different kinds are summed apart, each under its kind', async () => {
  const [corrected, waived] = [
    await cancelledDeal(system, { referral: referral('Paid', { amount: '70' }) }),
    await cancelledDeal(system, { referral: referral('Paid', { amount: '5' }) }),
  ];
  const ids = [await propose(system, corrected), await made('Proposal', `tasks waive ${waived.dealId} --note Small`)];

  expect(
    (await rewards(`tasks approve-many ${ids.join(' ')} --dry-run`, { REWARDS_TOKEN: approver })).stdout,
  ).toContain('2 would be done, 0 refused.\nCorrection: 70.00 RUB\nWaiver: 5.00 RUB\n');
});
