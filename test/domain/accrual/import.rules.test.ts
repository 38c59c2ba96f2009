import { describe, expect, test } from '@jest/globals';
import type { ReceiptStatus } from '../../../src/domain/accrual/accrual.js';
import { objectionsToAccepting, supersedes } from '../../../src/domain/accrual/conflict.js';
import { changesBetween, contentOf } from '../../../src/domain/accrual/import-changes.js';
import type { Circumstances } from '../../../src/domain/accrual/import-circumstances.js';
import { judgeRecord } from '../../../src/domain/accrual/import-rules.js';
import { reportsOtherPayment } from '../../../src/domain/accrual/moved-money.js';

const basics = { id: 'id', currency: 'RUB', version: 3, cancelReason: null, cancelledAt: null, leftOut: [] };
const line = (fields = {}) => ({
  id: 'a',
  recipientId: 'anna',
  amountMinor: 600n,
  paid: false,
  payoutOrderItemId: null,
  ...fields,
});
const commission = (fields = {}) => ({
  ...basics,
  status: 'Confirmed' as const,
  amountMinor: 1000n,
  tenantId: 'agency',
  developerCompanyId: 'developer',
  lines: [line()],
  receipt: null,
  ...fields,
});
const referral = (fields = {}) => ({
  ...basics,
  status: 'Approved' as const,
  amountMinor: 50n,
  partnerId: 'partner',
  payoutOrderItemId: null,
  ...fields,
});
type Accrual = ReturnType<typeof commission | typeof referral>;

const ORDERED = { payoutOrderItemId: 'item' };
const PAID = { status: 'Paid', lines: [line({ paid: true })] };
const inReceipt = (status: ReceiptStatus) => ({ receipt: { id: 'receipt', status } });
const storedReceipt = (status: ReceiptStatus, isOwn: boolean, developerIds = ['developer']) => ({
  receipts: new Map([['receipt', { status, isOwn, developerIds }]]),
});
const correction = (fields = {}, share = {}) => ({
  ...{ id: 'c1', kind: 'Correction', status: 'Approved', reversals: [] },
  shares: [{ lineId: 'a', wasPaid: false, ...share }],
  ...fields,
});

const UNTOUCHED = { cancelledBy: [], hasTask: false, isChangedHere: false, isReplaced: false, adjustments: [] };
const CHANGED = { isChangedHere: true };
const BLOCKED = { cancelledBy: ['developer'], hasTask: true };
const all = (circumstances: object) =>
  ({
    ...UNTOUCHED,
    receipts: new Map(),
    ownOrderIds: new Set(),
    decided: [],
    ...circumstances,
  }) as Circumstances;

/** As it was imported, and with what this service has done to it since. */
const imported = (accrual: Accrual, since = {}) => ({
  ...accrual,
  sourceVersion: accrual.version,
  sourceDigest: contentOf(accrual),
  filedAt: null,
  ...since,
});

/** The decision, and then each objection. */
function judge(stored: object | null, record: Accrual, circumstances = {}) {
  const { decision, objections } = judgeRecord(
    stored as ReturnType<typeof imported>,
    { ...record, digest: contentOf(record) },
    all(circumstances),
  );
  return [decision, ...objections.map(({ field, problem }) => `${field} ${problem}`)];
}

/** Of the next version, with these fields changed. */
const changing = (stored: Accrual, fields: object, circumstances?: object) =>
  judge(imported(stored), { ...stored, version: 4, ...fields }, circumstances);

const REPLACED = ['replaced'];
const cannot = (decision: string, cause: string, ...fields: string[]) => [
  decision,
  ...fields.map((field) => `${field} cannot change, because ${cause}`),
];

