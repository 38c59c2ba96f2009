// Makes a checkout runnable: installs and builds what is missing or stale. Standard output is left to the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build-steps.js';
import { root } from './fingerprint.js';

const packagesIn = (lockFile) => JSON.parse(readFileSync(join(root, lockFile), 'utf8')).packages;

function dependenciesAreCurrent() {
  // A linked folder is somebody else's to keep, and `npm ci` would empty it.
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this record last, so an interrupted installation has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(root, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) =>
    installed[path] ? installed[path].version === wanted.version : path === '' || wanted.optional || wanted.devOptional,
  );
}

if (!dependenciesAreCurrent()) {
  console.error('Installing dependencies (npm ci)');
  const { status } = spawnSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(1);
}
await build();
