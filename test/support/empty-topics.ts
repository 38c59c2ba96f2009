import type { Tail } from '../../src/domain/accrual/objections.js';
import type { Context } from '../../src/operations/context.js';

// An installation with no Kafka has been sent nothing, and so has nothing waiting.

export const openEmptyTopics: Context['openTailReader'] = () => ({
  ranges: async () => [],
  pages: async function* () {},
  close: async () => undefined,
});

/** For a test that calls `payOrder` or `sendOrder` itself. */
export const EMPTY_TAILS: Tail[] = ['deals', 'companies'].map((consumer) => ({
  consumer,
  hasHadRecords: false,
  isRead: true,
  waiting: [],
}));