test('a replacement changes just the fields that differ, and lines are known by their IDs', () => {
  const cancelled = { cancelledAt: new Date('2026-03-01T07:00:00Z') };
  const stored = commission({ ...cancelled, lines: [line(), line({ id: 'b' })] });
  const lines = [line({ id: 'b' }), line({ amountMinor: 601n })];
  const incoming = commission({ version: 4, tenantId: 'other', cancelledAt: '2026-03-01T10:00:00+03:00', lines });

  expect(changesBetween(stored, incoming)).toEqual([
    { lineId: null, field: 'tenantId', before: 'agency', after: 'other' },
    { lineId: 'a', field: 'amount', before: '6.00 RUB', after: '6.01 RUB' },
  ]);
  expect(contentOf({ ...stored, lines: stored.lines.toReversed() })).toBe(contentOf(stored));
});

describe('a record that is no later than the last', () => {
  const ADVICE = 'to change it, give a version above 3';

  test('is left alone if it is the same or older, and a higher version replaces', () => {
    expect(judge(null, referral())).toEqual(['created']);
    expect([2, 3, 4].map((version) => changing(referral(), { version }))).toEqual([
      ['not-newer'],
      ['not-newer'],
      REPLACED,
    ]);
    expect(changing(referral(), { version: 2, amountMinor: 1n })).toEqual(['not-newer']);
  });

  test.each([[{ version: 3 }], [{ version: 1, leftOut: ['version'] }]])(
    'is refused with both values if it says anything else, given %j',
    (version) => {
      expect(changing(referral(), { ...version, status: 'Paid', amountMinor: 500n })).toEqual([
        'refused',
        `status is Paid, and Approved is stored; ${ADVICE}`,
        `amount is 5.00 RUB, and 0.50 RUB is stored; ${ADVICE}`,
      ]);
      expect(changing(commission(), { ...version, lines: [] })).toEqual([
        'refused',
        `lines lacks the stored line a; ${ADVICE}`,
      ]);
      expect(
        changing(
          commission(inReceipt('Draft')),
          { ...version, ...inReceipt('Registered') },
          storedReceipt('Draft', false),
        ),
      ).toEqual(['refused', `receipt.status is Registered, and Draft is stored; ${ADVICE}`]);
    },
  );

  test('is not dropped for being older, if it says that more was paid', () => {
    expect(changing(referral(), { version: 2, status: 'Paid' })[0]).toBe('refused');
  });

  test('is not silenced by a version that a file made up, if the platform wrote it after that file', () => {
    const stored = imported(referral({ version: 9 }), { filedAt: new Date(2000) });
    const fedAt = (time: number) => judge(stored, referral({ ...ORDERED, sentAt: new Date(time) }))[0];
    expect([fedAt(1000), fedAt(3000)]).toEqual(['not-newer', 'refused']);
  });

  test('says nothing by the columns that it lacks', () => {
    const stored = commission({ lines: [line(ORDERED)], ...inReceipt('Draft') });
    expect(changing(stored, { version: 3, lines: [], receipt: null, leftOut: ['lines', 'receipt'] })).toEqual([
      'not-newer',
    ]);
  });

  test('is still known after this service has moved the accrual on', () => {
    const paidHere = imported(referral(), { status: 'Paid', version: 5 });
    expect(judge(paidHere, referral(), CHANGED)).toEqual(['not-newer']);
    expect(judge({ ...paidHere, sourceDigest: null }, referral(), CHANGED)).toEqual(['not-newer']);
    expect(judge({ ...paidHere, sourceDigest: null }, referral({ amountMinor: 500n }), CHANGED)[0]).toBe('refused');
  });

  test("is later by the platform's numbering, however far our own changes have raised the version", () => {
    const paid = referral({ status: 'Paid', version: 4 });
    expect(judge(imported(referral(), { version: 9 }), paid, CHANGED)).toEqual(REPLACED);
    const recordedHere = { ...referral({ version: 9 }), sourceVersion: null, sourceDigest: null };
    expect(judge(recordedHere, paid, CHANGED)).toEqual(REPLACED);
    expect(judge(recordedHere, referral({ status: 'Pending' }), CHANGED)).toEqual(['not-newer']);
  });
});

