import { kafkajsModule } from './internals.js';

interface Runner {
  running: boolean;
  fetchManager: { stop: () => Promise<void> };
  fetch: (this: Runner, nodeId: number) => Promise<unknown>;
}

/**
 * When a broker comes or goes, kafkajs waits for its fetchers and starts new ones, even if the consumer was stopped
 * meanwhile. Those get an empty answer at once and ask again without end, so the process never does anything else.
 */
export function stopLateFetchers(): void {
  const { prototype } = kafkajsModule('consumer/runner') as { prototype: Runner };
  const { fetch } = prototype;
  prototype.fetch = function (nodeId) {
    // It is not awaited, because it waits for this very fetch.
    if (!this.running) void this.fetchManager.stop();
    return fetch.call(this, nodeId);
  };
}
