import { isCurrency } from '../money.js';
import { ACCOUNTS, type Account, type EntryKind } from './entry.js';

// Our accounts' numbers in the accounting system.

/** For a reversal, `kind` is that of the entry that it undoes, so that the two cancel out on the same numbers. */
export type NumberOf = (account: Account, kind: EntryKind, currency: string) => string;

/** By `Account`, `Account.Kind`, `Account.Currency` or `Account.Kind.Currency`. */
export type AccountNumbers = Partial<Record<string, string>>;

const HOME_CURRENCY = 'RUB';
/** Stands for every other currency. */
const FOREIGN = 'Foreign';

/**
 * From the chart of accounts of 1C. Under 76, 02 is claims, 05 other suppliers, 06 other customers and 09 anyone else, and
 * the same in a foreign currency is 20 higher. 91.01 is other income, and 91.02 other expenses.
 */
const DEFAULTS: AccountNumbers & Record<Account, string> = {
  Receivable: '76.02',
  'Receivable.Foreign': '76.22',
  Credit: '76.09',
  'Credit.Foreign': '76.29',
  DueBack: '76.06',
  'DueBack.Foreign': '76.26',
  Bank: '51',
  'Bank.Foreign': '52',
  Payouts: '76.05',
  'Payouts.Foreign': '76.25',
  Corrections: '91.01',
  'Corrections.RefundDue': '91.02',
  Losses: '91.02',
  'Losses.LossRecovered': '91.01',
  Opening: '000',
};

/** The kinds of entry that move each account, themselves or by their reversal. */
const KINDS: Record<Account, EntryKind[]> = {
  Receivable: [
    'DebtRaised',
    'CreditApplied',
    'CreditUnapplied',
    'Withheld',
    'WrittenOff',
    'LossRecovered',
    'OpeningDebt',
  ],
  Credit: ['PaymentReceived', 'CreditApplied', 'CreditUnapplied', 'Withheld', 'Refunded', 'OpeningCredit'],
  DueBack: ['RefundDue', 'Refunded', 'OpeningDueBack'],
  Bank: ['PaymentReceived', 'Refunded'],
  Payouts: ['Withheld'],
  Corrections: ['DebtRaised', 'RefundDue'],
  Losses: ['WrittenOff', 'LossRecovered'],
  Opening: ['OpeningDebt', 'OpeningCredit', 'OpeningDueBack'],
};

/** Why no entry would ever have the number that is given under this key. */
export function problemOfKey(key: string): string | undefined {
  const [name, ...rest] = key.split('.');
  const account = ACCOUNTS.find((known) => known === name);
  if (!account) return `must begin with one of ${ACCOUNTS.join(', ')}`;
  const [currency, ...more] = KINDS[account].some((kind) => kind === rest[0]) ? rest.slice(1) : rest;
  const isCurrencyKey = (text: string): boolean => text === FOREIGN || (/^[A-Z]{3}$/.test(text) && isCurrency(text));
  if (currency === undefined || (more.length === 0 && isCurrencyKey(currency))) return undefined;
  return `may go on with one of ${KINDS[account].join(', ')}, and then with a currency's code or ${FOREIGN}`;
}

/** What is given comes before any default. Within each, the kind decides before the currency. */
export function numbering(given: AccountNumbers): NumberOf {
  const find: NumberOf = (account, kind, currency) => {
    const endings = [`.${currency}`, ...(currency === HOME_CURRENCY ? [] : [`.${FOREIGN}`]), ''];
    for (const numbers of [given, DEFAULTS])
      for (const start of [`${account}.${kind}`, account])
        for (const ending of endings) {
          const number = numbers[start + ending];
          if (number !== undefined) return number;
        }
    return DEFAULTS[account];
  };
  // The journal's export asks twice for each entry.
  const found: Partial<Record<string, Partial<Record<Account, Partial<Record<EntryKind, string>>>>>> = {};
  return (account, kind, currency) =>
    (((found[currency] ??= {})[account] ??= {})[kind] ??= find(account, kind, currency));
}

/** All that an account can have in a currency, as `91.01, 91.02`. */
export function numbersOf(numberOf: NumberOf, account: Account, currency: string): string {
  return [...new Set(KINDS[account].map((kind) => numberOf(account, kind, currency)))].sort().join(', ');
}
