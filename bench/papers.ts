import { Command } from 'commander';
import { unzipSync } from 'fflate';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStack } from '../src/devstack/stack.js';
import { OUR_ID } from '../src/domain/party/party.js';
import { closeDatabase, openDatabase } from '../src/store/database.js';
import { applyMigrations } from '../src/store/migrate.js';
import { report, runCommand, signedIn, withApi } from './command.js';
import { addHistory } from './ledger-history.js';

new Command('node --import tsx bench/papers.ts')
  .description("Makes a year's acts for 1,000 parties as a zip, and asks again. Build the service first.")
  .parse();

/** With the 200 developers of `addHistory`, they are 1,000 parties. */
const AGENCIES = 800;
const PARTIES = 1000;
const ENTRIES = 16_000;
const YEAR = new Date().getFullYear() - 1;
const MAX_MB = 300;

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
const stack = await startStack({ folder });
try {
  await applyMigrations(stack.settings.DATABASE_URL);
  const db = openDatabase({ url: stack.settings.DATABASE_URL, poolSize: 1 });
  await addHistory(db, YEAR, ENTRIES, AGENCIES);
  await db.companyReplica.updateMany({
    data: { inn: '0200000015', legalAddress: '450000, г. Уфа, ул. Учебная, д. 1' },
  });
  await db.party.create({ data: { id: OUR_ID, name: 'ООО «Оператор»', inn: '0200000022' } });
  await closeDatabase(db);

  const zip = join(folder, 'acts.zip');
  const make = ['paper', 'make', '--kind', 'Act', '--from', `${YEAR}-01-01`, '--to', `${YEAR}-12-31`, '--json'];
  const environment = { ...stack.settings, ...(await signedIn(folder)) };
  const listing = await withApi(environment, (client) => runCommand(['paper', 'list'], client));
  const { first, again, peakMb } = await withApi(environment, async (client) => ({
    first: await runCommand([...make, '--out', zip], client),
    again: await runCommand(make, client),
  }));

  const bytes = await readFile(zip);
  const files = Object.keys(unzipSync(bytes)).length;
  if (files !== PARTIES || !again.stdout.includes(`"made":0,"unchanged":${PARTIES},`))
    throw new Error(`The zip has ${files} files, and the repeat printed ${again.stdout}`);
  report(`Acts for ${PARTIES} parties, as a zip`, first.seconds, 's');
  report('  the zip', bytes.length / 1e6, 'MB');
  report('  asking again', again.seconds, 's');
  report("  the service's peak memory", peakMb, 'MB', MAX_MB);
  report('  that of a service that only answers one list', listing.peakMb, 'MB');
} finally {
  await stack.stop();
  await rm(folder, { recursive: true });
}
