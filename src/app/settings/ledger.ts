import { z } from 'zod';
import type { ExportSettings } from '../../api/ledger/exports.js';
import { typedText } from '../../contracts/primitives.js';
import { ACCOUNTS } from '../../domain/ledger/entry.js';
import { readSettings, type Environment } from './read.js';

/** A starting point in the Russian chart of accounts. */
const ACCOUNT_NUMBERS: ExportSettings['accountNumbers'] = {
  Receivable: '76.02',
  Credit: '76.09',
  DueBack: '76.06',
  Bank: '51',
  Payouts: '76.05',
  Corrections: '91.01',
  Losses: '91.02',
  Opening: '000',
};

const PAIR = `(${ACCOUNTS.join('|')})=[\\p{L}\\d.-]{1,20}`;

const schema = z.object({
  REWARDS_ACCOUNT_NUMBERS: z
    .string()
    .overwrite((list) => list.replace(/\s/g, ''))
    .regex(
      new RegExp(`^${PAIR}(,${PAIR})*$`, 'u'),
      `must be pairs such as Bank=51,Losses=91.02, for ${ACCOUNTS.join(', ')}`,
    )
    .transform((list) => Object.fromEntries(list.split(',').map((pair) => pair.split('='))) as object)
    .optional(),
  REWARDS_ORGANISATION: typedText(200).default('Оператор ПИН'),
});

export function ledgerSettings(environment: Environment): ExportSettings {
  const given = readSettings(schema, environment);
  return {
    accountNumbers: { ...ACCOUNT_NUMBERS, ...given.REWARDS_ACCOUNT_NUMBERS },
    organisation: given.REWARDS_ORGANISATION,
  };
}
