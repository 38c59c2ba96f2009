import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { execa } from 'execa';
import { parseAllDocuments, stringify } from 'yaml';
import { findProgram } from '../../src/devstack/programs/find.js';

export const ROLES = ['ingest', 'worker', 'api'];

interface Probe {
  httpGet: { path: string; port: string };
}

export interface Container {
  image: string;
  args: string[];
  env: { name: string; value?: string; valueFrom?: { secretKeyRef: { name: string; key: string } } }[];
  ports?: { name: string; containerPort: number }[];
  startupProbe?: Probe;
  readinessProbe?: Probe;
  livenessProbe?: Probe;
  securityContext: { readOnlyRootFilesystem: boolean };
  volumeMounts: { name: string; mountPath: string }[];
}

export interface Pod {
  metadata: { labels: Record<string, string> };
  spec: {
    containers: [Container];
    volumes: { name: string; emptyDir?: object; secret?: { secretName: string }; configMap?: { name: string } }[];
  };
}

export interface Manifest {
  kind: string;
  metadata: { name: string };
  spec: Record<string, unknown> & { template: Pod };
}

const program = await findProgram('helm');
const home = await mkdtemp(join(tmpdir(), 'rewards-helm-'));
afterAll(() => rm(home, { recursive: true }));

/** Helm's only cluster, once a test has written this file. The user's own settings are never read. */
export const KUBECONFIG = join(home, 'kubeconfig');

/** Runs Helm on the chart, with `values` over the fewest that it needs. */
export async function helm(args: string[], values: object = {}) {
  const given = ['--namespace', 'finance', '--values', 'test/chart/values.yaml', '--values', '-'];
  const { stdout } = await execa(program, [...args, 'ops', ...given], {
    input: stringify(values, { version: '1.1' }),
    env: { PATH: process.env.PATH, HOME: home, KUBECONFIG },
    extendEnv: false,
  });
  return stdout;
}

export async function render(values: object = {}): Promise<Manifest[]> {
  return parseAllDocuments(await helm(['template', 'rewards'], values)).map((document) => document.toJS());
}

/** `component` is a role, or `migration`. */
export function podOf(manifests: Manifest[], component: string): Pod {
  const workloads = manifests.filter(({ kind }) => kind === 'Deployment' || kind === 'Job');
  return workloads.find(({ metadata }) => metadata.name.startsWith(`rewards-${component}`))!.spec.template;
}
