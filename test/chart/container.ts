import { mkdir, mkdtemp, readFile, realpath, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { execa } from 'execa';
import { findProgram } from '../../src/devstack/programs/find.js';
import type { Pod } from './helm.js';

/** The Secrets and ConfigMaps that a pod may name, each with its keys. */
export type Stored = Record<string, Record<string, string>>;

const bubblewrap = await findProgram('bwrap');
const lastStage = (await readFile('Dockerfile', 'utf8')).split(/^FROM .*$/m).at(-1)!;
const instruction = (name: string) => new RegExp(`^${name} (.*)$`, 'm').exec(lastStage)![1]!;

/** This machine's libraries and Node stand in for the base image. */
const BASE = ['/usr', '/bin', '/lib', '/lib64', '/etc/os-release', '/etc/ssl', '/etc/ld.so.cache'];
const BIN = '/usr/local/bin';

/** What the Dockerfile copies into the image and links there, and no other file of the project. */
async function imageMounts() {
  const copied = lastStage.match(/^COPY .*/gm)!.flatMap((line) => line.match(/\/app\/\S+/g)!);
  const [, script, link] = /ln -s (\S+) (\S+)/.exec(lastStage)!;
  const files = copied.map(async (path) => ['--ro-bind', await realpath(posix.relative('/app', path)), path]);
  return [
    ...BASE.flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--tmpfs', BIN, '--ro-bind', process.execPath, `${BIN}/node`, '--symlink', script!, link!, '--remount-ro', BIN],
    ...(await Promise.all(files)).flat(),
    ...['--proc', '/proc', '--dev', '/dev', '--dir', '/home/node', '--chdir', '/app'],
  ];
}

async function volumeMounts({ spec }: Pod, stored: Stored, folder: string) {
  const own = await mkdtemp(join(folder, 'pod-'));
  const mounts = spec.containers[0].volumeMounts.map(async ({ name, mountPath }) => {
    const { emptyDir, secret, configMap } = spec.volumes.find((volume) => volume.name === name)!;
    await mkdir(join(own, name));
    const files = emptyDir ? {} : stored[secret?.secretName ?? configMap!.name]!;
    for (const [key, text] of Object.entries(files)) await writeFile(join(own, name, key), text);
    return [emptyDir ? '--bind' : '--ro-bind', join(own, name), mountPath];
  });
  return (await Promise.all(mounts)).flat();
}

function environmentOf({ spec }: Pod, stored: Stored): Record<string, string> {
  const ofImage = instruction('ENV')
    .split(' ')
    .map((pair) => pair.split('='));
  const ofPod = spec.containers[0].env.map(({ name, value, valueFrom }) => {
    const reference = valueFrom?.secretKeyRef;
    return [name, reference ? stored[reference.name]![reference.key] : value!.replaceAll('$$', () => '$')];
  });
  return { PATH: `${BIN}:/usr/bin:/bin`, HOME: '/home/node', ...Object.fromEntries([...ofImage, ...ofPod]) };
}

interface Site {
  stored: Stored;
  /** For the pod's volumes. */
  folder: string;
  /** It listens here on loopback, in place of where the chart says. */
  port?: number;
  /** Node's arguments, in place of the image's entry point and the container's. */
  nodeArgs?: string[];
}

/** Runs a pod's container as Kubernetes would: as process 1, as the image's user, and with only its volumes to write to. */
export async function startContainer(pod: Pod, { stored, folder, port = 0, nodeArgs }: Site) {
  const [{ args, securityContext }] = pod.spec.containers;
  const [user, group] = instruction('USER').split(':');
  const [entryPoint] = JSON.parse(instruction('ENTRYPOINT'));
  const child = execa(
    bubblewrap,
    [
      ...['--unshare-user', '--uid', user!, '--gid', group!, '--unshare-pid', '--as-pid-1', '--die-with-parent'],
      ...(await imageMounts()),
      ...(await volumeMounts(pod, stored, folder)),
      ...(securityContext.readOnlyRootFilesystem ? ['--remount-ro', '/'] : []),
      ...['node', ...(nodeArgs ?? [`${BIN}/${entryPoint}`, ...args])],
    ],
    {
      env: { ...environmentOf(pod, stored), REWARDS_HOST: '127.0.0.1', REWARDS_PORT: String(port) },
      extendEnv: false,
      all: true,
      reject: false,
    },
  );
  const ended = child.then(({ exitCode, all }) => ({ exitCode, output: all }));
  return {
    ended,
    async terminate() {
      // Bubblewrap passes no signal on to its child.
      process.kill(parseInt(await readFile(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8')), 'SIGTERM');
      return ended;
    },
    kill: () => (child.kill('SIGKILL'), ended),
  };
}
