import type { Phrase } from '../../language/phrase.js';
import { fieldText } from '../../messages/fields.js';

// Each check returns what is wrong, in words that read on from a field's name and quote nothing, or null.

const INN_WEIGHTS = [3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8];
const ACCOUNT_WEIGHTS = [7, 1, 3];

const MISTYPED = fieldText.mistyped();

/** The digit that must follow these, in an INN. */
export function innControlDigit(digits: string): string {
  const weights = INN_WEIGHTS.slice(-digits.length);
  return String((weights.reduce((sum, weight, index) => sum + weight * Number(digits[index]), 0) % 11) % 10);
}

/** A company's INN has 10 digits, of which the last is for control. A person's has 12, of which the last two are. */
export function faultOfInn(inn: string): Phrase | null {
  if (!/^\d{10}(\d\d)?$/.test(inn)) return fieldText.innLength();
  if (/^0+$/.test(inn)) return fieldText.allZeros();
  const places = inn.length === 10 ? [9] : [10, 11];
  return places.every((place) => innControlDigit(inn.slice(0, place)) === inn[place]) ? null : MISTYPED;
}

/** The last digit is the remainder of the others, by 11 for a company and by 13 for a sole trader. */
export function faultOfOgrn(ogrn: string): Phrase | null {
  if (!/^\d{13}(\d\d)?$/.test(ogrn)) return fieldText.ogrnLength();
  return String((BigInt(ogrn.slice(0, -1)) % BigInt(ogrn.length - 2)) % 10n) === ogrn.at(-1) ? null : MISTYPED;
}

function isKeyed(digits: string): boolean {
  return (
    Array.from(digits).reduce((sum, digit, at) => sum + Number(digit) * (ACCOUNT_WEIGHTS[at % 3] ?? 0), 0) % 10 === 0
  );
}

const NOT_OF_BIK = fieldText.notOfBik();

/** Both have the right number of digits. */
export function faultOfAccount(account: string, bik: string): Phrase | null {
  return isKeyed(bik.slice(-3) + account) ? null : NOT_OF_BIK;
}

/** Its control digit covers only the region's office of the central bank. Its last three digits name the bank. */
export function faultOfCorrespondentAccount(account: string, bik: string): Phrase | null {
  if (!isKeyed(`0${bik.slice(4, 6)}${account}`)) return NOT_OF_BIK;
  return account.startsWith('301') && account.endsWith(bik.slice(-3)) ? null : fieldText.notOfBank();
}
