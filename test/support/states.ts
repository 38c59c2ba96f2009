import { commission, inPayout, inReceipt, line, referral } from './deals.js';

// Each state that an accrual can be found in, with what a cancellation must make of it.

const ordered = () => ({ lines: [line({ amount: '1.00' }), line({ amount: '2.00', ...inPayout() })] });

export const COMMISSION_STATES = [
  { name: 'absent', build: () => null, outcome: 'skipped-no-accrual' },
  { name: 'pending confirmation', build: () => commission('PendingConfirmation'), outcome: 'accrual-cancelled' },
  { name: 'confirmed', build: () => commission(), outcome: 'accrual-cancelled' },
  {
    name: 'in a cancelled receipt',
    build: () => commission('Confirmed', inReceipt('Cancelled')),
    outcome: 'accrual-cancelled',
  },
  { name: 'in a payout order', build: () => commission('Confirmed', ordered()), outcome: 'cancel-forbidden-in-payout' },
  {
    name: 'in a draft receipt',
    build: () => commission('Confirmed', inReceipt()),
    outcome: 'cancel-forbidden-in-receipt',
  },
  {
    name: 'in a registered receipt',
    build: () => commission('Confirmed', inReceipt('Registered')),
    outcome: 'cancel-forbidden-in-receipt',
  },
  {
    name: 'in an order and a receipt',
    build: () => commission('Confirmed', { ...ordered(), ...inReceipt() }),
    outcome: 'cancel-forbidden-in-payout',
  },
  { name: 'received', build: () => commission('MoneyReceived', ordered()), outcome: 'cancel-forbidden-money-received' },
  { name: 'paid', build: () => commission('Paid', ordered()), outcome: 'cancel-forbidden-paid' },
  { name: 'cancelled', build: () => commission('Cancelled'), outcome: 'skipped-already-cancelled' },
];

export const REFERRAL_STATES = [
  { name: 'absent', build: () => null, outcome: 'skipped-no-referral' },
  { name: 'pending', build: () => referral('Pending'), outcome: 'referral-accrual-cancelled' },
  { name: 'approved', build: () => referral(), outcome: 'referral-accrual-cancelled' },
  {
    name: 'in a payout order',
    build: () => referral('Approved', inPayout()),
    outcome: 'referral-cancel-forbidden-in-payout',
  },
  { name: 'paid', build: () => referral('Paid', inPayout()), outcome: 'referral-cancel-forbidden-paid' },
  { name: 'cancelled', build: () => referral('Cancelled'), outcome: 'skipped-referral-already-cancelled' },
];
