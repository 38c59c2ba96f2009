import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { connect, createServer, type AddressInfo } from 'node:net';
import { basename, dirname } from 'node:path';
import { signInLink } from '../../src/contracts/console.js';
import { useBrowser } from '../console/browser.js';
import { eventually } from '../support/eventually.js';
import { startNginx } from '../support/nginx.js';
import { MAIN, runCommand } from '../support/process.js';
import { useApi } from '../support/use-api.js';

// Clients reach the API through a real nginx, and then a relay that can end an answer as a crash of the service would.

const ROWS = 3000;

const open = useBrowser();
const { system, issuer, url, apiFor } = await useApi();
const token = await issuer.token();

let fault: 'cut' | 'cut without a length' | 'pause' | undefined;
beforeEach(() => void (fault = undefined));

const relay = createServer((client) => {
  const server = connect(Number(new URL(url()).port), '127.0.0.1');
  client.on('error', () => undefined).on('close', () => server.destroy());
  client.pipe(server);
  void server.toArray().then(
    (pieces) => {
      let answer = Buffer.concat(pieces).toString('latin1');
      if (!fault || !/^repr-digest:/im.test(answer)) return client.end(answer, 'latin1');
      if (fault === 'cut without a length') answer = answer.replace(/^content-length:.*\r\n/im, '');
      const body = answer.indexOf('\r\n\r\n') + 4;
      client.write(answer.slice(0, (body + answer.length) >> 1), 'latin1');
      if (fault !== 'pause') client.end();
    },
    () => client.destroy(),
  );
}).listen(0, '127.0.0.1');

let nginx: Awaited<ReturnType<typeof startNginx>>;
beforeAll(async () => {
  nginx = await startNginx(`127.0.0.1:${(relay.address() as AddressInfo).port}`);
  await system.sql(
    `INSERT INTO audit_log (at, actor_id, actor_verified, via, action, entity_type, entity_id)
    SELECT now(), 'ops-17', true, 'api', 'noted', 'row', n FROM generate_series(1, $1) n`,
    [ROWS],
  );
});
afterAll(async () => {
  await nginx.stop();
  relay.close();
});

async function curl(path: string, version: string) {
  const flags = ['-sSi', '--compressed', '--noproxy', '*', version, '-H', `Authorization: Bearer ${token}`];
  const { exitCode, stdout } = await execa('curl', [...flags, nginx.url + path], {
    encoding: 'latin1',
    reject: false,
    stripFinalNewline: false,
  });
  const at = stdout.indexOf('\r\n\r\n');
  return { exitCode, headers: stdout.slice(0, at), body: Buffer.from(stdout.slice(at + 4), 'latin1') };
}

/** Every route that answers with a file, so that a new one is covered as soon as it is served. */
async function everyExport() {
  type Get = { parameters?: { name: string; required: boolean }[]; responses: Record<number, { content?: object }> };
  const { paths } = await (await apiFor()).get<{ paths: Record<string, { get?: Get }> }>('/openapi.json');
  const values: Record<string, string> = { currency: 'RUB', partyId: randomUUID() };
  return Object.entries(paths).flatMap(([path, { get }]) => {
    if (!Object.keys(get?.responses[200]?.content ?? {}).some((type) => /csv|sheet|html/.test(type))) return [];
    const required = get?.parameters?.filter((parameter) => parameter.required) ?? [];
    return `${path}?${required.map(({ name }) => `${name}=${values[name]}`).join('&')}`;
  });
}

test.each(['--http1.0', '--http1.1'])('curl %s gets every export whole, or fails', async (version) => {
  const paths = await everyExport();
  expect(paths.length).toBeGreaterThanOrEqual(17);
  for (const path of paths) {
    fault = undefined;
    const { exitCode, headers, body } = await curl(path, version);
    const digest = `repr-digest: sha-256=:${createHash('sha256').update(body).digest('base64')}:`;
    expect({ path, exitCode, headers }).toEqual({ path, exitCode: 0, headers: expect.stringContaining(digest) });

    fault = 'cut';
    // 18 is a partial file, and 52 an answer that nginx had not begun.
    expect([`${path} 18`, `${path} 52`]).toContain(`${path} ${(await curl(path, version)).exitCode}`);
  }
});

async function saving() {
  const path = `${await system.file('')}.csv`;
  const files = async () => (await readdir(dirname(path))).filter((name) => name.startsWith(basename(path)));
  return { path, files, args: ['audit', '--out', path], env: { REWARDS_URL: nginx.url, REWARDS_TOKEN: token } };
}

test.each(['cut', 'cut without a length'] as const)('a command keeps the earlier file when one is %s', async (how) => {
  const { path, files, args, env } = await saving();
  expect(await runCommand(args, env)).toMatchObject({ exitCode: 0 });
  const whole = await readFile(path, 'utf8');
  expect(whole.match(/"noted"/g)).toHaveLength(ROWS);

  fault = how;
  expect(await runCommand(args, env)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('run it again') });

  expect([await files(), await readFile(path, 'utf8')]).toEqual([[basename(path)], whole]);
});

test('a command that is interrupted leaves no part of the file', async () => {
  const { files, args, env } = await saving();
  fault = 'pause';
  const command = execa(process.execPath, [MAIN, ...args], { env, reject: false });
  await eventually(async () => expect(await files()).toHaveLength(1));

  command.kill('SIGINT');

  expect(await command).toMatchObject({ signal: 'SIGINT' });
  expect(await files()).toEqual([]);
});

test("the console's download fails when it is cut", async () => {
  const page = await open(signInLink(nginx.url, token));
  await page.getByRole('link', { name: 'Tasks', exact: true }).click();
  const download = async () =>
    (await Promise.all([page.waitForEvent('download'), page.getByText('Export CSV').click()]))[0];
  expect(await (await download()).failure()).toBeNull();

  fault = 'cut';

  expect(await (await download()).failure()).not.toBeNull();
});
