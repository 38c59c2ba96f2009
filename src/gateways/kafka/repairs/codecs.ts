import { createRequire } from 'node:module';
import { decompress as decompressZstd } from 'fzstd';
import kafkajs from 'kafkajs';
import { decompressFrame } from 'lz4-napi';

/** The package has no type declarations. */
const snappy = createRequire(import.meta.url)('kafkajs-snappy') as () => unknown;

/** kafkajs reads gzip alone. We never compress, so the others need only decompress. */
export function registerCodecs(): void {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  CompressionCodecs[CompressionTypes.Snappy] = snappy;
  CompressionCodecs[CompressionTypes.LZ4] = () => ({ decompress: decompressFrame });
  CompressionCodecs[CompressionTypes.ZSTD] = () => ({
    decompress: (bytes: Buffer) => Buffer.from(decompressZstd(bytes)),
  });
}
