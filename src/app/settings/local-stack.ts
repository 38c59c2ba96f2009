import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import envPaths from 'env-paths';
import type { Environment } from './read.js';

export const userFolders = envPaths('pin-rewards', { suffix: '' });

/** Each `rewards dev` of this user has a link to its data folder here, named by its start and its process ID. */
const RUNNING = join(userFolders.data, 'running-stacks');

export function stackFiles(folder: string): Record<'settings' | 'token', string> {
  return { settings: join(folder, 'stack.env'), token: join(folder, 'access', 'user-token') };
}

/** Lets commands find this stack from any working directory, for as long as this process lives. */
export function registerLocalStack(folder: string): void {
  mkdirSync(RUNNING, { recursive: true });
  for (const name of readdirSync(RUNNING).filter((name) => !isRunning(name)))
    rmSync(join(RUNNING, name), { force: true });
  symlinkSync(folder, join(RUNNING, `${Date.now()}-${process.pid}`));
}

/** The settings of each stack that is ready, with the token of the machine's user. The last one started comes first. */
export function runningLocalStacks(): Environment[] {
  const names = existsSync(RUNNING) ? readdirSync(RUNNING).filter(isRunning) : [];
  return names
    .sort()
    .reverse()
    .map((name) => stackFiles(join(RUNNING, name)))
    .filter(({ settings }) => existsSync(settings))
    .map(({ settings, token }) => ({
      ...parseEnv(readFileSync(settings, 'utf8')),
      REWARDS_TOKEN: readFileSync(token, 'utf8'),
    }));
}

const isRunning = (name: string): boolean => isAlive(Number(name.split('-')[1]));

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
