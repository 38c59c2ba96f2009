import { expect } from '@jest/globals';
import type { OutgoingRecord } from '../../src/gateways/kafka/publisher.js';
import { sweepEvents } from '../../src/operations/outbox/upkeep.js';
import type { Context } from '../../src/operations/context.js';
import { messageOf, type TopicRecord } from '../contracts/validator.js';

type Json = ReturnType<typeof JSON.parse>;

const kopecks = (amount: string) => Math.round(Number(amount) * 100);

/** What a wallet and a notifier would keep. It knows nothing but the events, as docs/integrator/events.md describes them. */
export class Wallet {
  /** By party and account: its debits less its credits. */
  balances = new Map<string, number>();
  /** By party: what payout orders have sent to its bank. */
  transferred = new Map<string, number>();
  debts = new Map<string, { code: string; dueOn: string | null; outstanding: number; closedAs: string | null }>();
  /** By deal. */
  tasks = new Map<string, 'Open' | 'Resolved'>();
  /** By line or referral: what its payout says was withheld, and what the entries say. */
  withheld = new Map<string, number>();
  paidShort = new Map<string, number>();
  /** By accrual. */
  paid = new Map<string, { transferred: number; withheld: number }>();
  events: Json[] = [];
  #messageIds = new Set<string>();

  /** Takes what the outbox would send to Kafka now, and holds it to the contracts. */
  async follow(context: Context) {
    const publish = async (records: readonly OutgoingRecord[]) => {
      for (const { topic: name, key, headers, value } of records) {
        const [topic] = Object.entries(context.topics).find(([, each]) => each === name)!;
        messageOf({ topic, key, headers, value } as TopicRecord);
        const { MessageId } = headers as Record<string, string>;
        // A consumer would drop the second as a repeat.
        expect([...this.#messageIds]).not.toContain(MessageId);
        this.#messageIds.add(MessageId!);
        this.#take(JSON.parse(String(value)));
      }
      return [];
    };
    await sweepEvents({ ...context, publisher: { publish, close: async () => undefined } }, new Date('9999-01-01'));
  }

  #take(event: Json) {
    const add = (sums: Map<string, number>, key: string, amount: number) =>
      sums.set(key, (sums.get(key) ?? 0) + amount);
    const { PartyId, DealId, DebtId, Debt, WithheldFrom } = event;
    this.events.push(event);
    if (event.ToStatus === 'Paid') {
      const [transferred, withheld] = [kopecks(event.TransferredAmount), kopecks(event.WithheldAmount)];
      this.paid.set(event.AccrualId, { transferred, withheld });
    }
    if (Debt) {
      const outstanding = kopecks(Debt.Outstanding);
      const closedAs = outstanding > 0 ? null : (event.Resolution ?? this.debts.get(DebtId)?.closedAs ?? null);
      this.debts.set(DebtId, { code: Debt.Code, dueOn: Debt.DueOn, outstanding, closedAs });
    }
    switch (event.EventType) {
      case 'pin.rewards.ledger-entry-posted':
        add(this.balances, `${PartyId} ${event.Debit}`, kopecks(event.Amount));
        add(this.balances, `${PartyId} ${event.Credit}`, -kopecks(event.Amount));
        if (WithheldFrom) add(this.paidShort, WithheldFrom.LineId ?? WithheldFrom.AccrualId, kopecks(event.Amount));
        break;
      case 'pin.rewards.payout-paid':
        add(this.transferred, PartyId, kopecks(event.TransferredAmount));
        if (kopecks(event.WithheldAmount) > 0)
          add(this.withheld, event.LineId ?? event.AccrualId, kopecks(event.WithheldAmount));
        break;
      case 'pin.rewards.task-opened':
        this.tasks.set(DealId, 'Open');
        break;
      case 'pin.rewards.task-resolved':
        this.tasks.set(DealId, 'Resolved');
    }
  }
}
