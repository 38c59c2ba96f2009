import { beforeAll, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import type { SearchResult } from '../../src/contracts/cancellation/deal-story.js';
import type { Page } from '../../src/contracts/http.js';
import { useBankOffice } from '../bank/office.js';

const { books, people, get } = await useBankOffice();
const party = `fa${randomUUID().slice(2)}`;

const search = (text: string) => get<SearchResult>(`/search?id=${encodeURIComponent(text)}`);

beforeAll(async () => {
  for (const [id, name] of Object.entries({ [party]: 'Агентство «Жёлтый дом»', [randomUUID()]: 'Агентство «Синий»' }))
    await people.operator.write(`/v1/parties/${id}/record`, { name }, 'PATCH');
});

test.each(['агентство жёлтый', 'ДОМ желтый', '"Жёлтый дом"', 'же\u0308лтый', party.slice(0, 11).toUpperCase()])(
  'Агентство «Жёлтый дом» is found by a part of its name or its ID (%#)',
  async (text) => {
    for (const list of ['companies', 'parties']) {
      const { items } = await get<Page<{ id: string }>>(`/${list}?search=${encodeURIComponent(text)}`);
      expect(items.map(({ id }) => id)).toEqual([party]);
    }
  },
);

test.each([
  ['№ 778', ['№778', '778', '№  778']],
  ['№779', ['№ 779', '779']],
  ['780', ['№780']],
  ['п/п № 781', ['п/п №781']],
])('the reference %s is found as %j', async (reference, spellings) => {
  const id = await books.pay(randomUUID(), '1.00', { reference });
  for (const text of spellings) expect((await search(text)).documents).toMatchObject([{ kind: 'payment', id }]);
});

test('a deal is found by the start of its ID', async () => {
  const { dealId } = await books.owes(party, '10.00');
  for (const length of [8, 9, 20])
    expect((await search(dealId.slice(0, length))).matches).toEqual([{ kind: 'deal', dealId }]);
});
