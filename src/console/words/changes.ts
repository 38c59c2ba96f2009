import type { Written } from '../../contracts/http.js';
import { KINDS, SCOPES } from '../../deposit/console/limits/rule-words.js';
import { grouped, money } from './amounts.js';
import { GUIDS, plain, shortId, withShortIds } from './names.js';
import { dateAndTime, exactly } from './times.js';

export type Change = Written<unknown>['changes'][number];
/** By ID. An ID without a name is shortened. */
type Names = Partial<Record<string, string>>;

const AMOUNT = /^(?:(\w+), )?([\d.]+ [A-Z]{3})(?:, version \d+|(, .+))?$/;
/** What came of an approval event. */
const APPROVAL_OUTCOME = /^(kept|refused)(-[a-z]+)+$/;
/** Their values are the service's own names. Any other value may be what someone typed, and is kept as it is. */
const NAMED_FIELDS = /^(status|reason|ready|enabled|hidden|locked|(subMidGroup\.)?fallback)$/;
/** Their values are IDs that the service made. */
const ID_FIELDS = /^(cancelledBy|companyId|payoutOrder|receipt|subMidGroup\.members)$/;
const FIELD_NAMES: Names = {
  kind: 'What it limits',
  scope: 'Counted for',
  windowSeconds: 'Window',
  maxPercent: 'At most, in per cent',
  ready: 'Free to cancel',
};
const RULE_WORDS: Names = { ...KINDS, ...SCOPES };

/** What one line of the audit log changed, such as "Status: Open → Resolved". */
export function describeChange(
  { field, before, after }: Pick<Change, 'field' | 'before' | 'after'>,
  names?: Names,
): string {
  // These IDs tell a person nothing.
  if (field === 'request' || field === 'distinctFrom') return '';
  if (!field && !after && before?.startsWith('REWARDS_')) return before.split(', ').map(plain).join(', ');
  const [from, to] = [before, after].map((value) => value && describeValue(field, value, names));
  const values = from ? `${from} → ${to ?? 'none'}` : to;
  if (!values) return '';
  return field ? `${describeField(field)}: ${values}` : values;
}

/** With the line's amount, where the change itself does not give it. */
export function describeWithAmount(change: Change): string {
  const told = describeChange(change);
  const sum = change.amount !== null && change.currency !== null && money(change.amount, change.currency);
  return [told, !/\d\s[A-Z]{3}/.test(told) && sum].filter(Boolean).join(' · ');
}

export function describeField(field: string): string {
  return FIELD_NAMES[field] ?? plain(field);
}

export function describeValue(field: Change['field'], value: string, names: Names = {}): string {
  if (field === 'windowSeconds') return exactly(Number(value));
  if (field === 'kind' || field === 'scope') return RULE_WORDS[value] ?? plain(value);
  if (field === 'threshold') return grouped(value);
  if (field === 'digest') return shortId(value);
  if (field === 'cancelledAt') return dateAndTime(value);
  if (field && NAMED_FIELDS.test(field)) return plain(value);
  if (field && ID_FIELDS.test(field)) return value.replace(GUIDS, (id) => names[id] ?? shortId(id));
  if (!field && APPROVAL_OUTCOME.test(value)) return plain(value);
  const [, status, amount, object = ''] = AMOUNT.exec(value) ?? [];
  if (!amount) return withShortIds(value);
  return grouped(amount) + withShortIds(object) + (status ? `, ${plain(status).toLowerCase()}` : '');
}
