import { withContext } from '../../app/context.js';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { instant } from '../../contracts/primitives.js';
import { lostEvents } from '../../recovery/lost-events.js';
import { tableOf } from '../client/columns.js';
import { withNames } from '../client/names.js';
import { jsonOption, print, printJson } from '../client/output.js';
import { whileWorking } from '../client/progress.js';
import type { AdminCommand } from './load.js';
import { namesIn } from './names.js';
import { parsedWith } from './options.js';

const COLUMNS = {
  Published: '{published}',
  What: ['{value.ToStatus}', '{value.Kind}', '{value.Reason}'],
  Of: ['{value.CorrectionId}', '{value.AccrualId}', '{value.PartyId}'],
  Deal: '{value.DealId}',
  Amount: ['{value.CommissionAmount}', '{value.Amount}'],
  Currency: '{value.Currency}',
  Reference: '{value.Reference}',
  Type: '{eventType}',
};

export const define: AdminCommand = (command) => {
  command
    .requiredOption(
      '--since <time>',
      'A time before the backup, such as 2026-03-01T10:00:00+03:00',
      parsedWith(instant),
    )
    .addOption(jsonOption());
  return ({ since, json }: { since: string; json?: boolean }) =>
    withContext(ambientEnvironment(), async (context) => {
      const events = await whileWorking(lostEvents(context, new Date(since)));
      const rows = events.map((event) => ({ ...event, published: event.publishedAt.toISOString() }));
      if (json) events.forEach(printJson);
      else if (rows.length === 0) print('The database has every event that was published.');
      else print(await withNames(namesIn(context.db), rows, (named) => tableOf(COLUMNS, named)));
    });
};
