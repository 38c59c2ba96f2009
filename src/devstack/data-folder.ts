import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pRetry from 'p-retry';
import lockfile from 'proper-lockfile';
import { isAlive, stackFiles } from '../app/settings/local-stack.js';
import { log } from '../telemetry/log.js';
import { stackFailure } from './failure.js';
import type { Attendance } from './programs/cache.js';

/** The process that owns a data folder renews its lock every second, and has lost it after this long. */
const OWNER_LOCK_STALE_MS = 15_000;

function ownerFiles(folder: string): Record<'owner' | 'lock', string> {
  return { owner: join(folder, 'owner.pid'), lock: join(folder, 'owner.lock') };
}

/** The process ID tells at once of an owner that was killed; the lock, that the ID has not passed to another process. */
export function ownerOf(folder: string): number | undefined {
  const { owner, lock } = ownerFiles(folder);
  const pid = existsSync(owner) ? Number(readFileSync(owner, 'utf8')) : 0;
  const options = { lockfilePath: lock, stale: OWNER_LOCK_STALE_MS };
  return pid > 0 && isAlive(pid) && lockfile.checkSync(folder, options) ? pid : undefined;
}

/** Makes this process the folder's only user, and gives the function that lets it go. */
export async function claimFolder(folder: string, { onProgress, signal }: Attendance): Promise<() => Promise<void>> {
  const files = { ...stackFiles(folder), ...ownerFiles(folder) };
  await mkdir(join(folder, 'logs'), { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw stackFailure(`Cannot keep data in ${folder} (${(error as NodeJS.ErrnoException).code}).`);
  });
  const lock = (): Promise<() => Promise<void>> =>
    lockfile.lock(folder, {
      lockfilePath: files.lock,
      stale: OWNER_LOCK_STALE_MS,
      update: 1000,
      onCompromised: (err) => log.warn({ err }, 'data-folder-lock-lost'),
    });

  // A killed owner's lock takes longer to go stale than its servers take to stop, so waiting for one waits for both.
  const unlock = await pRetry(lock, {
    retries: Infinity,
    factor: 1,
    minTimeout: 250,
    signal,
    onFailedAttempt: ({ error, attemptNumber }) => {
      const code = (error as NodeJS.ErrnoException).code;
      if (code !== 'ELOCKED') throw stackFailure(`Cannot keep data in ${folder} (${code}).`);
      const owner = ownerOf(folder);
      if (owner !== undefined)
        throw stackFailure(
          `A local stack is already running in ${folder} (process ${owner}). Stop it, or choose another folder with --data.`,
        );
      if (attemptNumber === 1) onProgress?.('Waiting for the servers of an interrupted run to stop');
    },
  });
  await rm(files.settings, { force: true });
  await writeFile(files.owner, String(process.pid));

  return async () => {
    await Promise.all([files.settings, files.owner].map((file) => rm(file, { force: true })));
    // A lock that was lost has been reported already.
    await unlock().catch(() => undefined);
  };
}

/** Creates a file or folder under another name and then renames it, so that it is either whole or absent. */
export async function createWhole(path: string, create: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${path}.draft`;
  await rm(draft, { recursive: true, force: true });
  await create(draft);
  await rename(draft, path);
}

export function writePrivateFile(path: string, text: string): Promise<void> {
  return createWhole(path, (draft) => writeFile(draft, text, { mode: 0o600 }));
}

export interface Account {
  username: string;
  password: string;
  passwordFile: string;
}

/** Every user of a machine can reach loopback, so each data folder has a password of its own. */
export async function accountOf(folder: string): Promise<Account> {
  const passwordFile = join(folder, 'password');
  if (!existsSync(passwordFile)) await writePrivateFile(passwordFile, randomBytes(16).toString('hex'));
  return { username: 'rewards', password: await readFile(passwordFile, 'utf8'), passwordFile };
}