describe('an accrual that only imports have touched', () => {
  test('is mended in its amount, parties, lines and status', () => {
    const mended = { amountMinor: 9n, tenantId: 'other', developerCompanyId: 'other', lines: [line({ id: 'b' })] };
    expect(changing(commission(), mended)).toEqual(REPLACED);
    expect(changing(referral(), { status: 'Pending' })).toEqual(REPLACED);
  });

  test('loses nothing that a line merely leaves out', () => {
    const ordered = commission({ lines: [line({ paid: true, ...ORDERED })], ...inReceipt('Registered') });
    const leftOut = 'it is left out; give the stored value, or null to clear it';

    expect(changing(ordered, { lines: [], receipt: null, leftOut: ['lines', 'receipt'] })).toEqual([
      ...cannot('refused', leftOut, 'receipt'),
      'lines cannot lose line a, because the list is missing; give all of the lines, or [] for none',
    ]);
    expect(changing(ordered, { lines: [line()], leftOut: ['lines[0].paid', 'lines[0].payoutOrderItemId'] })).toEqual(
      cannot('refused', leftOut, 'lines[0].paid', 'lines[0].payoutOrderItemId'),
    );
  });

  test('has its lines paid by becoming Paid, without saying so of each', () => {
    expect(changing(commission(), { ...PAID, leftOut: ['lines[0].paid'] })).toEqual(REPLACED);
  });

  test('keeps its amount and payee while it stays in an order, and is mended outside it', () => {
    const [free, ordered] = [line(), line({ id: 'b', ...ORDERED })];
    const stored = commission({ lines: [free, ordered] });
    const changed = { ...ordered, amountMinor: 9n, recipientId: 'boris' };
    const cause = 'it is in a payout order; import it with a null payoutOrderItemId to take it out';

    expect(changing(stored, { tenantId: 'other', lines: [free, changed] })).toEqual(
      cannot('refused', cause, 'tenantId', 'lines[1].recipientId', 'lines[1].amount'),
    );
    expect(changing(stored, { lines: [free] })).toEqual([
      'refused',
      'lines cannot lose line b, because it is in a payout order; first import it with a null payoutOrderItemId',
    ]);
    expect(changing(stored, { lines: [{ ...free, amountMinor: 9n }, ordered] })).toEqual(REPLACED);
    expect(changing(stored, { lines: [free, { ...changed, payoutOrderItemId: null }] })).toEqual(REPLACED);
  });

  test('keeps its amount while it stays in a receipt, and is mended outside it', () => {
    const drafted = commission(inReceipt('Draft'));

    expect(changing(drafted, { amountMinor: 9000n })).toEqual(
      cannot('refused', 'it is in a receipt; import it with a null receipt to take it out', 'amount'),
    );
    expect(changing(drafted, { amountMinor: 9000n, receipt: null })).toEqual(REPLACED);
    expect(changing(drafted, { lines: [line({ recipientId: 'boris' })] })).toEqual(REPLACED);
    expect(changing(commission(inReceipt('Cancelled')), { amountMinor: 9000n })).toEqual(REPLACED);
  });
});

