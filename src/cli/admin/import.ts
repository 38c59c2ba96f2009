import { ambientEnvironment } from '../../app/settings/environment.js';
import { importOptions } from '../../contracts/accrual/requests.js';
import { MAX_UPLOAD_MIB } from '../../contracts/command.js';
import { describeProblems } from '../../contracts/primitives.js';
import { inWords } from '../../language/worded.js';
import { importFile } from '../../operations/accrual/import/import-file.js';
import type { Invocation } from '../client/commands.js';
import { Failure, WRONG_USAGE } from '../client/failure.js';
import { printImported } from '../client/files.js';
import { showProgress as progress } from '../client/progress.js';
import { FILE } from '../client/service.js';
import { asSignedIn } from './signed-in.js';

/** Loads a file that is too large to upload straight into the database. */
export async function importDirectly(invocation: Invocation): Promise<void> {
  const { values, options } = invocation;
  const path = values[FILE] as string;
  if (!ambientEnvironment().DATABASE_URL)
    throw new Failure(
      `${path} is over ${MAX_UPLOAD_MIB} MiB. Split it, or import it where the service's settings are.`,
    );
  const given = importOptions.safeParse(values);
  if (!given.success) throw new Failure(`${describeProblems(given.error)}.`, WRONG_USAGE);

  const { encoding, ignoreColumn: ignoredColumns, previewId } = given.data;
  const { dryRun = false } = options;
  const summary = await asSignedIn(options, 'accruals:import', (context, actor) =>
    importFile(context, { ...actor, via: 'import' }, path, { encoding, ignoredColumns, previewId, dryRun, progress }),
  );
  await printImported(invocation, { ...inWords(undefined, summary), dryRun });
}
