import { setFlagsFromString } from 'node:v8';

/** V8 reads these at each collection, so they can change while the process runs. */
const SMALL = '--semi-space-growth-factor=1 --heap-growing-percent=15';
const ROOMY = '--semi-space-growth-factor=4 --heap-growing-percent=60';

let isKeptSmall = false;

/** For a process that is mostly idle. It also leaves Prisma's query compiler unoptimised. */
export function keepHeapSmall(): void {
  isKeptSmall = true;
  setFlagsFromString(`--no-wasm-tier-up --no-wasm-dynamic-tiering ${SMALL}`);
}

/** For work that would spend a third of its time collecting a small heap. One may run at a time. */
export async function withRoomyHeap<T>(work: () => Promise<T>): Promise<T> {
  if (isKeptSmall) setFlagsFromString(ROOMY);
  try {
    return await work();
  } finally {
    if (isKeptSmall) setFlagsFromString(SMALL);
  }
}
