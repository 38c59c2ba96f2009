import { kafkajsClass } from './internals.js';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

/** Each connection checks its queue every millisecond, even when it is empty (tulios/kafkajs#1751). */
export function stopIdleTimer(): void {
  const { prototype } = kafkajsClass('network/requestQueue') as { prototype: RequestQueue };
  const schedule = prototype.scheduleCheckPendingRequests;
  prototype.scheduleCheckPendingRequests = function () {
    if (this.pending.length > 0) schedule.call(this);
  };
}
