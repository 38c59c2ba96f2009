import type { NamedCompany } from '../../contracts/compensation/views.js';
import { Failure } from './failure.js';
import { operationNamed } from './operations.js';
import { printable } from './output.js';
import { call, type Service } from './service.js';

// No command prints a party as a bare ID if its name is known.

const IDS_PER_REQUEST = 100;

const GUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
/** Not one that has its name already, nor one in a command that is to be copied. */
const BARE_ID = new RegExp(String.raw`(?<!rewards(?: [a-z-]+){1,3} )${GUID}(?! \()`, 'g');
const WHOLE_ID = new RegExp(`^${GUID}$`);

const PARTY_FIELD = /(party|payer|payee|recipient|company|tenant|earner|partner)Id$|^(cancelledBy|before|after)$/i;
const PARTY_ENTITY = /^(party|company)$/;

export type FindNames = (ids: string[]) => Promise<NamedCompany[]>;

/** Names help, but nothing fails for want of them: a write may have been made by now. */
export function namesAt(service: () => Service): FindNames {
  return async (ids) => {
    const named: NamedCompany[] = [];
    try {
      for (let start = 0; start < ids.length; start += IDS_PER_REQUEST) {
        const asked = { ids: ids.slice(start, start + IDS_PER_REQUEST).join() };
        named.push(
          ...(await call<{ items: NamedCompany[] }>(service(), operationNamed('nameCompanies'), asked)).body.items,
        );
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    return named;
  };
}

/** A copy of an answer, with each ID that may be a party's put through `change`: a party's field, or one inside a sentence. */
function mapIds(value: unknown, change: (id: string) => string, isParty = false): unknown {
  if (typeof value === 'string') return isParty || !WHOLE_ID.test(value) ? value.replace(BARE_ID, change) : value;
  if (Array.isArray(value)) return value.map((item) => mapIds(item, change, isParty));
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const { name, entityType } = value as { name?: unknown; entityType?: string };
  const namesParty = (field: string): boolean =>
    typeof name !== 'string' &&
    (PARTY_FIELD.test(field) || (field === 'entityId' && PARTY_ENTITY.test(entityType ?? '')));
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [field, mapIds(inner, change, namesParty(field))]),
  );
}

/** Words an answer with each party's name after its ID. It asks only for those that the words would show. */
export async function withNames<Body>(
  findNames: FindNames,
  body: Body,
  word: (body: Body) => string = String,
): Promise<string> {
  const text = word(body);
  const [shown, wanted] = [new Set(text.match(BARE_ID)), new Set<string>()];
  mapIds(body, (id) => {
    if (shown.has(id)) wanted.add(id);
    return id;
  });
  if (wanted.size === 0) return text;
  const labels = new Map<string, string>();
  for (const { id, name, freshness } of await findNames([...wanted]))
    if (name !== null)
      labels.set(id, `${id} (${printable(name)}${freshness === 'Fresh' ? '' : '; name may be stale'})`);
  return word(mapIds(body, (id) => labels.get(id) ?? id) as Body);
}
