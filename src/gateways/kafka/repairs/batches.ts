import type { FetchedMessage } from './aborted-records.js';
import { MAX_UNPACKED_BYTES, unpack } from './codecs.js';
import { kafkajsModule } from './internals.js';

const MAX_RECORDS = 250_000;

/** Where the fields of a batch's header start. */
const AT = { length: 8, attributes: 21, lastOffsetDelta: 23, timestamp: 27, producerId: 43, count: 57, records: 61 };
const LENGTH_END = AT.length + 4;
const CODEC_BITS = 0x07;
const TRANSACTIONAL_BIT = 0x10;

const Decoder = kafkajsModule('protocol/decoder') as new (bytes: Buffer) => object;
const decodeBatch = kafkajsModule('protocol/recordBatch/v0/decoder') as (
  from: object,
) => Promise<{ records: FetchedMessage[] }>;

/** The records of one partition's part of a fetch. What it leaves out, the next fetch brings. */
export async function decodeBatches(bytes: Buffer): Promise<FetchedMessage[]> {
  const batches: FetchedMessage[][] = [];
  let [size, count] = [0, 0];
  for (let rest = bytes; rest.length >= LENGTH_END && size < MAX_UNPACKED_BYTES && count < MAX_RECORDS;) {
    const end = LENGTH_END + rest.readInt32BE(AT.length);
    // The broker cuts the last batch short at the size limit.
    if (end > rest.length) break;
    const batch = rest.subarray(0, end);
    const plain = await uncompressed(batch);
    const records = plain ? (await decodeBatch(new Decoder(plain))).records : [standIn(batch)];
    batches.push(records);
    size += plain?.length ?? MAX_UNPACKED_BYTES;
    count += records.length;
    rest = rest.subarray(end);
  }
  return batches.flat();
}

/** The batch as if it had been sent without compression. Undefined if it is too large to hold in memory. */
async function uncompressed(batch: Buffer): Promise<Buffer | undefined> {
  const attributes = batch.readInt16BE(AT.attributes);
  const count = batch.readInt32BE(AT.count);
  if (count > MAX_RECORDS) return undefined;
  if ((attributes & CODEC_BITS) === 0 || count <= 0) return batch;
  const records = await unpack(attributes & CODEC_BITS, batch.subarray(AT.records));
  if (!records) return undefined;
  const plain = Buffer.concat([batch.subarray(0, AT.records), records]);
  plain.writeInt32BE(plain.length - LENGTH_END, AT.length);
  plain.writeInt16BE(attributes & ~CODEC_BITS, AT.attributes);
  return plain;
}

/** One record, at the batch's last offset, whose value is the batch as it was sent. It becomes a dead letter. */
function standIn(batch: Buffer): FetchedMessage {
  const first = batch.readBigInt64BE(0);
  const last = String(first + BigInt(batch.readInt32BE(AT.lastOffsetDelta)));
  const limits = `${MAX_UNPACKED_BYTES / 1024 / 1024} MiB or ${MAX_RECORDS} records`;
  return {
    offset: last,
    timestamp: String(batch.readBigInt64BE(AT.timestamp)),
    attributes: 0,
    key: null,
    value: batch,
    headers: {},
    batchContext: {
      producerId: String(batch.readBigInt64BE(AT.producerId)),
      inTransaction: (batch.readInt16BE(AT.attributes) & TRANSACTIONAL_BIT) !== 0,
    },
    unreadable: `the batch of offsets ${String(first)} to ${last} unpacks to over ${limits}`,
  };
}
