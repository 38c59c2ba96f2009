import { kafkajsModule } from './internals.js';

interface ConsumerGroup {
  joinAndSync: (this: ConsumerGroup) => Promise<void>;
}

/**
 * When rejoining fails with an error that it takes for passing, kafkajs goes back to fetching, and does not join again.
 * Its heartbeats may then succeed, while it reads its former partitions and commits to its former coordinator for good.
 */
export function crashAfterFailedJoins(): void {
  const { prototype } = kafkajsModule('consumer/consumerGroup') as { prototype: ConsumerGroup };
  const { joinAndSync } = prototype;
  prototype.joinAndSync = function () {
    return joinAndSync.call(this).catch((error: unknown) => {
      throw Object.assign(error as Error, { retriable: false });
    });
  };
}
