import { kafkajsModule } from './internals.js';

interface ConsumerGroup {
  joinAndSync: (this: ConsumerGroup) => Promise<void>;
  fetch: (this: ConsumerGroup, nodeId: number) => Promise<unknown>;
}

/**
 * When rejoining fails with an error that it takes for passing, kafkajs goes back to fetching, and does not join again.
 * Its heartbeats may then succeed, while it reads its former partitions and commits to its former coordinator for good.
 */
export function crashAfterFailedJoins(): void {
  const { prototype } = kafkajsModule('consumer/consumerGroup') as { prototype: ConsumerGroup };
  const { joinAndSync, fetch } = prototype;
  const failures = new WeakMap<ConsumerGroup, Error>();
  prototype.joinAndSync = function () {
    return joinAndSync.call(this).catch((error: unknown) => {
      failures.set(this, Object.assign(error as Error, { retriable: false }));
      throw error;
    });
  };
  // Each broker's fetcher may rejoin, and only the first of their errors is heard.
  prototype.fetch = function (nodeId) {
    const failure = failures.get(this);
    return failure ? Promise.reject(failure) : fetch.call(this, nodeId);
  };
}
