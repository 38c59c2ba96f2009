import type { Written } from '../../contracts/http.js';
import { grouped } from './amounts.js';
import { plain, shortId } from './names.js';
import { exactly } from './times.js';

export type Change = Written<unknown>['changes'][number];

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const AMOUNT = /^(?:(\w+), )?([\d.]+ [A-Z]{3})$/;
/** Their values are the service's own names. Any other value may be what someone typed, and is kept as it is. */
const NAMED_FIELDS = ['status', 'reason', 'ready', 'enabled', 'hidden', 'fallback', 'kind', 'scope'];

/** What one line of the audit log changed, such as "Status: Open → Resolved". */
export function describeChange({ field, before, after }: Pick<Change, 'field' | 'before' | 'after'>): string {
  const [from, to] = [before, after].map((value) => value && describeValue(field, value));
  const values = from ? `${from} → ${to ?? 'none'}` : to;
  if (!values) return '';
  return field ? `${describeField(field)}: ${values}` : values;
}

export function describeField(field: string): string {
  return field === 'windowSeconds' ? 'Window' : plain(field);
}

export function describeValue(field: Change['field'], value: string): string {
  if (field === 'windowSeconds') return exactly(Number(value));
  if (field === 'threshold') return grouped(value);
  if (field && NAMED_FIELDS.includes(field)) return plain(value);
  if (GUID.test(value)) return shortId(value);
  const [, status, amount] = AMOUNT.exec(value) ?? [];
  if (!amount) return value;
  return status ? `${grouped(amount)}, ${plain(status).toLowerCase()}` : grouped(amount);
}
