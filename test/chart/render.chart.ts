import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ROLES as SERVICE_ROLES } from '../../src/app/capability.js';
import { helm, podOf, render, ROLES, type Manifest } from './helm.js';

const manual = await readFile('docs/on-call/kubernetes.md', 'utf8');
const examples: object[] = [...manual.matchAll(/```yaml\n([^`]+)```/g)].map(([, text]) => parse(text!));

const ofKind = (manifests: Manifest[], wanted: string) => manifests.filter(({ kind }) => kind === wanted);
const variablesOf = (manifests: Manifest[], component: string) =>
  Object.fromEntries(
    podOf(manifests, component).spec.containers[0].env.map(({ name, value, valueFrom }) => [
      name,
      value ?? valueFrom?.secretKeyRef,
    ]),
  );

/** The components whose pods have all of these labels. */
const selectedBy = (manifests: Manifest[], labels: unknown) =>
  [...ROLES, 'migration'].filter((component) =>
    Object.entries(labels as object).every(
      ([name, value]) => podOf(manifests, component).metadata.labels[name] === value,
    ),
  );
const selectorOf = ({ spec }: Manifest) => (spec.selector as { matchLabels: object }).matchLabels;

test("the chart passes Helm's lint with each example of the manual", async () => {
  expect(examples).not.toEqual([]);
  for (const values of [{}, ...examples]) {
    expect(await helm(['lint', '--strict'], values)).toContain('0 chart(s) failed');
    // The lint lets a template's own refusal pass.
    expect(await render(values)).not.toEqual([]);
  }
});

test('each role of the service has its pods and its budget, and only `api` is reached, from inside the cluster', async () => {
  const manifests = await render();

  expect(new Set(manifests.map(({ kind }) => kind))).toEqual(
    new Set(['Deployment', 'PodDisruptionBudget', 'Service', 'Job']),
  );
  for (const kind of ['Deployment', 'PodDisruptionBudget']) {
    const selected = ofKind(manifests, kind).map((manifest) => selectedBy(manifests, selectorOf(manifest)));
    expect(selected.sort()).toEqual(SERVICE_ROLES.map((role) => [role]).sort());
  }
  const services = ofKind(manifests, 'Service');
  expect(services.map(({ spec }) => [spec.type, selectedBy(manifests, spec.selector)])).toEqual([
    ['ClusterIP', ['api']],
  ]);
});

test('each role listens on the addresses and the port at which its pod is asked', async () => {
  const manifests = await render();
  for (const role of ROLES) {
    const [port] = podOf(manifests, role).spec.containers[0].ports!;
    expect(variablesOf(manifests, role)).toMatchObject({
      REWARDS_HOST: '0.0.0.0',
      REWARDS_PORT: String(port!.containerPort),
    });
  }
});

test('any setting reaches every container as it was written', async () => {
  const manifests = await render({
    settings: { REWARDS_NEW: 'yes', NUMBER: 1_000_000, FLAG: false, BUILD: '1.10', TEXT: 'a: "б"\n#$(HOME) {{ x }}' },
  });
  for (const component of [...ROLES, 'migration']) {
    expect(variablesOf(manifests, component)).toMatchObject({
      REWARDS_NEW: 'yes',
      NUMBER: '1000000',
      FLAG: 'false',
      BUILD: '1.10',
      TEXT: 'a: "б"\n#$$(HOME) {{ x }}',
    });
  }
});

test("a role's or the migration's own setting wins there, and reaches no other", async () => {
  const direct = { name: 'direct', key: 'url' };
  const manifests = await render({
    migration: { secretSettings: { DATABASE_URL: direct, KAFKA_BROKERS: direct } },
    api: { settings: { TEMPORAL_ADDRESS: 'other:7233' } },
  });
  const shared = {
    DATABASE_URL: { name: 'rewards-database', key: 'url' },
    KAFKA_BROKERS: 'kafka:9092',
    TEMPORAL_ADDRESS: 'temporal:7233',
  };

  expect(variablesOf(manifests, 'migration')).toMatchObject({ ...shared, DATABASE_URL: direct, KAFKA_BROKERS: direct });
  expect(variablesOf(manifests, 'api')).toMatchObject({ ...shared, TEMPORAL_ADDRESS: 'other:7233' });
  expect(variablesOf(manifests, 'worker')).toMatchObject(shared);
});

test.each([
  [{ setings: {} }, 'setings'],
  [{ api: { replica: 3 } }, 'replica'],
  [{ migration: { replicas: 1 } }, 'replicas'],
  [{ worker: { resources: { requests: { memmory: '1Gi' } } } }, 'memmory'],
  [{ pod: { nodeselector: {} } }, 'nodeselector'],
  [{ prometheus: { rule: true } }, 'rule'],
  [{ files: { ca: { configmap: 'ca' } } }, 'configmap'],
  [{ secretSettings: { KAFKA_SASL_PASSWORD: 'hunter2' } }, 'KAFKA_SASL_PASSWORD'],
  [{ settings: { kafka_tls: true } }, 'kafka_tls'],
  [{ settings: { TEMPORAL_WORKER_BUILD_ID: 1.1 } }, 'TEMPORAL_WORKER_BUILD_ID'],
  [{ image: '' }, '/image'],
  [{ settings: { REWARDS_PORT: 9000 } }, 'REWARDS_PORT cannot be set'],
  [{ settings: { KAFKA_SASL_PASSWORD: 'hunter2' } }, 'KAFKA_SASL_PASSWORD is a secret'],
  [{ api: { settings: { REWARDS_OIDC_CLIENT_SECRET: 'hunter2' } } }, 'REWARDS_OIDC_CLIENT_SECRET is a secret'],
  [{ migration: { settings: { DATABASE_URL: 'hunter2' } } }, 'DATABASE_URL is a secret'],
  [{ secretSettings: { KAFKA_BROKERS: { name: 'kafka', key: 'brokers' } } }, 'KAFKA_BROKERS is under both'],
  [{ secretSettings: null }, 'DATABASE_URL is not set'],
])('%j is refused by name', async (values, cause) => {
  const { stderr } = await render(values).catch((error) => error);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('hunter2');
});

test('the alert rules are those of ops/prometheus, and every role is scraped with the labels that they group by', async () => {
  const manifests = await render({ prometheus: { scrape: true, rules: true, labels: { release: 'monitoring' } } });
  const [[rule], [monitor]] = [ofKind(manifests, 'PrometheusRule'), ofKind(manifests, 'PodMonitor')];

  expect(rule!.spec).toEqual(parse(await readFile('ops/prometheus/alerts.yml', 'utf8')));
  expect([rule, monitor]).toMatchObject(Array(2).fill({ metadata: { labels: { release: 'monitoring' } } }));
  expect(monitor!.spec.podMetricsEndpoints).toMatchObject([
    {
      port: 'http',
      path: '/metrics',
      relabelings: [
        { targetLabel: 'job', replacement: 'pin-rewards' },
        { targetLabel: 'installation', replacement: 'finance/rewards' },
      ],
    },
  ]);
  const scraped = selectedBy(manifests, selectorOf(monitor!)).filter((component) =>
    podOf(manifests, component).spec.containers[0].ports?.some(({ name }) => name === 'http'),
  );
  expect(scraped).toEqual(ROLES);
});
