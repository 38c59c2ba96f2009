import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { startApiServer } from './api-server.js';
import { helm, KUBECONFIG, type Manifest, type Pod } from './helm.js';

const CORE = '/api/v1/namespaces/finance';
const JOBS = '/apis/batch/v1/namespaces/finance/jobs';
const FILES = { files: { ca: { configMap: 'ca' }, keys: { secret: 'keys' } } };

let cluster: Awaited<ReturnType<typeof startApiServer>>;

beforeAll(async () => {
  cluster = await startApiServer(KUBECONFIG);
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  await cluster.call('POST', '/api/v1/namespaces', { metadata: { name: 'finance', labels } });
  await cluster.call('POST', `${CORE}/serviceaccounts`, { metadata: { name: 'default' } });
});
afterAll(() => cluster.stop());

async function podsOf(release: string): Promise<Pod[]> {
  const query = `labelSelector=app.kubernetes.io/instance=${release}`;
  const { items } = await cluster.call('GET', `/apis/apps/v1/namespaces/finance/deployments?${query}`);
  return items.map(({ spec }: Manifest) => spec.template);
}
const imagesOf = async (release: string) => (await podsOf(release)).map(({ spec }) => spec.containers[0].image);

/** Pod Security judges pods, and not what makes them. */
const createPod = ({ metadata, spec }: Pod) =>
  cluster.call('POST', `${CORE}/pods`, { metadata: { ...metadata, generateName: 'pod-' }, spec });

/** Installs or upgrades, and plays the job's controller. Gives the job's image, and those of the roles while it ran. */
async function deploy(release: string, revision: number, values: object, outcome: 'Complete' | 'Failed' = 'Complete') {
  const job = `${JOBS}/${release}-migration-${revision}`;
  const migrate = async () => {
    const { spec }: Manifest = await eventually(() => cluster.call('GET', job));
    await createPod(spec.template);
    const seen = { migration: spec.template.spec.containers[0].image, meanwhile: await imagesOf(release) };
    const now = new Date().toISOString();
    const isComplete = outcome === 'Complete';
    const conditions = [isComplete ? 'SuccessCriteriaMet' : 'FailureTarget', outcome].map((type) => ({
      type,
      status: 'True',
    }));
    const status = { startTime: now, conditions, ...(isComplete && { completionTime: now }) };
    await cluster.call('PATCH', `${job}/status`, { status });
    return seen;
  };
  return (await Promise.all([migrate(), helm(['upgrade', '--install', release], values)]))[0];
}

const thrice = (image: string) => [image, image, image];

test('an install and an upgrade each migrate first, and a failed migration changes no role', async () => {
  expect(await deploy('rewards', 1, { image: 'pin-rewards:1' })).toEqual({ migration: 'pin-rewards:1', meanwhile: [] });
  expect(await deploy('rewards', 2, { image: 'pin-rewards:2' })).toEqual({
    migration: 'pin-rewards:2',
    meanwhile: thrice('pin-rewards:1'),
  });
  expect(await imagesOf('rewards')).toEqual(thrice('pin-rewards:2'));

  await expect(deploy('rewards', 3, { image: 'pin-rewards:3' }, 'Failed')).rejects.toThrow('pre-upgrade hooks failed');
  expect(await imagesOf('rewards')).toEqual(thrice('pin-rewards:2'));
});

test('the restricted level of Pod Security admits every pod, and would not without its security context', async () => {
  const pod = { tolerations: [{ key: 'finance', operator: 'Exists' }], imagePullSecrets: [{ name: 'registry' }] };
  await deploy('restricted', 1, { ...FILES, pod });
  const pods = await podsOf('restricted');

  expect(await Promise.all(pods.map(createPod))).toMatchObject(
    Array(3).fill({ spec: { imagePullSecrets: pod.imagePullSecrets, enableServiceLinks: false } }),
  );
  const bare = { ...pods[0]!, spec: { ...pods[0]!.spec, securityContext: {} } };
  await expect(createPod(bare)).rejects.toThrow('violates PodSecurity');
});

test('an upgrade does not replace a running build to which cancellations may be pinned', async () => {
  const build = (id: number) => ({ settings: { TEMPORAL_DEPLOYMENT_NAME: 'rewards', TEMPORAL_WORKER_BUILD_ID: id } });
  await deploy('versioned', 1, build(1));

  for (const values of [build(2), {}])
    await expect(helm(['upgrade', 'versioned'], values)).rejects.toThrow('may be pinned to build 1');
  await deploy('versioned', 2, { ...build(1), ingest: { replicas: 0 } });
  await deploy('versioned', 3, build(2));
});
