import { expect, test } from '@jest/globals';
import { guidsIn, idsMentioned } from '../../src/ingest/mentions.js';

const NEW = '7d0f3c1e-52a4-4c0b-9a57-0c6f1e2b8a11';
const KNOWN = 'b3a91f02-6c1d-4e8f-8a20-5d7c9e0f1a22';
const TENANT = 'c41e77aa-0b3d-4f59-b6e1-92d8f0a3c533';
const bare = (id: string) => id.replaceAll('-', '');
const cut = (id: string) => `{"TenantId":"${TENANT}","DealId":"${id}","Cancel`;
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

type Given = { value: string | Buffer | null; key?: string | Buffer; headers?: Record<string, string> };

function held({ value, key, headers = {} }: Given) {
  const record = {
    key: key === undefined ? null : Buffer.from(key),
    value: value === null ? null : Buffer.from(value),
    headers: Object.entries(headers).map(([name, text]) => ({ name, value: Buffer.from(text) })),
  };
  const stored = guidsIn(record).filter((id) => id === KNOWN);
  return idsMentioned('deal', record, stored);
}

test.each<[string, Given, string[]]>([
  ['is cut short', { value: cut(NEW), key: 'crm-7' }, [NEW]],
  ['is in capitals and braces', { value: cut(`{${NEW}}`).toUpperCase() }, [NEW]],
  ['has no dashes', { value: cut(bare(NEW)) }, [NEW]],
  ['is UTF-16', { value: utf16(cut(NEW)) }, [NEW]],
  ['is big-endian UTF-16', { value: utf16(cut(NEW)).swap16() }, [NEW]],
  ['is JSON in a string', { value: JSON.stringify(cut(NEW)) }, [NEW]],
  ['has its quotes escaped as .NET does', { value: cut(bare(NEW)).replaceAll('"', '\\u0022') }, [NEW]],
  ['is XML', { value: `<Event><DealId>${NEW}</DealId><TenantId>${TENANT}</TenantId>` }, [NEW]],
  ['is a list', { value: `[{"deal_id": "${NEW}"}, {"deal_id": "${KNOWN}"}]` }, [NEW, KNOWN]],
  ['is binary', { value: Buffer.from(`\n$${KNOWN}\x12$${TENANT}\xff`, 'latin1') }, [KNOWN]],
  ['has its deal in a header', { value: null, headers: { 'X-Deal-Id': NEW, MessageId: TENANT } }, [NEW]],
  ['has a stored deal in any header', { value: '{', headers: { AggregateId: KNOWN } }, [KNOWN]],
  ['has a stored deal in its key', { value: '{"DealId":', key: utf16(`deal:${KNOWN}`) }, [KNOWN]],
  ['has a faulty DealId under a stored deal', { value: '{"DealId":"abc","A":1}', key: KNOWN }, [KNOWN]],
  ['has half of the DealId that is its key', { value: `{"DealId":"${NEW.slice(0, 18)}`, key: NEW }, [NEW]],
  ['has another key than its DealId', { value: cut(KNOWN), key: NEW }, [KNOWN, NEW]],
])('a record that %s holds its deals', (_, given, deals) => {
  expect(held(given)).toEqual(deals);
});

test.each<[string, Given]>([
  ['no GUID', { value: 'junk', key: 'crm-7' }],
  ['only GUIDs of other things', { value: `{"TenantId":"${TENANT}","PropertyObjectId":"${NEW}","De` }],
  ["a tenant's key", { value: '{"Ten', key: TENANT, headers: { MessageId: NEW } }],
  ['half a DealId', { value: `{"TenantId":"${TENANT}","DealId":"${NEW.slice(0, 18)}`, key: TENANT }],
  ["half a DealId, under another deal's key", { value: `{"DealId":"${NEW.slice(0, 4)}`, key: KNOWN }],
  ['half a DealId after a whole one', { value: `[{"DealId":"${KNOWN}"},{"DealId":"`, key: KNOWN }],
  ['no DealId, and a deal in its text', { value: `{"DealId":null,"CancelReason":"A copy of ${KNOWN}"}` }],
  ['a DealId that was never set', { value: cut('00000000-0000-0000-0000-000000000000') }],
  ['a field whose name only ends so', { value: `{"PreviousDealId":"${NEW}","De` }],
])('a record with %s may be about any deal', (_, given) => {
  expect(held(given)).toEqual([]);
});

test('wherever a cancellation is cut, it holds its deal or every deal', () => {
  const whole = JSON.stringify({ TenantId: TENANT, DealId: NEW, CancelReason: `A copy of ${KNOWN}` });
  for (let length = 0; length < whole.length; length++) {
    const value = whole.slice(0, length);
    expect(held({ value, key: TENANT })[0]).toBe(value.includes(NEW) ? NEW : undefined);
  }
});
