import { describe, expect, test } from '@jest/globals';
import type { ReceiptStatus } from '../../../src/domain/accrual/accrual.js';
import { changesBetween } from '../../../src/domain/accrual/import-changes.js';
import { objectionsToImport, type Circumstances } from '../../../src/domain/accrual/import-objections.js';
import { decideImport } from '../../../src/domain/accrual/import-rules.js';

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
const inReceipt = (status: ReceiptStatus) => ({ receipt: { id: 'receipt', status } });
const storedReceipt = (status: ReceiptStatus, isOwn: boolean, developerIds = ['developer']) => ({
  receipts: new Map([['receipt', { status, isOwn, developerIds }]]),
});

function objections(stored: Accrual | null, incoming: Accrual, circumstances: Partial<Circumstances> = {}) {
  const untouched = { cancelledBy: [], hasMoneyMovedHere: false, isChangedHere: false, isAdjusted: false };
  const all = { ...untouched, receipts: new Map(), ownOrderIds: new Set<string>(), ...circumstances };
  return objectionsToImport(stored, incoming, all).map(({ field, problem }) => `${field ?? 'it'} ${problem}`);
}

/** What is said against a higher version with these fields changed. */
const changing = (stored: Accrual, fields: object, circumstances?: Partial<Circumstances>) =>
  objections(stored, { ...stored, ...fields }, circumstances);

test('a file replaces an accrual only with a higher version, and never a cancelled one', () => {
  const versions = [2, 3, 4].map((version) => referral({ version }));
  expect(decideImport(null, referral())).toBe('created');
  expect(versions.map((incoming) => decideImport(referral(), incoming))).toEqual([
    'not-newer',
    'not-newer',
    'replaced',
  ]);
  expect(decideImport(referral({ status: 'Cancelled' }), versions[2]!)).toBe('already-cancelled');
});

test('a replacement changes just the fields that differ, and lines are known by their IDs', () => {
  const cancelled = { cancelledAt: new Date('2026-03-01T07:00:00Z') };
  const stored = commission({ ...cancelled, lines: [line(), line({ id: 'b' })] });
  const lines = [line({ id: 'b' }), line({ amountMinor: 601n })];
  const incoming = commission({ version: 4, tenantId: 'other', cancelledAt: '2026-03-01T10:00:00+03:00', lines });

  expect(changesBetween(stored, incoming)).toEqual([
    { lineId: null, field: 'tenantId', before: 'agency', after: 'other' },
    { lineId: 'a', field: 'amount', before: '6.00 RUB', after: '6.01 RUB' },
  ]);
});

describe('an accrual that only imports have touched', () => {
  test('is mended in its amount, parties, lines and status', () => {
    const mended = { amountMinor: 9n, tenantId: 'other', developerCompanyId: 'other', lines: [line({ id: 'b' })] };
    expect(changing(commission(), mended)).toEqual([]);
    expect(changing(referral({ status: 'Paid' }), { status: 'Approved' })).toEqual([]);
  });

  test('is not cancelled once its money has moved', () => {
    expect(changing(referral({ status: 'Paid' }), { status: 'Cancelled' })).toEqual([
      'status cannot go from Paid to Cancelled, because the money has moved',
    ]);
  });

  test('loses nothing that a line merely leaves out', () => {
    const ordered = commission({ lines: [line({ paid: true, ...ORDERED })], ...inReceipt('Registered') });
    const leftOut = 'cannot change, because it is left out; give the stored value, or null to clear it';

    expect(changing(ordered, { lines: [], receipt: null, leftOut: ['lines', 'receipt'] })).toEqual([
      `receipt ${leftOut}`,
      'lines cannot lose line a, because the list is missing; give all of the lines, or [] for none',
    ]);
    expect(changing(ordered, { lines: [line()], leftOut: ['lines[0].paid', 'lines[0].payoutOrderItemId'] })).toEqual([
      `lines[0].paid ${leftOut}`,
      `lines[0].payoutOrderItemId ${leftOut}`,
    ]);
  });

  test('has its lines paid by becoming Paid, without saying so of each', () => {
    expect(
      changing(commission(), { status: 'Paid', lines: [line({ paid: true })], leftOut: ['lines[0].paid'] }),
    ).toEqual([]);
  });

  test('keeps its amount and payee while it stays in an order, and is mended outside it', () => {
    const [free, ordered] = [line(), line({ id: 'b', ...ORDERED })];
    const stored = commission({ lines: [free, ordered] });
    const changed = { ...ordered, amountMinor: 9n, recipientId: 'boris' };

    expect(changing(stored, { tenantId: 'other', lines: [free, changed] })).toEqual(
      ['tenantId', 'lines[1].recipientId', 'lines[1].amount'].map(
        (field) =>
          `${field} cannot change, because it is in a payout order; import it with a null payoutOrderItemId to take it out`,
      ),
    );
    expect(changing(stored, { lines: [free] })).toEqual([
      'lines cannot lose line b, because it is in a payout order; first import it with a null payoutOrderItemId',
    ]);
    expect(changing(stored, { lines: [{ ...free, amountMinor: 9n }, ordered] })).toEqual([]);
    expect(changing(stored, { lines: [free, { ...changed, payoutOrderItemId: null }] })).toEqual([]);
  });

  test('keeps its amount while it stays in a receipt, and is mended outside it', () => {
    const received = commission({ status: 'MoneyReceived', ...inReceipt('Registered') });

    expect(changing(received, { amountMinor: 9000n })).toEqual([
      'amount cannot change, because it is in a receipt; import it with a null receipt to take it out',
    ]);
    expect(changing(received, { amountMinor: 9000n, receipt: null })).toEqual([]);
    expect(changing(received, { lines: [line({ recipientId: 'boris' })] })).toEqual([]);
    expect(changing(commission(inReceipt('Cancelled')), { amountMinor: 9000n })).toEqual([]);
  });
});

