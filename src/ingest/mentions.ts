import { readKeyGuid, type RawRecord } from '../contracts/envelope.js';
import { guid } from '../contracts/primitives.js';

// Which deals or companies a record is about, when it cannot be read as JSON. A GUID alone says nothing: it may be a
// tenant's, a property's or the message's. It counts if it follows the name DealId or CompanyId, or is known to be one.

type Bytes = Pick<RawRecord, 'key' | 'value' | 'headers'>;
type Kind = 'deal' | 'company';

const GUID = '[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}';
/** The name, though not as the end of a longer one or in a closing tag, and then a GUID or what a cut has left of one. */
const idFieldOf = (kind: Kind): RegExp =>
  new RegExp(`(?<![a-z_/])${kind}[_-]?id(?![a-z])[^a-z0-9,]{0,20}(?:(${GUID})|([0-9a-f-]+)$)?`, 'g');
/** Fewer digits could begin another GUID by chance. */
const TELLING_DIGITS = 8;

/** Leaving out the zero bytes makes UTF-16 and UTF-32 read as ASCII. */
function textOf(bytes: Buffer | null): string {
  return (bytes?.toString('latin1') ?? '')
    .replaceAll('\0', '')
    .replace(/\\+u00([0-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .toLowerCase();
}

function envelopeOf({ key, headers }: Bytes): string {
  return [textOf(key), ...headers.map(({ name, value }) => `${name.toLowerCase()}:${textOf(value)}`)].join(',');
}

const asGuid = (text: string | undefined): string[] => [guid.safeParse(text).data ?? []].flat();

function guidsOf(text: string): string[] {
  return [...new Set(text.match(new RegExp(GUID, 'g')))].flatMap(asGuid);
}

/** Every GUID in the key, the headers and the value. */
export function guidsIn(record: Bytes): string[] {
  return guidsOf(`${envelopeOf(record)},${textOf(record.value)}`);
}

/** `known` are those of its GUIDs that are of this kind. None, if the record may be about one that it does not name. */
export function idsMentioned(kind: Kind, record: Bytes, known: readonly string[]): string[] {
  const idField = idFieldOf(kind);
  const [envelope, fields] = [envelopeOf(record), [...textOf(record.value).matchAll(idField)]];
  const named = fields.flatMap(([, whole]) => asGuid(whole));
  const beginnings = fields.flatMap(([, whole, cut = '']) => (asGuid(whole).length > 0 ? [] : cut.replaceAll('-', '')));
  const beginsWith = (id: string, digits: string): boolean => id.replaceAll('-', '').startsWith(digits);
  const ofEnvelope = [
    ...[...envelope.matchAll(idField)].flatMap(([, whole]) => asGuid(whole)),
    ...guidsOf(envelope).filter(
      (id) =>
        known.includes(id) || beginnings.some((digits) => digits.length >= TELLING_DIGITS && beginsWith(id, digits)),
    ),
  ].filter((id) => !named.includes(id));
  // Only the key or a header can stand in for an ID that is cut or faulty. One in the free text may be another.
  if (!beginnings.every((digits) => ofEnvelope.some((id) => beginsWith(id, digits)))) return [];
  const ids = [...named, ...ofEnvelope, ...known];
  return ids.length === 0 ? [] : [...new Set([...ids, ...asGuid(readKeyGuid(record))])];
}
