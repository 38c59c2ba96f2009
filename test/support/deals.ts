import { randomUUID } from 'node:crypto';

// Lines of an import file, and cancellations of them.

export const DEVELOPER = '181c0000-6393-3630-36a4-08daf4e7c6da';
export const CANCELLED_AT = '2026-03-01T07:00:00.000Z';

export function line(fields: object = {}) {
  return {
    id: randomUUID(),
    recipientId: randomUUID(),
    amount: '150000.00',
    payoutOrderItemId: null as string | null,
    ...fields,
  };
}

export function commission(status = 'Confirmed', fields: object = {}) {
  return {
    id: randomUUID(),
    tenantId: randomUUID(),
    developerCompanyId: DEVELOPER,
    status,
    amount: '150000.00',
    currency: 'RUB',
    version: 3,
    lines: status === 'PendingConfirmation' ? [] : [line()],
    ...fields,
  };
}

export function referral(status = 'Approved', fields: object = {}) {
  return {
    id: randomUUID(),
    partnerId: randomUUID(),
    status,
    amount: '5000.50',
    currency: 'RUB',
    version: 1,
    ...fields,
  };
}

export const inPayout = () => ({ payoutOrderItemId: randomUUID() });
export const inReceipt = (status = 'Draft') => ({ receipt: { id: randomUUID(), status } });

export function deal<Accruals extends object>(accruals: Accruals = {} as Accruals) {
  return { dealId: randomUUID(), ...accruals };
}

export function cancellationOf(dealId: string, fields: object = {}) {
  return {
    DealId: dealId,
    TenantId: DEVELOPER,
    PropertyObjectId: randomUUID(),
    CancelReason: 'The buyer withdrew',
    CancelledAt: '2026-03-01T10:00:00+03:00',
    ...fields,
  };
}