describe('an accrual that this service has changed', () => {
  const CHANGED = { isChangedHere: true };
  const because = 'because this service has changed the accrual';
  const received = commission({ status: 'MoneyReceived', ...inReceipt('Registered') });

  test.each<[string[], object]>([
    [['amount'], { amountMinor: 9000n }],
    [['amount', 'currency', 'lines[0].amount'], { currency: 'USD' }],
    [['tenantId'], { tenantId: 'other' }],
    [['developerCompanyId'], { developerCompanyId: 'other' }],
    [['lines[0].recipientId'], { lines: [line({ recipientId: 'boris' })] }],
    [['lines[0].payoutOrderItemId'], { lines: [line(ORDERED)] }],
    [['receipt'], { receipt: null }],
    [['receipt'], { receipt: { id: 'other', status: 'Registered' } }],
  ])('keeps its %j', (fields, change) => {
    expect(changing(received, change, CHANGED)).toEqual(fields.map((field) => `${field} cannot change, ${because}`));
  });

  test('neither loses nor gains a line', () => {
    expect(changing(received, { lines: [] }, CHANGED)).toEqual([`lines cannot lose line a, ${because}`]);
    expect(changing(received, { lines: [line(), line({ id: 'b' })] }, CHANGED)).toEqual([
      `lines cannot gain line b, ${because}`,
    ]);
  });

  test.each(['Pending', 'Cancelled'])('does not become %s without its event', (status) => {
    expect(changing(referral(), { status }, CHANGED)).toEqual([`status cannot change, ${because}`]);
  });

  test('learns that it was paid elsewhere', () => {
    expect(changing(received, { status: 'Paid', lines: [line({ paid: true, ...ORDERED })] }, CHANGED)).toEqual([]);
  });

  test('is never made payable again once its money has moved here', () => {
    const paid = commission({ status: 'MoneyReceived', lines: [line({ paid: true })] });
    const MOVED = { hasMoneyMovedHere: true };

    expect(changing(paid, { status: 'Confirmed' }, MOVED)).toEqual([
      'status cannot go from MoneyReceived to Confirmed, because the money has moved',
    ]);
    for (const change of [{ paid: false }, { amountMinor: 599n }, { recipientId: 'boris' }, { id: 'b' }])
      expect(changing(paid, { lines: [line({ paid: true, ...change })] }, MOVED)).toEqual([
        'it must keep what is already paid: the same ID, recipient, amount and currency, still marked as paid',
      ]);
  });

  test('is not replaced at all once it has a correction or a waiver', () => {
    expect(changing(received, {}, { isAdjusted: true })).toEqual([
      'it cannot be replaced, because it has a correction or a waiver',
    ]);
  });
});

