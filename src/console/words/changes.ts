import { COLLECTION_ACTIONS, COLLECTION_FIELDS } from '../../collection/console/audit.words.js';
import type { Written } from '../../contracts/http.js';
import { describeSetting, isSetting } from '../../deposit/console/limits/rule-words.js';
import { DEPOSIT_ACTIONS, SETTINGS } from '../../deposit/console/limits/settings.words.js';
import { money } from './amounts.js';
import { ACTIONS, FIELDS, words } from './audit.words.js';
import { capitalised, GUIDS, lowered, named, plain, shortId, type Code } from './names.js';
import { vatOf } from './parties.js';
import { describeStored } from './stored-text.js';
import { words as stored } from './stored-text.words.js';
import { dateAndTime, dayInWords } from './times.js';

export type Change = Written<unknown>['changes'][number];
/** By ID. An ID without a name is shortened. */
type Names = Partial<Record<string, string>>;

/** How the actions of proposals begin. */
const PROPOSALS: Partial<Record<string, Code>> = {
  correction: 'Correction',
  waiver: 'Waiver',
  'write-off': 'WriteOff',
  reissue: 'Reissue',
  reversal: 'Reversal',
  settlement: 'Settlement',
  dismissal: 'Dismissal',
  plan: 'Plan',
  confirmation: 'Confirmation',
  acceptance: 'Acceptance',
  denial: 'Denial',
  'bank-change': 'BankDetails',
  opening: 'Opening',
};
const DECISIONS = ['proposed', 'adopted', 'approved', 'rejected', 'cancelled'] as const;

/** A status, and then what has it. */
const WITH_STATUS = /^([A-Z][A-Za-z]+)(?:, (.+))?$/;
/** What came of an approval event, and the codes of the objections that were overridden. */
const CODES = /^((kept|refused)(-[a-z]+)+|REWARDS_.+)$/;
/** Their values are the service's own names. Any other value may be what someone typed, and is kept as it is. */
const NAMED_FIELDS = /^(status|reason|ready|kind|stage|confirmation|enabled|hidden|locked|(subMidGroup\.)?fallback)$/;
const DAY_FIELDS = /^(\w+(Date|On|Until)|lastDayToSue)$/;
const TIME_FIELDS = /^\w+At$/;
/** Their values are IDs that the service made. */
const ID_FIELDS = /^(cancelledBy|companyId|payoutOrder|receipt|subMidGroup\.members)$/;

export function nameOfAction(action: string): string {
  const decision = DECISIONS.find((verb) => action.endsWith(`-${verb}`));
  const kind = decision && PROPOSALS[action.replace(`-${decision}`, '')];
  if (kind) return capitalised(words[decision]({ kind: lowered(plain(kind)) }));
  return named(action, ACTIONS, DEPOSIT_ACTIONS, COLLECTION_ACTIONS);
}

type Line = Partial<Pick<Change, 'entityType' | 'field' | 'before' | 'after'>>;

/** What one line of the audit log changed, such as "Status: Open → Resolved". */
export function describeChange(line: Line, names?: Names): string {
  const { field, before, after } = line;
  // These IDs tell a person nothing.
  if (field === 'request' || field === 'distinctFrom') return '';
  const [from, to] = [before, after].map((value) => value && describeValue(line, value, names));
  const values = from && (field ?? to) ? `${from} → ${to ?? words.none}` : (to ?? from);
  if (!values) return '';
  return field ? `${describeField(line)}: ${values}` : values;
}

/** With the line's amount, where the change itself does not give it. */
export function describeWithAmount(change: Change): string {
  const { amount, currency, before, after } = change;
  const hasAmount = [before, after].some((value) => value && /\d [A-Z]{3}/.test(value));
  const sum = !hasAmount && amount !== null && currency !== null && money(amount, currency);
  return [describeChange(change), sum].filter(Boolean).join(' · ');
}

export function describeField({ field, entityType }: Line): string {
  return named(field ?? '', ...(isSetting(entityType) ? [SETTINGS] : []), FIELDS, COLLECTION_FIELDS);
}

export function describeValue({ field, entityType }: Line, value: string, names: Names = {}): string {
  if (!field) return describeWhole(value);
  const setting = isSetting(entityType) && describeSetting(field, value);
  if (setting) return setting;
  if (field === 'digest') return shortId(value);
  if (TIME_FIELDS.test(field)) return dateAndTime(value);
  // The log says only that a personal detail was edited.
  const edit = (['set', 'changed', 'removed'] as const).find((done) => value === `${field} ${done}`);
  if (edit) return stored[edit];
  if (DAY_FIELDS.test(field)) return dayInWords(value);
  if (field === 'vatRate') return vatOf({ vatRate: value }) ?? '';
  if (NAMED_FIELDS.test(field)) return named(value);
  if (ID_FIELDS.test(field)) return value.replace(GUIDS, (id) => names[id] ?? shortId(id));
  return describeStored(value);
}

function describeWhole(value: string): string {
  if (CODES.test(value)) return value.replace(/[\w-]+/g, (code) => named(code));
  const [, status, rest] = WITH_STATUS.exec(value) ?? [];
  if (!status) return describeStored(value);
  return rest ? `${describeStored(rest)}, ${lowered(named(status))}` : named(status);
}
