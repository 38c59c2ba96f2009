import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import envPaths from 'env-paths';
import lockfile from 'proper-lockfile';

export const DEFAULT_DATA_FOLDER = '.rewards';

/** The process that owns a data folder renews its lock every second, and has lost it after this long. */
export const OWNER_LOCK_STALE_MS = 15_000;

const REMEMBERED_FOLDERS = 20;

export const userFolders = envPaths('pin-rewards', { suffix: '' });
const recentFoldersFile = join(userFolders.data, 'recent-stacks');

export function stackFiles(folder: string): Record<'settings' | 'owner' | 'lock', string> {
  return { settings: join(folder, 'stack.env'), owner: join(folder, 'owner.pid'), lock: join(folder, 'owner.lock') };
}

/** The settings of the stack in the default data folder, else of the most recently started one that still runs. */
export function runningLocalStack(): Record<string, string> | undefined {
  for (const folder of [resolve(DEFAULT_DATA_FOLDER), ...recentFolders()]) {
    const settings = readIfPresent(stackFiles(folder).settings);
    if (settings && ownerOf(folder) !== undefined) return parseEnv(settings) as Record<string, string>;
  }
  return undefined;
}

/** Lets commands find this stack from any working directory. */
export function rememberLocalStack(folder: string): void {
  const folders = [folder, ...recentFolders().filter((other) => other !== folder)].slice(0, REMEMBERED_FOLDERS);
  mkdirSync(dirname(recentFoldersFile), { recursive: true });
  writeFileSync(recentFoldersFile, folders.join('\n'));
}

/** The process ID tells at once of an owner that was killed; the lock, that the ID has not passed to another process. */
export function ownerOf(folder: string): number | undefined {
  const { owner, lock } = stackFiles(folder);
  const pid = Number(readIfPresent(owner));
  const options = { lockfilePath: lock, stale: OWNER_LOCK_STALE_MS };
  return pid > 0 && isAlive(pid) && lockfile.checkSync(folder, options) ? pid : undefined;
}

function recentFolders(): string[] {
  return readIfPresent(recentFoldersFile)?.split('\n').filter(Boolean) ?? [];
}

/** Another user's stack, or one that is stopping just now, counts as none. */
function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