describe("a cancelled deal's accrual", () => {
  const CANCELLED = { cancelledBy: ['developer'] };
  const refused = (field: string) => `${field} cannot change, because the deal is cancelled`;

  test('enters no open order or draft receipt', () => {
    expect(changing(commission(), { lines: [line(ORDERED)], ...inReceipt('Draft') }, CANCELLED)).toEqual([
      refused('receipt'),
      refused('lines[0].payoutOrderItemId'),
    ]);
  });

  test('passes the money gate only with a registered receipt', () => {
    const [status, receipt] = [{ status: 'MoneyReceived' }, inReceipt('Registered')];

    expect(changing(commission(), receipt, CANCELLED)).toEqual([refused('receipt')]);
    expect(changing(commission(), status, CANCELLED)).toEqual([
      `${refused('status')}, and it is in no registered receipt`,
    ]);
    expect(changing(commission(inReceipt('Draft')), { status: 'Paid' }, CANCELLED)).toEqual([refused('status')]);
    expect(changing(commission(), { ...status, ...receipt }, CANCELLED)).toEqual([]);
  });

  test('never shrinks what its partner has to give back', () => {
    expect(changing(referral({ status: 'Paid' }), { amountMinor: 1n }, CANCELLED)).toEqual([
      refused('amount'),
      expect.stringContaining('must keep what is already paid'),
    ]);
  });

  test('that came with the wrong developer can name the one who cancelled, and no other', () => {
    const naming = (before: string, after: string, more = {}) =>
      changing(commission({ developerCompanyId: before }), { developerCompanyId: after }, { ...CANCELLED, ...more });

    expect(naming('wrong', 'developer')).toEqual([]);
    expect(naming('wrong', 'another')).toEqual([refused('developerCompanyId')]);
    expect(naming('wrong', 'developer', { isChangedHere: true })).toEqual([refused('developerCompanyId')]);
    expect(naming('developer', 'stranger', { cancelledBy: ['developer', 'stranger'] })).toEqual([
      refused('developerCompanyId'),
    ]);
  });
});

describe('a receipt', () => {
  const draft = commission(inReceipt('Draft'));

  test('that was imported as a draft gains commissions and is registered by imports', () => {
    expect(objections(null, commission(inReceipt('Registered')), storedReceipt('Draft', false))).toEqual([]);
  });

  test('is registered for good', () => {
    expect(objections(null, draft, storedReceipt('Registered', false))).toEqual([
      'receipt.status cannot change, because the receipt is already Registered',
    ]);
  });

  test("never mixes two developers' commissions", () => {
    const mixed = ["receipt.id names another developer's receipt"];
    const mending = (members: number) =>
      changing(draft, { developerCompanyId: 'other' }, storedReceipt('Draft', false, Array(members).fill('developer')));

    expect(objections(null, draft, storedReceipt('Draft', false, ['other']))).toEqual(mixed);
    expect([mending(1), mending(2)]).toEqual([[], mixed]);
  });

  test('that this service keeps is not filled, registered or left by an import', () => {
    const own = storedReceipt('Draft', true);

    expect(objections(null, draft, own)).toEqual([
      'receipt.id names a receipt that this service keeps, so an import cannot add to it',
    ]);
    expect(changing(draft, inReceipt('Registered'), own)).toEqual([
      'receipt.status cannot change, because this service keeps the receipt',
    ]);
    expect(changing(draft, { receipt: null }, own)).toEqual([
      'receipt cannot change, because this service keeps its receipt',
    ]);
  });
});

test('a payout order that this service keeps is not filled, paid or left by an import', () => {
  const own = { ownOrderIds: new Set(['item']) };

  expect(objections(null, commission({ lines: [line(ORDERED)] }), own)).toEqual([
    'lines[0].payoutOrderItemId names a payout order that this service keeps, so an import cannot add to it',
  ]);
  expect(changing(referral(ORDERED), { status: 'Paid' }, own)).toEqual([
    'status cannot say that it is paid, because this service keeps its payout order: pay that, or release it first',
  ]);
  expect(changing(referral(ORDERED), { payoutOrderItemId: null }, own)).toEqual([
    'payoutOrderItemId cannot change, because this service keeps its payout order',
  ]);
  expect(changing(referral(ORDERED), {}, own)).toEqual([]);
});
