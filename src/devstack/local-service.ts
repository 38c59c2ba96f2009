import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { withContext } from '../app/context.js';
import { createPrerequisites } from '../app/prerequisites.js';
import { devSettings, inheritedEnvironment } from '../app/settings/dev.js';
import type { Environment } from '../app/settings/read.js';
import { startSandboxProvider } from '../deposit/devstack/sandbox-provider.js';
import { DEFAULT_TIME_ZONE } from '../domain/ledger/days.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { ensureLocalKey } from './access.js';
import { isPortTaken, stackFailure } from './failure.js';
import { choosePorts, HOST } from './ports.js';
import { serverFrom, type Site } from './servers/server.js';
import type { Stack } from './stack.js';

export const MAIN_SCRIPT = join(PACKAGE_ROOT, 'dist/cli/main.js');

export interface LocalService {
  url: string;
  /** What commands need besides the stack's own settings. */
  settings: Record<string, string>;
  /** All that the service runs with. */
  environment: Environment;
  logFile: string;
  stop: () => Promise<void>;
}

/** Does what `rewards migrate` does. */
export async function migrate(environment: Environment): Promise<void> {
  const results = await withContext(environment, (context) => createPrerequisites(context, environment));
  const problems = results.flatMap(({ problem }) => problem ?? []);
  if (problems.length > 0) throw stackFailure(problems.join('\n'));
}

export type Watcher = Pick<Site, 'signal' | 'onProgress' | 'onCrash'>;

/** Prepares the stack, and runs `rewards serve` on it as a process of its own, exactly as a deployment would. */
export function startLocalService(
  stack: Stack,
  watcher: Watcher,
  more: LocalService['settings'] = {},
): Promise<LocalService> {
  return startOnPort(stack.ports.http, stack, watcher, more).catch(async (error: unknown) => {
    // Its port was chosen before the servers started, and another program may have taken it since.
    if (!isPortTaken(error)) throw error;
    return startOnPort((await choosePorts()).http, stack, watcher, more);
  });
}

async function startOnPort(
  port: number,
  stack: Stack,
  watcher: Watcher,
  more: LocalService['settings'],
): Promise<LocalService> {
  const url = `http://${HOST}:${port}`;
  const settings = { REWARDS_URL: url, REWARDS_CONSOLE_URL: url, ...(await ensureLocalKey(stack.folder)), ...more };
  const sandbox = await startSandboxProvider(stack.folder);
  sandbox.callBackTo(url);
  const environment = {
    ...inheritedEnvironment(),
    ...stack.settings,
    ...settings,
    ...sandbox.environment,
    TEMPORAL_UI_URL: stack.temporalUiUrl,
    REWARDS_TIME_ZONE: DEFAULT_TIME_ZONE,
    REWARDS_PORT: String(port),
    REWARDS_LOG_LEVEL: devSettings().logLevel,
  };
  const logFile = join(stack.folder, 'logs', 'service.log');
  const command = [process.execPath, MAIN_SCRIPT, 'serve'] as const;
  const service = serverFrom(
    { title: 'The service', command, environment, log: logFile, readyLine: /"service-started"/ },
    watcher,
  );
  const stop = async (): Promise<void> => {
    await service.stop();
    await sandbox.stop();
  };

  try {
    watcher.onProgress?.('Starting the service');
    await rm(logFile, { force: true });
    await migrate(environment);
    await service.start();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, settings, environment, logFile, stop };
}
