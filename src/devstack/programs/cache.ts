import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pRetry from 'p-retry';
import lockfile from 'proper-lockfile';
import { userFolders } from '../../app/settings/local-stack.js';
import { stackFailure } from '../failure.js';

export interface Attendance {
  /** Told of each step that takes a while. */
  onProgress?: (step: string) => void;
  signal?: AbortSignal;
}

/** Longer than a killed installer's programs can outlive it. */
const LOCK_STALE_MS = 20_000;

/**
 * Gives the cache folder `name`, which `install` fills unless an earlier run finished doing so.
 * Conda environments cannot be moved, so a marker, not a rename, tells a whole installation from an interrupted one.
 */
export async function installOnce(
  name: string,
  { onProgress, signal }: Attendance,
  install: (folder: string, log: string) => Promise<void>,
): Promise<string> {
  const folder = join(userFolders.cache, name);
  const marker = join(folder, '.installed');
  if (existsSync(marker)) return folder;

  await mkdir(userFolders.cache, { recursive: true }).catch(() => {
    throw stackFailure(
      `Cannot install into ${userFolders.cache}. Set XDG_CACHE_HOME to a folder that you can write to.`,
    );
  });
  const release = await pRetry(() => lockfile.lock(folder, { realpath: false, stale: LOCK_STALE_MS, update: 1000 }), {
    retries: Infinity,
    factor: 1,
    signal,
    shouldRetry: ({ error }) => 'code' in error && error.code === 'ELOCKED',
    onFailedAttempt: ({ attemptNumber }) => {
      if (attemptNumber === 1) onProgress?.(`Waiting for another installation of ${name}`);
    },
  });
  try {
    if (existsSync(marker)) return folder;
    await rm(folder, { recursive: true, force: true });
    await install(folder, `${folder}.log`);
    await writeFile(marker, '');
    return folder;
  } finally {
    await release();
  }
}
