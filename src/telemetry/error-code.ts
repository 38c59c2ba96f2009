interface ErrorFacts {
  name?: unknown;
  code?: unknown;
  type?: unknown;
  originalCode?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

const MAX_DEPTH = 6;
const CODE = /^[\w.-]{1,80}$/;

/** The class names and codes along an error's chain of causes, outermost first. */
export function errorCodes(error: unknown): string[] {
  const codes = new Set<string>();
  let link = error;
  for (let depth = 0; depth < MAX_DEPTH && typeof link === 'object' && link !== null; depth++) {
    const { name, code, type, originalCode, cause, meta } = link as ErrorFacts;
    for (const fact of [name, type, code, originalCode]) {
      if ((typeof fact === 'string' || typeof fact === 'number') && CODE.test(String(fact))) codes.add(String(fact));
    }
    link = meta?.driverAdapterError ?? cause;
  }
  if (codes.size > 1) codes.delete('Error');
  return [...codes];
}

/** All that logs, spans and Temporal may learn of an error. Messages stay out: PostgreSQL's quote whole rows. */
export function errorCode(error: unknown): string {
  return errorCodes(error).join('/') || 'Unknown';
}

/** Where an error was thrown, without its message. */
export function errorFrames(error: unknown): string[] {
  if (!(error instanceof Error) || !error.stack) return [];
  return error.stack
    .replace(error.message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '))
    .slice(0, 5)
    .map((line) => line.trim());
}