describe('money that has moved', () => {
  const received = commission({ status: 'MoneyReceived', ...inReceipt('Registered') });
  const paid = { ...received, ...PAID } as Accrual;

  test.each<[string[], Accrual, object]>([
    [['status', 'lines[0].paid'], paid, { status: 'MoneyReceived', lines: [line()], leftOut: ['lines[0].paid'] }],
    [['status'], received, { status: 'Confirmed' }],
    [['status'], referral({ status: 'Paid' }), { status: 'Approved' }],
    [['status'], referral({ status: 'Paid' }), { status: 'Cancelled' }],
    [['amount'], referral({ status: 'Paid' }), { amountMinor: 1n }],
    [['partnerId'], referral({ status: 'Paid' }), { partnerId: 'other' }],
    [['amount', 'currency', 'lines[0].amount'], received, { currency: 'USD' }],
    [['tenantId'], received, { tenantId: 'other' }],
    [['developerCompanyId'], received, { developerCompanyId: 'other' }],
    [['lines[0].recipientId'], received, { lines: [line({ recipientId: 'boris' })] }],
    [['receipt'], received, { receipt: null }],
  ])('is in conflict with a record that changes its %j', (fields, stored, change) => {
    expect(changing(stored, change)).toEqual(cannot('conflict', 'the money has moved', ...fields));
  });

  test('is in conflict with a record that drops or adds a payee', () => {
    expect(changing(paid, { lines: [] })).toEqual([
      'conflict',
      'lines cannot lose line a, because the money has moved',
    ]);
    expect(changing(received, { lines: [line(), line({ id: 'b' })] })).toEqual([
      'conflict',
      'lines cannot gain line b, because the money has moved',
    ]);
  });

  test.each([{}, CHANGED, BLOCKED, { adjustments: [correction({ kind: 'Waiver', shares: [] })] }])(
    'moves on as the platform says, given %j',
    (circumstances) => {
      const steps: [Accrual, object][] = [
        [commission(), { lines: [line(ORDERED)], ...inReceipt('Draft') }],
        [commission(), { status: 'MoneyReceived' }],
        [commission(inReceipt('Draft')), { status: 'MoneyReceived', ...inReceipt('Registered') }],
        [received, { lines: [line({ paid: true, ...ORDERED })] }],
        [received, PAID],
      ];
      for (const [stored, step] of steps) expect(changing(stored, step, circumstances)).toEqual(REPLACED);
    },
  );

  test('is a conflict, and never merely refused, where something else in the record is objected to', () => {
    expect(changing(referral(), { status: 'Paid', amountMinor: 60n }, CHANGED)).toEqual(
      cannot('conflict', 'this service has changed the accrual', 'amount'),
    );
  });

  test('is a conflict if a correction in effect had kept it back', () => {
    const paying = (...adjustments: object[]) => changing(received, PAID, { adjustments });

    expect(paying(correction())).toEqual(['conflict', 'lines[0].paid says that what correction c1 kept back was paid']);
    expect(paying(correction({}, { lineId: null }))[0]).toBe('conflict');
    expect(paying(correction({ status: 'Planned' }), correction({ reversals: [{ status: 'Approved' }] }))).toEqual(
      REPLACED,
    );
  });
});

describe('an accrual that is cancelled', () => {
  const stored = imported(commission(), { status: 'Cancelled', version: 4 });
  const DEAL_CANCELLED = { ...CHANGED, cancelledBy: ['developer'] };
  const next = (fields: object, circumstances: object = DEAL_CANCELLED) =>
    judge(stored, commission({ version: 4, ...fields }), circumstances);

  test('stays so until money moves', () => {
    expect(next({ lines: [line(ORDERED)] })).toEqual(['already-cancelled']);
    expect(next({ status: 'Cancelled' })).toEqual(['already-cancelled']);
    expect(judge(stored, commission(), DEAL_CANCELLED)).toEqual(['already-cancelled']);
  });

  test('records what the platform paid meanwhile, at the amount that it paid', () => {
    expect(next({ status: 'MoneyReceived' })).toEqual(REPLACED);
    expect(next({ ...PAID, amountMinor: 2000n })).toEqual(REPLACED);
  });

  test('comes back only by two people if nothing would then hold it, or another was paid in its place', () => {
    expect(next(PAID, {})).toEqual([
      'conflict',
      'status is Paid, but it is stored as Cancelled, and its deal is not cancelled',
    ]);
    expect(next(PAID, { ...DEAL_CANCELLED, isReplaced: true })).toEqual([
      'conflict',
      'status is Paid, but it was voided or reissued here, so it could be paid twice',
    ]);
  });
});

