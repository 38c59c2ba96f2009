import { execa } from 'execa';
import { MAIN_SCRIPT } from '../src/devstack/local-service.js';
import { report, signedIn, withApi } from './command.js';
import { median } from './interval.js';
import { withServers } from './servers.js';

// What does a client command cost, beside Node alone? Run: npm run build && node --import tsx bench/start.ts

const ROUNDS = 15;
const RUNS_PER_ROUND = 5;
const MAX_RATIO = 3;

const BARE = ['-e', '0'];
const COMMANDS = [
  ['--help'],
  ['tasks', 'list', '--json'],
  ['ledger', 'trial-balance', '--currency', 'RUB'],
  ['referral', 'record', 'd0000000-0000-4000-8000-000000000001', '--dry-run']
    .concat('--partner', 'c0000000-0000-4000-8000-000000000003')
    .concat('--amount', '5000', '--currency', 'RUB'),
];

/** User and system time of the whole process, as the shell counts it. */
async function cpuMs(args: string[], env: Record<string, string>): Promise<number> {
  const script = `TIMEFORMAT='%3U %3S'; time for _ in {1..${RUNS_PER_ROUND}}; do "$@" >/dev/null 2>&1 || exit; done`;
  const { stderr } = await execa('bash', ['--norc', '-c', script, 'bash', process.execPath, ...args], {
    env,
    extendEnv: false,
  });
  return (stderr.split(' ').reduce((sum, seconds) => sum + Number(seconds), 0) * 1000) / RUNS_PER_ROUND;
}

await withServers(async ({ stack }) => {
  const runs = [BARE, ...COMMANDS.map((args) => [MAIN_SCRIPT, ...args])].map((args) => ({
    args,
    times: [] as number[],
  }));
  await withApi({ ...stack.settings, ...(await signedIn(stack.folder)) }, async (client) => {
    // They take turns, so that whatever else the machine is doing weighs on all alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const { args, times } of runs) times.push(await cpuMs(args, client));
    return {};
  });
  const [bare = NaN, ...commands] = runs.map(({ times }) => median(times));
  report('node -e 0', bare, 'ms of CPU');
  for (const [index, ms] of commands.entries()) {
    report(`rewards ${COMMANDS[index]?.slice(0, 2).join(' ') ?? ''}`, ms, 'ms of CPU');
    report('  against Node alone', ms / bare, 'times', MAX_RATIO);
  }
});
