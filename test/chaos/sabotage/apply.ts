import { cp, symlink, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { adminBundle } from '../../../scripts/build-commands.js';
import { MAIN_SCRIPT } from '../../../src/devstack/local-service.js';
import { query, type Installation } from '../checker/evidence.js';
import { patchModules, readModules } from './patch.js';
import type { Sabotage } from './sabotages.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const DIST = join(ROOT, 'dist');

/** Makes a patched copy of the built service in `folder`, and gives its main script. */
export async function copySabotaged({ patches }: Sabotage, folder: string): Promise<string> {
  const patched = patchModules(await readModules(DIST), patches);
  await cp(DIST, join(folder, 'dist'), { recursive: true });
  for (const name of ['node_modules', 'package.json', 'prisma']) await symlink(join(ROOT, name), join(folder, name));
  for (const [path, code] of patched) await writeFile(join(folder, 'dist', path), code);
  await adminBundle.run(folder);
  return join(folder, relative(ROOT, MAIN_SCRIPT));
}

/** Throws if one of them does not exist. */
export async function dropGuards({ guards }: Sabotage, installation: Installation): Promise<void> {
  for (const { kind, name, table } of guards) {
    const drop =
      kind === 'trigger' ? `DROP TRIGGER ${name} ON ${table}` : `ALTER TABLE ${table} DROP CONSTRAINT ${name}`;
    await query(installation, drop);
  }
}
