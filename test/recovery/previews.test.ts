import { afterAll, expect, test } from '@jest/globals';
import type { Page } from '../../src/contracts/http.js';
import type { DeadLetterView, RedriveReport } from '../../src/contracts/recovery.js';
import { apiClient, createIssuer } from '../support/api.js';
import { CANCELLED_AT, commission, deal, line, referral } from '../support/deals.js';
import { useSystem } from '../support/system.js';

const issuer = await createIssuer();
afterAll(issuer.remove);
const system = useSystem({ variables: { ...issuer.environment } });

const MENDED = { CancelledAt: CANCELLED_AT };
const CHANGED = { code: 'REWARDS_CHANGED_SINCE_PREVIEW' };

/** A confirmed commission whose cancellation had no date, and a dry run of its mended redrive. */
async function previewedLetter() {
  const api = apiClient(system.service.url, await issuer.token());
  const given = deal({ commission: commission() });
  await system.load(given);
  await system.cancel(given.dealId, { CancelledAt: null });
  const { id } = (await api.get<Page<DeadLetterView>>(`/v1/dead-letters?aggregateId=${given.dealId}`)).items[0]!;
  const redrive = async (query: string, edits: object = MENDED) =>
    (await api.send<RedriveReport>('POST', `/v1/dead-letters/${id}/redrive?${query}`, { edits })).body;
  const { previewId } = await redrive('dryRun=true');
  return { ...given, api, redrive, confirm: (edits?: object) => redrive(`previewId=${previewId}`, edits) };
}

test('a redrive that does what its preview showed goes through, and confirming it again does nothing', async () => {
  const { dealId, confirm } = await previewedLetter();

  expect(await confirm()).toMatchObject({ result: 'redriven', outcomes: ['accrual-cancelled', 'skipped-no-referral'] });
  expect(await confirm()).toMatchObject({ result: 'already-closed' });
  expect((await system.story(dealId)).commission).toMatchObject({ status: 'Cancelled' });
});

type Given = Awaited<ReturnType<typeof previewedLetter>>;

test.each<[string, (given: Given) => Promise<unknown>]>([
  [
    'its commission has another amount',
    ({ api, commission: { id } }) => api.write(`/v1/accruals/${id}/amend`, { amount: '200000.00', reason: 'A typo' }),
  ],
  [
    'its commission has been paid',
    ({ dealId, commission }) =>
      system.load({ dealId, commission: { ...commission, status: 'Paid', version: 4, lines: [line()] } }),
  ],
  ['its deal has gained a referral', ({ dealId }) => system.load({ dealId, referral: referral() })],
])('a redrive is refused, and leaves no trace, if since its preview %s', async (_, change) => {
  const given = await previewedLetter();
  await change(given);
  const before = await system.story(given.dealId);

  expect(await given.confirm()).toMatchObject(CHANGED);

  expect(await system.story(given.dealId)).toMatchObject({ cancellations: [], audit: before.audit });
  const { previewId } = await given.redrive('dryRun=true');
  expect(await given.redrive(`previewId=${previewId}`)).toMatchObject({ result: 'redriven' });
});

test('a preview confirms no other edits than its own, even of a masked field', async () => {
  const { confirm } = await previewedLetter();

  expect(await confirm({ CancelledAt: '2026-03-02T07:00:00Z' })).toMatchObject(CHANGED);
  expect(await confirm({ ...MENDED, CancelReason: 'Another reason' })).toMatchObject(CHANGED);
});
