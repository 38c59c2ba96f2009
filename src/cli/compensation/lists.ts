import type { Command } from 'commander';
import { developerListing, recipientListing, taskListing } from '../../api/compensation/listings.js';
import { readAll, type Listing } from '../../api/paging.js';
import { withContext } from '../../app/context.js';
import { ambientEnvironment } from '../../app/settings/environment.js';
import { taskFilter, type TaskFilter } from '../../contracts/compensation/requests.js';
import { AGES, type NamedCompany } from '../../contracts/compensation/views.js';
import type { Context } from '../../operations/context.js';
import { jsonOption, parsedWith, printJson, printList, type Cell } from '../output.js';

type ListOptions = Omit<TaskFilter, 'status'> & { all?: boolean; company?: string; json?: boolean };

const ROWS_PER_TABLE = 1000;

export function addListCommands(tasks: Command): void {
  const { branch, reason, owner, companyId, currency, age } = taskFilter.shape;
  tasks
    .command('list')
    .description('list open tasks, oldest first')
    .option('--all', 'resolved ones too')
    .option('--branch <branch>', 'commission or referral', parsedWith(branch))
    .option('--reason <outcome>', 'such as cancel-forbidden-paid', parsedWith(reason))
    .option('--owner <user>', "only this user's", parsedWith(owner))
    .option('--unowned', 'only those without an owner')
    .option('--company <id>', 'the agency, the developer or the partner', parsedWith(companyId))
    .option('--currency <code>', 'such as RUB', parsedWith(currency))
    .option('--age <range>', AGES.join(', '), parsedWith(age))
    .option('--ready', 'only those that a retry would resolve')
    .option('--overdue', 'only those that are overdue')
    .addOption(jsonOption())
    .action(listTasks);
  tasks
    .command('balances')
    .description('list what each recipient owes back')
    .option('--developers', 'list what is due back to each developer instead')
    .addOption(jsonOption())
    .action(({ developers, json }: { developers?: boolean; json?: boolean }) =>
      developers ? listDevelopers(json) : listRecipients(json),
    );
}

function listTasks({ all, company, json, ...filter }: ListOptions): Promise<void> {
  return printAll(
    (context) => taskListing(context, { ...filter, status: all ? 'All' : 'Open', companyId: company }),
    { json, whenEmpty: all ? 'No tasks.' : 'No open tasks.' },
    {
      Deal: ({ dealId }) => dealId,
      Branch: ({ branch }) => branch,
      Company: ({ company }) => nameOrId(company),
      Amount: ({ amount, currency }) => `${amount} ${currency}`,
      Reason: ({ reason }) => reason,
      Age: ({ ageSeconds, overdue }) => `${describeAge(ageSeconds)}${overdue ? ', overdue' : ''}`,
      Owner: ({ owner }) => owner,
      'Next step': ({ nextStep, resolution }) => nextStep ?? `Resolved: ${resolution ?? ''}`,
    },
  );
}

function listRecipients(json?: boolean): Promise<void> {
  return printAll(
    recipientListing,
    { json, whenEmpty: 'Nobody owes anything.' },
    {
      Recipient: ({ recipient }) => nameOrId(recipient),
      Currency: ({ currency }) => currency,
      Owed: ({ owed }) => owed,
      Repaid: ({ repaid }) => repaid,
      'Written off': ({ writtenOff }) => writtenOff,
      Outstanding: ({ outstanding }) => outstanding,
    },
  );
}

function listDevelopers(json?: boolean): Promise<void> {
  return printAll(
    developerListing,
    { json, whenEmpty: 'Nothing is due back.' },
    {
      Developer: ({ developer }) => nameOrId(developer),
      Currency: ({ currency }) => currency,
      'Due back': ({ dueBack }) => dueBack,
      Deals: ({ deals }) => deals,
    },
  );
}

/** A long list comes as several tables, so that it is never held whole. */
function printAll<Row, Position>(
  listing: (context: Context) => Listing<Row, Position>,
  { json, whenEmpty }: { json?: boolean; whenEmpty: string },
  columns: Record<string, (row: Row) => Cell>,
): Promise<void> {
  return withContext(ambientEnvironment(), async (context) => {
    const rows: Row[] = [];
    for await (const row of readAll(listing(context))) {
      if (rows.length === ROWS_PER_TABLE) printList(rows.splice(0), { whenEmpty }, columns);
      if (json) printJson(row);
      else rows.push(row);
    }
    if (!json) printList(rows, { whenEmpty }, columns);
  });
}

function nameOrId({ id, name, freshness }: NamedCompany): string {
  if (name === null) return id;
  return freshness === 'Fresh' ? name : `${name} (name may be stale)`;
}

function describeAge(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours === 0) return `${Math.floor(seconds / 60)} min`;
  return hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} d`;
}
