// A cancellation is for good, so a message's type counts only if it is on a list.

const CANCELLATION_TYPES = [
  'pin.crm.deal-cancelled',
  'pin.crm.deal-canceled',
  'DealCancelled',
  'DealCanceled',
  'СделкаОтменена',
];

const MAX_CHARACTERS = 500;

/** As .NET writes a type in full: `Namespace.Class, Assembly, Version=1.0.0.0`. */
const ASSEMBLY = /, ?[\p{L}\d_.]+(, ?\w+=[\w.]+)*$/u;
const NAMESPACE = /^(\p{L}[\p{L}\d_]*[.:+])+(?=\p{L}[\p{L}\d]*$)/u;

const VERSION = /[\s._:/-]?v\d+(\.\d+)*$/;
const EVENT = /[\s._:/-]?(integration|domain)?[\s._-]?event$/;
const SEPARATORS = /[\s._:/-]/g;

/** A message need not name its type. `otherTypes` are those that the operators have listed. */
export function isCancellationType(type: string | null | undefined, otherTypes: readonly string[]): boolean {
  if (!type) return true;
  if (type.length > MAX_CHARACTERS) return false;
  const name = nameIn(type);
  const spellings = [name, name.replace(NAMESPACE, '')].map(spellingOf);
  const isListed = (listed: string): boolean => spellings.includes(spellingOf(nameIn(listed)));
  return CANCELLATION_TYPES.some(isListed) || otherTypes.some(isListed);
}

/** The version may stand before the suffix `Event`, or after it. */
function nameIn(type: string): string {
  const whole = type.toLowerCase();
  return whole.replace(ASSEMBLY, '').replace(VERSION, '').replace(EVENT, '').replace(VERSION, '') || whole;
}

/** In a number, a sign or a point is no separator. */
function spellingOf(name: string): string {
  return /\p{L}/u.test(name) ? name.replace(SEPARATORS, '') : name;
}
