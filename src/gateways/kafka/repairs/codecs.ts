import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { unzip } from 'node:zlib';
import { Decompress } from 'fzstd';
import kafkajs from 'kafkajs';
import { decompressFrame } from 'lz4-napi';
import { errorCodes } from '../../../telemetry/error-code.js';
import { kafkajsModule } from './internals.js';

/** The broker limits a batch as it was sent. A megabyte of zstd can unpack to many gigabytes. */
export const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;

interface Codec {
  decompress: (bytes: Buffer) => Buffer | Promise<Buffer>;
}

const { lookupCodec } = kafkajsModule('protocol/message/compression') as { lookupCodec: (type: number) => Codec };
const gzip = kafkajsModule('protocol/message/compression/gzip') as Codec;
/** The package has no type declarations. */
const snappy = createRequire(import.meta.url)('kafkajs-snappy') as () => Codec;

/** The code with which zlib gives up. */
const TOO_LARGE = 'ERR_BUFFER_TOO_LARGE';

/** kafkajs reads gzip alone, and without a limit. We never compress, so the others need only decompress. */
export function registerCodecs(): void {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  CompressionCodecs[CompressionTypes.GZIP] = () => ({ ...gzip, decompress: decompressGzip });
  CompressionCodecs[CompressionTypes.Snappy] = snappy;
  CompressionCodecs[CompressionTypes.LZ4] = () => ({ decompress: decompressFrame });
  CompressionCodecs[CompressionTypes.ZSTD] = () => ({ decompress: decompressZstd });
}

/** Undefined if the result is over the limit. Snappy and lz4 cannot be stopped midway, but grow 255-fold at most. */
export async function unpack(codec: number, bytes: Buffer): Promise<Buffer | undefined> {
  try {
    const unpacked = await lookupCodec(codec).decompress(bytes);
    return unpacked.length > MAX_UNPACKED_BYTES ? undefined : unpacked;
  } catch (error) {
    if (errorCodes(error).includes(TOO_LARGE)) return undefined;
    throw error;
  }
}

function decompressGzip(bytes: Buffer): Promise<Buffer> {
  return promisify(unzip)(bytes, { maxOutputLength: MAX_UNPACKED_BYTES });
}

function decompressZstd(bytes: Buffer): Buffer {
  const blocks: Uint8Array[] = [];
  let size = 0;
  new Decompress((block) => {
    size += block.length;
    if (size > MAX_UNPACKED_BYTES) throw Object.assign(new RangeError('The batch is too large'), { code: TOO_LARGE });
    blocks.push(block);
  }).push(bytes, true);
  return Buffer.concat(blocks);
}