describe('an accrual that this service has taken over', () => {
  test.each<[string, object]>([
    ['this service has changed the accrual', CHANGED],
    ['the deal is cancelled', BLOCKED],
  ])('keeps its terms, because %s', (cause, circumstances) => {
    const mended = { amountMinor: 9n, tenantId: 'other', lines: [line({ recipientId: 'boris' })] };
    expect(changing(commission(), mended, circumstances)).toEqual(
      cannot('refused', cause, 'amount', 'tenantId', 'lines[0].recipientId'),
    );
    expect(changing(commission(), { lines: [] }, circumstances)).toEqual([
      'refused',
      `lines cannot lose line a, because ${cause}`,
    ]);
    expect(changing(referral(), { status: 'Pending' }, circumstances)).toEqual(cannot('refused', cause, 'status'));
  });

  test('is not taken over by a cancellation that has yet to see it', () => {
    expect(changing(commission(), { amountMinor: 9000n }, { cancelledBy: ['developer'] })).toEqual(REPLACED);
  });

  test("leaves the platform's order and draft receipt, and is then cancelled by the platform if it was blocked", () => {
    const blocked = commission({ lines: [line(ORDERED)], ...inReceipt('Draft') });
    const released = { lines: [line()], receipt: null };
    const cancelled = { ...released, status: 'Cancelled', cancelReason: 'DealCancelled' };

    expect(changing(blocked, released, BLOCKED)).toEqual(REPLACED);
    expect(changing(blocked, cancelled, BLOCKED)).toEqual(REPLACED);
    expect(changing(referral(), { status: 'Cancelled' }, CHANGED)[0]).toBe('refused');
    expect(changing(referral(), { status: 'Cancelled', sentAt: new Date() }, CHANGED)).toEqual(REPLACED);
  });

  test('that came with the wrong developer can name the one who cancelled, and no other', () => {
    const naming = (before: string, after: string, more = {}) =>
      changing(
        commission({ ...PAID, developerCompanyId: before }),
        { developerCompanyId: after },
        { ...BLOCKED, ...more },
      )[0];

    expect(naming('wrong', 'developer')).toBe('replaced');
    expect(naming('wrong', 'another')).toBe('conflict');
    expect(naming('wrong', 'developer', CHANGED)).toBe('conflict');
    expect(naming('developer', 'stranger', { cancelledBy: ['developer', 'stranger'] })).toBe('conflict');
  });
});

describe('a receipt', () => {
  const draft = commission(inReceipt('Draft'));

  test("of the platform's gains commissions and is closed by records, in whichever order they come", () => {
    expect(judge(null, commission(inReceipt('Registered')), storedReceipt('Draft', false))).toEqual(['created']);
    expect(judge(null, draft, storedReceipt('Registered', false))).toEqual(['created']);
  });

  test('is registered for good', () => {
    expect(judge(null, commission(inReceipt('Cancelled')), storedReceipt('Registered', false))).toEqual(
      cannot('refused', 'the receipt is already Registered', 'receipt.status'),
    );
  });

  test("never mixes two developers' commissions", () => {
    const mixed = ['refused', "receipt.id names another developer's receipt"];
    const mending = (members: number) =>
      changing(draft, { developerCompanyId: 'other' }, storedReceipt('Draft', false, Array(members).fill('developer')));

    expect(judge(null, draft, storedReceipt('Draft', false, ['other']))).toEqual(mixed);
    expect([mending(1), mending(2)]).toEqual([REPLACED, mixed]);
  });

  test('that this service keeps is not filled, registered or left by a record', () => {
    const own = storedReceipt('Draft', true);
    const kept = 'this service keeps its receipt; release it first';

    expect(judge(null, draft, own)).toEqual([
      'refused',
      'receipt.id names a receipt that this service keeps, so an import cannot add to it',
    ]);
    expect(changing(draft, inReceipt('Registered'), own)).toEqual(
      cannot('refused', 'this service keeps the receipt', 'receipt.status'),
    );
    expect(changing(draft, { receipt: null }, own)).toEqual(REPLACED);
    expect(changing(draft, { receipt: { id: 'theirs', status: 'Draft' } }, own)).toEqual(
      cannot('refused', kept, 'receipt'),
    );
    expect(changing(draft, { status: 'MoneyReceived' }, own)).toEqual(cannot('conflict', kept, 'status'));
  });

  test('that was registered here need not be named by the platform, which cannot know it', () => {
    const received = commission({ status: 'MoneyReceived', ...inReceipt('Registered') });
    for (const receipt of [null, { id: 'theirs', status: 'Registered' }])
      expect(changing(received, { ...PAID, receipt }, storedReceipt('Registered', true))).toEqual(REPLACED);
  });
});

