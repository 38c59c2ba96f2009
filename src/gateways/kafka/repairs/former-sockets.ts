import type { Socket } from 'node:net';
import { kafkajsModule } from './internals.js';

interface Connection {
  socket?: Socket;
  isConnected: () => boolean;
  connect: (this: Connection) => Promise<unknown>;
}

const SIZE_PREFIX_BYTES = 4;

/**
 * A connection goes on listening to each socket that it has had. When a former one closes, the requests of the present
 * one fail, and are sent again though the broker has them. Half an answer from a former one garbles the next answers.
 */
export function dropFormerSockets(): void {
  const { prototype } = kafkajsModule('network/connection') as { prototype: Connection };
  const { connect } = prototype;
  // Callers who connect at once share one socket.
  const attempts = new WeakMap<Connection, Promise<unknown>>();
  prototype.connect = function () {
    if (this.isConnected()) return Promise.resolve(true);
    let attempt = attempts.get(this);
    if (attempt) return attempt;
    this.socket?.destroy();
    Object.assign(this, { chunks: [], bytesBuffered: 0, bytesNeeded: SIZE_PREFIX_BYTES });
    attempt = connect.call(this).finally(() => attempts.delete(this));
    attempts.set(this, attempt);
    return attempt;
  };
}
