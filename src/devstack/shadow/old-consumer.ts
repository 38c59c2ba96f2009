import { randomUUID } from 'node:crypto';
import { feedRecordOf } from '../../contracts/accrual/feed.js';
import { readGuidField } from '../../contracts/envelope.js';
import { createMembership, type Delivery } from '../../gateways/kafka/membership.js';
import type { OutgoingRecord } from '../../gateways/kafka/publisher.js';
import type { Context } from '../../operations/context.js';

// A stand-in for the platform's own consumer. It shares no rule with the service, and keeps its accruals in memory.

interface OldAccrual {
  id: string;
  status: string;
  amount: string;
  version: number;
  cancelReason?: string;
  payoutOrderItemId?: string | null;
  lines?: { payoutOrderItemId?: string | null }[];
  receipt?: { status: string } | null;
}

export interface OldDeal {
  /** As a record of the accrual feed. */
  accruals: { dealId: string; commission?: OldAccrual | undefined; referral?: OldAccrual | undefined };
  /** A planted difference. */
  flaw?: 'overlooks-the-order' | 'overlooks-the-referral' | 'is-never-fed' | undefined;
}

const CANCELLABLE = ['PendingConfirmation', 'Confirmed', 'Pending', 'Approved'];
const SESSION_TIMEOUT_MS = 6000;

function mayCancel(accrual: OldAccrual, { flaw }: OldDeal): boolean {
  const isInOrder = [accrual, ...(accrual.lines ?? [])].some(({ payoutOrderItemId }) => payoutOrderItemId);
  const isInReceipt = accrual.receipt && accrual.receipt.status !== 'Cancelled';
  return CANCELLABLE.includes(accrual.status) && !isInReceipt && (!isInOrder || flaw === 'overlooks-the-order');
}

/** Feeds the deals' accruals, and then answers their cancellations in `group`. Returns the function that stops it. */
export async function startOldConsumer(
  { kafka, publisher, topics }: Context,
  group: string,
  given: readonly OldDeal[],
): Promise<() => Promise<void>> {
  const deals = new Map(structuredClone(given).map((deal) => [deal.accruals.dealId, deal]));
  const fed = ({ accruals }: OldDeal): OutgoingRecord => feedRecordOf(topics, accruals);

  /** Its events have only what the old contract promises: the accrual is the key, and the amount is a number. */
  function cancel(deal: OldDeal): OutgoingRecord[] {
    const { commission, referral } = deal.accruals;
    return [
      { accrual: commission, topic: topics.commissionStatus, amountField: 'CommissionAmount' },
      {
        accrual: deal.flaw === 'overlooks-the-referral' ? undefined : referral,
        topic: topics.referralStatus,
        amountField: 'Amount',
      },
    ].flatMap(({ accrual, topic, amountField }) => {
      if (!accrual || !mayCancel(accrual, deal)) return [];
      const change = {
        FromStatus: accrual.status,
        ToStatus: 'Cancelled',
        CancelReason: 'DealCancelled',
        Version: accrual.version + 1,
      };
      Object.assign(accrual, { status: change.ToStatus, cancelReason: change.CancelReason, version: change.Version });
      for (const line of accrual.lines ?? []) line.payoutOrderItemId = null;
      const value = JSON.stringify({ ...change, [amountField]: Number(accrual.amount) });
      return { topic, key: accrual.id, value, headers: { MessageId: randomUUID() } };
    });
  }

  async function delivered({ partition, records, next }: Delivery): Promise<void> {
    for (const message of records) {
      const deal = deals.get(readGuidField(message, 'DealId') ?? '');
      const events = deal ? cancel(deal) : [];
      if (deal && events.length > 0) await publisher.publish([...events, fed(deal)]);
    }
    await membership.commit(new Map([[partition, next]]), new Map());
  }

  let crash: { cause: unknown } | undefined;
  const membership = createMembership(
    kafka,
    { group, topic: topics.dealCancelled, sessionTimeoutMs: SESSION_TIMEOUT_MS },
    {
      delivered,
      assigned: () => undefined,
      outOfRange: () => Promise.resolve(),
      crashed: (cause) => (crash = { cause }),
    },
  );
  await publisher.publish([...deals.values()].filter(({ flaw }) => flaw !== 'is-never-fed').map(fed));
  await membership.join();
  return async () => {
    await membership.leave();
    if (crash) throw new Error('The stand-in for the old consumer crashed', crash);
  };
}
