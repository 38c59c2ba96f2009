import { execa } from 'execa';

/** Its full path, which is what Playwright takes. */
export async function findChromium(): Promise<string> {
  const program = process.env.REWARDS_TEST_CHROMIUM ?? 'chromium-headless-shell';
  const { failed, stdout } = await execa('which', [program], { reject: false });
  if (!failed) return stdout;
  const advice =
    'install it (on Debian, `sudo apt-get install chromium-headless-shell`), or set REWARDS_TEST_CHROMIUM to any Chromium';
  // Without a stack, Jest prints this line alone.
  throw Object.assign(new Error(`The console's tests cannot find ${program}: ${advice}.`), { stack: '' });
}