describe('a payout order that this service keeps', () => {
  const own = { ownOrderIds: new Set(['item']) };
  const kept = 'this service keeps its payout order; release it first, or record a sent order as paid';

  test('is not filled, paid or left by a record', () => {
    expect(judge(null, commission({ lines: [line(ORDERED)] }), own)).toEqual([
      'refused',
      'lines[0].payoutOrderItemId names a payout order that this service keeps, so an import cannot add to it',
    ]);
    expect(changing(referral(ORDERED), { status: 'Paid' }, own)).toEqual(cannot('conflict', kept, 'status'));
    expect(changing(referral(ORDERED), { payoutOrderItemId: null }, own)).toEqual(REPLACED);
    expect(changing(referral(ORDERED), { payoutOrderItemId: 'theirs' }, own)).toEqual(
      cannot('refused', kept, 'payoutOrderItemId'),
    );
    expect(changing(referral(ORDERED), {}, own)).toEqual(REPLACED);
  });

  test("does not keep the platform's payment of another line from being recorded", () => {
    const [ours, theirs] = [line({ amountMinor: 1n }), line({ id: 'b' })];
    const stored = commission({ status: 'MoneyReceived', lines: [{ ...ours, paid: true, ...ORDERED }, theirs] });
    const given = { ...stored, version: 4, lines: [ours, { ...theirs, paid: true }], digest: '' };

    expect(judgeRecord(imported(stored), given, all(own))).toMatchObject({
      decision: 'replaced',
      record: { lines: [{ paid: true, ...ORDERED }, { paid: true }] },
    });
    expect(changing(stored, { lines: [ours, theirs] }, own)[0]).toBe('conflict');
  });

  test.each([1, 3, 4])('has not made a payment that the feed reports at version %i with no item', (version) => {
    const paid = referral({ status: 'Paid', ...ORDERED });
    const fed = { ...paid, version, payoutOrderItemId: null, leftOut: ['payoutOrderItemId'], sentAt: new Date() };
    expect(judgeRecord(imported(paid), { ...fed, digest: '' }, all(own)).objections).toMatchObject([
      { field: 'payoutOrderItemId' },
    ]);
  });

  test.each([null, 'theirs'])('has not made a payment whose item is %s', (itemId) => {
    const [paid, theirs] = [referral({ status: 'Paid', ...ORDERED }), { payoutOrderItemId: itemId }];
    const second = 'this service paid it as item item; a payment that does not name that item is a second one';

    expect(changing(paid, {}, own)).toEqual(REPLACED);
    expect(changing(paid, theirs, own)).toEqual(cannot('conflict', second, 'payoutOrderItemId'));
  });

  test.each<[string, string | null, object, string]>([
    ['Accepted', null, { payoutOrderItemId: null }, 'replaced'],
    ['Accepted', null, { payoutOrderItemId: 'theirs' }, 'replaced'],
    ['Accepted', 'theirs', { payoutOrderItemId: null }, 'replaced'],
    ['Kept', null, { payoutOrderItemId: null }, 'replaced'],
    ['Kept', 'theirs', { payoutOrderItemId: 'theirs' }, 'replaced'],
    ['Kept', null, { payoutOrderItemId: 'theirs' }, 'conflict'],
    ['Kept', 'item', { payoutOrderItemId: null }, 'conflict'],
    ['Accepted', 'theirs', { payoutOrderItemId: 'third' }, 'conflict'],
    ['Accepted', 'theirs', { payoutOrderItemId: 'theirs', partnerId: 'other' }, 'conflict'],
    ['Kept', null, { payoutOrderItemId: null, currency: 'USD' }, 'conflict'],
  ])('after a conflict that was %s with the item %s, a payment with %j is: %s', (status, itemId, fields, decision) => {
    const paid = referral({ status: 'Paid', ...ORDERED });
    const decided = [{ status, record: { ...paid, payoutOrderItemId: itemId } }];
    expect(changing(paid, fields, { ...own, decided })[0]).toBe(decision);
  });
});

