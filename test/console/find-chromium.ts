import { execa } from 'execa';

/** Its full path, which is what Playwright takes. */
export async function findChromium(): Promise<string> {
  const program = process.env.REWARDS_TEST_CHROMIUM ?? 'chromium';
  const { failed, stdout } = await execa('which', [program], { reject: false });
  if (!failed) return stdout;
  const advice =
    'install Chromium (on Debian, `sudo apt-get install chromium`), or set REWARDS_TEST_CHROMIUM to its path';
  // Without a stack, Jest prints this line alone.
  throw Object.assign(new Error(`The console's tests cannot find ${program}: ${advice}.`), { stack: '' });
}
