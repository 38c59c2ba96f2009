import { currencySign, decimalsOf } from '../words/amounts.js';
import { terms } from '../words/terms.words.js';
import type { Field, Values } from './action.js';
import { ENCODINGS, words } from './actions.words.js';

// The fields that many dialogs have.

export const NOTE: Field = { label: terms.note };

export const WHY_REJECTED: Field = { label: words.whyRejected, hint: words.whyRejectedHint };

export const ownerField = (userId: string): Field => ({
  label: terms.owner,
  hint: words.ownerHint,
  initial: userId,
});

/** `like` is any amount in that currency, as the API writes it. */
export const amountField = (currency: string, like: string): Field => ({
  label: terms.amountIn({ currency: currencySign(currency) }),
  kind: 'amount',
  decimals: decimalsOf(like),
  currency,
});

export const documentDateField = (hint = words.documentDateHint): Field => ({
  label: words.documentDate,
  kind: 'day',
  hint,
});

/** Of a transfer's document at the bank. Without `today`, an empty day stands for it. */
export const paperFields = (today?: string): Record<'reference' | 'paidOn', Field> => ({
  reference: { label: words.bankReference, hint: words.bankReferenceHint },
  paidOn: {
    label: words.paidOn,
    kind: 'day',
    hint: today ? words.paidOnHint : words.paidOnOrTodayHint,
    initial: today,
  },
});

export const FILE: Field = { label: words.file, kind: 'file' };

/** For a file that names its own. */
export const OTHER_ENCODING: Field = {
  label: words.encoding,
  hint: words.namedEncodingHint,
  options: { '': words.namedEncoding, ...ENCODINGS },
};

/** Of every upload of a spreadsheet. `sheetQuery` reads them. */
export const SHEET_FIELDS: Record<string, Field> = {
  file: FILE,
  encoding: {
    label: words.encoding,
    hint: words.sheetEncodingHint,
    options: { '': words.notChosen, ...ENCODINGS },
    rememberedAs: 'encoding',
  },
  ignoreColumn: { label: words.ignoredColumns, kind: 'long-text', hint: words.ignoredColumnsHint },
};

export function sheetQuery(
  { encoding, ignoreColumn = '' }: Values,
  { name }: File,
): { fileName: string; encoding?: string; ignoreColumn: string[] } {
  if (!encoding && !/\.xlsx$/i.test(name)) throw new Error(words.chooseEncoding);
  return { fileName: name, encoding, ignoreColumn: ignoreColumn.split('\n').filter((heading) => heading.trim()) };
}
