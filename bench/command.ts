import { readFile } from 'node:fs/promises';
import { execa } from 'execa';
import { ensureLocalKey, localToken } from '../src/devstack/access.js';
import { MAIN_SCRIPT, migrate } from '../src/devstack/local-service.js';
import { choosePorts } from '../src/devstack/ports.js';
import { PERMISSIONS } from '../src/domain/access.js';

type Variables = Record<string, string>;

interface Run {
  stdout: string;
  seconds: number;
  peakMb: number;
}

const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Runs the built command as a process. Its time includes its start. */
export async function runCommand(args: string[], env: Variables): Promise<Run> {
  const node = ['--import', REPORT_MEMORY, MAIN_SCRIPT];
  const { stdout, stderr, durationMs } = await execa(process.execPath, [...node, ...args], { env });
  return { stdout, seconds: durationMs / 1000, peakMb: (Number(stderr.split('\n').at(-1)) * 1024) / 1e6 };
}

/** The settings that trust a key in `folder`, with a token that it has signed. */
export async function signedIn(folder: string): Promise<Variables & { REWARDS_TOKEN: string }> {
  const access = await ensureLocalKey(folder);
  const operator = { id: 'fin-4', companyId: null, permissions: [...PERMISSIONS] };
  return { ...access, REWARDS_TOKEN: await localToken(access, operator, new Date(Date.now() + 6 * 3_600_000)) };
}

type SignedIn = Variables & { REWARDS_TOKEN: string };

type ClientAction<T> = (client: Variables, pid: number) => Promise<T>;

export async function withApi<T>(env: SignedIn, action: ClientAction<T>): Promise<T & { peakMb: number }> {
  await migrate(env);
  return withRole('api', env, action);
}

/** Gives `action` what a client of a new process with this role needs, and adds that process's peak memory. */
export async function withRole<T>(
  role: string,
  env: SignedIn,
  action: ClientAction<T>,
): Promise<T & { peakMb: number }> {
  const port = String((await choosePorts()).http);
  const service = execa(process.execPath, [MAIN_SCRIPT, 'serve', '--role', role], {
    env: { ...env, REWARDS_PORT: port },
  });
  try {
    await new Promise((resolve, reject) => {
      service.stdout.on('data', (text: Buffer) => text.includes('"service-started"') && resolve(text));
      service.catch(reject);
    });
    const pid = service.pid ?? NaN;
    const result = await action({ REWARDS_URL: `http://127.0.0.1:${port}`, REWARDS_TOKEN: env.REWARDS_TOKEN }, pid);
    const peakKib = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1];
    return { ...result, peakMb: (Number(peakKib) * 1024) / 1e6 };
  } finally {
    service.kill();
    await service;
  }
}

/** Prints a figure. One that is past its limit makes the benchmark exit with 1. */
export function report(what: string, value: number, unit: string, limit?: number): void {
  const isMissed = limit !== undefined && !(value <= limit);
  if (isMissed) process.exitCode = 1;
  const target = limit === undefined ? '' : ` (${isMissed ? 'MISSED' : 'target'}: at most ${limit})`;
  console.log(`${what}: ${Number(value.toPrecision(3))} ${unit}${target}`);
}
