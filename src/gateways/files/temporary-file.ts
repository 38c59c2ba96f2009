import { randomUUID } from 'node:crypto';
import type { ReadStream } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface TemporaryFile {
  /** Opens it in this process only, and only until it is closed. Read it by position: on macOS, readers share one. */
  path: string;
  /** Gives the function that reads these bytes back. One append must end before the next begins. */
  append: (bytes: Uint8Array) => Promise<() => Promise<Buffer>>;
  size: () => number;
  /** All of it, from the start. Its end closes the file. */
  stream: () => ReadStream;
  close: () => Promise<void>;
}

const BYTES_PER_READ = 256 * 1024;

/** Its name is removed before anything is written, so its contents go with the process, however that ends. */
export async function openTemporaryFile(): Promise<TemporaryFile> {
  const name = join(tmpdir(), `rewards-${randomUUID()}`);
  const handle = await open(name, 'ax+', 0o600);
  await rm(name);
  let size = 0;
  return {
    path: `/dev/fd/${handle.fd}`,
    async append(bytes) {
      await handle.appendFile(bytes);
      size += bytes.length;
      return readerOf(handle, size - bytes.length, bytes.length);
    },
    size: () => size,
    stream: () => handle.createReadStream({ start: 0, highWaterMark: BYTES_PER_READ }),
    close: () => handle.close(),
  };
}

/** Made out here, where it cannot keep the written bytes alive. */
function readerOf(handle: FileHandle, position: number, length: number): () => Promise<Buffer> {
  return async () => (await handle.read(Buffer.alloc(length), 0, length, position)).buffer;
}
