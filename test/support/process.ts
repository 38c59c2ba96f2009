import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** A test's process ends long before V8's optimising compilers, or its collecting of a small heap, would pay off. */
export const UNOPTIMISED = [
  '--no-opt',
  '--liftoff-only',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=400',
];

export type Variables = Record<string, string | undefined>;
export type LogLine = Record<string, unknown> & { msg: string; level: string };

export async function runCommand(args: string[], variables: Variables) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...variables };
  const { exitCode, stdout, stderr } = await execa(process.execPath, [...UNOPTIMISED, MAIN, ...args], {
    env,
    extendEnv: false,
    reject: false,
    timeout: 90_000,
  });
  if (/^(Type|Reference|Range)Error: /m.test(stderr)) throw new Error(`${args.join(' ')} has crashed:\n${stderr}`);
  const json = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { exitCode, stdout, stderr, json };
}

export type Service = Awaited<ReturnType<typeof startService>>;

/** Runs the built `rewards serve` as a process of its own, and resolves once it has started. */
export async function startService(variables: Variables, args: string[] = []) {
  const child = spawn(process.execPath, [...UNOPTIMISED, MAIN, 'serve', ...args], {
    env: { PATH: process.env.PATH, ...variables },
  });
  const exited = once(child, 'close') as Promise<[number | null]>;
  const lines: LogLine[] = [];
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (text) => {
      output += `${text}\n`;
      const line = JSON.parse(text);
      lines.push(line);
      if (line.msg === 'service-started') resolve(line.Url);
    });
    void exited.then(() => reject(new Error(`The service ended before it had started:\n${output}`)));
  });
  const end = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };
  const metrics = async () => (await fetch(`${url}/metrics`)).text();
  return {
    url,
    pid: child.pid!,
    /** All that it has written, to either stream. */
    output: () => output,
    /** The log lines that have all of these fields. */
    logs: (fields: Record<string, unknown> = {}) =>
      lines.filter((line) => Object.entries(fields).every(([name, value]) => line[name] === value)),
    metrics,
    /** The value of one series, written as `/metrics` writes it. */
    metric: async (series: string) =>
      Number(
        (await metrics())
          .split('\n')
          .find((line) => line.startsWith(`${series} `))
          ?.slice(series.length),
      ),
    /** Resolves to the exit code. */
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  };
}
