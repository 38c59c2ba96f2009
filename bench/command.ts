import { execa } from 'execa';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Runs the built command as a process. Its time includes its start. */
export async function runCommand(
  args: string[],
  env: Record<string, string>,
): Promise<{ stdout: string; seconds: number; peakMb: number }> {
  const { stdout, stderr, durationMs } = await execa(process.execPath, ['--import', REPORT_MEMORY, MAIN, ...args], {
    env,
  });
  return { stdout, seconds: durationMs / 1000, peakMb: (Number(stderr.split('\n').at(-1)) * 1024) / 1e6 };
}

/** Prints a figure. One that is past its limit makes the benchmark exit with 1. */
export function report(what: string, value: number, unit: string, limit?: number): void {
  const isMissed = limit !== undefined && value > limit;
  if (isMissed) process.exitCode = 1;
  const target = limit === undefined ? '' : ` (${isMissed ? 'MISSED' : 'target'}: at most ${limit})`;
  console.log(`${what}: ${Number(value.toPrecision(3))} ${unit}${target}`);
}
