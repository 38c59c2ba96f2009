import { z } from 'zod';
import type { ExportSettings } from '../../api/ledger/exports.js';
import { typedText } from '../../contracts/primitives.js';
import { numbering, problemOfKey } from '../../domain/ledger/account-numbers.js';
import { readSettings, type Environment } from './read.js';

const PAIR = '[A-Za-z.]{1,50}=[\\p{L}\\d.-]{1,20}';

const schema = z.object({
  REWARDS_ACCOUNT_NUMBERS: z
    .string()
    .overwrite((list) => list.replace(/\s/g, ''))
    .regex(new RegExp(`^${PAIR}(,${PAIR})*$`, 'u'), 'must be pairs such as Bank.RUB=51.01,Losses.WrittenOff=63')
    .transform((list, context) => {
      const numbers = Object.fromEntries(list.split(',').map((pair) => pair.split('=') as [string, string]));
      for (const key of Object.keys(numbers)) {
        const problem = problemOfKey(key);
        if (problem) context.addIssue(`has ${key}, which ${problem}`);
      }
      return numbers;
    })
    .optional(),
  REWARDS_ORGANISATION: typedText(200).default('Оператор ПИН'),
});

export function ledgerSettings(environment: Environment): ExportSettings {
  const given = readSettings(schema, environment);
  return { numberOf: numbering(given.REWARDS_ACCOUNT_NUMBERS ?? {}), organisation: given.REWARDS_ORGANISATION };
}
