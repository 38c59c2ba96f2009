import { InvalidArgumentError } from 'commander';
import { keepHeapSmall } from '../../api/heap.js';
import { ROLES, type Role } from '../../app/capability.js';
import { coreSettings } from '../../app/settings/core.js';
import { givenEnvironment } from '../../app/settings/environment.js';
import { configureLog, log } from '../../telemetry/log.js';
import type { AdminCommand } from './load.js';

/** Under the 30 s that container runtimes usually allow. Nothing is lost by leaving: work that is cut off is done again. */
const SHUTDOWN_LIMIT_MS = 25_000;
/** After a network fault, a client library can leave something open that would keep a stopped process alive. */
const LINGER_MS = 1000;
const STDOUT = 1;

function addRoles(text: string, earlier: Role[] = []): Role[] {
  const roles = text.split(',').map((name) => ROLES.find((role) => role === name.trim()));
  if (!roles.every((role) => role !== undefined)) throw new InvalidArgumentError(`The roles are ${ROLES.join(', ')}.`);
  return [...earlier, ...roles];
}

function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      log.info('service-stopping');
      setTimeout(() => {
        log.error('shutdown-timed-out');
        process.exit(1);
      }, SHUTDOWN_LIMIT_MS).unref();
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

export const define: AdminCommand = (command) => {
  command.option('--role <roles...>', `Any of ${ROLES.join(', ')}. By default all`, addRoles);
  return async ({ role = [...ROLES] }: { role?: Role[] }) => {
    const stopped = stopRequested();
    if (role.every((name) => name === 'api')) keepHeapSmall();
    const environment = givenEnvironment();
    configureLog(coreSettings(environment).logLevel, STDOUT);
    // Slow to load, so a request to stop is listened for first.
    const { runService } = await import('../../app/service.js');
    await runService(environment, role, stopped).finally(() => setTimeout(() => process.exit(), LINGER_MS).unref());
  };
};
