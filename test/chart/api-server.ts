import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { stringify } from 'yaml';
import { createCertificate } from '../../src/devstack/certificate.js';
import { launch } from '../../src/devstack/child.js';
import { choosePorts, HOST } from '../../src/devstack/ports.js';
import { findProgram } from '../../src/devstack/programs/find.js';
import { eventually } from '../support/eventually.js';

const programs = { etcd: await findProgram('etcd'), 'kube-apiserver': await findProgram('kube-apiserver') };

/** Kubernetes's API server with its etcd, on loopback. It has no controller and no node, so it runs no pod. */
export async function startApiServer(kubeconfig: string) {
  const folder = await mkdtemp(join(tmpdir(), 'rewards-kubernetes-'));
  await mkdir(join(folder, 'logs'));
  const { certificateFile, keyStoreFile } = await createCertificate(folder, {});
  const [ca, token, tokens] = [await readFile(certificateFile), randomUUID(), join(folder, 'tokens.csv')];
  const [port, ...etcdPorts] = Object.values(await choosePorts());
  const [etcd, peer] = etcdPorts.map((etcdPort) => `http://${HOST}:${etcdPort}`);
  const server = `https://${HOST}:${port}`;
  await writeFile(tokens, `${token},admin,admin,system:masters\n`);
  await writeFile(
    kubeconfig,
    stringify({
      clusters: [{ name: 'test', cluster: { server, 'certificate-authority': certificateFile } }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    }),
    { mode: 0o600 },
  );

  const start = (name: keyof typeof programs, flags: object) =>
    launch({
      command: [programs[name], ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)],
      log: join(folder, 'logs', `${name}.log`),
      environment: { PATH: process.env.PATH },
    });
  const children = await Promise.all([
    start('etcd', {
      'data-dir': join(folder, 'etcd'),
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
    }),
    start('kube-apiserver', {
      'etcd-servers': etcd,
      'bind-address': HOST,
      'advertise-address': HOST,
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'tls-cert-file': certificateFile,
      'tls-private-key-file': keyStoreFile,
      'token-auth-file': tokens,
      'authorization-mode': 'RBAC',
      'service-cluster-ip-range': '10.0.0.0/24',
      'service-account-issuer': server,
      'service-account-key-file': certificateFile,
      'service-account-signing-key-file': keyStoreFile,
    }),
  ]);

  async function send(method: string, path: string, body?: object) {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const headers = { authorization: `Bearer ${token}`, 'content-type': type };
    const sent = request(server + path, { method, ca, headers }).end(JSON.stringify(body));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const answer = await text(response);
    if (response.statusCode! >= 300) throw new Error(`${method} ${path}: ${answer}`);
    return answer;
  }

  async function stop() {
    await Promise.all(children.map((child) => child.kill()));
    await rm(folder, { recursive: true });
  }

  await eventually(async () => expect(await send('GET', '/readyz')).toBe('ok'), 100_000).catch(async (cause) => {
    const logs = children.map((child) => child.output().slice(-2000)).join('\n');
    await stop();
    throw new Error(`The API server did not start:\n${logs}`, { cause });
  });
  return { call: async (...args: Parameters<typeof send>) => JSON.parse(await send(...args)), stop };
}
