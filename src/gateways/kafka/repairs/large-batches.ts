import { decodeBatches } from './batches.js';
import { kafkajsModule } from './internals.js';

interface Decoder {
  readInt16(): number;
  readInt32(): number;
  readInt64(): { toString(): string };
  readBytes(): Buffer | null;
  readString(): string;
  readArray<T>(read: () => T): T[];
  readArrayAsync<T>(read: () => Promise<T>): Promise<T[]>;
}

const Decoder = kafkajsModule('protocol/decoder') as new (bytes: Buffer) => Decoder;

/**
 * kafkajs passes a batch's records to one call as arguments. With some 120,000 of them the stack overflows, and the
 * partition can never be read again. So the fetch response (version 11, of Kafka 2.3 and later) is walked here.
 */
export function readLargeBatches(): void {
  const response = kafkajsModule('protocol/requests/fetch/v11/response') as { decode: (bytes: Buffer) => unknown };
  response.decode = (bytes) => decodeResponse(new Decoder(bytes));
}

async function decodeResponse(decoder: Decoder): Promise<object> {
  const long = (): string => decoder.readInt64().toString();
  return {
    throttleTime: 0,
    clientSideThrottleTime: decoder.readInt32(),
    errorCode: decoder.readInt16(),
    sessionId: decoder.readInt32(),
    responses: await decoder.readArrayAsync(async () => ({
      topicName: decoder.readString(),
      partitions: await decoder.readArrayAsync(async () => ({
        partition: decoder.readInt32(),
        errorCode: decoder.readInt16(),
        highWatermark: long(),
        lastStableOffset: long(),
        lastStartOffset: long(),
        abortedTransactions: decoder.readArray(() => ({ producerId: long(), firstOffset: long() })),
        preferredReadReplica: decoder.readInt32(),
        messages: await decodeBatches(decoder.readBytes() ?? Buffer.alloc(0)),
      })),
    })),
  };
}