describe('a conflict', () => {
  const fed = (offset: number, fields: object) => ({ record: referral(fields), offset: BigInt(offset) });
  const filed = (fields: object) => ({ record: referral(fields), offset: null });

  test('is closed by a later record, and not by one that is read again', () => {
    const conflict = fed(5, { amountMinor: 1n });
    expect([fed(6, {}), fed(1, { version: 4 }), filed({})].map((later) => supersedes(later, conflict))).toEqual([
      true,
      true,
      true,
    ]);
    expect([fed(4, {}), fed(6, { version: 2 })].map((later) => supersedes(later, conflict))).toEqual([false, false]);
  });

  test("that reports a payment is not closed by one person's file that leaves it out", () => {
    const conflict = fed(5, { status: 'Paid' });
    expect(supersedes(filed({ version: 4 }), conflict)).toBe(false);
    expect(supersedes(filed({ version: 4, status: 'Paid' }), conflict)).toBe(true);
    expect(supersedes(fed(6, { version: 4 }), conflict)).toBe(true);
  });

  const paid = commission({ status: 'Paid', lines: [line({ paid: true, ...ORDERED })] });
  test.each<[boolean, object]>([
    [true, { amountMinor: 1001n }],
    [true, { currency: 'USD' }],
    [true, { tenantId: 'other' }],
    [true, { lines: [line({ paid: true, recipientId: 'boris' })] }],
    [true, { lines: [line({ paid: true, amountMinor: 601n })] }],
    [true, { lines: [line({ paid: true, payoutOrderItemId: 'theirs' })] }],
    [false, { amountMinor: 999n, lines: [line({ paid: true, amountMinor: 599n })] }],
    [false, { status: 'MoneyReceived', lines: [line({ recipientId: 'boris' })] }],
    [false, { status: 'Confirmed', amountMinor: 2000n, lines: [] }],
  ])('reports a payment that is not stored: %s, case %#', (expected, fields) => {
    expect(reportsOtherPayment(paid, { ...paid, ...fields })).toBe(expected);
  });

  const received = commission({ status: 'MoneyReceived' });
  const accepting = (stored: Accrual, fields: object, circumstances = {}) =>
    objectionsToAccepting({ ...all(circumstances), stored, record: { ...stored, ...fields } }).map(({ problem }) =>
      String(problem),
    );

  test('can be accepted where the platform takes back or alters its own word', () => {
    expect(accepting(referral({ status: 'Paid' }), { status: 'Approved', partnerId: 'other' })).toEqual([]);
    expect(accepting(received, PAID, { adjustments: [correction()] })).toEqual([]);
  });

  test.each<[string, Accrual, object, object]>([
    ['never cancelled', received, { status: 'Cancelled' }, {}],
    ['Cancelled is final', referral({ status: 'Cancelled' }), { status: 'Approved' }, {}],
    ['another accrual in its place', referral({ status: 'Cancelled' }), { status: 'Paid' }, { isReplaced: true }],
    ['correction c1 rests on it', received, { amountMinor: 700n }, { adjustments: [correction()] }],
    ['an earlier correction refers', received, { lines: [] }, { adjustments: [correction({ status: 'Rejected' })] }],
    [
      'paid in an order that this service keeps',
      referral({ status: 'Paid', ...ORDERED }),
      { status: 'Approved' },
      { ownOrderIds: new Set(['item']) },
    ],
  ])('cannot be accepted, because: %s', (cause, stored, fields, circumstances) => {
    expect(accepting(stored, fields, circumstances)).toEqual([expect.stringContaining(cause)]);
  });
});
